import { merge } from '../../guide/merge/merge.ts'
import { select } from '../../guide/merge/select.ts'
import type { Entry } from '../../guide/merge/types.ts'
import { formatValue, VALUE_PATTERN } from '../../guide/text/figures.ts'
import { pathOf } from '../../guide/view/addresses.ts'
import { toSections } from '../../guide/view/sections.ts'
import type { Translate } from '../../i18n/translate.ts'
import type { Expansion, Family } from '../../schemas/guide.ts'

export interface PeerPage {
  path: string
  markdown: string
}

const PICTURE = /!\[[^\]]*\]\([^)]*\)/g
const LINK = /\[([^\]]*)\]\([^#)][^)]*\)/g

/** The words of one of our pages as plain Markdown. Checks are text, and there are no pictures. */
export function toPeerPage(family: Family, t: Translate, expansion?: Expansion): PeerPage {
  const merged = merge(family)
  const selection = select(merged, { with: expansion ? [expansion.name] : [] })
  const guide = expansion ?? family.game

  function writeEntry({ id, title, text, source, check }: Entry): (string | undefined)[] {
    const asked = check && selection.checks.has(id) ? check : undefined
    return [
      title && `#### ${title}`,
      text,
      source && `*${source}*`,
      asked?.question,
      asked?.options.map(option => `- ${option}`).join('\n'),
      asked && `> ${asked.options[asked.answer]}: ${asked.explanation}`,
    ]
  }

  const shown = merged.entries.filter(({ id, list }) => list !== 'aid' && selection.shown.has(id))
  const blocks = toSections(shown, t).flatMap(({ name, groups }) => [
    `## ${t(`section.${name}`)}`,
    ...groups.flatMap(({ label, phase = [], places }) => [label && `### ${label}`, ...[phase, ...places].flat().flatMap(writeEntry)]),
  ])
  const body = [guide.summary, ...blocks, guide.sourceNotes].filter(Boolean).join('\n\n')
    .split(VALUE_PATTERN).map((piece, index) => index % 2 ? formatValue(selection, piece, t) : piece).join('')
    // The peers refuse a picture or a page that they do not have, and VitePress reads "<" as the start of a component.
    .replace(PICTURE, '').replace(LINK, '$1').replaceAll('<', '&lt;')
  return { path: pathOf(guide), markdown: `---\ntitle: ${JSON.stringify(guide.title)}\n---\n\n${body}\n` }
}
