import { readPicks, writeQuery } from '../../guide/merge/query.ts'
import { select } from '../../guide/merge/select.ts'
import type { Selection, Skeleton, Table } from '../../guide/merge/types.ts'
import { tableShowing } from '../../guide/view/links.ts'
import { describeRefusal } from '../../guide/view/wording.ts'
import { page, t, TABLE_CHANGED } from '../site/page.ts'
import { addressWith } from '../ui/address.ts'
import { all, create, one } from '../ui/dom.ts'
import { save } from '../ui/storage.ts'
import { createApplier } from './apply.ts'
import { LAST_TABLE } from './picker-element.ts'
import { TABLE_PICKED } from './picker-form.ts'
import { createLinker } from './related.ts'
import { settleSections } from './settle.ts'

const skeleton = page.choices as Skeleton

/** This page's address for another table, keeping whatever else it says. */
function addressOf(table: Table): URL {
  const picked = [...new URLSearchParams(location.search).keys()].filter(name => name.startsWith('with'))
  const cleared = Object.fromEntries([...picked, 'players'].map(name => [name, null]))
  return addressWith({ ...cleared, ...Object.fromEntries(new URLSearchParams(writeQuery(skeleton, table))) })
}

/** Names what the address asks for and the page cannot show. */
function explain({ table }: Selection): void {
  const lines: (string | Node)[][] = table.refused.map(refusal => [describeRefusal(skeleton, table, refusal, t)])
  if (lines.length) lines.push([t('refusal.rest')])
  const target = document.getElementById(location.hash.slice(1))
  const isOffTable = target?.matches('.item[hidden]')
  if (isOffTable) {
    const link = create('a', { className: 'link', href: tableShowing(skeleton, target!.id) }, t('table.turnOn'))
    lines.push([`${t('table.offTable')} `, link])
  }
  const notice = one('[data-refusals]')
  notice.replaceChildren(...lines.map(line => create('p', {}, ...line)))
  if (isOffTable) notice.scrollIntoView({ block: 'center' })
}

/** Shows the table that the address names, now and whenever the address changes. */
export function followAddress(): void {
  const apply = createApplier(skeleton)
  const link = createLinker(skeleton)
  const sections = all('section[id][data-holder]')
  let selection: Selection | undefined

  function render(): void {
    const picks = readPicks(new URLSearchParams(location.search))
    const isNewTable = !selection || `${picks.with} ${picks.players}` !== `${page.picks.with} ${page.picks.players}`
    page.picks = picks
    if (isNewTable) {
      const isArriving = !selection
      const next = selection = select(skeleton, picks)
      apply(next)
      const linkSection = (section: Element): void => link(section, next)
      // On arrival the browser may scroll to an anchor or an earlier place, which needs the final layout.
      if (isArriving) sections.forEach(linkSection)
      else void settleSections(sections, linkSection)
      const { on, players } = selection.table
      if (writeQuery(skeleton, selection.table)) save(LAST_TABLE, { on, players })
      else document.querySelector<HTMLElement>('#view_changes:checked')?.click()
      for (const waiting of isArriving ? all('[data-waiting]') : []) delete waiting.dataset.waiting
      document.dispatchEvent(new Event(TABLE_CHANGED))
    }
    explain(selection!)
  }

  document.addEventListener(TABLE_PICKED, (event) => {
    const address = addressOf((event as CustomEvent<Table>).detail)
    address.hash = ''
    history.pushState(null, '', address)
    one('[data-last-table]').hidden = true
    render()
  })
  addEventListener('popstate', render)
  render()
}
