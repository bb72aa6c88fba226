// Life and Hanoi on a phone, either way up, in German and with real touch events.

import assert from 'node:assert/strict';
import { text } from 'node:stream/consumers';
import { after, before, describe, test } from 'node:test';
import { Browser, PHONE } from './browser.js';

const BOARD = 'Spielfeld';
const population = async (tab) => Number((await tab.texts()).join().match(/Population: (\d+)/)[1]);

describe('a phone', () => {
  let browser;
  before(async () => (browser = await Browser.start('WebGL2')));
  after(() => browser.stop());

  for (const viewport of [{ width: 360, height: 640 }, { width: 640, height: 360 }]) {
    const phone = { ...PHONE, viewport, deviceScaleFactor: 1 };

    test(`of ${viewport.width}×${viewport.height} draws one cell for one tap, on a board that stays put`, () =>
      browser.visit(phone, async (tab) => {
        await tab.open('#size=48x48&paused&lang=de');
        const board = await tab.box(BOARD);
        for (const button of await tab.page.locator('#outline [role=button]').all()) {
          const { x, y, width, height } = await button.boundingBox();
          const isBeside = x + width <= board.x + 1 || y + height <= board.y + 1 || y >= board.y + board.height - 1;
          assert.ok(isBeside && x + width <= viewport.width && y + height <= viewport.height, await button.textContent());
        }

        // A refusal is one of the longest messages.
        const paste = (text) =>
          tab.page.evaluate((text) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData('text/plain', text);
            document.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
          }, text);
        await paste('Nothing but words');
        await tab.shows(/Kein Muster gefunden/);
        assert.deepEqual(await tab.box(BOARD), board);
        const [x, y] = [board.x + board.width / 2, board.y + board.height / 4];
        await tab.page.touchscreen.tap(x, y);
        await tab.shows('Population: 1');
        assert.deepEqual(await tab.box(BOARD), board);

        await paste('\t1\t1\t\r\n1\t\t\t1\r\n\t1\t1\t\r\n');
        await tab.shows(/^Tippen oder ziehen Sie, um das Muster abzulegen/);
        await tab.swipe([[x - 20, y], [x - 30, y]], [[x + 20, y], [x + 30, y]]);
        assert.equal(await population(tab), 1);
        await tab.page.touchscreen.tap(x + 40, y + 60);
        await tab.shows('Population: 7');
      }));
  }

  test('saves in the format that is chosen', () =>
    browser.visit(PHONE, async (tab) => {
      await tab.open('#pattern=glider&paused&lang=de');
      await tab.tap('Seitenleiste');
      await tab.tap('Speichern unter');
      const [download] = await Promise.all([tab.page.waitForEvent('download'), tab.tap('CSV (.csv)')]);
      assert.equal(download.suggestedFilename(), 'pattern.csv');
      assert.match(await text(await download.createReadStream()), /^0,1,0\s+0,0,1\s+1,1,1\s*$/);
    }));
});
