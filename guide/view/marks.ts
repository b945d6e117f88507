import { languageName } from '../../i18n/translate.ts'
import type { Translate } from '../../i18n/translate.ts'
import { SOURCE_LOCALE } from '../../schemas/choices.ts'
import type { Expansion } from '../../schemas/guide.ts'
import type { Item } from '../../schemas/item.ts'

/** The words that an expansion's items carry. */
export function expansionMark({ shortTitle, title, official, kind }: Expansion, t: Translate): string {
  const notes = [kind === 'house-rule' && t('kind.house-rule').toLowerCase(), !official && t('item.unofficial')]
  return [shortTitle ?? title, notes.filter(Boolean).join(', ')].filter(Boolean).join(' · ')
}

export function translationMark({ translation }: Pick<Item, 'translation'>, locale: string, t: Translate): string | undefined {
  if (translation === 'missing') return t('item.inLanguage', { language: languageName(SOURCE_LOCALE, locale) })
  return translation && t('item.outdated')
}
