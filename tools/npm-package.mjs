// Makes the npm package. Usage: npm-package.mjs MODULE NATIVE_BUILD_DIR OUT_DIR
// It carries the native program's own packs, so both write the same pages.
import { execFileSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { buildSync } from 'esbuild';
import { notices } from './notices.mjs';

const [module, nativeDir, outDir] = process.argv.slice(2);
const root = join(dirname(module), 'package');
const [, version, description] = /project\(playloom VERSION (\S+).*?DESCRIPTION "(.*?)"/s.exec(
  readFileSync('CMakeLists.txt', 'utf8'),
);

/** Gives the bundle's inputs. CommonJS starts sooner than a module does. */
function bundle(entry, name, banner = '') {
  const { metafile } = buildSync({
    entryPoints: [`src/host/node/${entry}`],
    outfile: join(root, 'lib', name),
    banner: { js: banner },
    bundle: true,
    platform: 'node',
    target: 'node20',
    metafile: true,
    legalComments: 'none',
    logLevel: 'warning',
  });
  return Object.keys(metafile.inputs);
}

/** What is in the module and the packs, as well as in the scripts. */
function allNotices(inputs) {
  const web = join(nativeDir, 'web');
  const packed = readdirSync(web, { recursive: true })
    .filter((path) => /notice\.txt$/i.test(path))
    .sort()
    .map((path) => readFileSync(join(web, path), 'utf8').trim());
  const libc = '/usr/share/doc/wasi-libc/copyright';
  const libcNotice = existsSync(libc) ? readFileSync(libc, 'utf8') : 'Under the MIT licence.\n';
  const texts = new Set([notices(inputs), `wasi-libc\n\n${libcNotice}`, ...packed]);
  return [...texts].filter(Boolean).join(`\n${'-'.repeat(80)}\n\n`);
}

rmSync(root, { recursive: true, force: true });
const inputs = [
  ...bundle('main.ts', 'playloom.cjs', '#!/usr/bin/env node'),
  ...bundle('worker.ts', 'worker.cjs'),
];
cpSync(module, join(root, 'lib/playloom.wasm'));
for (const pack of ['content.pack', 'web.pack'])
  cpSync(join(nativeDir, pack), join(root, 'lib', pack));
for (const path of ['README.md', 'LICENSE', 'docs'])
  cpSync(path, join(root, path), { recursive: true });
writeFileSync(join(root, 'NOTICE.txt'), allNotices(inputs));
const manifest = {
  name: 'playloom',
  version,
  description,
  license: 'MIT',
  // It installs from its file, and `npm publish` refuses it.
  private: true,
  bin: { playloom: 'lib/playloom.cjs' },
  engines: { node: '>=20' },
};
writeFileSync(join(root, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);

mkdirSync(outDir, { recursive: true });
execFileSync('npm', ['pack', '--silent', '--offline', '--pack-destination', resolve(outDir)], {
  cwd: root,
});
