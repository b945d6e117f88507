#!/usr/bin/env node
// This file and those in setup/ are plain JavaScript with no dependencies: they run before there is a Node that
// reads TypeScript, and before anything is installed.
import { prepare } from './setup/prepare.js'

if (await prepare({ withDevTools: false })) {
  await import('./setup/typescript.js')
  await import('./cli.ts')
}
