/**
 * An answer about a table whose expansions are only partly decided: yes, no, or the name of an undecided
 * expansion that the answer waits on. A yes or a no stands however the rest is decided.
 */
export type Truth = boolean | string

export function not(truth: Truth): Truth {
  return typeof truth === 'string' ? truth : !truth
}

export function every<T>(items: Iterable<T>, test: (item: T) => Truth): Truth {
  let result: Truth = true
  for (const item of items) {
    const truth = test(item)
    if (truth === false) return false
    if (result === true) result = truth
  }
  return result
}

export function some<T>(items: Iterable<T>, test: (item: T) => Truth): Truth {
  return not(every(items, item => not(test(item))))
}

export function all(...tests: (() => Truth)[]): Truth {
  return every(tests, test => test())
}

export function any(...tests: (() => Truth)[]): Truth {
  return some(tests, test => test())
}
