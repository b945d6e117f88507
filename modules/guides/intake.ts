import type { Nuxt } from 'nuxt/schema'

/** Nuxt Content's copy of its database, which it asks Nuxt to write again after each file that it takes in. */
const DUMP = 'content/database.compressed.mjs'
/** Should Nuxt Content miss a file, the pages still go on. */
const PATIENCE_MS = 5000

/** The dev server reads the database itself. A new copy would only make it build itself again, for seconds. */
function freezeDump(nuxt: Nuxt): void {
  let contents: string | Promise<string> | undefined
  nuxt.hook('app:templates', (app) => {
    app.templates = app.templates.map(template => template.filename === DUMP
      ? { ...template, getContents: context => contents ??= template.getContents!(context) }
      : template)
  })
}

/** Gives a function that waits until Nuxt Content has taken in that many changed files. */
export function followIntake(nuxt: Nuxt): (count: number) => Promise<void> {
  freezeDump(nuxt)
  let onIntake = (): void => {}
  nuxt.hook('builder:generateApp', (options) => {
    if (options?.filter?.({ filename: DUMP, dst: DUMP })) onIntake()
  })
  return count => new Promise((resolve) => {
    setTimeout(resolve, PATIENCE_MS).unref()
    onIntake = () => {
      if (--count === 0) resolve()
    }
  })
}
