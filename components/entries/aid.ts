import { AidElement } from '../aid/aid-element.ts'
import { improveGamePage } from '../guide/improve-game-page.ts'
import { followAddress } from '../table/live.ts'

followAddress()
customElements.define('ts-aid', AidElement)
improveGamePage()
