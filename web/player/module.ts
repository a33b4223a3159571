// How a WebAssembly module is called. src/wasm/bridge.h is the other side.

import { platformImports, type XmlReader } from './platform.ts';
import { readSvgRoot } from './svg.ts';

export type Argument = string | Uint8Array;

const encoder = new TextEncoder();
const decoder = new TextDecoder();
const NOT_SUPPORTED = 52;

export class Module {
  private readonly exports: WebAssembly.Exports;

  /** `own` holds the functions that the module imports from "env". */
  constructor(
    compiled: WebAssembly.Module,
    own: WebAssembly.ModuleImports = {},
    readXml: XmlReader = readSvgRoot,
  ) {
    // The C library asks for files, which nothing uses.
    const system: WebAssembly.ModuleImports = {};
    for (const { name } of WebAssembly.Module.imports(compiled)) system[name] = () => NOT_SUPPORTED;
    const platform = platformImports(() => this.memory, readXml);
    const imports = { wasi_snapshot_preview1: system, env: own, platform };
    this.exports = new WebAssembly.Instance(compiled, imports).exports;
    this.call('_initialize');
  }

  /** Any call may replace it. */
  get memory(): ArrayBuffer {
    return (this.exports.memory as WebAssembly.Memory).buffer;
  }

  /** Stages `texts`, then calls an export with `numbers`. */
  call(name: string, texts: Argument[] = [], ...numbers: (number | boolean)[]): number {
    for (const text of texts) {
      const bytes = typeof text === 'string' ? encoder.encode(text) : text;
      const room = this.call('stage', [], bytes.length) >>> 0;
      new Uint8Array(this.memory, room, bytes.length).set(bytes);
    }
    return (this.exports[name] as (...values: number[]) => number)(...numbers.map(Number));
  }

  /** An export's reply, valid until the next call. */
  bytes(name: string, texts: Argument[] = [], ...numbers: (number | boolean)[]) {
    const reply = this.call(name, texts, ...numbers);
    return reply ? this.bytesAt(reply) : undefined;
  }

  /** Reads a pl_bytes. */
  bytesAt(pointer: number) {
    const [address, size] = new Uint32Array(this.memory, pointer >>> 0, 2);
    return new Uint8Array(this.memory, address, size);
  }

  text(name: string, texts: Argument[] = [], ...numbers: (number | boolean)[]) {
    const reply = this.bytes(name, texts, ...numbers);
    return reply && decoder.decode(reply);
  }

  /** For an export that always replies, with JSON. */
  json<Reply>(name: string, texts: Argument[] = [], ...numbers: (number | boolean)[]): Reply {
    return JSON.parse(this.text(name, texts, ...numbers) ?? 'null');
  }
}
