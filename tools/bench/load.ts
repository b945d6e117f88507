import { brotliCompressSync } from 'node:zlib'
import type { Host } from './host.ts'
import { median, sum } from './measure.ts'
import { openAndRest, withPhone } from './phone.ts'

const LOADS = 5

/** Brotli bytes of a first visit with no interaction. Inline scripts and styles count as such, and not as markup. */
export interface Weight {
  markup: number
  scripts: number
  styles: number
  fonts: number
  pictures: number
  /** What the page did not ask for itself: a service worker, and what that fetches. */
  background: number
  holds: Record<'words' | 'pictures' | 'elements', number>
}

export interface Paint {
  largest: number
  shift: number
}

const INLINE_SCRIPT = /<script(?![^>]*type="application\/(?:ld\+)?json")[^>]*>([^]*?)<\/script>/g
const INLINE_STYLE = /<style[^>]*>([^]*?)<\/style>/g

function weighInline(html: string, pattern: RegExp): number {
  const code = Array.from(html.matchAll(pattern), ([, inside]) => inside).join('')
  return code ? brotliCompressSync(code).length : 0
}

export function weigh({ origin, served }: Host, path: string): Promise<Weight> {
  return withPhone({}, async (page) => {
    const asked = new Set<string>()
    page.on('request', request => asked.add(new URL(request.url()).pathname))
    await openAndRest(page, origin + path)
    const holds = await page.locator('main').evaluate(main => ({
      words: [...main.querySelectorAll('*')].flatMap(element => [...element.childNodes])
        .flatMap(node => node instanceof Text ? node.data.match(/\p{L}\S*/gu) ?? [] : []).length,
      pictures: main.querySelectorAll('img').length,
      elements: document.querySelectorAll('*').length,
    }))

    const bytesOf = (type: RegExp, isAsked = true): number =>
      sum([...served].filter(([file, entry]) => asked.has(file) === isAsked && type.test(entry.type)).map(([, { sent }]) => sent.length))
    const html = served.get(path)!.plain.toString()
    const [inlineScripts, inlineStyles] = [weighInline(html, INLINE_SCRIPT), weighInline(html, INLINE_STYLE)]
    return {
      markup: served.get(path)!.sent.length - inlineScripts - inlineStyles,
      scripts: bytesOf(/javascript/) + inlineScripts,
      styles: bytesOf(/css/) + inlineStyles,
      fonts: bytesOf(/font/),
      pictures: bytesOf(/image/),
      background: bytesOf(/./, false),
      holds,
    }
  })
}

function readPaint(): Paint {
  const entriesOf = (type: string): PerformanceEntry[] => {
    const observer = new PerformanceObserver(() => {})
    observer.observe({ type, buffered: true })
    return observer.takeRecords()
  }
  const shifts = entriesOf('layout-shift') as (PerformanceEntry & { value: number })[]
  return {
    largest: entriesOf('largest-contentful-paint').at(-1)!.startTime,
    shift: shifts.reduce((total, { value }) => total + value, 0),
  }
}

/** The median largest paint and the worst layout shift of several first visits, on slow 4G with the CPU slowed. */
export async function timePaint({ origin }: Host, path: string): Promise<Paint> {
  const paints: Paint[] = []
  while (paints.length < LOADS) {
    paints.push(await withPhone({ slowCpu: true, slowNetwork: true }, async (page) => {
      await openAndRest(page, origin + path)
      return page.evaluate(readPaint)
    }))
  }
  return { largest: median(paints.map(({ largest }) => largest)), shift: Math.max(...paints.map(({ shift }) => shift)) }
}
