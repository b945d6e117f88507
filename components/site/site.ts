import { site as written } from '#site'
import type { Site } from '../../guide/view/site.ts'
import { createTranslate, messagesFor } from '../../i18n/translate.ts'
import type { Messages, Translate } from '../../i18n/translate.ts'

export const site = written as Site

const known = new Map<string, { messages: Messages, t: Translate }>()

export function interfaceText(locale: string): { messages: Messages, t: Translate } {
  if (!known.has(locale)) {
    const messages = messagesFor(site.messages, locale)
    known.set(locale, { messages, t: createTranslate(messages) })
  }
  return known.get(locale)!
}

/** JSON that can stand inside a script element: no text in it can end the element. */
export function inlineJson(data: unknown): string {
  return JSON.stringify(data).replaceAll('<', '\\u003c')
}
