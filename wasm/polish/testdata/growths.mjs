// Loaded before Go's runner, this prints how often the module's memory grew.
const { WebAssembly } = globalThis;
const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (bytes, imports) => {
  const sizes = new Set();
  const reset = imports.gojs['runtime.resetMemoryDataView'];
  imports.gojs['runtime.resetMemoryDataView'] = (stack) => {
    sizes.add(made.instance.exports.mem.buffer.byteLength);
    reset(stack);
  };
  const made = await instantiate(bytes, imports);
  process.on('exit', () => console.log(`grew ${sizes.size} times`));
  return made;
};
