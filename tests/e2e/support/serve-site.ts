// Serves the site as the plainest static host would: no headers of its own and no precompressed files.
// It first builds our guides under /guides/, unless E2E_SITE names a folder that is built that way.
import { execFileSync } from 'node:child_process'
import { readFileSync, statSync } from 'node:fs'
import { createServer } from 'node:http'
import { join, resolve, sep } from 'node:path'
import { lookup } from 'mrmime'

const BASE = '/guides'
const site = resolve(process.env.E2E_SITE || '.tableside/e2e-site')

if (!process.env.E2E_SITE) {
  const env = { ...process.env, CONTENT_DIR: 'content', OUT_DIR: site, SITE_URL: `https://example.org${BASE}/`, REPO_URL: 'https://github.com/example/guides' }
  execFileSync(process.execPath, ['tools/tableside.js', 'generate'], { env, stdio: 'inherit' })
}

function isFile(path: string) {
  try {
    return path.startsWith(site + sep) && statSync(path).isFile()
  }
  catch {
    return false
  }
}

function findFile(pathname: string) {
  if (!`${pathname}/`.startsWith(`${BASE}/`)) return undefined
  const path = join(site, unescapePath(pathname.slice(BASE.length)))
  return [path, `${path}.html`, join(path, 'index.html')].find(isFile)
}

function unescapePath(path: string) {
  try {
    return decodeURIComponent(path)
  }
  catch {
    return path
  }
}

createServer((request, response) => {
  const found = findFile(request.url!.split('?')[0]!)
  const file = found ?? join(site, '404.html')
  response.writeHead(found ? 200 : 404, { 'content-type': lookup(file) ?? 'application/octet-stream' })
  response.end(isFile(file) ? readFileSync(file) : 'Not found')
}).listen(Number(process.env.E2E_PORT), '127.0.0.1')
