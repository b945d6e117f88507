import { createTranslate } from '../../i18n/translate.ts'
import type { PageData } from './page-data.ts'

/** The page's data. The table and aid pages keep `picks` in step with the address. */
export const page = JSON.parse(document.getElementById('page_data')!.textContent) as Required<PageData>

export const t = createTranslate(page.messages)

/** Fired on the document once the page shows another table. */
export const TABLE_CHANGED = 'tablechange'
