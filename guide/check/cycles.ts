/** The rings that `next` leads round, each once, from the member that comes first in `nodes`. */
export function findCycles(nodes: Iterable<string>, next: (node: string) => readonly string[]): string[][] {
  const ranks = new Map([...nodes].map((node, rank) => [node, rank]))
  const finished = new Set<string>()
  const cycles: string[][] = []
  for (const start of ranks.keys()) {
    // A stack, since a long chain would overflow recursion.
    const path = [start]
    const waiting = new Map([[start, [...next(start)]]])
    while (path.length && !finished.has(start)) {
      const node = waiting.get(path.at(-1)!)!.shift()
      if (node === undefined) finished.add(path.pop()!)
      else if (finished.has(node) || !ranks.has(node)) continue
      else if (waiting.has(node)) {
        const ring = path.slice(path.indexOf(node))
        const first = ring.indexOf(ring.reduce((a, b) => ranks.get(a)! < ranks.get(b)! ? a : b))
        cycles.push([...ring.slice(first), ...ring.slice(0, first)])
      }
      else {
        path.push(node)
        waiting.set(node, [...next(node)])
      }
    }
  }
  return cycles
}

/** Such as "a → b → a", with the middle of a long ring left out. */
export function describeCycle(cycle: string[]): string {
  return [...cycle.length > 8 ? [...cycle.slice(0, 6), '…', cycle.at(-1)] : cycle, cycle[0]].join(' → ')
}
