// The numbers that the voice shares with the host.

export const MAX_SPOKEN_WORDS = 48;
export const MAX_SOUNDS_PER_WORD = 12;
