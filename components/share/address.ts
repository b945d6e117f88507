import { writeQuery } from '../../guide/merge/query.ts'
import { resolveTable } from '../../guide/merge/table.ts'
import { page } from '../site/page.ts'

/** The query that stands for the table now shown. */
export function tableQuery(): string {
  return writeQuery(page.choices, resolveTable(page.choices, page.picks))
}

/** The address of this page as it is now shown, without a search or an anchor. */
export function pageAddress(): string {
  const isLive = 'entries' in page.choices
  return location.origin + location.pathname + (isLive ? tableQuery() : '')
}
