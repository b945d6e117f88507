import { site as written } from '#site'
import type { Site } from '../../guide/view/site.ts'
import { createTranslate, messagesFor } from '../../i18n/translate.ts'
import type { Translate } from '../../i18n/translate.ts'

export const site = written as Site

export function translateFor(locale: string): Translate {
  return createTranslate(messagesFor(site.messages, locale))
}
