import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { defineCommand } from 'citty'
import { editorFiles } from '../reference/json-schemas.ts'
import { formatReference } from '../reference/markdown.ts'

export default defineCommand({
  meta: { name: 'schemas', description: 'Write the JSON Schemas, their VS Code settings and the format reference' },
  run(): void {
    const files = editorFiles().set('docs/format-reference.md', formatReference())
    const isCheckout = existsSync(join('schemas', 'file', 'game.ts'))
    for (const [path, text] of files) {
      // In a site that only installs Tableside, the editor's settings are its owner's.
      if (path.startsWith('.vscode/') && !isCheckout && existsSync(path)) {
        console.log(`Left ${path} as it is. Add this to it:\n${text}`)
        continue
      }
      mkdirSync(dirname(path), { recursive: true })
      writeFileSync(path, text)
      console.log(`Wrote ${path}`)
    }
  },
})
