import type { Page } from '@playwright/test'
import { expect, onPhoneOnly, test } from './support/test.ts'

const rulings = (page: Page) => page.locator('[data-rulings] > li')

test('“/” opens the search, which loads on first use and keeps its query in the address', async ({ page }) => {
  const indexes: string[] = []
  page.on('request', request => request.url().includes('search.index') && indexes.push(new URL(request.url()).pathname))
  await page.goto('en/catan')
  expect(indexes).toEqual([])
  await page.keyboard.press('/')
  await page.keyboard.type('robbr on dessert')
  await expect(rulings(page).first()).toContainText(/robber.*desert/s)
  await expect(page).toHaveURL(/\?q=robbr\+on\+dessert$/)
  expect(indexes).toEqual(['/guides/en/catan/search.index.json'])
  await page.keyboard.press('Escape')
  await expect(page).toHaveURL(/catan$/)
})

test.describe(() => {
  onPhoneOnly()

  test('a ruling has its expansion, its basis, a link and a large view', async ({ page, context }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write'])
    await page.goto('en/catan/table?with=seafarers&q=can I move a ship twice')
    const first = rulings(page).first()
    await expect(first.locator('.mark').first()).toHaveText('Seafarers')
    await expect(first).toContainText('Rulebook')
    await first.getByRole('button', { name: 'Copy link' }).click()
    const link = await page.evaluate(() => navigator.clipboard.readText())
    expect(link).toMatch(/\/guides\/en\/catan\/table\?with=seafarers#[\w-]+$/)

    await first.getByRole('button', { name: 'Large type' }).click()
    const large = page.getByRole('dialog', { name: 'Large type' }).locator('.prose').first()
    await expect(large).toHaveText(await first.locator('.prose').first().innerText())
    expect(await large.evaluate(text => Number.parseFloat(getComputedStyle(text).fontSize))).toBeGreaterThan(22)
  })

  test('a ruling leads into the guide, and back leads to the search', async ({ page }) => {
    await page.goto('en/catan?q=distance rule')
    await rulings(page).first().getByRole('link', { name: 'In the guide' }).click()
    await expect(page.locator('[data-target]')).toBeInViewport()
    await expect(page).toHaveURL(/catan#[\w-]+$/)
    await page.goBack()
    await expect(rulings(page).first()).toBeVisible()
  })

  test('the answer is for the table', async ({ page }) => {
    await page.goto('en/catan/cities-and-knights?q=how many points to win')
    await expect(rulings(page).first()).toContainText('13')
  })

  test('an answer in an expansion that is off is named apart', async ({ page }) => {
    await page.goto('en/catan?q=move the pirate ship')
    const elsewhere = page.locator('[data-elsewhere]')
    await expect(elsewhere).toContainText('Seafarers')
    await expect(rulings(page).filter({ hasText: 'pirate' })).toHaveCount(0)
    await elsewhere.getByRole('link').first().click()
    await expect(page.locator('[data-target]')).toBeInViewport()
  })

  test('with no answer it says so and links the official rules', async ({ page }) => {
    await page.goto('en/catan?q=xylophone quartz')
    await expect(page.getByRole('dialog')).toContainText('Nothing in this guide fits')
    await expect(page.getByRole('dialog').getByRole('link', { name: 'Official rules' })).toBeVisible()
  })

  test('it says when it cannot load, and recovers', async ({ page }) => {
    await page.route('**/search.index.json*', route => route.abort())
    await page.goto('en/azul?q=floor')
    await expect(page.getByRole('dialog')).toContainText('could not load')
    await page.unrouteAll()
    await page.getByRole('searchbox').fill('floor line')
    await expect(rulings(page).first()).toContainText('floor')
  })

  test('it works in Spanish without accents', async ({ page }) => {
    await page.goto('es/catan?q=ladron en el desierto')
    await expect(rulings(page).first()).toContainText(/ladrón.*desierto/s)
  })
})
