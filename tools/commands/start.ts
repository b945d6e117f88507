import { defineCommand } from 'citty'
import { buildSite } from '../site/build.ts'
import { readServerSettings, SERVER_ARGS, serveSite } from '../site/serve.ts'
import { checkPort } from '../site/server.ts'

export default defineCommand({
  meta: { name: 'start', description: 'Build the site and serve it' },
  args: SERVER_ARGS,
  async run({ args }): Promise<void> {
    const settings = readServerSettings(args)
    await checkPort(settings.port, args.host)
    await buildSite(settings)
    await serveSite(settings, args.host)
  },
})
