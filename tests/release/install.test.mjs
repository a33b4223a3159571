// The program as users get it: from the packages, and built from a clone.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { kits, scratch } from '../cli/support.mjs';

const run = (program, args, options) =>
  execFileSync(program, args, { encoding: 'utf8', stdio: 'pipe', ...options });

/** Uses the program under `prefix` from an empty folder, with no other program on the path. */
function assertInstalled(prefix) {
  const cwd = scratch();
  const playloom = (...args) =>
    run(join(prefix, 'bin/playloom'), args, { cwd, env: { PATH: cwd, HOME: cwd } });
  for (const kit of kits) {
    playloom('new', kit, kit);
    playloom('check', kit, '--strict');
    const { levels } = JSON.parse(playloom('playtest', kit, '--json', '--runs', '2'));
    assert.ok(
      levels.some((level) => level.wins > 0),
      kit,
    );
    playloom('build', kit, '-o', `${kit}.html`);
    assert.ok(readFileSync(join(cwd, `${kit}.html`), 'utf8').includes('id="pl-module"'));
  }
  assert.match(
    readFileSync(join(prefix, 'share/man/man1/playloom.1'), 'utf8'),
    /^\.SS playloom playtest GAME/m,
  );
  const complete =
    'source "$0"; COMP_WORDS=(playloom playtest --rep); COMP_CWORD=2; _playloom; declare -p COMPREPLY';
  assert.match(
    run('bash', ['-c', complete, join(prefix, 'share/bash-completion/completions/playloom')]),
    /"--replay".*"--report"/,
  );
}

const packageNamed = (ending) =>
  join(
    'build/packages',
    readdirSync('build/packages').find((name) => name.endsWith(ending)),
  );

test('the .deb names its libraries, and works unpacked anywhere', () => {
  const root = scratch();
  assert.match(
    run('dpkg-deb', ['--field', packageNamed('.deb'), 'Depends']),
    /libmicrohttpd.*libzip/,
  );
  run('dpkg-deb', ['--extract', packageNamed('.deb'), root]);
  assertInstalled(join(root, 'usr'));
});

test('the tarball works unpacked anywhere', () => {
  const prefix = scratch();
  run('tar', ['-xf', packageNamed('.tar.gz'), '-C', prefix, '--strip-components=1']);
  assertInstalled(prefix);
});

test('the npm package installs without a network', () => {
  const prefix = scratch();
  run('npm', ['install', '-g', '--offline', '--prefix', prefix, resolve(packageNamed('.tgz'))]);
  const playloom = (...args) => run(join(prefix, 'bin/playloom'), args, { cwd: prefix });
  playloom('new', kits[0], 'first');
  assert.match(playloom('check', 'first'), /is OK/);
});

test('a clone builds and installs, and the program then needs none of it', () => {
  // The files as they stand, committed or not.
  const origin = scratch();
  for (const path of run('git', [
    'ls-files',
    '-z',
    '--cached',
    '--others',
    '--exclude-standard',
  ]).split('\0')) {
    if (path && existsSync(path)) cpSync(path, join(origin, path));
  }
  const git = (...args) =>
    run('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', ...args], {
      cwd: origin,
    });
  git('init', '-q');
  git('add', '-A');
  git('commit', '-qm', 'Snapshot');
  const clone = join(scratch(), 'playloom');
  git('clone', '-q', pathToFileURL(origin).href, clone);

  const prefix = scratch();
  // ccache makes this quick: the same files were just compiled in the checkout.
  const env = { ...process.env, CCACHE_BASEDIR: clone, CMAKE_C_COMPILER_LAUNCHER: 'ccache' };
  const cmake = (...args) => run('cmake', args, { cwd: clone, env, maxBuffer: 1 << 26 });
  cmake('-B', 'build/release', '-G', 'Ninja', '-DPL_QUICK=ON', `-DPL_KITS=${kits.join(';')}`);
  cmake('--build', 'build/release');
  cmake('--install', 'build/release', '--prefix', prefix);
  rmSync(clone, { recursive: true });
  assertInstalled(prefix);
});
