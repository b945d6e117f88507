// Installs Tableside outside the checkout, from its packed file and from a git address, and uses it as the keeper of
// a library would. Run it with `npm run test:install`.
import assert from 'node:assert/strict'
import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, dirname, join } from 'node:path'
import { after, before, describe, test } from 'node:test'
import { setTimeout } from 'node:timers/promises'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { findFreePort } from '../free-port.ts'
import { PACKAGE_ROOT } from '../../tools/setup/processes.js'

const scratch = mkdtempSync(join(tmpdir(), 'tableside-install-'))
const source = join(scratch, 'source')

/** As in a new terminal: the machine's own Node, however old, and none of this run's settings. */
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) =>
    !/^(?:npm_(?!config_(?:registry|cache))|NODE_TEST|CONTENT_DIR$|OUT_DIR$|SITE_|REPO_URL$|PORT$)/.test(name))),
  PATH: process.env.PATH!.split(delimiter).filter(folder => !/node_modules|tableside[\\/]node-/.test(folder)).join(delimiter),
}

async function run(cwd: string, program: string, ...args: string[]) {
  return (await promisify(execFile)(program, args, { cwd, env, maxBuffer: 1e8, timeout: 400_000 })).stdout
}
const tableside = (cwd: string, ...args: string[]) => run(cwd, 'npx', '--no', '--', 'tableside', ...args)
const read = (...path: string[]) => readFileSync(join(...path), 'utf8')

function write(folder: string, file: string, text: string) {
  mkdirSync(dirname(join(folder, file)), { recursive: true })
  writeFileSync(join(folder, file), text)
}

async function waitForText(url: string, text: string, explain: () => string) {
  for (const deadline = Date.now() + 180_000; Date.now() < deadline; await setTimeout(500)) {
    const page = await fetch(url).then(response => response.text(), () => '')
    if (page.includes(text)) return
  }
  assert.fail(`${url} never said "${text}".\n${explain()}`)
}

/** The files as they are now, committed or not, in a repository of their own. */
before(async () => {
  const files = await run(PACKAGE_ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard')
  for (const file of files.split('\0').filter(file => file && existsSync(join(PACKAGE_ROOT, file)))) {
    cpSync(join(PACKAGE_ROOT, file), join(source, file))
  }
  await run(source, 'git', 'init', '--quiet')
  await run(source, 'git', 'add', '--all')
  await run(source, 'git', '-c', 'user.name=Test', '-c', 'user.email=test@example.org', 'commit', '--quiet', '--no-gpg-sign', '-m', 'Copy')
})

after(() => rmSync(scratch, { recursive: true, force: true }))

const WAYS = {
  'the packed file': async () => join(source, (await run(source, 'npm', 'pack', '--silent')).trim()),
  'a git address': async () => `git+${pathToFileURL(source)}`,
}

for (const [way, findPackage] of Object.entries(WAYS)) {
  describe(`installed from ${way}`, () => {
    const library = join(scratch, way.replaceAll(' ', '-'), 'games café')
    const guide = 'content/games/en/lantern-fall.md'

    before(async () => {
      mkdirSync(library, { recursive: true })
      await run(library, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', await findPackage())
    })

    test('with no content, it says how to start', async () => {
      await assert.rejects(tableside(library, 'generate'), { code: 1, stderr: /npx tableside new/ })
    })

    test('new writes a game and an expansion that pass check', async () => {
      await tableside(library, 'new', 'lantern-fall')
      await tableside(library, 'new', 'lantern-fall/fog')
      assert.equal(await tableside(library, 'check', '--format', 'json'), '[]\n')
    })

    test('generate builds a styled site with the library\'s own name, address and repository', async () => {
      write(library, '.env', 'SITE_NAME=The Corner Shelf\nSITE_URL=https://example.org/guides/\nREPO_URL=https://example.org/shelf\n')
      await tableside(library, 'generate')
      const site = join(library, '.output/public')
      const page = read(site, 'en/lantern-fall/index.html')
      for (const text of ['The Corner Shelf', 'https://example.org/guides/en/lantern-fall', `https://example.org/shelf/edit/main/${guide}`]) {
        assert.ok(page.includes(text), `The page lacks ${text}`)
      }
      const assets = [...page.matchAll(/="\/guides\/([^"]+\.(?:css|js))"/g)].map(([, path]) => read(site, path!))
      assert.match(page + assets.join(''), /\.flex\{display:flex/)
      assert.match(assets.join(''), /customElements/)
      assert.ok(existsSync(join(site, 'en/lantern-fall/fog/index.html')))
    })

    test('dev shows the guide, then an edit to it, and ends with npx', { timeout: 400_000 }, async () => {
      const port = await findFreePort()
      const dev = spawn('npx', ['--no', '--', 'tableside', 'dev', `--port=${port}`], { cwd: library, env })
      let log = ''
      for (const stream of [dev.stdout, dev.stderr]) stream.on('data', part => log += part)
      const closed = once(dev, 'close')
      try {
        const url = `http://127.0.0.1:${port}/guides/en/lantern-fall`
        await waitForText(url, 'The Corner Shelf', () => log)
        write(library, guide, `${read(library, guide)}\nA line that was just typed.\n`)
        await waitForText(url, 'A line that was just typed.', () => log)
      }
      finally {
        // Its output closes only when the server has ended too.
        dev.kill()
        await closed
      }
    })

    // The installed files are the same either way.
    if (way !== 'the packed file') return

    test('a Nuxt site extends it and overrides a component', async () => {
      write(library, 'nuxt.config.ts', 'export default defineNuxtConfig({ extends: [\'tableside\'] })\n')
      write(library, 'components/SiteFooter.vue', '<template><footer>Open until late</footer></template>\n')
      // Nuxt's own command needs a new Node; the tableside command finds one.
      const builds = [() => run(library, process.execPath, 'node_modules/nuxt/bin/nuxt.mjs', 'generate'), () => tableside(library, 'generate')]
      for (const build of builds) {
        rmSync(join(library, '.output'), { recursive: true, force: true })
        await build()
        assert.match(read(library, '.output/public/en/lantern-fall/index.html'), /Open until late/)
      }
    })
  })
}
