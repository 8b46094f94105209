/** Node has this, but its types come only with the browser's. */
interface Wasm {
  readonly Module: new (bytes: Uint8Array) => object;
  readonly Instance: new (module: object, imports: object) => object;
}

/** Yoga's code is small: compiling it here is quicker than waiting for another thread to. */
async function instantiate(bytes: Uint8Array, imports: object): Promise<{ instance: object }> {
  const { Instance, Module } = (globalThis as unknown as { WebAssembly: Wasm }).WebAssembly;
  return { instance: new Instance(new Module(bytes), imports) };
}

export { instantiate as 'WebAssembly.instantiate' };
