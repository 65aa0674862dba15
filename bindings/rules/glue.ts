// Turns the exports of rules.wasm or arcane.wasm into classes and functions, by the conventions of boundary.h.

type Argument = number | boolean | string | Uint8Array | { pointer: number } | null;
type Export = (...args: unknown[]) => number;

interface Exports extends Record<string, unknown> {
  memory: WebAssembly.Memory;
  _initialize(): void;
  resizeBuffer(buffer: number, size: number): number;
}

/** In bytes of UTF-8. */
const LONGEST_CHARACTER = 4;
const LONGEST_SHORT_TEXT = 96;

export function instantiateRules(module: WebAssembly.Module): unknown {
  const encoder = new TextEncoder();
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  const codeLists: number[][] = [];
  let heap: Uint8Array;
  let reply: string | boolean | undefined;
  const viewHeap = () => (heap = new Uint8Array(exports.memory.buffer));

  const instance = new WebAssembly.Instance(module, {
    env: { emscripten_notify_memory_growth: viewHeap },
    glue: {
      replyText: (data: number, size: number) => (reply = readText(data, size)),
      replyFlag: (flag: number) => (reply = flag !== 0),
    },
  });
  const exports = instance.exports as Exports;
  viewHeap();
  exports._initialize();

  function readText(data: number, size: number): string {
    // For a short ASCII text, such as a FEN, a call to the decoder costs more than this loop.
    if (size <= LONGEST_SHORT_TEXT) {
      const codes = (codeLists[size] ??= new Array<number>(size).fill(0));
      const bytes = heap;
      let allBits = 0;
      for (let index = 0; index < size; index++) allBits |= codes[index] = bytes[data + index] as number;
      if (allBits < 0x80) return String.fromCharCode.apply(null, codes);
    }
    return decoder.decode(heap.subarray(data, data + size));
  }

  function fill(buffer: number, content: string | Uint8Array): number {
    if (typeof content !== "string") {
      const data = exports.resizeBuffer(buffer, content.length);
      heap.set(content, data);
      return buffer;
    }
    // Chess text is nearly all ASCII, so a little spare room mostly saves measuring it first.
    let size = 0;
    for (let rest = content; rest !== "";) {
      const room = rest.length + (rest.length >> 5) + LONGEST_CHARACTER;
      const data = exports.resizeBuffer(buffer, size + room) + size;
      const { read, written } = encoder.encodeInto(rest, heap.subarray(data, data + room));
      size += written;
      rest = rest.slice(read);
    }
    exports.resizeBuffer(buffer, size);
    return buffer;
  }

  function call(target: Export, args: Argument[]) {
    let buffer = 0;
    const values = args.map((value) => {
      if (typeof value === "string" || ArrayBuffer.isView(value)) return fill(buffer++, value);
      return typeof value === "object" ? value?.pointer : value;
    });
    reply = undefined;
    const number = target(...values);
    return reply ?? number;
  }

  const rules: Record<string, { prototype: object }> = {};
  for (const [name, target] of Object.entries(exports) as [string, Export][]) {
    const [, owner, method] = /^([A-Z]\w+)_(\w+)$/.exec(name) ?? [];
    if (!owner || !method) {
      rules[name] = (...args: Argument[]) => call(target, args);
      continue;
    }
    rules[owner] ??= class {
      pointer: number;
      constructor(...args: Argument[]) {
        this.pointer = call(exports[`${owner}_new`] as Export, args);
      }
    };
    function withArguments(this: { pointer: number }, ...args: Argument[]) {
      return call(target, [this, ...args]);
    }
    function bare(this: { pointer: number }) {
      reply = undefined;
      const number = target(this.pointer);
      return reply ?? number;
    }
    Object.assign(rules[owner].prototype, { [method]: target.length > 1 ? withArguments : bare });
  }
  return rules;
}
