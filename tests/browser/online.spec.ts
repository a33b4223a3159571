// Online play in real pages: signing in, the mirror, the auction house and a contest.
import type { Page } from '@playwright/test';
import { CAREFREE, market } from '../hub/games.mjs';
import { Database, Hub } from '../hub/hubs.mjs';
import { Player, passTime } from '../hub/players.mjs';
import { expect, expectNoSidewaysScroll, PHONE, run, test, widget } from './support.ts';

let hub: Hub;
test.beforeAll(async () => {
  hub = await Hub.start(Database.sqlite());
});
test.afterAll(() => hub.stop());

const field = (page: Page, key: string) => widget(page, key).locator('input');
const toast = (page: Page, text: string | RegExp) =>
  expect(page.locator('.pl-toast').filter({ hasText: text }).first()).toBeVisible();

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await widget(page, key).click();
}

async function typeCredentials(page: Page, name: string, password = 'a password') {
  await field(page, 'online-name').fill(name);
  await field(page, 'online-password').fill(password);
}

async function signUp(page: Page, url: string, name: string) {
  await page.goto(url);
  await press(page, 'tab-online');
  await typeCredentials(page, name);
  await press(page, 'online-sign-up');
  await expect(widget(page, 'online-auctions')).toBeVisible();
}

/** The same account, as the hub sees it. */
async function onHub(page: Page, game: object) {
  const token = await page.evaluate(() => localStorage.getItem('playloom:account'));
  return new Player(hub, game, { name: '', token });
}

test('two signed-in players trade an item and meet in a competition', async ({
  page: ann,
  browser,
}) => {
  const game = await hub.publish(market(CAREFREE));
  const phone = await browser.newContext({ viewport: PHONE, hasTouch: true });
  const bob = await phone.newPage();
  const errors: Error[] = [];
  bob.on('pageerror', (error) => errors.push(error));
  await signUp(ann, game.url, 'Ann');
  await signUp(bob, game.url, 'Bob');

  await press(ann, 'online-sell', 'online-offer-pear');
  await field(ann, 'online-quantity').fill('9');
  await expect(widget(ann, 'online-list')).toHaveAttribute('aria-disabled', 'true');
  await field(ann, 'online-quantity').fill('3');
  await field(ann, 'online-price').fill('20');
  await field(ann, 'online-buy-now').fill('50');
  await press(ann, 'online-list');
  await expect(widget(ann, 'online-lots')).toContainText('3 × Pear');

  await field(bob, 'online-search').fill('pea');
  await bob.getByRole('button', { name: 'Bid or buy: 3 × Pear' }).click();
  await press(bob, 'online-bid');
  await expect(widget(bob, 'online-lots')).toContainText('You lead');
  await expect(widget(bob, 'coins')).toHaveText('980');
  await expectNoSidewaysScroll(bob);
  await bob.getByRole('button', { name: 'Bid or buy: 3 × Pear' }).click();
  await press(bob, 'online-buy');
  await toast(bob, 'You bought 3 × Pear for 50');
  await expect(widget(ann, 'coins')).toHaveText('1,045');
  await expect(widget(ann, 'online-lots')).toContainText('Sold to Bob');
  expect((await run(bob)).state.items.pear).toBe(8);

  passTime(hub.database, game, 3 * 86400);
  for (const page of [ann, bob]) {
    await press(page, 'welcome', 'tab-online', 'online-contests');
    await press(page, 'online-join-sprint', 'online-enter-c1');
    await expect(widget(page, 'online-joining')).toBeHidden();
  }
  const standings = [];
  for (const page of [ann, bob]) {
    await page.getByRole('button', { name: 'Watch Sprint' }).click();
    await expect(widget(page, 'track')).toBeVisible();
    await press(page, 'skip');
    await expect(widget(page, 'standings')).toContainText('Ann');
    await expect(widget(page, 'standings')).toContainText('Bob');
    standings.push(/Ann|Bob/.exec(await widget(page, 'place-1').innerText())[0]);
    await press(page, 'leave');
  }
  expect(standings[0]).toBe(standings[1]);
  await press(bob, 'online-ranks-sprint');
  await expect(widget(bob, 'online-rankings')).toContainText(`1. ${standings[0]}`);
  expect((await hub.database.audit()).faults).toEqual([]);
  expect(errors).toEqual([]);
  await phone.close();
});

