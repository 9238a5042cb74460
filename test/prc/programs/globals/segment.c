// A second code segment, which runs in its resource and shares the globals at A5.
#include "palm.h"

register u8 *globals asm("a5");

__attribute__((section(".start"))) i16 addLength(i16 offset, const char *text) { return *(u8 *)((i32)globals + offset) += StrLen(text); }
