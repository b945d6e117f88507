import { findBoardFaults } from '../../board/check.ts'
import { at } from '../scope.ts'
import type { Finding, Scope } from '../scope.ts'

export function* diagrams({ written }: Scope): Iterable<Finding> {
  for (const current of written) {
    for (const [index, { board }] of (current.item.images ?? []).entries()) {
      for (const { path, message } of board ? findBoardFaults(board) : []) {
        yield { ...at(current, 'images', index, 'board', ...path), message }
      }
    }
  }
}
