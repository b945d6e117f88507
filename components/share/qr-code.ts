import { renderSVG } from 'uqr'

/** Black on white in either colour scheme, with the margin that scanners need. */
export function drawCode(holder: HTMLElement, address: string): void {
  holder.innerHTML = renderSVG(address, { border: 3, pixelSize: 1 })
  holder.firstElementChild!.setAttribute('shape-rendering', 'crispEdges')
}
