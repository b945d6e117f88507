import { defineCommand } from 'citty'
import { requireContent } from '../no-content.ts'
import { findCommand, run } from '../setup/processes.js'
import { readServerSettings, SERVER_ARGS } from '../site/serve.ts'
import { checkPort } from '../site/server.ts'
import { findWorkFolder, prepareWorkFolder } from '../site/work-folder.ts'

export default defineCommand({
  meta: { name: 'dev', description: 'Preview the guides while you edit them' },
  args: SERVER_ARGS,
  async run({ args }): Promise<void> {
    const { contentDir, port } = readServerSettings(args)
    requireContent(contentDir)
    // Nuxt would move to another port without a word.
    await checkPort(port, args.host)
    const folder = findWorkFolder('dev', contentDir, port)
    prepareWorkFolder(folder)
    const nuxtArgs = ['dev', folder, `--port=${port}`, `--host=${args.host}`, '--no-fork']
    process.exitCode = await run(process.execPath, ['--disable-warning=ExperimentalWarning', findCommand('nuxt'), ...nuxtArgs])
  },
})
