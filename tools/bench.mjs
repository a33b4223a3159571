// Runs the benchmarks in bench/, or those named. With --write it rewrites their parts of
// docs/benchmarks.md.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';

const PAGE = 'docs/benchmarks.md';
const asked = process.argv.slice(2).filter((word) => word !== '--write');
const all = readdirSync('bench')
  .filter((file) => file.endsWith('.mjs') && file !== 'support.mjs')
  .map((file) => file.replace('.mjs', ''))
  .sort();

const introduction = `# Benchmarks

\`./dev bench --write\` makes this page, and \`./dev bench NAME\` runs one part of it (${all.join(', ')}).
Speeds are ratios to a baseline measured in the same run wherever one exists. On a shared machine they
still vary by a third or more between runs. Figures that need the
baseline model or the sample cases are skipped unless those lie in \`../shared/\`.

Machine: ${cpus().length} cores of ${cpus()[0].model}, Node ${process.versions.node}.
`;

/** Each part of the page follows a comment that names its benchmark. */
function writePart(name, text) {
  const found = readFileSync(PAGE, 'utf8').matchAll(/\n<!-- (\S+) -->\n(.*?)(?=\n<!-- |$)/gs);
  const parts = new Map([...found].map(([, part, figures]) => [part, figures])).set(name, text);
  const body = all
    .filter((part) => parts.has(part))
    .map((part) => `\n<!-- ${part} -->\n${parts.get(part)}`);
  writeFileSync(PAGE, introduction + body.join(''));
}

for (const name of asked.length ? asked : all) {
  const result = spawnSync(process.execPath, [`bench/${name}.mjs`], {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  process.stdout.write(result.stdout);
  if (result.status !== 0) process.exitCode = 1;
  else if (process.argv.includes('--write')) writePart(name, result.stdout);
}
