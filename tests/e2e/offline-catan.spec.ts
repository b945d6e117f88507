import { readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import type { OfflineList } from '../../guide/offline/names.ts'
import { ask, brokenPictures, expectReady, test } from './support/offline.ts'
import { expect, onPhoneOnly, openPicker } from './support/test.ts'

onPhoneOnly()

const site = resolve(process.env.E2E_SITE || '.tableside/e2e-site')

function expectWithinBudget(sent: { bytes: number }[]) {
  const total = sent.reduce((sum, { bytes }) => sum + bytes, 0)
  test.info().annotations.push({ type: 'bytes', description: String(total) })
  expect(total).toBeLessThanOrEqual(3_000_000)
}

test('the whole Catan family takes at most 3 MB from a host that compresses nothing, and then needs no connection', async ({ page, host }) => {
  test.slow()
  host.folder = site
  await page.goto(`${host.url}en/catan`)
  await expectReady(page)
  expectWithinBudget(host.sent)
  expect(host.sent.filter(({ path }) => !/^(?:assets\/|en\/catan\/|en\/offline\/|sw\.js|manifest)/.test(path))).toEqual([])

  await host.goOffline()
  await page.goto(`${host.url}en/catan/table?with=seafarers,cities-and-knights&players=5`)
  await expect(page.locator('ts-picker [data-table]')).toContainText(/Seafarers.*Cities/)
  expect(await brokenPictures(page)).toEqual([])
  await expect(await ask(page, 'can I move a ship twice')).toContainText('ship', { timeout: 30_000 })

  await page.goto(`${host.url}en/catan/seafarers`)
  await expect(page.locator('h1')).toHaveText('Seafarers')

  // An expansion whose page had no room in the budget opens as a table.
  const { extras, others } = JSON.parse(readFileSync(join(site, 'en/catan/offline.json'), 'utf8')) as OfflineList
  const name = others[0] ?? extras.at(-1)
  await page.goto(`${host.url}en/catan/${name}/#section-turn`)
  await expect(page).toHaveURL(/#section-turn$/)
  await expect((await openPicker(page)).locator(`[value="${name}"]`)).toBeChecked()
})

test('it also takes at most 3 MB from a link to the table page, which is the largest', async ({ page, host }) => {
  test.slow()
  host.folder = site
  await page.goto(`${host.url}en/catan/table?players=4`)
  await expectReady(page)
  expectWithinBudget(host.sent)
  await host.goOffline()
  await page.goto(`${host.url}en/catan/seafarers`)
  await expect(page.locator('ts-picker [data-table]')).toContainText('Seafarers')
})
