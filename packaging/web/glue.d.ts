// What wasm-bindgen's script, which stands before start.js, defines.
declare function quarterbox(program: { module_or_path: ArrayBuffer }): Promise<unknown>;
