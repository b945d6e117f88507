import type { Locator } from '@playwright/test'
import jsQR from 'jsqr'
import sharp from 'sharp'

/** What a phone's camera would read from the element. */
export async function readCode(element: Locator) {
  const { data, info } = await sharp(await element.screenshot()).resize(600).ensureAlpha().raw().toBuffer({ resolveWithObject: true })
  return jsQR(new Uint8ClampedArray(data), info.width, info.height)?.data
}
