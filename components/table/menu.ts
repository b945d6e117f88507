import type { Choice } from '../../guide/merge/types.ts'
import type { Expansion } from '../../schemas/guide.ts'

/** The picker's layout: boxes first with their scenarios beneath, and the rest folded away. */
export interface Menu {
  boxes: { box: Choice, beneath: Choice[] }[]
  /** What every table has to settle, such as a difficulty. */
  settings: Choice[]
  folded: Choice[]
}

export function layOutMenu(choices: Choice[], expansions: Expansion[]): Menu {
  const isOfficial = ({ name }: Choice): boolean => expansions.some(other => other.name === name && other.official)
  const boxes = choices.filter(choice => ['module', 'extension'].includes(choice.kind) && !choice.group && isOfficial(choice))
  const homeOf = (choice: Choice): Choice | 'settings' | 'folded' => {
    if (!isOfficial(choice) || choice.kind === 'house-rule') return 'folded'
    const box = boxes.findLast(({ name }) => choice.needs.includes(name))
    return box ?? (choice.kind === 'scenario' || (choice.group && choice.kind !== 'edition') ? 'settings' : 'folded')
  }
  const byHome = Map.groupBy(choices.filter(choice => !boxes.includes(choice)), homeOf)
  return {
    boxes: boxes.map(box => ({ box, beneath: byHome.get(box) ?? [] })),
    settings: byHome.get('settings') ?? [],
    folded: byHome.get('folded') ?? [],
  }
}
