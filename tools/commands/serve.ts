import { defineCommand } from 'citty'
import { readServerSettings, SERVER_ARGS, serveSite } from '../site/serve.ts'

export default defineCommand({
  meta: { name: 'serve', description: 'Serve the site that was last built' },
  args: SERVER_ARGS,
  run: ({ args }) => serveSite(readServerSettings(args), args.host),
})
