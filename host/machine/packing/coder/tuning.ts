// Found by trial, for the least size of both cores.

/** What each slot's chance counts for before the mixer has learnt anything. */
export const FIRST_WEIGHT: f32 = 0.14;
export const BIAS_RATE: f32 = 0.02;
export const WEIGHT_RATE: f32 = 0.002;
/** These rates start this much higher, and lose half of that over so many lessons. */
export const EARLY_BOOST: f32 = 2;
export const EARLY_LESSONS: f32 = 5000;
/** A slot's chance moves by 1 / (uses + this). Uses are counted only so far, so that it follows changes. */
export const USES_OFFSET: f32 = 1.2;
export const CONTEXT_USES: i32 = 10;
export const GUESS_USES: i32 = 40;
/** A smaller error teaches nothing, which saves much of the time. */
export const LEAST_ERROR: f32 = 0.008;
/** A match gives way to a short one once it has held for fewer of its last eight bytes than this. */
export const LEAST_HITS: i32 = 4;
/** A stride's score loses 1 / 2 ** this with each byte. */
export const STRIDE_DECAY_BITS: i32 = 5;
