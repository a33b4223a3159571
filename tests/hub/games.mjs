// Small games for the hub's tests and benchmarks.
import { randomBytes } from 'node:crypto';

/** An idle game that is won with three pebbles. */
export const pebbles = ({ cost = 3, ...changes } = {}) => ({
  id: 'pebbles',
  title: 'Pebbles',
  tagline: 'Pick up three.',
  icon: 'rock',
  resources: [{ id: 'pebbles', name: 'Pebbles', startsVisible: true }],
  actions: [{ id: 'pick', name: 'Pick one up', gives: { pebbles: 1 } }],
  upgrades: [{ id: 'cairn', name: 'Build a cairn', cost: { pebbles: cost } }],
  goal: { upgrade: 'cairn' },
  ...changes,
});

export const winningScript = (seconds) => `wait ${seconds}\nclick pick 3\nbuy cairn\n`;

export const START = { coins: 1000, apple: 20, pear: 5, keepsake: 2 };

/** A hatchery with a market. `files` adds or replaces files; an undefined one is removed. */
export const market = (settings = {}, files = {}) => ({
  kit: 'hatchery',
  files: {
    'game.jsonc': {
      kit: 'hatchery',
      id: 'market',
      title: 'Market Day',
      start: { items: START, eggs: ['plain'] },
      market: { fee: 0.1, shortest_hours: 1 / 3600, closing_minutes: 5, most_lots: 20 },
      ...settings,
    },
    'content/eggs/plain.jsonc': {
      id: 'plain',
      days: 3,
      price: { coins: 20 },
      tradable: true,
      hatches: [{ creature: 'comet', chance: 0.5 }, { creature: 'puff' }],
    },
    'content/creatures/puff.jsonc': { id: 'puff' },
    'content/creatures/comet.jsonc': { id: 'comet' },
    'content/items/apple.jsonc': {
      id: 'apple',
      type: 'food',
      picture: 'red-apple',
      price: { coins: 4 },
      restores: { food: 50 },
      tradable: true,
    },
    'content/items/pear.jsonc': { id: 'pear', type: 'material', picture: 'pear', tradable: true },
    'content/items/keepsake.jsonc': { id: 'keepsake', type: 'material', tradable: false },
    'content/competitions/sprint.jsonc': {
      id: 'sprint',
      sport: 'running',
      field: 2,
      rest: 1,
      fee: { coins: 10 },
      prizes: [{ coins: 50 }, { coins: 20 }],
      gather_seconds: 600,
    },
    ...files,
  },
});

/** Settings under which nothing needs care, so that time can be skipped. */
export const CAREFREE = { need_scale: 0.0001 };

/** That many bytes of JSON: the game, and a comment that does not compress. */
export const padded = (game, bytes) =>
  `{ // ${randomBytes(bytes).toString('base64').slice(0, bytes)}\n${JSON.stringify(game).slice(1)}`;
