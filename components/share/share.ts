import { dialogNamed, showDialog } from '../ui/dialogs.ts'
import { one } from '../ui/dom.ts'
import { pageAddress } from './address.ts'
import { copyLink } from './copy-link.ts'
import { drawCode } from './qr-code.ts'

const dialog = dialogNamed('share')
const field = one<HTMLInputElement>('input', dialog)
const button = one('[data-copy]', dialog)

field.addEventListener('focus', () => field.select())
button.addEventListener('click', () => copyLink(button, field.value))

export function open(): void {
  field.value = pageAddress()
  drawCode(one('[data-code]', dialog), field.value)
  showDialog(dialog)
}
