import type { Jobs } from './jobs.ts';

let worker: Worker | undefined;

export const helper = {
  call<Name extends keyof Jobs>(name: Name, ...args: Parameters<Jobs[Name]>) {
    worker ??= new Worker('helper.js');
    const own = worker;
    const { port1, port2 } = new MessageChannel();
    return new Promise<ReturnType<Jobs[Name]>>((resolve, reject) => {
      port1.onmessage = ({ data }) =>
        'error' in data ? reject(new Error(data.error)) : resolve(data.result);
      own.onerror = () => {
        worker = undefined;
        reject(new Error('The studio could not start its worker. Check your connection.'));
      };
      own.postMessage([name, args], [port2]);
    });
  },
};
