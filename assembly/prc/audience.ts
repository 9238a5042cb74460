class Audience {
  /** A person is watching as it runs. The cursor then stays lit, so that waiting costs nothing, and drawn text is noted. */
  isLive: bool = false;
}

export const audience = new Audience();

export function goLive(): void {
  audience.isLive = true;
}
