import { expect, test } from '../support/browser.js';
import { button, expectPhase, pageTitle, stopTime, turnOver } from '../support/table.js';

/** Does as Chrome's translator: each text becomes nested `<font>` elements, here in capitals. */
function translatePage() {
  const texts = [...document.querySelectorAll('#app *')]
    .filter((element) => element.translate && !element.closest('font'))
    .flatMap((element) => [...element.childNodes])
    .filter((node) => node instanceof Text && node.data.trim());
  for (const text of texts) {
    const font = document.createElement('font');
    font.appendChild(document.createElement('font')).textContent = text.data.toUpperCase();
    text.replaceWith(font);
  }
}

test('under a page translator, a clock runs and the rest stays translated', async ({ page }) => {
  await stopTime(page);
  await page.goto('./#/sprint');
  await turnOver(page);
  for (const time of [/^2:5\d$/, /^2:4\d$/]) {
    await page.evaluate(translatePage);
    await page.clock.runFor(8000);
    await expect(page.getByRole('timer')).toHaveText(time);
  }
  await expect(button(page, 'KUMI KUMI!')).toBeVisible();
});

test('a mangled invite finds its room, where names and codes are not translated', async ({
  page,
  server,
}) => {
  await page.goto('./#/room/new');
  await expectPhase(page, 'lobby');
  const invite = page.url();
  const code = invite.slice(-8);
  for (const link of [`room/${code}。`, `?utm_source=x#%2Froom%2F${code}).%20See%20you`]) {
    await page.goto(server.url + link);
    await expectPhase(page, 'lobby');
    await expect(page).toHaveURL(invite);
  }
  await page.evaluate(translatePage);
  await expect(page.locator('[data-seat="1"] bdi')).toHaveText('Player 1');
  await expect(page.locator('.room-code font')).toHaveCount(0);

  await page.goto('./#/room/');
  await page.getByLabel('Room code').fill(`Come and play (${invite})!`);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(invite);
  await page.goto('./no/such/page');
  await expect(pageTitle(page)).toContainText('This link leads nowhere');
});

test('blocked WebSockets are named, and a lock is asked for again at a tap', async ({ page }) => {
  await page.addInitScript(() => {
    let tapped = false;
    addEventListener('pointerdown', () => (tapped = true));
    navigator.wakeLock.request = async () => {
      if (!tapped) throw new DOMException('', 'NotAllowedError');
      document.documentElement.dataset.awake = '';
      return { released: false, release() {} };
    };
  });
  // The server refuses an upgrade at any other path, as a filter would refuse them all.
  await page.addInitScript(() => {
    window.WebSocket = class extends WebSocket {
      constructor() {
        super(`ws://${location.host}/blocked`);
      }
    };
  });
  await page.goto('./#/room/new');
  await page.getByRole('heading', { name: /block live connections/ }).click();
  await expect(page.locator('html')).toHaveAttribute('data-awake');
});
