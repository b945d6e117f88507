import { promisify } from 'node:util'
import { constants, crc32, deflateRaw } from 'node:zlib'

/**
 * A PNG stacked from strips that are compressed apart. Cards that share a cover then compress it once,
 * which no image library offers, and which makes a card several times cheaper.
 */
export interface Strip {
  height: number
  compressed: Buffer
  /** Of the uncompressed rows: their length, and the two halves of their Adler-32 checksum. */
  length: number
  sums: [number, number]
}

const CHANNELS = 3
const ADLER_BASE = 65521
/** This many bytes can be added up before the sums outgrow a small integer. */
const ADLER_RUN = 2000
const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex')
const ZLIB_HEADER = Buffer.from('789c', 'hex')
const LAST_BLOCK = Buffer.from('0300', 'hex')

function sumBytes(bytes: Buffer): Strip['sums'] {
  let [low, high] = [0, 0]
  for (let start = 0; start < bytes.length; start += ADLER_RUN) {
    for (let at = start, end = Math.min(start + ADLER_RUN, bytes.length); at < end; at++) high += low += bytes[at]!
    low %= ADLER_BASE
    high %= ADLER_BASE
  }
  return [low, high]
}

/** `pixels` are rows of red, green and blue. */
export async function compressStrip(pixels: Buffer, width: number): Promise<Strip> {
  const stride = width * CHANNELS
  const height = pixels.length / stride
  // Each row starts with a byte that names its filter: 0, for none.
  const rows = Buffer.alloc((stride + 1) * height)
  for (let row = 0; row < height; row++) pixels.copy(rows, row * (stride + 1) + 1, row * stride, (row + 1) * stride)
  const compressed = await promisify(deflateRaw)(rows, { level: 3, chunkSize: 128 * 1024, finishFlush: constants.Z_SYNC_FLUSH })
  return { height, compressed, length: rows.length, sums: sumBytes(rows) }
}

function whole(number: number): Buffer {
  const bytes = Buffer.alloc(4)
  bytes.writeUInt32BE(number)
  return bytes
}

function chunk(type: string, ...parts: Buffer[]): Buffer {
  const body = Buffer.concat([Buffer.from(type), ...parts])
  return Buffer.concat([whole(body.length - type.length), body, whole(crc32(body))])
}

export function stackStrips(width: number, strips: Strip[]): Buffer {
  let [low, high, height] = [1, 0, 0]
  for (const strip of strips) {
    high = (high + low * strip.length + strip.sums[1]) % ADLER_BASE
    low = (low + strip.sums[0]) % ADLER_BASE
    height += strip.height
  }
  const eightBitColour = Buffer.from([8, 2, 0, 0, 0])
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', whole(width), whole(height), eightBitColour),
    chunk('IDAT', ZLIB_HEADER, ...strips.map(({ compressed }) => compressed), LAST_BLOCK, whole(high * 0x10000 + low)),
    chunk('IEND'),
  ])
}
