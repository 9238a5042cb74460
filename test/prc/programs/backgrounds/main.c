// What a form does to the pixels behind it, as it is drawn and erased.
#include "check.h"

static const u16 PATTERN[4] = {0x8822, 0x8822, 0x8822, 0x8822};

void check(void) {
  WinSetPattern(PATTERN);
  for (u16 id = 1000; id < 1004; id++) {
    WinSetDrawWindow(WinGetDisplayWindow());
    WinFillRectangle(RECT(0, 0, 160, 160), 0);
    Form *form = openForm(id);
    sayPixels("drawn", 0, 0, 28, 24);
    FrmEraseForm(form);
    sayPixels("erased", 0, 0, 28, 24);
    FrmDeleteForm(form);
    drain();
  }
}
