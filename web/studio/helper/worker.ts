import { type Jobs, jobs } from './jobs.ts';

addEventListener('message', ({ data, ports: [port] }: MessageEvent<[keyof Jobs, unknown[]]>) => {
  try {
    port.postMessage({ result: Reflect.apply(jobs[data[0]], jobs, data[1]) });
  } catch (error) {
    port.postMessage({ error: (error as Error).message });
  }
});
