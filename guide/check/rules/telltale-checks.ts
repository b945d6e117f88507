import type { Check } from '../../../schemas/item.ts'
import { at } from '../scope.ts'
import type { Finding, Scope, Written } from '../scope.ts'

const FEWEST_CHECKS = 5
const LEAST_SHARE = 2 / 3
/** How rarely honest checks may look this bad by luck. */
const LUCK = 0.02

/** As a reader sees it: without pictures and link targets, and with a short figure for each value. */
function lengthOf(option: string): number {
  return option.replace(/\{\{[^{}]*\}\}/g, '00').replace(/\]\([^()]*\)|[*_`[]/g, '').length
}

/** The index of the one longest option; nothing where length singles none out. */
function findLongest({ options }: Check): number | undefined {
  const lengths = options.map(lengthOf)
  const most = Math.max(...lengths)
  return lengths.indexOf(most) === lengths.lastIndexOf(most) ? lengths.indexOf(most) : undefined
}

/** The chance of at least `hits` successes in independent tries with these chances. */
function chanceOfAtLeast(hits: number, chances: number[]): number {
  let spread = [1]
  for (const chance of chances) {
    spread = [...spread, 0].map((same, count) => same * (1 - chance) + (spread[count - 1] ?? 0) * chance)
  }
  return spread.slice(hits).reduce((sum, part) => sum + part, 0)
}

function judge(items: Written[]): Finding[] {
  const hits = items.filter(({ item }) => findLongest(item.check!) === item.check!.answer)
  if (items.length < FEWEST_CHECKS || hits.length < items.length * LEAST_SHARE) return []
  const chances = items.map(({ item }) => 1 / item.check!.options.length)
  // Past a few hundred checks, such a share is never luck.
  if (items.length < 300 && chanceOfAtLeast(hits.length, chances) > LUCK) return []
  return [{
    ...at(hits[0]!, 'check', 'options', hits[0]!.item.check!.answer),
    severity: 'warning',
    message: `The checks give themselves away: the longest option is the right one in ${hits.length} of ${items.length} `
      + `(${hits.slice(0, 5).map(({ item }) => item.id).join(', ')}${hits.length > 5 ? ', …' : ''}). `
      + 'Shorten some right options, or lengthen wrong ones.',
  }]
}

/** Judged file by file, and then as a whole, since small expansions have too few checks each. */
export function* telltaleChecks({ written, family }: Scope): Iterable<Finding> {
  if (family.game.translated) return
  const checked = written.filter(({ item }) => item.check && findLongest(item.check) !== undefined)
  const findings = [...Map.groupBy(checked, ({ guide }) => guide).values()].flatMap(judge)
  yield* findings.length ? findings : judge(checked)
}
