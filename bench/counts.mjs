// What play counts cost a hub.
import { readFileSync } from 'node:fs';
import { pebbles } from '../tests/hub/games.mjs';
import { Hub } from '../tests/hub/hubs.mjs';
import { bestOf, databases, SECONDS, wrk } from './hub/load.mjs';
import { figure, round, section } from './support.mjs';

const UPGRADES = 200;
const IN_A_BATCH = 5;

const upgrades = Array.from({ length: UPGRADES }, (_, i) => ({
  id: `cairn${i}`,
  name: `Cairn ${i}`,
  cost: { pebbles: i + 1 },
}));
const GAME = pebbles({ stats: true, upgrades, goal: { upgrade: 'cairn0' } });

/** Each batch also has an event that the game lacks, and never the same one. */
const LUA = `sent = 0
function request()
  sent = sent + 1
  local events = {'"reached:game:start": 1', '"made:up:' .. sent .. '": 1'}
  for i = 1, ${IN_A_BATCH} do
    events[i + 2] = '"reached:upgrade:cairn' .. (sent * ${IN_A_BATCH} + i) % ${UPGRADES} .. '": 1'
  end
  return wrk.format("POST", nil, nil, '{"board": 1, "counts": {' .. table.concat(events, ",") .. '}}')
end`;

const cpuSeconds = ({ child }) => {
  const [user, system] = readFileSync(`/proc/${child.pid}/stat`, 'utf8').split(' ').slice(13);
  return (Number(user) + Number(system)) / 100;
};

section(
  'Play counts',
  `wrk on loopback with 64 connections, sharing the cores with the hub and its database; the best of three turns of ${SECONDS} s each. A batch has the start, ${IN_A_BATCH} of a game's ${UPGRADES} milestones, and an event that the game lacks. The baseline is \`GET /api/games/ID\`, which reads one row, from the same hub. A page sends at most one batch in ten seconds of play.`,
);
for (const [name, newDatabase] of databases()) {
  const hub = await Hub.start(newDatabase(), '--limit', 'counts=1000000000');
  const { api, editToken } = await hub.publish(GAME);
  let seconds = 0;
  const post = async () => {
    const before = cpuSeconds(hub);
    const rate = await wrk(hub.port, `${api}/counts`, { lua: LUA });
    seconds += cpuSeconds(hub) - before;
    return rate;
  };
  const [batches, reads] = await bestOf(post, () => wrk(hub.port, api));
  const { counts } = (await hub.get(`${api}/counts`, { token: editToken })).json;
  const taken = counts['reached:game:start'];
  const rows = Number(hub.database.query('SELECT COUNT(*) FROM counts'));
  figure(
    `${name}: batches, against look-ups of a game`,
    `${round(batches / reads, 2)} (${round(batches)} and ${round(reads)} a second)`,
    '0.5 or more',
    batches / reads >= 0.5,
  );
  figure(
    `${name}: the hub's processor time for a batch`,
    `${round((1e6 * seconds) / taken, 2)} µs`,
  );
  figure(
    `${name}: rows stored after ${round(taken)} batches`,
    rows,
    `${UPGRADES + 1}, one for each event`,
    rows === UPGRADES + 1,
  );
  await hub.stop();
}
