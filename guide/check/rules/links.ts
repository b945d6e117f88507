import { readPicks } from '../../merge/query.ts'
import { quoted } from '../../read/names.ts'
import type { ReadFamily } from '../../read/types.ts'
import { isSafeLink } from '../../text/parse.ts'
import { expansionNameOf } from '../scope.ts'
import type { Finding, Scope } from '../scope.ts'
import { didYouMean } from '../suggest.ts'
import { every } from '../tables/truth.ts'
import type { Text } from '../texts.ts'
import { SECTION_PREFIX } from './repeated-ids.ts'

/** Each function gives what follows 'The link "…" ', or nothing for a sound link. */

const ANY_TABLE_PAGES = ['table', 'aid']

const needsItem = (id: string): boolean => id !== '' && !id.startsWith(SECTION_PREFIX)

function judgeOwnAnchor(scope: Scope, { guide, item }: Text, id: string): string | undefined {
  if (!needsItem(id)) return undefined
  if (scope.lacksId(id)) return `leads nowhere: no item of this game or its expansions has that id.${scope.suggestId(id)}`
  const target = scope.presence.byId.get(id)
  if (!target?.from || scope.doubtful.has(target.from)) return undefined

  const own = scope.presence.find([scope.entryOf(item)?.id])
  const canMeet = (entries: typeof own): unknown =>
    scope.findTable([expansionNameOf(guide)], table => every(entries, entry => scope.presence.isPresent(entry, table)))
  if (canMeet([...own, target]) || !canMeet(own)) return undefined
  const { locale, name } = scope.family.game
  return `leads to an item that is never on the same table. Link to its own page: /${locale}/${name}/${target.from}#${id}`
}

function judgeAnchor({ shelf }: Scope, family: ReadFamily, page: string | undefined, id: string): string | undefined {
  if (!needsItem(id)) return undefined
  const ids = (): string[] => [family.game, ...family.expansions].flatMap(({ items }) => items.map(item => item.id))
  const anchors = ANY_TABLE_PAGES.includes(page ?? '') ? new Set(ids()) : shelf.anchorsOf(family, page)
  if (anchors.has(id) || (family.unreadable.length && (shelf.unreadTextOf(family) ?? id).includes(id))) return undefined
  const home = family.expansions.find(({ items }) => items.some(item => item.id === id))
  const mend = home ? ` Did you mean "/${home.locale}/${home.game}/${home.name}#${id}"?` : didYouMean(id, anchors)
  return `leads nowhere: that page has no item with this id.${mend}`
}

function judgePage(scope: Scope, url: URL): string | undefined {
  const { families, isUnread, hasFile } = scope.shelf
  const parts = url.pathname.split('/').filter(Boolean)
  const [locale, game, page, ...rest] = parts
  const family = families.get(`${locale}/${game}`)
  const suggest = (pages: string[]): string =>
    `leads to no page of this site.${didYouMean(`/${parts.join('/')}`, pages) || ' A guide\'s address is /<language>/<game>.'}`

  if (!family) {
    if (!locale || isUnread(locale, game) || hasFile(url.pathname)) return undefined
    const addresses = [...families.keys()].map(address => `/${address}`)
    if (!game && addresses.some(address => address.startsWith(`/${locale}/`))) return undefined
    const withLocale = `/${scope.family.game.locale}/${parts.join('/')}`
    return families.has(`${scope.family.game.locale}/${locale}`) ? `names no language. Did you mean "${withLocale}"?` : suggest(addresses)
  }
  if (page && family.unreadable.includes(page)) return undefined
  const names = [...family.expansions.map(({ name }) => name), ...family.unreadable]
  const pages = [...names, ...ANY_TABLE_PAGES]
  if (rest.length || (page && !pages.includes(page))) return suggest(pages.map(name => `/${locale}/${game}/${name}`))
  const unknown = readPicks(url.searchParams).with?.find(name => !names.includes(name))
  if (unknown) return `names ${quoted(unknown)}, but that game has no such expansion.${didYouMean(unknown, names)}`
  return judgeAnchor(scope, family, page, url.hash.slice(1))
}

function judge(scope: Scope, text: Text, href: string): string | undefined {
  if (!isSafeLink(href)) return 'is not allowed. A link starts with https://, http://, mailto:, "/" or "#".'
  if (href === '') return 'has no address. Put one between the round brackets.'
  if (href.startsWith('#')) return judgeOwnAnchor(scope, text, href.slice(1))
  if (/^(?:https?|mailto):/i.test(href)) return URL.canParse(href) ? undefined : 'is not a whole address. Copy it from your browser.'
  if (/^(?:www\.|[\w-]+\.(?:com|org|net)\b)/i.test(href)) return 'is on another site, so it must start with https://.'

  // A relative link starts from the page of the guide that it is written in.
  const { locale, name } = scope.family.game
  const page = [locale, name, expansionNameOf(text.guide)].filter(Boolean).join('/')
  return judgePage(scope, new URL(href, `https://site.invalid/${page}`))
}

export function* links(scope: Scope): Iterable<Finding> {
  for (const text of scope.texts) {
    for (const href of new Set(text.links)) {
      const fault = judge(scope, text, href)
      if (fault) yield { ...text.pointAt(href), message: `The link ${quoted(href)} ${fault}` }
    }
  }
}
