// Globals that Palm OS unpacks and relocates from the `data` resource, and a second code segment.
#include "check.h"

#define CODE TAG('c', 'o', 'd', 'e')
#define AT(offset) ((u8 *)((i32)globals + (offset)))
#define POINTER(offset) (*(u32 *)AT(offset))

register u8 *globals asm("a5");

void check(void) {
  sayBytes("runs", AT(-64), 16);
  for (i16 offset = -48; offset < -16; offset += 8) sayBytes("template", AT(offset), 8);
  sayBytes("above A5", AT(32), 4);
  sayBytes("not mentioned", AT(-200), 8);

  u32 a5 = (u32)globals, code = (u32)MemHandleLock(DmGetResource(CODE, 1));
  SHOW(POINTER(-16) - a5);
  SHOW(POINTER(-12) - a5);
  SHOW(POINTER(-400) - a5);
  SHOW(POINTER(-8) - code);
  SHOW(POINTER(-4) - code);

  LaunchInfo *launch = (LaunchInfo *)POINTER(0);
  say("A5 points to the launch: command %u, flags 0x%x", launch->command, launch->flags);

  i16 (*addLength)(i16, const char *) = MemHandleLock(DmGet1Resource(CODE, 2));
  SHOW(addLength(-64, "four"));
  SHOW(*AT(-64));
}