test('the hub scores a minigame as the page showed it', async ({ page }) => {
  const game = await hub.publish(market());
  await signUp(page, game.url, 'Cat');
  await press(page, 'tab-tree');
  await run(page, 'train 1 shake');
  await expect(widget(page, 'minigame')).toBeVisible();
  const player = await onHub(page, game);
  // It shakes only while below the band, so that a quick machine does not overshoot.
  for (let move = 0, shake = (await run(page)).state.minigame; shake.score < 0.05; ) {
    if (2 * shake.marker < shake.zoneFrom + shake.zoneTo) {
      await page.keyboard.press(move++ % 2 ? 'ArrowLeft' : 'ArrowRight', { delay: 70 });
    }
    shake = (await run(page)).state.minigame;
  }
  // The hub hears of the end only after the page's own result has been read.
  let release: () => void;
  const read = new Promise<void>((done) => {
    release = done;
  });
  await page.route('**/play', (route) => read.then(() => route.continue()));
  await press(page, 'stop');
  const shown = await widget(page, 'gain').innerText();
  release();
  await expect.poll(async () => (await player.look()).view.training.score).toBeGreaterThan(0);
  await run(page, 'buy apple');
  await expect.poll(async () => (await player.holdings()).apple).toBe(21);
  await expect(widget(page, 'gain')).toHaveText(shown);
});

test("the device's clock hatches nothing online", async ({ page }) => {
  const game = await hub.publish(market(CAREFREE));
  await page.clock.install();
  await signUp(page, game.url, 'Dan');
  const answered = page.waitForResponse('**/play');
  await page.clock.setSystemTime(Date.now() + 10 * 86_400_000);
  await answered;
  await expect.poll(async () => (await run(page)).state.time).toBeLessThan(3600);
  expect((await run(page)).state.creatures).toEqual([]);
  expect((await (await onHub(page, game)).look()).view.creatures).toEqual([]);
});

test('a lost answer buys once, a new version loads itself, and the offline game is kept', async ({
  page,
}) => {
  const game = await hub.publish(market());
  await page.goto(game.url);
  await run(page, 'buy apple 10');
  await press(page, 'tab-online');
  await typeCredentials(page, 'Eve', 'not signed up');
  await page.keyboard.press('Enter');
  await expect(widget(page, 'online-failure')).toHaveText('The name or the password is wrong.');
  await press(page, 'online-sign-up');
  await expect(widget(page, 'coins')).toHaveText('1,000');

  let lost = 0;
  await page.route('**/play', async (route) => {
    if (route.request().method() === 'GET' || lost === 2) return route.continue();
    await route.fetch();
    lost++;
    await route.abort();
  });
  await run(page, 'buy apple');
  await toast(page, 'The hub is back');
  expect((await (await onHub(page, game)).holdings()).coins).toBe(996);

  await hub.send('PUT', game.api, { token: game.editToken, body: market({ title: 'Fair Day' }) });
  await expect(page).toHaveTitle('Fair Day');
  await expect(widget(page, 'coins')).toHaveText('996');
  await press(page, 'tab-online', 'online-account', 'online-sign-out');
  await expect(widget(page, 'coins')).toHaveText('960');
});

