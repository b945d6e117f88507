import { fileURLToPath } from 'node:url'
import { createPublisher } from './publisher.ts'
import type { Shelf } from './shelf.ts'

const OWN_FOLDER = fileURLToPath(new URL('../../assets', import.meta.url))

/** The site's icon, as a file on the shelf: the library's own `favicon.svg`, or else ours. */
export function publishIcon(shelf: Shelf, publicDir: string): string {
  const find = (folder: string): string | undefined => createPublisher(shelf, folder).file('/favicon.svg')?.file
  return find(publicDir) ?? find(OWN_FOLDER)!
}
