// Start-up. A code resource is read-only, so the program copies itself to the dynamic heap and runs there:
// its globals are then ordinary C, in callbacks and under every launch code.
#include "palm.h"

typedef u32 Main(u16 command, void *parameters, u16 flags);

// From link.ld. In the resource, the offsets of the pointers to relocate follow the data, and end with 0.
extern u8 imageStart[], dataEnd[], imageEnd[];

__attribute__((section(".start"))) u32 start(void) {
  LaunchInfo *launch;
  void *previousGlobals, *globals;
  if (SysAppStartup(&launch, &previousGlobals, &globals)) return -1;

  u32 size = (u32)imageEnd - (u32)imageStart;
  u8 *copy = MemPtrNew(size);
  MemSet(copy, size, 0);
  MemMove(copy, imageStart, (u32)dataEnd - (u32)imageStart);
  for (u16 *offset = (u16 *)dataEnd; *offset; offset++) *(u32 *)(copy + *offset) += (u32)copy;

  Main *run = (Main *)((u32)copy + (u32)PilotMain - (u32)imageStart);
  u32 result = run(launch->command, launch->parameters, launch->flags);
  MemChunkFree(copy);
  SysAppExit(launch, previousGlobals, globals);
  return result;
}
