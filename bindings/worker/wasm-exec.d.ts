/** The Go toolchain's wasm_exec.js, which bindings/build.js wraps so that it takes `scope` for the global object. */
declare module 'go:wasm_exec' {
  export interface Go {
    env: Record<string, string>;
    importObject: WebAssembly.Imports;
    exit: (code: number) => void;
    run(instance: WebAssembly.Instance): Promise<void>;
  }
  export function newGo(scope: object): Go;
}
