// Runs a WASI program: run-wasi.mjs MODULE ARG…
import { readFileSync } from 'node:fs';
import { WASI } from 'node:wasi';
import { buildSync } from 'esbuild';

const contents = `export * from './web/player/platform.ts'; export * from './web/studio/xml.ts';`;
const options = { stdin: { contents, resolveDir: '.' }, bundle: true, format: 'esm', write: false };
const [{ text }] = buildSync(options).outputFiles;
const { platformImports, readXml } = await import(
  `data:text/javascript,${encodeURIComponent(text)}`
);

const args = process.argv.slice(2);
const wasi = new WASI({ version: 'preview1', args, preopens: { '/': '/' }, returnOnExit: true });
const module = await WebAssembly.compile(readFileSync(args[0]));
const platform = platformImports(() => instance.exports.memory.buffer, readXml);
const instance = await WebAssembly.instantiate(module, { ...wasi.getImportObject(), platform });
process.exitCode = wasi.start(instance);
