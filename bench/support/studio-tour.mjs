// A tour of all that an author does with one game, as named steps.
import { idleTimes, openGame, paste } from './studio.mjs';

export const GAMES = [
  { name: 'idle', title: 'Night Market', list: 'Buildings' },
  { name: 'idle, ten times over', text: idleTimes(10), list: 'Buildings' },
  { name: 'match3', title: 'Nine Lights', list: 'Stops' },
  { name: 'estate', title: 'Lantern Quay', list: 'Buildings' },
  { name: 'zoo', title: 'Goo Gardens', list: 'Goos' },
  { name: 'hatchery', title: 'Wobblewood', list: 'Items' },
];

/** Long enough for the preview to follow an edit. */
const PAUSE_MS = 1500;

export function tour(page, game) {
  const button = (name) => page.locator(`button:text-is("${name}")`).click();
  const tab = (name) => page.locator(`[role=tab]:text-is("${name}")`).click();
  const pause = async () => {
    await page.locator('.source[aria-busy=false]').waitFor();
    await page.waitForTimeout(PAUSE_MS);
    await page.locator('.screen-holder[aria-busy=false]').waitFor({ state: 'attached' });
  };
  const open = async (entry) => {
    await entry.click();
    await pause();
  };
  const entries = (list) => page.locator(`.outline ul[aria-label="${list}"] button`);
  return {
    opening: () => openGame(page, game),
    playtest: () => page.locator('.verdict .tag').waitFor(),
    'an edit': async () => {
      await page.locator('.form textarea').nth(1).pressSequentially('New ');
      await pause();
    },
    forms: async () => {
      await open(entries(game.list).first());
      await open(entries(game.list).last());
    },
    pictures: async () => {
      await page.locator('.picture-button').first().click();
      await page.keyboard.type('ca');
      await pause();
      await page.locator('dialog .pl-close').click();
    },
    words: () => open(entries('Settings').filter({ hasText: /^Words/ })),
    diagram: async () => {
      await tab('Diagram');
      await page.locator('.node').first().hover();
      await pause();
    },
    text: async () => {
      await tab('Text');
      await page.locator('.cm-line').nth(1).click();
      await page.keyboard.press('End');
      await page.keyboard.type('  ');
      await pause();
    },
    report: async () => {
      await page.locator('.verdict .tag').waitFor();
      await tab("Bot's report");
      await pause();
      await tab('Play');
    },
    "the bot's run": async () => {
      if ((await page.getByText('Watch the bot').count()) === 0) return;
      await button('Watch the bot');
      await page.locator('.preview [type=range]').press('End');
      await pause();
      await button('Back to my game');
      await pause();
    },
    'a large paste': async () => {
      await button('Paste an answer');
      await paste(page, 'Paste the answer', idleTimes(20));
      await page.locator('.changes summary').click();
      await page.locator('.diff').first().waitFor();
      await button('Apply it');
      await pause();
    },
    history: async () => {
      await button('History');
      await page.locator('.history li button').last().click();
      await page.locator('.changes summary').click();
      await page.locator('.diff').first().waitFor();
      await button('Restore this version');
      await pause();
    },
  };
}
