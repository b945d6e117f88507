import { readFileSync } from 'node:fs'
import { defineNitroPlugin, useRuntimeConfig } from 'nitropack/runtime'
import { escapeHtml } from '../../guide/text/parse.ts'

/** On the dev server, what `check` would report stands at the top of every page. */
export default defineNitroPlugin((nitro) => {
  if (!import.meta.dev) return
  nitro.hooks.hook('render:html', (html) => {
    const report = readFileSync(String(useRuntimeConfig().problemsFile), 'utf8')
    if (report) html.bodyPrepend.push(`<pre role="alert" tabindex="0" class="content-problems">${escapeHtml(report)}</pre>`)
  })
})
