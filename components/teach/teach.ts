import { ANSWERED } from '../check/check-element.ts'
import type { CheckElement } from '../check/check-element.ts'
import { page, t } from '../site/page.ts'
import { dialogNamed, showDialog } from '../ui/dialogs.ts'
import { all, one } from '../ui/dom.ts'
import { load, save } from '../ui/storage.ts'
import { keepAwake } from '../ui/wake-lock.ts'
import { chooseRound, readLesson } from './lesson.ts'
import type { Step } from './lesson.ts'
import { checkScreen, lastScreen, ruleLink, stepScreen } from './screens.ts'
import { onSwipe } from './swipe.ts'

const STORE = `teach:${page.game}`

const dialog = dialogNamed('teach')
const body = one('[data-body]', dialog)
const changesOnly = one<HTMLInputElement>('input', dialog)
const back = one<HTMLButtonElement>('[data-back]', dialog)
const skip = one('[data-skip]', dialog)
const next = one<HTMLButtonElement>('[data-next]', dialog)

let steps: Step[] = []
/** At `steps.length`, the round of checks has begun. */
let position = 0
/** The checks still to be got right; the first is on the screen. */
let round: CheckElement[] = []
let result: string | undefined

const allChecks = (): CheckElement[] => chooseRound(steps)

function remember(): void {
  const remaining = (result === 'right' ? round.slice(1) : round).map(check => check.dataset.for)
  save(STORE, { step: steps[position]?.id, round: steps[position] ? undefined : remaining, isChangesOnly: changesOnly.checked })
}

function render(): void {
  const step = steps[position]
  result = undefined
  const heading = step
    ? t('teach.step', { section: step.section, step: position + 1, count: steps.length })
    : t(round[0] ? 'teach.round' : 'teach.title', { count: round.length })
  one('[data-position]', dialog).textContent = heading
  body.replaceChildren(step ? stepScreen(step) : round[0] ? checkScreen(round[0]) : lastScreen())
  body.scrollTop = 0
  const checkCount = allChecks().length
  one<HTMLProgressElement>('progress', dialog).value = (position + checkCount - round.length) / (steps.length + checkCount || 1)
  back.disabled = !position
  skip.hidden = !step || !round.length
  next.textContent = t(step || round[0] ? 'teach.next' : 'teach.finish')
  if (!dialog.contains(document.activeElement) || document.activeElement?.matches(':disabled, [hidden]')) body.focus()
  remember()
}

function start(): void {
  steps = readLesson(changesOnly.checked)
  position = 0
  round = allChecks()
}

function goOn(): void {
  if (position < steps.length) position++
  else if (!round.length) return dialog.close()
  // A missed check comes back after the others.
  else round = [...round.slice(1), ...result === 'wrong' ? round.slice(0, 1) : []]
  render()
}

function goBack(): void {
  position = Math.max(0, position - 1)
  render()
}

function restart(): void {
  start()
  render()
}

back.addEventListener('click', goBack)
next.addEventListener('click', goOn)
skip.addEventListener('click', () => {
  position = steps.length
  render()
})
changesOnly.addEventListener('change', restart)
one('[data-restart]', dialog).addEventListener('click', restart)
onSwipe(body, direction => direction === 'left' ? goOn() : goBack())
dialog.addEventListener('keydown', ({ key, target }) => {
  if ((target as Element).matches('.table-frame')) return
  if (key === 'ArrowRight') goOn()
  if (key === 'ArrowLeft') goBack()
})
body.addEventListener(ANSWERED, ({ target }) => {
  const check = target as CheckElement
  result = check.dataset.result
  // One try a round: the explanation has just given the answer away.
  for (const option of all<HTMLButtonElement>('[data-option]', check)) option.disabled = true
  one(`[data-option="${check.dataset.answer}"]`, check).dataset.right = ''
  check.querySelector('[data-again]')?.replaceWith(ruleLink(check))
  next.focus()
  remember()
})

/** Resumes where the lesson stopped, if this table has that step. A finished lesson starts again. */
export function open(): void {
  const saved = load(STORE)
  const hasChanges = !!document.querySelector('[data-teach] [data-changed]')
  changesOnly.parentElement!.hidden = !hasChanges
  changesOnly.checked = hasChanges && (saved.isChangesOnly === true || !!document.querySelector('#view_changes:checked'))
  start()
  const remaining = (Array.isArray(saved.round) ? saved.round : []).flatMap(id => round.filter(check => check.dataset.for === id))
  if (remaining.length) round = remaining
  position = remaining.length ? steps.length : Math.max(0, steps.findIndex(({ id }) => id === saved.step))

  dialog.addEventListener('close', keepAwake(), { once: true })
  showDialog(dialog)
  render()
  body.focus()
}