test('an emptied "Buy now" means none, and a sale made while away is told', async ({ page }) => {
  const game = await hub.publish(market(CAREFREE));
  await signUp(page, game.url, 'Fay');
  await press(page, 'online-sell', 'online-offer-pear');
  await field(page, 'online-price').fill('');
  await expect(widget(page, 'online-list')).toHaveAttribute('aria-disabled', 'true');
  await field(page, 'online-price').fill('4');
  await field(page, 'online-buy-now').fill('50');
  for (const key of ['Backspace', 'Backspace']) await page.keyboard.press(key);
  await press(page, 'online-list');
  await expect(widget(page, 'online-lots')).toContainText('No bids yet');
  await page.goto('about:blank');

  const buyer = await Player.join(hub, game, 'Gus');
  const [lot] = (await buyer.read('auctions')).lots;
  expect(lot.buyNow).toBeNull();
  await buyer.bid(lot.id, 30);
  passTime(hub.database, game, 2 * 86400);
  await expect.poll(async () => (await buyer.holdings()).pear).toBe(6);
  await page.goto(game.url);
  await expect(page.getByRole('dialog', { name: 'News from the hub' })).toContainText('You sold');
});

test('with the network cut nothing more looks done, and what did is not lost', async ({
  page,
  context,
}) => {
  const game = await hub.publish(market());
  await signUp(page, game.url, 'Hal');
  const player = await onHub(page, game);
  await page.route('**/api/**', (route) => route.abort());
  await run(page, 'buy apple');
  await expect(page.getByRole('alert')).toContainText('have not counted yet');
  expect((await run(page, 'buy apple')).refused[0].reason).toContain('not done');
  await page.close();

  const later = await context.newPage();
  await later.goto(game.url);
  await expect(widget(later, 'coins')).toHaveText('996');
  await later.reload();
  await expect(widget(later, 'coins')).toHaveText('996');
  expect((await player.holdings()).apple).toBe(21);

  await later.route('**/play', (route) =>
    route.request().method() === 'POST'
      ? route.fulfill({ status: 500, body: '<h1>Proxy error</h1>' })
      : route.continue(),
  );
  await run(later, 'buy apple');
  await toast(later, 'was not done');
  await expect(widget(later, 'coins')).toHaveText('996');
});

test('the offline game waits, and other games stay offline', async ({ page, context }) => {
  const [game, other] = [await hub.publish(market()), await hub.publish(market())];
  await page.goto(other.url);
  await run(page, 'buy apple 10');
  await signUp(page, game.url, 'Ida');
  await page.goto(other.url);
  await expect(widget(page, 'coins')).toHaveText('960');
  await press(page, 'tab-online', 'online-go');
  await expect(widget(page, 'coins')).toHaveText('1,000');

  await page.clock.setFixedTime(Date.now() + 30 * 86_400_000);
  await page.reload();
  await press(page, 'tab-online', 'online-account');
  await context.setOffline(true);
  await press(page, 'online-sign-out');
  await expect(widget(page, 'coins')).toHaveText('960');
  expect((await run(page)).state.time).toBeLessThan(3600);
});

test('a sign-in that has ended is told, and an account can be recovered and deleted', async ({
  page,
}) => {
  const game = await hub.publish(market());
  await signUp(page, game.url, 'Jo');
  const code = await widget(page, 'online-recovery-code').innerText();
  const { token } = await onHub(page, game);
  await hub.send('DELETE', '/api/tokens', { token });
  await expect(page.getByRole('dialog', { name: 'You have been signed out' })).toBeVisible();

  await press(page, 'message-ok', 'tab-online', 'online-open-recover');
  await field(page, 'online-name').fill('Jo');
  await field(page, 'online-code').fill(code);
  await field(page, 'online-reset').fill('another password');
  await press(page, 'online-recover', 'online-code-kept', 'online-account', 'online-open-delete');
  await field(page, 'online-password').fill('a password');
  await press(page, 'online-delete');
  await expect(widget(page, 'online-failure')).toContainText('wrong');
  await field(page, 'online-password').fill('another password');
  await press(page, 'online-delete');
  await expect(widget(page, 'online-form')).toBeHidden();
  await press(page, 'tab-online');
  await expect(widget(page, 'online-sign-up')).toBeVisible();
});
