import { MAX_PLAYERS } from './limits.ts'

/** Numbers and ranges as people write them. Each function gives undefined for what it cannot be sure of. */

const LONGEST = 80
const FRACTIONS: Record<string, string> = { '½': '.5', '¼': '.25', '¾': '.75' }
const TO = /\s*(?:[-‐‑‒–—−~]+|\.{2,}|…|\b(?:to|or|and|a|bis)\b|à)\s*/
const HOURS_AND_MINUTES = /^(?:([\d.,]+) ?(h|hrs?|hours?|horas?|heures?|std|stunden?)\.? ?)?(?:([\d.,]+) ?(m|mins?|minut[a-z]+|['’′])?\.?)?$/

function plain(text: string): string {
  return text.replace(/(\d?) ?([½¼¾])/g, (_, whole: string, part: string) => `${whole || 0}${FRACTIONS[part]}`)
    .normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim()
}

/** `1,500` is one and a half to some and fifteen hundred to others. */
export function isAmbiguousNumber(text: string): boolean {
  return /^[+-]?[1-9]\d{0,2},\d{3}$/.test(text)
}

export function readNumber(text: string): number | undefined {
  if (text.length > LONGEST || isAmbiguousNumber(text)) return undefined
  const typed = plain(text).replace(/^([+\-−–]) ?/, (_, sign) => sign === '+' ? '' : '-')
  return /^-?(?:\d+[.,]?\d*|[.,]\d+)$/.test(typed) ? Number(typed.replace(',', '.')) : undefined
}

/** `2-4`, `2 to 4 players`, `2, 3 or 4` or `2`. */
export function readPlayerRange(text: string): [number, number] | undefined {
  const counts = readCounts(text.replace(/\b(\d+) ?(?:or|and) ?(\d+)\b/, '$1, $2'))
  if (!counts) {
    // A range that runs backwards is kept, so that it is reported as that.
    const [, from, to] = /^(\d{1,3}) ?[-–] ?(\d{1,3})$/.exec(text) ?? []
    return from ? [Number(from), Number(to)] : undefined
  }
  return counts.every((count, index) => count === counts[0]! + index) ? [counts[0]!, counts.at(-1)!] : undefined
}

/** Every player count in `3`, `5-6` or `2, 4`. */
export function readCounts(text: string): number[] | undefined {
  if (text.length > LONGEST) return undefined
  const bare = plain(text).replace(/^(?:for|from|de) | ?(?:p|players?|people|jugador(?:es)?|joueurs?|spieler)\.?(?: only)?$/g, '')
  const counts: number[] = []
  for (const part of bare.split(/ ?(?:[,;/&]|\b(?:or|and)\b) ?/)) {
    const ends = part.split(TO)
    const [from, to] = [Number(ends[0]), Number(ends.at(-1))]
    if (ends.length > 2 || !ends.every(end => /^\d+(?:\.0)?$/.test(end)) || from > to || to > MAX_PLAYERS * 10) return undefined
    for (let count = from; count <= to; count++) counts.push(count)
  }
  return counts
}

function readTime(text: string, inHours: boolean): number | undefined {
  const clock = /^(\d{1,2}):([0-5]\d)(?: ?(?:h|hrs?|hours?))?$/.exec(text)
  if (clock) return Number(clock[1]) * 60 + Number(clock[2])
  const [whole, hours = '0', hourUnit, minutes = '0', minuteUnit] = HOURS_AND_MINUTES.exec(text) ?? []
  if (!whole) return undefined
  const scale = inHours && !hourUnit && !minuteUnit ? 60 : 1
  const total = (readNumber(hours) ?? NaN) * 60 + (readNumber(minutes) ?? NaN) * scale
  return Number.isNaN(total) ? undefined : Math.round(total)
}

/** Minutes, from `45`, `30–45 min`, `1-2 hours`, `45 min to 1½ h` or `1h30`. */
export function readDuration(text: string): [number, number] | undefined {
  if (text.length > LONGEST) return undefined
  const ends = plain(text).replace(/^(?:[~≈]|about|around|approx\.?|ca?\.|circa) ?|\+/g, '').split(TO)
  const max = readTime(ends.at(-1)!, false)
  if (ends.length > 2 || max === undefined) return undefined
  // In "1-2 hours" the first figure takes the second's unit; in "45-1h30" it cannot.
  const asHours = /h|std|stund/.test(ends.at(-1)!) ? readTime(ends[0]!, true) : undefined
  const min = asHours !== undefined && asHours <= max ? asHours : readTime(ends[0]!, false)
  return min === undefined ? undefined : [min, max]
}
