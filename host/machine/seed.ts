export const MAX_SEED = 0xffffffff;

export function unpredictableSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] as number;
}
