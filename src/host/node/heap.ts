// Reads and writes C's values in the module's memory. A pointer arrives as a signed number.
export interface Exports {
  __indirect_function_table: WebAssembly.Table;
  __stack_pointer: WebAssembly.Global;
  __main_argc_argv(count: number, words: number): number;
  _initialize(): void;
  fflush(stream: number): number;
  pl_alloc(arena: number, size: number, count: number): number;
  pl_heap_alloc(size: number): number;
  pl_heap_resize(memory: number, size: number): number;
  pl_heap_free(memory: number): void;
  pl_node_work(self: number): void;
}

/** A `pl_arena *`. */
export type Arena = number;
/** In place of an arena: memory that is not freed with one. */
export const NO_ARENA = 0;

export class Heap {
  /** Set once the module is instantiated. */
  c!: Exports;

  constructor(readonly memory: WebAssembly.Memory) {}

  view(pointer: number, size?: number): Buffer {
    return Buffer.from(this.memory.buffer, pointer >>> 0, size);
  }

  word(pointer: number, index = 0): number {
    return this.view(pointer + index * 4, 4).readUInt32LE();
  }

  /** Fills the fields of a struct, or the items of an array, of four bytes each. */
  setWords(pointer: number, words: number[]): void {
    const view = this.view(pointer, words.length * 4);
    for (const [index, word] of words.entries()) view.writeUInt32LE(word >>> 0, index * 4);
  }

  /** The bytes of a C string, copied. A file's name need not be UTF-8. */
  raw(pointer: number): Buffer {
    const rest = new Uint8Array(this.memory.buffer, pointer >>> 0);
    return Buffer.from(rest.subarray(0, rest.indexOf(0)));
  }

  text(pointer: number): string {
    return this.raw(pointer).toString();
  }

  /** What a `pl_bytes` points to, in place. */
  bytes(pointer: number): Buffer {
    return this.view(this.word(pointer), this.word(pointer, 1));
  }

  /** The same as a copy, which can go to another thread without the whole memory. */
  copyOfBytes(pointer: number): Uint8Array {
    return new Uint8Array(this.bytes(pointer));
  }

  allocate(arena: Arena, size: number): number {
    return arena === NO_ARENA ? this.c.pl_heap_alloc(size) : this.c.pl_alloc(arena, size, 1);
  }

  /** Gives a copy with a NUL after it, or NULL for nothing. */
  put(arena: Arena, content?: Uint8Array | string): number {
    if (content === undefined) return 0;
    const bytes = typeof content === 'string' ? Buffer.from(content) : content;
    const pointer = this.allocate(arena, bytes.length + 1);
    this.view(pointer, bytes.length).set(bytes);
    return pointer;
  }

  /** Fills the `pl_bytes` at `into`. */
  putBytes(arena: Arena, into: number, bytes: Uint8Array): void {
    this.setWords(into, [this.put(arena, bytes), bytes.length]);
  }

  /** Gives an array of strings that ends in NULL. */
  putTexts(arena: Arena, texts: (Uint8Array | string)[]): number {
    const pointers = texts.map((text) => this.put(arena, text));
    const array = this.allocate(arena, (texts.length + 1) * 4);
    this.setWords(array, pointers);
    return array;
  }

  /** Calls a function pointer. */
  call(pointer: number, ...args: number[]): void {
    this.c.__indirect_function_table.get(pointer)(...args);
  }
}
