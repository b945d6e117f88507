// A thread starts here, because Node strips no types under node_modules, where an installed copy lives.
import { workerData } from 'node:worker_threads'

await import('./typescript.js')
await import(workerData.script)
