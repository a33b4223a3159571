// The JSON Schemas, as an editor's validator sees them.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import Ajv from 'ajv';
import { gamesOf, json, kits, starter } from './support.mjs';

/** VS Code's own, which Ajv's strict mode must be told of. */
const keywords = ['allowComments', 'allowTrailingCommas'];

// Our own files, with their comments, are JavaScript too.
const readData = (path) => structuredClone(runInNewContext(`(${readFileSync(path, 'utf8')}\n)`));
const dataFiles = (folder) =>
  readdirSync(folder, { recursive: true }).filter((path) => /^[^.].*\.jsonc?$/.test(path));

function asOneFile(kit, game) {
  if (!statSync(game).isDirectory()) return readData(game);
  return {
    kit,
    files: Object.fromEntries(dataFiles(game).map((path) => [path, readData(join(game, path))])),
  };
}

/** Each [holder, key] of a number, a text or a truth value. */
function* leaves(value) {
  for (const [key, inner] of Object.entries(value)) {
    if (typeof inner !== 'object') yield [value, key];
    else if (inner) yield* leaves(inner);
  }
}

for (const kit of kits) {
  const schema = json(['schema', kit]);
  const validate = new Ajv({ strictTypes: true, keywords }).compile(schema);

  test(`${kit}: the schema accepts our games`, () => {
    for (const game of [...gamesOf(kit), `src/kits/${kit}/example.json`]) {
      assert.ok(validate(asOneFile(kit, game)), `${game}: ${JSON.stringify(validate.errors)}`);
    }
  });

  test(`${kit}: the schema rejects a wrong type in any place`, () => {
    const game = asOneFile(
      kit,
      gamesOf(kit).find((path) => path.includes('starter')),
    );
    const accepted = [];
    for (const [holder, key] of leaves(game)) {
      const right = holder[key];
      holder[key] = typeof right === 'boolean' ? 7 : true;
      if (validate(game)) accepted.push(`${key}: ${right}`);
      holder[key] = right;
    }
    assert.deepEqual(accepted, []);
  });

  test(`${kit}: each kind has a schema of its own, and a starter's files point to theirs`, () => {
    for (const [kind, definition] of Object.entries(schema.$defs)) {
      const { $schema, title, allowComments, allowTrailingCommas, ...own } = json([
        'schema',
        kit,
        kind,
      ]);
      assert.deepEqual(own, definition);
      assert.ok(allowComments && allowTrailingCommas);
    }
    const game = starter(kit);
    for (const path of statSync(game).isDirectory()
      ? dataFiles(game).map((name) => join(game, name))
      : [game]) {
      const data = readData(path);
      if (Array.isArray(data)) {
        assert.ok(existsSync(join(game, '.vscode/settings.json')));
        continue;
      }
      assert.ok(
        new Ajv({ keywords }).validate(readData(join(dirname(path), data.$schema)), data),
        path,
      );
    }
  });
}
