import { defineNuxtModule } from 'nuxt/kit'

/** Takes away the causes of Nuxt's warnings about its own settings, which an editor can do nothing about. */
export default defineNuxtModule({
  meta: { name: 'tableside-quiet' },
  setup(_, nuxt) {
    // Nuxt urges payload files, which pages without its scripts never load, if it sees `false` while it sets Nitro up.
    const { experimental } = nuxt.options
    if (experimental.payloadExtraction === false) {
      nuxt.hook('nitro:config', () => void Reflect.deleteProperty(experimental, 'payloadExtraction'))
      nuxt.hook('nitro:init', () => void (experimental.payloadExtraction = false))
    }
    // Nuxt sets an option that Vite has deprecated.
    nuxt.hook('vite:configResolved', ({ css }) => {
      if (css && !css.devSourcemap) delete css.devSourcemap
    })
  },
})
