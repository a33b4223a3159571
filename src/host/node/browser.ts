import { spawn } from 'node:child_process';

/** The program that opens a page, and its arguments. */
export function browserCommand(url: string, platform: string, chosen?: string): string[] {
  if (chosen) return [chosen, url];
  if (platform === 'win32') return ['rundll32', 'url.dll,FileProtocolHandler', url];
  return [platform === 'darwin' ? 'open' : 'xdg-open', url];
}

export function openBrowser(url: string): void {
  const [program, ...args] = browserCommand(url, process.platform, process.env.BROWSER);
  try {
    // Detached, so that Ctrl-C does not close the browser too.
    spawn(program, args, { stdio: 'ignore', detached: true }).on('error', () => {});
  } catch {
    // The address has been printed.
  }
}
