// Menus, and their command strokes.
#include "check.h"

enum { FORM = 1000, MAIN_BAR = 1000, OTHER_BAR = 1100 };

static void describe(void) {
  MenuBar *bar = MenuGetActiveMenu();
  if (bar) say("  flags 0x%x, menu %d, item %d", bar->flags & 0xc000, bar->currentMenu, bar->currentItem);
  else say("  no active menu");
}

static void openMenu(void) { press(MENU_KEY, COMMAND_KEY); }

static void command(char letter) {
  press(COMMAND_STROKE, COMMAND_KEY);
  press(letter, 0);
}

static void sayBar(MenuBar *bar) {
  for (Menu *menu = bar->menus; menu < bar->menus + bar->count; menu++) {
    say("menu %q at %r opens %r", menu->title, &menu->titleBounds, &menu->bounds);
    for (MenuItem *item = menu->items; item < menu->items + menu->count; item++) say("  item %u %q, command %d", item->id, item->text, item->command);
  }
}

void check(void) {
  Form *form = openForm(FORM);
  WinDrawLine(0, 0, 60, 60);
  u32 before = checksum(0, 0, 160, 160);
  describe();
  STEP(openMenu());
  sayBar(MenuGetActiveMenu());
  sayPixels("open", 0, 0, 48, 45);
  sayPixels("the bar's end", 150, 0, 10, 16);
  STEP(tap(15, 35));
  SHOW(checksum(0, 0, 160, 160) == before);
  STEP(openMenu());
  STEP(tap(35, 5));
  STEP(tap(40, 30));
  STEP(openMenu());
  STEP(tap(120, 120));
  STEP(openMenu());
  STEP(openMenu());
  SHOW(checksum(0, 0, 160, 160) == before);

  STEP(command('x'));
  STEP(MenuEraseStatus(NULL));
  STEP(command('U'));
  STEP(MenuEraseStatus(NULL));
  STEP(command('q'));
  STEP(MenuEraseStatus(NULL));
  SHOW(checksum(0, 0, 160, 160) == before);

  STEP(FrmSetMenu(form, OTHER_BAR));
  STEP(command('x'));
  MenuEraseStatus(NULL);
  MenuBar *own = MenuInit(MAIN_BAR), *previous = MenuSetActiveMenu(own);
  SHOW(MenuGetActiveMenu() == own);
  STEP(MenuDrawMenu(own));
  STEP(tap(15, 18));
  MenuSetActiveMenu(previous);
  MenuDispose(own);
}
