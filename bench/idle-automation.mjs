// The idle kit: a day away with automation.
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { figure, native, round, scratch, section, wasm } from './support.mjs';

section(
  'Idle: 24 hours away with automation',
  'CPU time of `away 86400` in the lamplighter example, with two automated actions, six kinds of building and its story. The baseline is the same game with the automation switched off.',
);
const opening = `click strike 900000
buy candle 9
buy moth 6
buy press 9
buy lamp 8
buy blower 2
${'click round\nwait 20\n'.repeat(3)}wait 20
buy tower
buy apprentice
`;
const scripts = ['', 'switch strike off\nswitch round off\n'].map((more, place) => {
  const path = join(scratch, `automation-${place}.txt`);
  writeFileSync(path, opening + more);
  return path;
});
for (const [where, run] of [
  ['native', native],
  ['WebAssembly', wasm],
]) {
  const [on, off] = scripts.map(
    (path) => run('idle_away', resolve('games/idle/lamplighter.json'), path).cpuSeconds,
  );
  figure(
    where,
    `${round(on * 1000)} ms, ${round(on / off)}× the baseline`,
    'under 50 ms',
    on < 0.05,
  );
}
