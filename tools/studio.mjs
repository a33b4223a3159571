// The studio's catalogue: its kits, and each example game as one file with what its card shows.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { zipSync } from 'fflate';

async function loadEngine(modulePath) {
  const options = { entryPoints: ['web/studio/engine.ts'], bundle: true, format: 'esm' };
  const [{ text }] = buildSync({ ...options, write: false }).outputFiles;
  const { Engine } = await import(`data:text/javascript,${encodeURIComponent(text)}`);
  const icons = 'node_modules/@iconify-json/fluent-emoji-flat/icons.json';
  const names = Object.keys(JSON.parse(readFileSync(icons, 'utf8')).icons);
  const paths = names.map((name) => `pictures/${name}.svg`);
  return new Engine(new WebAssembly.Module(readFileSync(modulePath)), { paths });
}

function readGame(path, name) {
  const single = statSync(path).isFile();
  if (single) return { name, single, files: [{ path: name, content: readFileSync(path) }] };
  const files = readdirSync(path, { recursive: true })
    .sort()
    .filter((file) => statSync(`${path}/${file}`).isFile())
    .map((file) => ({ path: file, content: readFileSync(`${path}/${file}`) }));
  return { name, single, files };
}

function cover(kit, folder, picture) {
  const [, scheme, name] = /^(?:(builtin|kit|emoji):)?(.*)$/.exec(picture ?? '');
  if (scheme === 'emoji') return { emoji: name };
  if (scheme === 'builtin') return { picture: `assets/pictures/${name}.svg` };
  if (scheme === 'kit') return { picture: `assets/kits/${kit}/pictures/${name}.svg` };
  return name ? { picture: `assets/${folder}/${name}` } : {};
}

/** `write` takes a path in the studio and its content. */
export async function writeCatalogue(modulePath, write) {
  const engine = await loadEngine(modulePath);
  const kits = engine.kits();
  const examples = [];
  for (const { name: kit } of kits.filter(({ name }) => existsSync(`games/${name}`))) {
    for (const name of readdirSync(`games/${kit}`).sort()) {
      const path = `games/${kit}/${name}`;
      const game = readGame(path, name);
      if (game.single && !/\.jsonc?$/.test(name)) continue;
      const { title, tagline, picture } = engine.check(game);
      const id = `${kit}/${name.replace(/\.jsonc?$/, '')}`;
      const source = game.single ? `assets/${path}` : `examples/${id}.zip`;
      if (!game.single) {
        const entries = Object.fromEntries(game.files.map((file) => [file.path, file.content]));
        write(source, zipSync(entries, { mtime: new Date(2020, 0) }));
      }
      const isStarter = id.endsWith('/starter');
      examples.push({
        id,
        kit,
        title: title ?? name,
        tagline,
        source,
        isStarter,
        ...cover(kit, path, picture),
      });
    }
  }
  write('catalogue.json', JSON.stringify({ kits, examples }));
}
