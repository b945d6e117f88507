import { page } from '../site/page.ts'
import { reloadIfOutdated } from './edition.ts'

/** A JSON file beside the game's page, and only if it is of this page's edition. The dev server has no editions. */
export async function fetchOwn<Data>(file: string): Promise<Data> {
  const response = await fetch(`${page.home}/${file}?edition=${page.edition ?? ''}`)
  const data = await response.json() as Data & { edition?: string }
  if (data.edition === page.edition) return data
  await reloadIfOutdated()
  throw new Error(`${file} is of another edition`)
}
