/** A browser expands all that it is given at once, up to a thousandfold, so it is given little at a time. */
const SLICE_BYTES = 4096;

/** Up to `most` bytes of what raw deflate data holds. Fewer come back if it ends or breaks sooner. */
export async function inflate(packed: Uint8Array, most: number): Promise<Uint8Array<ArrayBuffer>> {
  const bytes = new Uint8Array(most);
  let length = 0;
  const { readable, writable } = new DecompressionStream("deflate-raw");
  const reader = readable.getReader();
  const writer = writable.getWriter();
  const ignore = (): void => {};

  const feed = async (): Promise<void> => {
    for (let at = 0; at < packed.length && length < most; at += SLICE_BYTES) {
      await writer.write(packed.slice(at, at + SLICE_BYTES));
    }
    await writer.close();
  };
  feed().catch(ignore);

  while (length < most) {
    const chunk: Uint8Array | undefined = await reader.read().then(
      ({ value }) => value,
      () => undefined,
    );
    if (!chunk) break;
    const wanted = chunk.subarray(0, most - length);
    bytes.set(wanted, length);
    length += wanted.length;
  }
  reader.cancel().catch(ignore);
  return bytes.subarray(0, length);
}
