import { readFileSync } from 'node:fs'
import { enableCompileCache, registerHooks, stripTypeScriptTypes } from 'node:module'

// Stripping and compiling are a third of a short command's time, and need doing only once.
enableCompileCache()

const ownFolder = new URL('../..', import.meta.url).href

// Node strips types by itself everywhere but under node_modules, which is where an installed copy lives.
if (ownFolder.includes('/node_modules/')) {
  registerHooks({
    load(url, context, next) {
      if (!url.startsWith(ownFolder) || !url.endsWith('.ts')) return next(url, context)
      return { format: 'module', source: stripTypeScriptTypes(readFileSync(new URL(url), 'utf8')), shortCircuit: true }
    },
  })
}

// Node's notes that type stripping and SQLite are experimental ask nothing of an editor.
const [printWarning] = process.listeners('warning')
process.removeAllListeners('warning').on('warning', (warning) => {
  if (warning.name !== 'ExperimentalWarning') printWarning?.(warning)
})
