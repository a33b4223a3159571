// C cannot wait for an event loop. So it runs in workers, and a worker calls the main thread's
// services over a link, sleeping until the answer comes.
import { MessageChannel, MessagePort, receiveMessageOnPort } from 'node:worker_threads';

export interface Link {
  port: MessagePort;
  /** Becomes 1 when an answer is on the port. */
  answered: Int32Array;
}

type Table = Record<string, (...args: never[]) => unknown>;

export type Caller<Services extends Table> = <Name extends keyof Services>(
  name: Name,
  ...args: Parameters<Services[Name]>
) => Awaited<ReturnType<Services[Name]>>;

/** On the main thread. Gives the worker's end. */
export function offer(services: Table): Link {
  const { port1, port2 } = new MessageChannel();
  const answered = new Int32Array(new SharedArrayBuffer(4));
  port1.on('message', async ([name, args]: [string, never[]]) => {
    const answer = await services[name](...args);
    const { port } = (answer ?? {}) as Partial<Link>;
    port1.postMessage(answer, port instanceof MessagePort ? [port] : []);
    Atomics.store(answered, 0, 1);
    Atomics.notify(answered, 0);
  });
  return { port: port2, answered };
}

/** In a worker. */
export function callerOf<Services extends Table>({ port, answered }: Link): Caller<Services> {
  return (name, ...args) => {
    Atomics.store(answered, 0, 0);
    port.postMessage([name, args]);
    while (Atomics.load(answered, 0) === 0) Atomics.wait(answered, 0, 0);
    return receiveMessageOnPort(port)?.message;
  };
}

export function sleep(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}
