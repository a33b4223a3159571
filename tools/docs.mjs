// Rewrites docs/reference/ from the program's own tables. A test fails when a page is out of date.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';

/** @param {string} name @param {string[]} args */
function writePage(name, args) {
  writeFileSync(`docs/reference/${name}.md`, execFileSync('build/playloom', args));
}

mkdirSync('docs/reference', { recursive: true });
writePage('commands', ['help', '--as', 'markdown']);
for (const kit of readdirSync('games').filter((name) => existsSync(`docs/kits/${name}.md`))) {
  writePage(kit, ['guide', kit, '--reference']);
}
