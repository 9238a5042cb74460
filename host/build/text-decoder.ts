// Stands for the global in bundles. The loader makes a decoder as it is imported, and jsdom has none.

export const TextDecoder = (globalThis.TextDecoder ?? Object) as typeof globalThis.TextDecoder;
