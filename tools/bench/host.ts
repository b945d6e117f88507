import { once } from 'node:events'
import { readFileSync, statSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { brotliCompressSync } from 'node:zlib'
import { lookup } from 'mrmime'
import { LOOPBACK } from '../site/server.ts'

export interface Served {
  type: string
  plain: Buffer
  sent: Buffer
}

export interface Host {
  origin: string
  /** Every file that was asked for, by path. */
  served: Map<string, Served>
}

const COMPRESSIBLE = /^text\/|json|xml/

function prepare(file: string): Served {
  const type = lookup(file) ?? 'application/octet-stream'
  const plain = readFileSync(file)
  return { type, plain, sent: COMPRESSIBLE.test(type) ? brotliCompressSync(plain) : plain }
}

/** Serves a built site on loopback while `use` runs. Every site gets Brotli at its best, whatever its build wrote. */
export async function withHost<Result>(site: string, use: (host: Host) => Promise<Result>): Promise<Result> {
  const served = new Map<string, Served>()
  const server = createServer((request, response) => {
    const { pathname } = new URL(`http://${LOOPBACK}${request.url}`)
    const file = [join(site, pathname), join(site, pathname, 'index.html')]
      .find(path => statSync(path, { throwIfNoEntry: false })?.isFile())
    if (!file) return void response.writeHead(404).end()
    if (!served.has(pathname)) served.set(pathname, prepare(file))
    const { type, plain, sent } = served.get(pathname)!
    response.writeHead(200, { 'content-type': type, ...sent === plain ? {} : { 'content-encoding': 'br' } }).end(sent)
  }).listen(0, LOOPBACK)
  await once(server, 'listening')
  try {
    return await use({ origin: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}`, served })
  }
  finally {
    server.close().closeAllConnections()
  }
}
