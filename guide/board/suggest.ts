function editDistance(first: string, second: string): number {
  let previous = Array.from({ length: second.length + 1 }, (_, index) => index)
  for (let row = 1; row <= first.length; row++) {
    const current = [row]
    for (let column = 1; column <= second.length; column++) {
      const swap = previous[column - 1]! + (first[row - 1] === second[column - 1] ? 0 : 1)
      current.push(Math.min(swap, previous[column]! + 1, current[column - 1]! + 1))
    }
    previous = current
  }
  return previous[second.length]!
}

/** A sentence that offers the nearest known word, or all of them when none is near. */
export function suggest(word: string, known: readonly string[]): string {
  const [nearest] = known
    .map(candidate => ({ candidate, edits: editDistance(word.toLowerCase(), candidate.toLowerCase()) }))
    .filter(({ edits }) => edits <= (word.length > 4 ? 2 : 1))
    .sort((first, second) => first.edits - second.edits)
  return nearest ? `Did you mean "${nearest.candidate}"?` : `Use one of: ${known.join(', ')}.`
}
