// Two hours of zoo with a mouse: the size of its save, and posting its score to a hub.
import { cpSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Database, Hub } from '../tests/hub/hubs.mjs';
import { figure, measure, playloom, round, scratch, section } from './support.mjs';

const TICKS = 2 * 3600 * 30;
const MIB = 1 << 20;

section(
  'Long play: two hours of zoo with a mouse',
  "The bot's win of the example, and then a turn of up to 6 degrees in every tick for two hours, " +
    'with the gates open. The goal is raised to the takings at the end. The hub has its default limits.',
);

const [game, replay, save, site] = ['zoo', 'win.txt', 'save.json', 'zoo.zip'].map((name) =>
  join(scratch, `long-${name}`),
);
cpSync('games/zoo/goo-gardens', game, { recursive: true });
measure(playloom, ['playtest', game, '--runs', '1', '--replay', replay]);

let [seed, yaw, pitch] = [1, 0, 0];
const wobble = (most) => {
  seed = (seed * 48271) % 2147483647;
  return (seed % (2 * most + 1)) - most;
};
const turning = Array.from({ length: TICKS }, () => {
  yaw = (yaw + wobble(60) + 3600) % 3600;
  pitch = Math.max(-600, Math.min(600, pitch + wobble(20)));
  return `look ${yaw / 10} ${pitch / 10}\nwait ${1 / 30}\n`;
});
const input = readFileSync(replay, 'utf8') + turning.join('');

const settings = readFileSync(join(game, 'game.jsonc'), 'utf8');
function playFor(earned, more = '') {
  const goal = `"goal": { "earned": ${earned} }`;
  writeFileSync(join(game, 'game.jsonc'), settings.replace(/"goal":\s*\{[^}]*\}/, goal));
  const args = ['run', game, '--script', '-', '--save', save];
  return JSON.parse(measure(playloom, args, { input: input + more }).stdout).state;
}
// The goal is judged once a second, so the last takings need that long to count.
playFor(playFor(1e9).earned, 'wait 1\n');

const size = statSync(save).size / MIB;
figure('the save', `${round(size)} MiB`, '2 MiB', size < 2);

const { seed: hex, commands, resultAt } = JSON.parse(readFileSync(save, 'utf8'));
const script = `seed ${BigInt(`0x${hex}`)}\n${commands.slice(0, resultAt)}`;
measure(playloom, ['build', game, '-o', site]);
const hub = await Hub.start(Database.sqlite());
const { api } = await hub.publish(readFileSync(site));
const { status, json } = await hub.post(`${api}/scores`, { name: 'Mouse', script });
await hub.stop();
const outcome =
  status === 201 ? `accepted: won after ${round(json.score / 60)} minutes` : json.code;
figure('its score', outcome, 'accepted', status === 201);
