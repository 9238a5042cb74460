// Stands for the loader in the embedded scripts. Only a debug core, which they never run, needs more of it.

export async function instantiate(
  module: WebAssembly.Module,
  imports: WebAssembly.Imports,
): Promise<{ instance: WebAssembly.Instance }> {
  return { instance: await WebAssembly.instantiate(module, imports) };
}
