// Work of the kinds that programs do: loops, calls, structures, text and bits.
#include "palm.h"

#define PRIMES 8192
#define SORTED 1000
#define SIDE 24
#define BYTES 2048

typedef struct { i16 x, y, dx, dy; u8 row; } Ball;

static __attribute__((noinline)) u16 next(u16 *seed) { return *seed = *seed * 25173 + 13849; }

static u32 sieve(void) {
  u8 struck[PRIMES];
  u16 count = 0;
  for (i16 n = 0; n < PRIMES; n++) struck[n] = 0;
  for (i16 n = 2; n < PRIMES; n++) {
    if (struck[n]) continue;
    count++;
    for (i16 multiple = 2 * n; multiple < PRIMES; multiple += n) struck[multiple] = 1;
  }
  return count;
}

static void quicksort(i16 *low, i16 *high) {
  if (low >= high) return;
  i16 pivot = low[(high - low) / 2], *left = low, *right = high;
  while (left <= right) {
    while (*left < pivot) left++;
    while (*right > pivot) right--;
    if (left > right) break;
    i16 held = *left;
    *left++ = *right;
    *right-- = held;
  }
  quicksort(low, right);
  quicksort(left, high);
}

static u32 sort(void) {
  i16 values[SORTED];
  u16 seed = 1;
  for (i16 at = 0; at < SORTED; at++) values[at] = next(&seed);
  quicksort(values, values + SORTED - 1);
  return (u16)values[SORTED / 2];
}

static u32 checksum(void) {
  u32 crc = ~0UL;
  for (i16 at = 0; at < BYTES; at++) {
    crc ^= (u8)at;
    for (i16 bit = 0; bit < 8; bit++) crc = crc & 1 ? crc >> 1 ^ 0xedb88320 : crc >> 1;
  }
  return ~crc;
}

static u32 matrix(void) {
  i16 cells[SIDE][SIDE];
  u32 total = 0;
  for (i16 row = 0; row < SIDE; row++)
    for (i16 column = 0; column < SIDE; column++) cells[row][column] = row - 2 * column;
  for (i16 row = 0; row < SIDE; row++)
    for (i16 column = 0; column < SIDE; column++)
      for (i16 at = 0; at < SIDE; at++) total += (i32)cells[row][at] * cells[at][column];
  return total;
}

static u32 fibonacci(i16 n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }

static __attribute__((noinline)) void bounce(Ball *ball, u8 *screen) {
  if ((u16)(ball->x + ball->dx) >= 160) ball->dx = -ball->dx;
  if ((u16)(ball->y + ball->dy) >= 160) ball->dy = -ball->dy;
  ball->x += ball->dx;
  ball->y += ball->dy;
  screen[ball->y * 20 + (ball->x >> 3)] ^= 0x80 >> (ball->x & 7);
}

static u32 game(void) {
  u8 screen[3200] = {0};
  Ball ball = {3, 5, 2, 3, 0};
  u32 total = 0;
  for (i16 step = 0; step < 3000; step++) bounce(&ball, screen);
  for (i16 at = 0; at < 3200; at++) total += screen[at];
  return total;
}

static u32 text(void) {
  char digits[8];
  u32 sevens = 0;
  for (u16 n = 1; n < 2000; n++) {
    char *end = digits;
    for (u16 rest = n; rest; rest /= 10) *end++ = '0' + rest % 10;
    *end = 0;
    for (char *at = digits; *at; at++) sevens += *at == '7';
  }
  return sevens;
}

__attribute__((section(".start"))) u32 work(void) {
  return sieve() + sort() + checksum() + matrix() + fibonacci(19) + game() + text();
}
