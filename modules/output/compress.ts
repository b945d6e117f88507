import { readFileSync, writeFileSync } from 'node:fs'
import { promisify } from 'node:util'
import { brotliCompress, constants, gzip } from 'node:zlib'

const TEXT = /\.(?:html|css|js|json|svg|xml|txt|webmanifest)$/
/** Scripts and styles are few and on every page. For pages, the best would take longer than the rest of the build. */
const CODE = /\.(?:css|js)$/
const EFFORTS = { best: { brotli: 11, gzip: 9 }, good: { brotli: 5, gzip: 6 }, quick: { brotli: 3, gzip: 4 } }
/** Above this many games, pages are compressed in under half the time, and come out about a tenth larger. */
const LARGE_LIBRARY = 50
/** Each file takes two of Node's four threads, which the prerenderer needs too. */
const WORKERS = 2
/** Where a gzip header names the system that wrote it, and the value for "unknown". */
const SYSTEM_BYTE = 9
const ANY_SYSTEM = 255

async function compress(path: string, effort: typeof EFFORTS.best): Promise<void> {
  const bytes = readFileSync(path)
  // Room for the whole result spares a trip through the busy main thread for each 16 kB.
  const chunkSize = Math.ceil(bytes.length / 2) + 1024
  const params = {
    [constants.BROTLI_PARAM_QUALITY]: effort.brotli,
    [constants.BROTLI_PARAM_SIZE_HINT]: bytes.length,
  }
  const [brotli, gzipped] = await Promise.all([
    promisify(brotliCompress)(bytes, { chunkSize, params }),
    promisify(gzip)(bytes, { chunkSize, level: effort.gzip }),
  ])
  gzipped[SYSTEM_BYTE] = ANY_SYSTEM
  writeFileSync(`${path}.br`, brotli)
  writeFileSync(`${path}.gz`, gzipped)
}

export interface Compressor {
  /** Starts on a `.br` and a `.gz` beside a file, if it is text and has not been added before. */
  add: (path: string) => void
  finish: () => Promise<void>
}

/** Compresses on other threads, while the build goes on. */
export function createCompressor(games: number): Compressor {
  const forPages = games > LARGE_LIBRARY ? EFFORTS.quick : EFFORTS.good
  const added = new Set<string>()
  const lanes = Array.from({ length: WORKERS }, () => Promise.resolve())
  return {
    add(path) {
      if (!TEXT.test(path) || added.has(path)) return
      const lane = added.add(path).size % WORKERS
      lanes[lane] = lanes[lane]!.then(() => compress(path, CODE.test(path) ? EFFORTS.best : forPages))
      // `finish` reports a failure.
      lanes[lane].catch(() => {})
    },
    async finish() {
      await Promise.all(lanes)
    },
  }
}
