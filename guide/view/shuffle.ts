/** FNV-1a: small, and the same on every machine. */
export function hashText(text: string): number {
  let hash = 0x811C9DC5
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193)
  // Ids differ only in their last letters, which FNV alone leaves in the low bits.
  hash = Math.imul(hash ^ (hash >>> 16), 0x85EBCA6B)
  return (hash ^ (hash >>> 13)) >>> 0
}

/** The order in which a check's options show. It depends on the id alone, so every build and language agrees. */
export function shuffledOrder(id: string, count: number): number[] {
  return Array.from({ length: count }, (_, index) => index)
    .sort((a, b) => hashText(`${a}:${id}`) - hashText(`${b}:${id}`))
}
