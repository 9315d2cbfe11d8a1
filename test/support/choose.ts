import { expect, type Locator, type Page } from '@playwright/test';

/** Opens a set-up's one fold, unless it is open. */
export async function openFold(at: Page | Locator) {
  const fold = at.locator('.more-fold');
  if ((await fold.getAttribute('open')) === null) await fold.locator('> summary').click();
}

/**
 * Picks options by name in any set-up, such as `Hard`, `Two-tone` or `Rings`, and opens its fold for
 * those that lie there. In a room each shows once the server has made it.
 */
export async function choose(at: Page | Locator, ...names: string[]) {
  for (const name of names) {
    const radio = at.getByRole('radio', { name, exact: true });
    await radio.or(at.locator('.more-fold:not([open])')).first().waitFor();
    if (!(await radio.isVisible())) await openFold(at);
    await radio.click();
    await expect(radio).toBeChecked();
  }
}
