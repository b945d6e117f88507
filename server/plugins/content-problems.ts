import { readFileSync } from 'node:fs'
import { defineNitroPlugin, useRuntimeConfig } from 'nitropack/runtime'
import type { Notice, PreviewState } from '../../guide/check/notice.ts'
import { escapeHtml } from '../../guide/text/parse.ts'
import { site } from '../utils/site.ts'

function renderNotice({ heading, report, isUrgent }: Notice): string {
  return `<div role="alert" class="content-problems"><details${isUrgent ? ' open' : ''}>`
    + `<summary>${escapeHtml(heading)}</summary><pre tabindex="0">${escapeHtml(report)}</pre></details></div>`
}

/** On the dev server, what `check` would report stands at the top of every page, and every page follows edits. */
export default defineNitroPlugin((nitro) => {
  if (!import.meta.dev) return
  // Read before the guides are, so that a page never claims a later revision than it shows.
  nitro.hooks.hook('render:before', ({ event }) => {
    event.context.preview = JSON.parse(readFileSync(String(useRuntimeConfig().previewFile), 'utf8'))
  })
  nitro.hooks.hook('render:html', (html, { event }) => {
    const { revision, notice } = event.context.preview as PreviewState
    html.htmlAttrs.push(`data-revision="${revision}"`)
    if (notice) html.bodyPrepend.push(renderNotice(notice))
    // A guide that was never readable shows the "not found" page, which has no scripts of its own.
    const script = site.scripts.guide!.find(file => file.endsWith('/preview.ts'))
    html.bodyAppend.push(`<script type="module" src="${escapeHtml(site.base + script)}"></script>`)
  })
})
