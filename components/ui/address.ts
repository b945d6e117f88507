export function readParameter(name: string): string | null {
  return new URLSearchParams(location.search).get(name)
}

/** This page's address with some parameters set, or taken out where they are empty. */
export function addressWith(parameters: Record<string, string | null>): URL {
  const url = new URL(location.href)
  for (const [name, value] of Object.entries(parameters)) {
    if (value) url.searchParams.set(name, value)
    else url.searchParams.delete(name)
  }
  // Commas are legal in a query, and a shared link reads better with them.
  url.search = url.search.replaceAll('%2C', ',')
  return url
}

export function keepInAddress(parameters: Record<string, string | null>): void {
  history.replaceState(history.state, '', addressWith(parameters))
}
