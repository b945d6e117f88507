import { expect, test } from './support/test.ts'

test('“we are five and have an hour” counts extensions, and stays in the address', async ({ page }) => {
  await page.goto('en')
  const titles = page.locator('.game-card:visible h2')
  await page.getByLabel('We are').selectOption('5')
  await page.getByLabel('We have').selectOption('60')
  await expect(page).toHaveURL(/en\?players=5&minutes=60$/)
  await page.reload()
  await expect(titles).toHaveText(['Carcassonne', 'Catan', 'Ticket to Ride'])
  await expect(page.getByRole('link', { name: 'Catan' })).toHaveAttribute('href', '/guides/en/catan/table?players=5')
  await page.getByLabel('We have').selectOption('45')
  await expect(titles).toHaveText(['Carcassonne', 'Ticket to Ride'])
  await page.getByLabel('Category').selectOption('Cooperative')
  await expect(page.getByText('No game fits')).toBeVisible()
  await page.getByRole('button', { name: 'Clear the filters' }).click()
  await expect(titles).toHaveCount(6)
})

test('a game is found by name, with or without accents', async ({ page }) => {
  await page.goto('')
  await page.getByLabel('Find a game').fill('AZÚL')
  await page.locator('.game-card:visible').click()
  await expect(page).toHaveURL(/\/guides\/en\/azul$/)
})

test('the Spanish catalogue offers untranslated games in English, marked', async ({ page }) => {
  await page.goto('es')
  await expect(page.getByRole('link', { name: /Cat[aá]n/ })).toHaveAttribute('href', '/guides/es/catan')
  await expect(page.locator('.game-card', { hasText: 'Azul' })).toContainText('inglés')
})
