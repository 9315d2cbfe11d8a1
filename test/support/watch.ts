import type { Page } from '@playwright/test';

/**
 * For what shows only for a moment, which a slow machine would miss. Gives a function that reads
 * every text that the selector has matched since, until the page is loaded again.
 */
export async function watchTexts(page: Page, selector: string) {
  const texts = await page.evaluateHandle((selector) => {
    const seen = new Set<string>();
    const note = () => {
      for (const element of document.querySelectorAll(selector)) {
        if (element.checkVisibility()) seen.add(element.textContent);
      }
    };
    const changes = { childList: true, subtree: true, characterData: true };
    new MutationObserver(note).observe(document.body, changes);
    return seen;
  }, selector);
  return () => texts.evaluate((seen) => [...seen].join('\n'));
}
