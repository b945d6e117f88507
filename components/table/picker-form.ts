import { findObstacle, seat, turnOff, turnOn } from '../../guide/merge/pick.ts'
import { writeQuery } from '../../guide/merge/query.ts'
import { resolveTable } from '../../guide/merge/table.ts'
import type { Choice, Table } from '../../guide/merge/types.ts'
import { describeRefusal } from '../../guide/view/wording.ts'
import { page, t, TABLE_CHANGED } from '../site/page.ts'
import { all, one, setText } from '../ui/dom.ts'

/** Fired on the document, with the table as its `detail`, when the reader changes the picker. */
export const TABLE_PICKED = 'tablepick'

const { choices } = page
const choiceNamed = (name: string): Choice | undefined => choices.expansions.find(choice => choice.name === name)

function tableAfter(table: Table, { name, value, checked }: HTMLInputElement): Table {
  if (name === 'players') return seat(choices, table, Number(value) || undefined)
  const choice = choiceNamed(value)
  if (!choice) return turnOff(choices, table, ({ group }) => name === `with.${group}`)
  return checked ? turnOn(choices, table, choice) : turnOff(choices, table, other => other === choice)
}

function showTable(form: HTMLFormElement, table: Table, before: Table): void {
  (form.elements.namedItem('players') as RadioNodeList).value = `${table.players ?? ''}`
  let lastReason: string | undefined
  for (const input of all<HTMLInputElement>('[name^=with]', form)) {
    const choice = choiceNamed(input.value)
    // "None" stands first in its group, so a choice that is on unchecks it again.
    input.checked = !choice || table.on.includes(choice.name)
    if (!choice) continue
    const obstacle = findObstacle(choices, table, choice)
    input.disabled = !!obstacle
    // A row of scenarios often shares one reason, which is given once.
    const reason = obstacle && 'reason' in obstacle ? obstacle.reason : undefined
    const said = obstacle && { ...obstacle, reason: reason === lastReason ? undefined : reason }
    setText(one('[data-obstacle]', input.parentElement!), said ? describeRefusal(choices, table, said, t) : '')
    lastReason = reason
  }
  for (const details of all<HTMLDetailsElement>('details', form)) {
    const isNewlyOn = (name?: string): boolean => !!name && table.on.includes(name) && !before.on.includes(name)
    if (isNewlyOn(details.dataset.beneath) || all<HTMLInputElement>(':checked', details).some(({ value }) => isNewlyOn(value))) {
      details.open = true
    }
  }
}

/** Makes the form turn on what a choice requires, and say why two cannot go together. */
export function improveForm(picker: HTMLElement): void {
  const form = one<HTMLFormElement>('form', picker)
  let table = resolveTable(choices, page.picks)
  const show = (next: Table, message = ''): void => {
    setText(one('[role=status]', form), message)
    showTable(form, next, table)
    table = next
  }
  const pick = (next: Table): void => {
    // Where the change waits for the form's button, that now stays in sight.
    form.dataset.edited = ''
    const [refusal] = next.refused
    // A count that cannot be seated leaves the table as it was.
    show(refusal ? table : next, refusal && describeRefusal(choices, next, refusal, t))
    if (!refusal) document.dispatchEvent(new CustomEvent(TABLE_PICKED, { detail: table }))
  }

  // The reader may have been quicker than this script.
  const early = all<HTMLInputElement>('input', form).filter(input => input.checked !== input.defaultChecked
    && (input.checked || input.type === 'checkbox')).map(({ name, value, checked }) => ({ name, value, checked }) as HTMLInputElement)
  showTable(form, table, { ...table, on: [] })
  if (early.length) pick(early.reduce(tableAfter, table))

  form.addEventListener('change', event => pick(tableAfter(table, event.target as HTMLInputElement)))
  form.addEventListener('submit', (event) => {
    event.preventDefault()
    location.assign(form.action + writeQuery(choices, table))
  })
  document.addEventListener(TABLE_CHANGED, () => show(resolveTable(choices, page.picks)))
}
