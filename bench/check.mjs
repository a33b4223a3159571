import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { figure, native, round, scratch, section } from './support.mjs';

/** A chain of resources, each with a building and an upgrade. `spell` writes each reference. */
function chain(links, spell) {
  const each = (make) => Array.from({ length: links }, (_, i) => make(i));
  return {
    id: 'chain',
    title: 'Chain',
    resources: each((i) => ({ id: `stock${i}`, name: `Stock ${i}`, cap: 1000 })),
    actions: [{ id: 'gather', gives: { stock0: 1 } }],
    buildings: each((i) => ({
      id: `works${i}`,
      cost: { [spell(Math.max(i - 1, 0))]: 10 },
      produces: { [`stock${i}`]: 1 },
      unlock: i ? { buildings: { [`works${i - 1}`]: 1 } } : undefined,
    })).reverse(),
    upgrades: each((i) => ({
      id: `tool${i}`,
      cost: { [`stock${i}`]: 50 },
      effect: { productionMultiplier: { [`works${i}`]: 2 } },
    })),
    goal: { upgrade: `tool${links - 1}` },
  };
}

function checkSeconds(links, spell) {
  const path = join(scratch, 'chain.json');
  writeFileSync(path, JSON.stringify(chain(links, spell), null, 2));
  return native('check', path).seconds;
}

section(
  'Check',
  'CPU time to read, check and print the problems of a generated idle game, without starting the ' +
    'program. The usual game has 60 things. In the broken one, every price names a misspelt resource.',
);
for (const [name, spell] of [
  ['sound', (i) => `stock${i}`],
  ['broken', (i) => `stok${i}`],
]) {
  const [usual, tenfold, hundredfold] = [20, 200, 2000].map((links) => checkSeconds(links, spell));
  figure(`a ${name} game of the usual size`, `${round(usual * 1000)} ms`);
  figure(
    'ten times that size',
    `${round(tenfold / usual)}× as long`,
    'about 10×',
    tenfold / usual <= 13,
  );
  figure(
    'a hundred times that size',
    `${round(hundredfold / usual)}× as long`,
    'about 100×',
    hundredfold / usual <= 130,
  );
}
