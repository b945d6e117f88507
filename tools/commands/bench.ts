import { defineCommand } from 'citty'

export default defineCommand({
  meta: { name: 'bench', description: 'Measure the site and its build, each figure beside its target' },
  async run(): Promise<void> {
    const { benchSearch } = await import('../bench/search.ts')
    await benchSearch()
  },
})
