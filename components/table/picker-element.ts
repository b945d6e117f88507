import { page, t } from '../site/page.ts'
import { keepInAddress, readParameter } from '../ui/address.ts'
import { one } from '../ui/dom.ts'
import { load } from '../ui/storage.ts'

export const LAST_TABLE = `table:${page.game}`

/** The picker is a plain form until it is opened; then it learns what goes with what. */
export class PickerElement extends HTMLElement {
  connectedCallback(): void {
    one('details', this).addEventListener('toggle', () => {
      void import('./picker-form.ts').then(({ improveForm }) => improveForm(this))
    }, { once: true })
    this.#followView()
    this.#offerLastTable()
  }

  #followView(): void {
    const changesOnly = this.querySelector<HTMLInputElement>('#view_changes')
    if (!changesOnly) return
    const read = (): void => {
      changesOnly.checked = readParameter('view') === 'changes' && !changesOnly.closest('[hidden]')
      document.documentElement.toggleAttribute('data-changes-only', changesOnly.checked)
    }
    changesOnly.addEventListener('change', () => {
      keepInAddress({ view: changesOnly.checked ? 'changes' : null })
      read()
    })
    addEventListener('popstate', read)
    read()
  }

  #offerLastTable(): void {
    const { on, players } = load(LAST_TABLE)
    const chosen = page.choices.expansions.filter(({ name }) => Array.isArray(on) && on.includes(name))
    const count = typeof players === 'number' ? players : undefined
    const names = chosen.filter(choice => !choice.default).map(({ name }) => name)
    const isThisTable = !count && chosen.every(({ name, default: isDefault }) => isDefault || this.#isOn(name))
    if (isThisTable || readParameter('with') || readParameter('players')) return

    const link = one<HTMLAnchorElement>('[data-last-table]', this)
    const titles = [chosen.map(({ title }) => title).join(' + '), count && t('table.players', { count })]
    link.search = [names.length && `with=${names}`, count && `players=${count}`].filter(Boolean).join('&')
    link.textContent = t('table.last', { table: titles.filter(Boolean).join(' · ') })
    link.hidden = false
  }

  #isOn(name: string): boolean {
    return !!this.querySelector(`form [value="${name}"]:checked`)
  }
}
