/** A new shape for what is stored takes a new version here, and a migration from this one. */
const PREFIX = 'tableside:v1:'

/** What could not be stored, so that a page still works where storage is blocked or full. */
const unsaved = new Map<string, object>()

/** Storage may hold anything, so callers check each field that they read. */
export function load(key: string): Record<string, unknown> {
  try {
    const stored: unknown = unsaved.get(key) ?? JSON.parse(localStorage.getItem(PREFIX + key)!)
    return typeof stored === 'object' && !Array.isArray(stored) ? { ...stored } : {}
  }
  catch {
    return {}
  }
}

export function save(key: string, value: object): void {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value))
    unsaved.delete(key)
  }
  catch {
    unsaved.set(key, value)
  }
}
