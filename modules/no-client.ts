import { addVitePlugin, defineNuxtModule } from 'nuxt/kit'

const NUXT_ENTRY = /\/nuxt\/dist\/app\/entry(?:\.async)?\.js$/

/**
 * None of Nuxt's own code reaches the browser, yet Nuxt would bundle all of it, and a SQLite engine too.
 * This leaves its client build only the styles.
 */
export default defineNuxtModule({
  meta: { name: 'tableside-no-client' },
  setup(_, nuxt) {
    if (nuxt.options.dev) return
    addVitePlugin({
      name: 'tableside:styles-only',
      enforce: 'pre',
      load: { filter: { id: NUXT_ENTRY }, handler: () => 'import "#build/css"' },
    }, { server: false })
  },
})
