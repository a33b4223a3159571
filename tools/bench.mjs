// Runs the benchmarks in bench/, or those named. With --write it rewrites docs/benchmarks.md.
import { spawnSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';

const asked = process.argv.slice(2).filter((word) => word !== '--write');
const all = readdirSync('bench')
  .filter((file) => file.endsWith('.mjs') && file !== 'support.mjs')
  .map((file) => file.replace('.mjs', ''));

let page = `# Benchmarks

\`./dev bench --write\` made this page; \`./dev bench NAME\` runs one part (${all.join(', ')}).
Speeds are ratios to a baseline measured in the same run wherever one exists. On a shared machine they
still vary by a third or more between runs. Figures that need the
baseline model or the sample cases are skipped unless those lie in \`../shared/\`.

Machine: ${cpus().length} cores of ${cpus()[0].model}, Node ${process.versions.node}.
`;
for (const name of asked.length ? asked : all) {
  const result = spawnSync(process.execPath, [`bench/${name}.mjs`], {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  process.stdout.write(result.stdout);
  page += result.stdout;
  if (result.status !== 0) process.exitCode = 1;
}
if (process.argv.includes('--write') && !asked.length && !process.exitCode) {
  writeFileSync('docs/benchmarks.md', page);
}
