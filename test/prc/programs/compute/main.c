// For the benchmark. It only computes, and then ends by drawing its answer, as the bits at the top left, over a black bar.
#include "palm.h"

enum { ROUNDS = 200, PRIMES = 4096, SORTED = 600, SIDE = 16, ANSWER_BITS = 32, SCREEN = 160 };

static u8 struck[PRIMES];
static i16 values[SORTED], cells[SIDE][SIDE];

static u32 sieve(void) {
  u16 count = 0;
  for (i16 n = 0; n < PRIMES; n++) struck[n] = n & 1 ? 0 : n > 2;
  for (i16 n = 2; n < PRIMES; n++) {
    if (struck[n]) continue;
    count++;
    for (i16 multiple = 2 * n; multiple < PRIMES; multiple += n) struck[multiple] = 1;
  }
  return count;
}

static void siftDown(i16 at, i16 count) {
  for (i16 child; (child = 2 * at + 1) < count; at = child) {
    if (child + 1 < count && values[child + 1] > values[child]) child++;
    if (values[at] >= values[child]) return;
    i16 held = values[at];
    values[at] = values[child];
    values[child] = held;
  }
}

static u32 heapsort(u16 seed) {
  for (i16 at = 0; at < SORTED; at++) values[at] = seed = seed * 25173 + 13849;
  for (i16 at = SORTED / 2; at >= 0; at--) siftDown(at, SORTED);
  for (i16 count = SORTED - 1; count > 0; count--) {
    i16 largest = values[0];
    values[0] = values[count];
    values[count] = largest;
    siftDown(0, count);
  }
  return (u16)values[SORTED / 2];
}

static u32 matrix(i16 round) {
  u32 total = 0;
  for (i16 row = 0; row < SIDE; row++)
    for (i16 column = 0; column < SIDE; column++) cells[row][column] = row - 2 * column + round;
  for (i16 row = 0; row < SIDE; row++)
    for (i16 column = 0; column < SIDE; column++)
      for (i16 at = 0; at < SIDE; at++) total += (i32)cells[row][at] * cells[at][column];
  return total;
}

static u32 fibonacci(i16 n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }

u32 PilotMain(u16 command, void *parameters, u16 flags) {
  if (command != LAUNCH_NORMAL) return 0;
  WinEraseWindow();
  u32 answer = 0;
  for (i16 round = 0; round < ROUNDS; round++)
    answer = (answer << 1 | answer >> 31) ^ (sieve() + heapsort(round) + matrix(round) + fibonacci(15 + round % 2));

  for (i16 bit = 0; bit < ANSWER_BITS; bit++)
    if (answer << bit >> (ANSWER_BITS - 1)) WinDrawRectangle(RECT(bit, 0, 1, 1), 0);
  WinDrawRectangle(RECT(0, 1, SCREEN, 1), 0);
  Event event;
  do EvtGetEvent(&event, FOREVER);
  while (event.type != APP_STOP);
  return 0;
}
