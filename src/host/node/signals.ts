// How the process ends on Ctrl-C and its like.
import { constants } from 'node:os';

const STOPS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

let holders = 0;
let pending: NodeJS.Signals | undefined;
let stopServer: (() => void) | undefined;

/** Ends as a program does that has no handler, so that a shell sees the signal. */
function dieOf(signal: NodeJS.Signals): never {
  if (process.platform !== 'win32') {
    // Node ignores SIGPIPE, until it has had a listener and lost it.
    process.on(signal, () => {}).removeAllListeners(signal);
    process.kill(process.pid, signal);
  }
  // Windows has no number for SIGPIPE.
  process.exit(128 + (constants.signals[signal] ?? 13));
}

/** Ends the process, as soon as no files are being written. */
export function endBy(signal: NodeJS.Signals): Promise<never> {
  if (holders === 0) dieOf(signal);
  pending = signal;
  return new Promise(() => {});
}

function onSignal(signal: NodeJS.Signals): void {
  if (stopServer && signal !== 'SIGHUP') stopServer();
  else void endBy(signal);
}

function listen(): void {
  if (process.listenerCount(STOPS[0]) === 0) for (const stop of STOPS) process.on(stop, onSignal);
}

export function holdSignals(): void {
  holders++;
  listen();
}

export async function releaseSignals(): Promise<void> {
  // A signal that came during the hold may still be in the event loop's pipe.
  for (let turn = 0; turn < 2; turn++) await new Promise(setImmediate);
  if (--holders === 0 && pending) dieOf(pending);
}

/** From now on, Ctrl-C and SIGTERM call `stop` and do not end the process. */
export function onStop(stop: () => void): void {
  stopServer = stop;
  listen();
}
