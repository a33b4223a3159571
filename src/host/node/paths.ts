import path, { type PlatformPath } from 'node:path';

/** A path with "/" between its parts, which C can take apart and Node can open. */
export function portablePath(typed: string, system: PlatformPath = path): string {
  // Elsewhere a backslash is a letter of a name.
  if (system.sep === '/') return typed;
  // Node would make a file of this name, which Explorer cannot delete.
  if (/^nul$/i.test(typed)) return '//./nul';
  const plain = typed.replace(/^\\\\\?\\UNC\\/i, '\\\\').replace(/^\\\\\?\\(?=[a-z]:)/i, '');
  // "D:game.json" is in the current folder of drive D.
  const isFromDrive = /^[a-z]:(?![\\/])/i.test(plain);
  const slash = isFromDrive && /[\\/]$/.test(plain) ? '/' : '';
  return (isFromDrive ? system.resolve(plain) + slash : plain).replaceAll('\\', '/');
}
