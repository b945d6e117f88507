// Loaded into every Node process of a measured command. Threads count towards their process.
import { appendFileSync } from 'node:fs'
import { isMainThread } from 'node:worker_threads'

if (isMainThread) {
  process.on('exit', () => appendFileSync(String(process.env.BENCH_USAGE_FILE), `${process.resourceUsage().maxRSS * 1024}\n`))
}
