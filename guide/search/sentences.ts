/** The sentences of a plain text, each with the space or line break after it. */
export function splitSentences(text: string): string[] {
  // The number that opens a list item is no sentence.
  return text.split(/(?<=\n|[。！？]|(?<!^\s*\d+)[.!?]["”)]? )(?!\n)/m).filter(Boolean)
}

export function countWords(text: string): number {
  return text.match(/\S+/g)?.length ?? 0
}
