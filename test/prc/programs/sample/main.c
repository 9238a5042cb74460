// Lights: put out all the lights. A tap switches one light and its four neighbours.
#include "palm.h"

// The ids are those of resources.ts. A button and its menu item share one.
enum { FORM = 1000, HELP = 1000, LIT = 1000, UNLIT, SOLVED_ALERT = 1000, ABOUT_ALERT };
enum { BOARD = 10, PUZZLE, MOVES, BEST, NEW, RESTART, RULES, FORGET, ABOUT };
enum { SIDE = 5, CELLS = SIDE * SIDE, CELL_PIXELS = 23, SCRAMBLES = 5, MOST = 999 };
enum { PREFERENCES_ID = 0, PREFERENCES_VERSION = 1, GAME_VOLUME = 31, PLAY_TONE = 1 };

// This is kept in the preferences. `best` is the fewest moves that solved a puzzle, or 0.
static struct { u32 lights; u16 puzzle, moves, best; } game;

static void *object(u16 id) {
  Form *form = FrmGetActiveForm();
  return FrmGetObjectPtr(form, FrmGetObjectIndex(form, id));
}

static void playTone(i32 hertz, u16 milliseconds) {
  struct { u8 command; i32 hertz; u16 milliseconds, volume; } tone = {PLAY_TONE, hertz, milliseconds, PrefGetPreference(GAME_VOLUME)};
  SndDoCmd(NULL, &tone, false);
}

static void drawCounter(u16 id, u16 value) {
  static char texts[BEST - PUZZLE + 1][sizeof "999"];
  char *text = texts[id - PUZZLE];
  if (id == BEST && !value) StrCopy(text, "-");
  else StrIToA(text, value);
  FldSetTextPtr(object(id), text);
  FldDrawField(object(id));
}

static void draw(void) {
  Rect *board = &((Gadget *)object(BOARD))->bounds;
  for (i16 cell = 0; cell < CELLS; cell++) {
    void *bitmap = DmGetResource(TAG('T', 'b', 'm', 'p'), game.lights >> cell & 1 ? LIT : UNLIT);
    WinDrawBitmap(MemHandleLock(bitmap), board->x + cell % SIDE * CELL_PIXELS, board->y + cell / SIDE * CELL_PIXELS);
    MemHandleUnlock(bitmap);
    DmReleaseResource(bitmap);
  }
  drawCounter(PUZZLE, game.puzzle);
  drawCounter(MOVES, game.moves);
  drawCounter(BEST, game.best);
}

static void flip(i16 cell) {
  u32 light = 1UL << cell, cross = light | light << SIDE | light >> SIDE;
  if (cell % SIDE > 0) cross |= light >> 1;
  if (cell % SIDE < SIDE - 1) cross |= light << 1;
  game.lights ^= cross & ((1UL << CELLS) - 1);
}

// A puzzle is made by playing backwards from the dark, with its number as the seed.
static void startPuzzle(u16 number) {
  game.puzzle = number > MOST ? 1 : number;
  game.lights = game.moves = 0;
  SysRandom(game.puzzle);
  u32 flipped = 0;
  for (i16 count = 0; count < SCRAMBLES;) {
    i16 cell = SysRandom(0) % CELLS;
    if (flipped >> cell & 1) continue;
    flipped |= 1UL << cell;
    flip(cell);
    count++;
  }
}

static void celebrate(void) {
  static const u16 FANFARE[] = {1047, 1319, 1568, 2093};
  u8 isRecord = !game.best || game.moves < game.best;
  if (isRecord) game.best = game.moves;
  draw();
  for (i16 note = 0; note < COUNT(FANFARE); note++) playTone(FANFARE[note], 110);
  char moves[sizeof "999"];
  FrmCustomAlert(SOLVED_ALERT, StrIToA(moves, game.moves), isRecord ? " That is your best yet!" : " ", " ");
  startPuzzle(game.puzzle + 1);
}

static u8 tapBoard(i16 x, i16 y) {
  static const u16 ROW_HERTZ[SIDE] = {1760, 1568, 1319, 1175, 1047};
  Rect *board = &((Gadget *)object(BOARD))->bounds;
  if (!RctPtInRectangle(x, y, board)) return false;
  i16 row = (y - board->y) / CELL_PIXELS;
  flip(row * SIDE + (x - board->x) / CELL_PIXELS);
  if (game.moves < MOST) game.moves++;
  playTone(ROW_HERTZ[row], 30);
  if (!game.lights) celebrate();
  draw();
  return true;
}

static void obey(u16 command) {
  MenuEraseStatus(NULL);
  switch (command) {
  case NEW: startPuzzle(game.puzzle + 1); break;
  case RESTART: startPuzzle(game.puzzle); break;
  case FORGET: game.best = 0; break;
  case RULES: FrmHelp(HELP); break;
  case ABOUT: FrmAlert(ABOUT_ALERT); break;
  }
  draw();
}

static u8 handleForm(Event *event) {
  switch (event->type) {
  case FORM_OPEN:
  case FORM_UPDATE:
    FrmDrawForm(FrmGetActiveForm());
    draw();
    return true;
  case PEN_DOWN:
    return tapBoard(event->x, event->y);
  case CONTROL_SELECT:
  case MENU_EVENT:
    obey(event->id);
    return true;
  default:
    return false;
  }
}

u32 PilotMain(u16 command, void *parameters, u16 flags) {
  if (command != LAUNCH_NORMAL) return 0;
  u16 size = sizeof game, error;
  if (PrefGetAppPreferences(CREATOR, PREFERENCES_ID, &game, &size, true) != PREFERENCES_VERSION) startPuzzle(1);

  FrmGotoForm(FORM);
  Event event;
  do {
    EvtGetEvent(&event, FOREVER);
    if (SysHandleEvent(&event) || MenuHandleEvent(NULL, &event, &error)) continue;
    if (event.type == FORM_LOAD) {
      Form *form = FrmInitForm(event.id);
      FrmSetActiveForm(form);
      FrmSetEventHandler(form, handleForm);
    } else {
      FrmDispatchEvent(&event);
    }
  } while (event.type != APP_STOP);

  PrefSetAppPreferences(CREATOR, PREFERENCES_ID, PREFERENCES_VERSION, &game, sizeof game, true);
  FrmCloseAllForms();
  return 0;
}
