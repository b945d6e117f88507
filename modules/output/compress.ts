import { readFileSync, writeFileSync } from 'node:fs'
import { promisify } from 'node:util'
import { brotliCompress, constants, gzip } from 'node:zlib'

const TEXT = /\.(?:html|css|js|json|svg|xml|txt|webmanifest)$/
/** Scripts and styles are few and on every page. For pages, the top quality would take longer than the rest of the build. */
const TOP_QUALITY = /\.(?:css|js)$/
const PAGE_QUALITY = 5
/** Each file takes two of Node's four threads, which the prerenderer needs too. */
const WORKERS = 2
/** Where a gzip header names the system that wrote it, and the value for "unknown". */
const SYSTEM_BYTE = 9
const ANY_SYSTEM = 255

async function compress(path: string): Promise<void> {
  const bytes = readFileSync(path)
  const isTop = TOP_QUALITY.test(path)
  // Room for the whole result spares a trip through the busy main thread for each 16 kB.
  const chunkSize = Math.ceil(bytes.length / 2) + 1024
  const params = {
    [constants.BROTLI_PARAM_QUALITY]: isTop ? constants.BROTLI_MAX_QUALITY : PAGE_QUALITY,
    [constants.BROTLI_PARAM_SIZE_HINT]: bytes.length,
  }
  const [brotli, gzipped] = await Promise.all([
    promisify(brotliCompress)(bytes, { chunkSize, params }),
    promisify(gzip)(bytes, { chunkSize, level: isTop ? 9 : 6 }),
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
export function createCompressor(): Compressor {
  const added = new Set<string>()
  const lanes = Array.from({ length: WORKERS }, () => Promise.resolve())
  return {
    add(path) {
      if (!TEXT.test(path) || added.has(path)) return
      const lane = added.add(path).size % WORKERS
      lanes[lane] = lanes[lane]!.then(() => compress(path))
      // `finish` reports a failure.
      lanes[lane].catch(() => {})
    },
    async finish() {
      await Promise.all(lanes)
    },
  }
}
