import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { runNpm } from '../setup/processes.js'

/** Installs packages at exact versions into a folder of their own, unless an earlier run has. */
export async function install(folder: string, dependencies: Record<string, string>): Promise<void> {
  const isInstalled = Object.entries(dependencies).every(([name, version]) => {
    const manifest = join(folder, 'node_modules', name, 'package.json')
    return existsSync(manifest) && JSON.parse(readFileSync(manifest, 'utf8')).version === version
  })
  if (isInstalled) return

  const names = Object.keys(dependencies).join(' and ')
  console.error(`Installing ${names} in ${folder}`)
  mkdirSync(folder, { recursive: true })
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ private: true, type: 'module', dependencies }))
  if (await runNpm(process.execPath, ['install'], folder)) throw new Error(`npm could not install ${names} in ${folder}.`)
}
