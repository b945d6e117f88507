import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { defineNuxtModule } from 'nuxt/kit'
import type { Nuxt } from 'nuxt/schema'
import { bundleWithRolldown } from './renderer.ts'

/** Copies of the database, for a server or a browser to load. The prerenderer reads the database itself. */
const DUMPS = ['content/database.compressed.mjs', 'content/sql_dump.txt']
const PARSE_CACHE = '_development_cache'

function trimTemplates(nuxt: Nuxt): void {
  nuxt.hook('app:templates', (app) => {
    // Types are for editors, and nobody edits in the work folder.
    app.templates = app.templates.filter(({ filename }) => !filename?.endsWith('.d.ts'))
      .map(template => DUMPS.includes(template.filename!) ? { ...template, getContents: () => '' } : template)
  })
}

/**
 * Nuxt Content keeps a copy of each file that it parses, and waits for the disk after each. Ours are JSON already,
 * so the copy saves nothing. It has no setting for this, but SQLite can turn the rows away.
 */
function skipParseCache(nuxt: Nuxt): void {
  nuxt.hooks.hookOnce('content:file:beforeParse', () => {
    const database = new DatabaseSync(join(nuxt.options.rootDir, '.data/content/contents.sqlite'))
    if (database.prepare('SELECT 1 FROM sqlite_master WHERE name = ?').get(PARSE_CACHE)) {
      database.exec(`CREATE TRIGGER IF NOT EXISTS unused BEFORE INSERT ON ${PARSE_CACHE} BEGIN SELECT RAISE(IGNORE); END`)
    }
    database.close()
  })
}

/**
 * Leaves out work that a static site of guides never uses. It is not this folder's index, so Nuxt does not load it
 * by itself: `generate` does, unless there is a Nuxt site of the user's own, which might use any of it.
 */
export default defineNuxtModule({
  meta: { name: 'tableside-trim' },
  setup(_, nuxt) {
    trimTemplates(nuxt)
    skipParseCache(nuxt)
    // Nuxt Content's components for its own Markdown.
    nuxt.hook('components:extend', (components) => {
      components.splice(0, Infinity, ...components.filter(({ filePath }) => !filePath.includes('/@nuxtjs/mdc/')))
    })
    bundleWithRolldown(nuxt)
  },
})
