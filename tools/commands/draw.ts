import { defineCommand } from 'citty'

export default defineCommand({
  meta: { name: 'draw', description: 'Draw the diagrams of some guide files on one PNG sheet' },
  args: {
    files: { type: 'positional', description: 'One or more guide files' },
    out: { type: 'string', default: '.tableside/diagrams.png', valueHint: 'file', description: 'Where to write the sheet' },
  },
  async run({ args }): Promise<void> {
    const { drawSheet } = await import('../draw.ts')
    await drawSheet(args._, args.out)
  },
})
