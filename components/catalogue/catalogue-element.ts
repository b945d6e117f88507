import { createGameFilter, foldName } from '../../guide/view/catalogue.ts'
import { t } from '../site/page.ts'
import { keepInAddress, readParameter } from '../ui/address.ts'
import { all, one, setText } from '../ui/dom.ts'

type Field = HTMLInputElement | HTMLSelectElement

function fill(field: Field, value: string): void {
  // A link may ask for what the list does not offer, such as 50 minutes.
  if (field instanceof HTMLSelectElement && ![...field.options].some(option => option.value === value)) field.add(new Option(value))
  field.value = value
}

/** Filters the list of games, and keeps the filters in the address. */
export class CatalogueElement extends HTMLElement {
  connectedCallback(): void {
    const form = one('form', this)
    const fields = all<Field>('[name]', form)
    const games = all('.game-card', this).map(card => ({ card, ...card.dataset, title: foldName(one('h2', card).textContent) }))
    const chosen = (): Record<string, string> => Object.fromEntries(fields.map(({ name, value }) => [name, value]))

    let linkedCount = ''
    /** Those who have said how many they are get the guide for that many. */
    const linkToCount = (count: string): void => {
      if (count === linkedCount) return
      linkedCount = count
      for (const link of all<HTMLAnchorElement>('.game-card a', this)) {
        link.dataset.home ??= link.pathname
        link.href = link.dataset.home + (count && `/table?players=${encodeURIComponent(count)}`)
      }
    }
    const filter = (): void => {
      linkToCount(chosen().players!)
      const fits = createGameFilter(chosen())
      const count = games.filter(game => !game.card.toggleAttribute('hidden', !fits(game))).length
      setText(one('[role=status]', form), t('catalogue.count', { count }))
      one('[data-none]', this).hidden = count > 0
      one('[type=reset]', form).hidden = fields.every(({ value }) => !value)
    }
    const change = (): void => {
      filter()
      keepInAddress(chosen())
    }
    const followAddress = (): void => {
      for (const field of fields) fill(field, readParameter(field.name) ?? '')
      filter()
    }

    form.addEventListener('input', change)
    form.addEventListener('submit', event => event.preventDefault())
    form.addEventListener('reset', () => {
      for (const field of fields) field.value = ''
      fields[0]!.focus()
      change()
    })
    addEventListener('popstate', followAddress)
    followAddress()
  }
}
