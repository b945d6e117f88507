import { createSearcher } from '../../guide/search/searcher.ts'
import type { SearchData, Searcher } from '../../guide/search/searcher.ts'
import { SEARCH_INDEX } from '../../guide/view/addresses.ts'
import { fetchOwn } from '../offline/fetch-own.ts'
import { copyLink } from '../share/copy-link.ts'
import { page, t } from '../site/page.ts'
import { dialogNamed, showDialog } from '../ui/dialogs.ts'
import { onClick, one, setText } from '../ui/dom.ts'
import { renderElsewhere, renderRuling } from './results.ts'

const dialog = dialogNamed('search')
const input = one<HTMLInputElement>('input', dialog)
const status = one('[role=status]', dialog)
const list = one('[data-rulings]', dialog)
const elsewhere = one('[data-elsewhere]', dialog)

let loading: Promise<{ data: SearchData, searcher: Searcher }> | undefined

async function loadIndex(): NonNullable<typeof loading> {
  const data = await fetchOwn<SearchData>(SEARCH_INDEX)
  return { data, searcher: await createSearcher(data, t) }
}

export async function answer(): Promise<void> {
  const index = await (loading ??= loadIndex()).catch(() => undefined)
  if (!index) {
    loading = undefined
    return setText(status, t('search.failed'))
  }
  const isAsked = !!input.value.trim()
  const found = isAsked ? index.searcher.search(input.value, page.picks) : { rulings: [], elsewhere: [] }
  const count = found.rulings.length
  const outcome = count ? 'search.count' : found.elsewhere.length ? 'search.notHere' : 'search.none'
  setText(status, t(isAsked ? outcome : 'search.hint', { count }))
  dialog.querySelector('[data-manual]')?.toggleAttribute('hidden', !isAsked || outcome !== 'search.none')
  list.replaceChildren(...found.rulings.map(ruling => renderRuling(ruling, one('[data-pattern] li', dialog))))
  elsewhere.hidden = !found.elsewhere.length
  one('div', elsewhere).replaceChildren(...found.elsewhere.map(hint => renderElsewhere(hint, index.data.skeleton)))
  list.parentElement!.scrollTop = 0
}

onClick('[data-copy]', button => copyLink(button, button.closest('li')!.dataset.address!), list)
onClick('[data-large]', (button) => {
  const large = dialogNamed('large')
  one('[data-body]', large).replaceChildren(one('[data-ruling]', button.closest('li')!).cloneNode(true))
  showDialog(large)
}, list)
