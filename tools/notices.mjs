import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The licences of the npm packages among a bundle's inputs. */
export function notices(inputs) {
  const folders = inputs.map((path) => /^.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path));
  const packages = new Map(folders.filter(Boolean).map(([folder, name]) => [name, folder]));
  const texts = [...packages].sort().map(([name, folder]) => {
    const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
    if (!licence) {
      const { license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
      return `${name}\n\nBy ${author}, under the ${license} licence.\n`;
    }
    return `${name}\n\n${readFileSync(join(folder, licence), 'utf8').trim()}\n`;
  });
  return texts.join('\n');
}
