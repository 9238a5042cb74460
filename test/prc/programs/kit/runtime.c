// What the compiler expects of a library. Its own is built for the 68020.
#include "palm.h"

u32 __mulsi3(u32 a, u32 b) {
  u32 product = 0;
  for (; b; a <<= 1, b >>= 1)
    if (b & 1) product += a;
  return product;
}

u32 __udivsi3(u32 a, u32 b) {
  u32 quotient = 0, bit = 1;
  for (; b < a && (i32)b > 0; b <<= 1) bit <<= 1;
  for (; bit; bit >>= 1, b >>= 1)
    if (a >= b) a -= b, quotient |= bit;
  return quotient;
}

i32 __divsi3(i32 a, i32 b) {
  i32 quotient = __udivsi3(a < 0 ? -a : a, b < 0 ? -b : b);
  return (a < 0) == (b < 0) ? quotient : -quotient;
}

u32 __umodsi3(u32 a, u32 b) { return a - __mulsi3(__udivsi3(a, b), b); }
i32 __modsi3(i32 a, i32 b) { return a - __mulsi3(__divsi3(a, b), b); }

void *memset(void *to, int value, __SIZE_TYPE__ size) {
  for (u8 *at = to; size--;) *at++ = value;
  return to;
}

void *memcpy(void *to, const void *from, __SIZE_TYPE__ size) {
  const u8 *source = from;
  for (u8 *at = to; size--;) *at++ = *source++;
  return to;
}
