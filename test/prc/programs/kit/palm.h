// The types and constants that the test programs use. Flags are whole words with named masks, not bit fields.
#ifndef PALM_H
#define PALM_H

typedef unsigned char u8;
typedef unsigned short u16;
typedef unsigned long u32;
typedef unsigned long long u64;
typedef signed char i8;
typedef short i16;
typedef long i32;

#define NULL ((void *)0)
#define COUNT(array) ((i16)(sizeof(array) / sizeof *(array)))
#define TAG(a, b, c, d) ((u32)(a) << 24 | (u32)(b) << 16 | (u32)(c) << 8 | (d))
#define RECT(x, y, width, height) (&(Rect){x, y, width, height})
// Palm OS passes a callback's byte argument in the high half of a word.
#define BYTE_ARGUMENT(word) ((u8)((word) >> 8))

// The build writes this from calls.txt, and defines CREATOR.
#include "calls.h"

enum { false, true };
enum { FOREVER = -1, NONE = 0xffff };
enum { LAUNCH_NORMAL = 0 };
enum { READ_ONLY = 1, WRITE_ONLY = 2, READ_WRITE = 3, EXCLUSIVE = 8, SHOW_SECRET = 0x10 };
enum { STANDARD_FONT, BOLD_FONT, LARGE_FONT, SYMBOL_FONT, SYMBOL_11_FONT, SYMBOL_7_FONT, LED_FONT, LARGE_BOLD_FONT, OWN_FONT = 128 };
enum { UP, DOWN, LEFT, RIGHT };
enum { COPY, AND, AND_NOT, XOR, OR, COPY_NOT };
enum { SCREEN_FORMAT, GENERIC_FORMAT };
enum { SIMPLE_FRAME = 1, ROUND_FRAME = 0x401, BOLD_ROUND_FRAME = 0x702, POPUP_FRAME = 0x205, DIALOG_FRAME = 0x302 };
enum { SHIFT_KEY = 1, COMMAND_KEY = 8 };
enum { BACKSPACE = 8, PAGE_UP = 11, PAGE_DOWN = 12, LEFT_ARROW = 28, RIGHT_ARROW, UP_ARROW, DOWN_ARROW, MENU_KEY = 0x105, COMMAND_STROKE };

enum {
  NIL_EVENT, PEN_DOWN, PEN_UP, PEN_MOVE, KEY_DOWN, WINDOW_ENTER, WINDOW_EXIT,
  CONTROL_ENTER, CONTROL_EXIT, CONTROL_SELECT, CONTROL_REPEAT, LIST_ENTER, LIST_SELECT, LIST_EXIT, POPUP_SELECT,
  FIELD_ENTER, FIELD_HEIGHT_CHANGED, FIELD_CHANGED, TABLE_ENTER, TABLE_SELECT, DAY_SELECT, MENU_EVENT, APP_STOP,
  FORM_LOAD, FORM_OPEN, FORM_GOTO, FORM_UPDATE, FORM_SAVE, FORM_CLOSE, TITLE_ENTER, TITLE_SELECT, TABLE_EXIT,
  SCROLL_ENTER, SCROLL_EXIT, SCROLL_REPEAT, USER_EVENT = 0x6000
};

typedef struct { i16 x, y; } Point;
typedef struct { i16 x, y, width, height; } Rect;
typedef struct { i16 second, minute, hour, day, month, year, weekDay; } DateTime;

typedef struct {
  u16 type;
  u8 penDown;
  i16 x, y;
  union {
    u16 words[8];
    struct { u16 character, code, modifiers; } key;
    struct { void *entered, *left; } window;
    // Events of a form, a menu item or an object begin with its id.
    struct { u16 id; void *object; i16 first, second; };
  };
} Event;

typedef struct Window {
  u16 displayWidth, displayHeight;
  u8 *pixels;
  u16 flags;
  Rect bounds;
  struct { i16 left, top, right, bottom; } clip;
  Point origin;
  u16 frame;
  void *state;
  struct Window *next;
} Window;

typedef struct { u8 kind; void *object; } FormEntry;

typedef struct {
  Window window;
  u16 id, flags, moreFlags;
  Window *behind;
  void *handler;
  u16 focus, defaultButton, help, menu, count;
  FormEntry *entries;
} Form;

typedef struct { u16 id; Rect bounds; char *text; u8 flags, unused, style, font, group; } Control;
typedef struct { u16 id; Point at; u16 flags; u8 font; char *text; } Label;
typedef struct { Rect bounds; char *text; } Title;
typedef struct { u16 id, flags; Rect bounds; void *data; } Gadget;
typedef struct { Rect bounds; u16 id, flags; i16 value, min, max, page, penInCar, savedPosition; } ScrollBar;

typedef struct {
  u16 id;
  Rect bounds;
  u16 flags;
  char *text;
  void *handle;
  struct { u16 start, length; } *lines;
  u16 length, blockSize, maxCharacters, selectionStart, selectionEnd, caretColumn, caretRow;
  u8 font;
} Field;

typedef struct {
  u16 id;
  Rect bounds;
  u16 flags;
  char **items;
  i16 count, current, top;
  u8 font;
  Window *popup;
  void *draw;
} List;

typedef struct {
  u16 id;
  Rect bounds;
  u16 flags;
  i16 columnCount, rowCount, currentRow, currentColumn, topRow;
  struct { u16 width, flags, spacing; void *draw, *load, *save; } *columns;
  struct { u16 id, height; u32 data; u16 flags, unused; } *rows;
  struct { u8 style, font; i16 value; void *pointer; } *items;
  Field field;
} Table;

typedef struct { u16 id; char command; char *text; } MenuItem;
typedef struct { Window *window; Rect bounds; Window *behind; Rect titleBounds; char *title; u16 count; MenuItem *items; } Menu;

typedef struct {
  Window *window, *behind, *savedWindow, *behindStatus;
  u16 flags;
  i16 currentMenu, currentItem;
  i32 commandTick;
  i16 count;
  Menu *menus;
} MenuBar;

typedef struct { i16 type, first, last, maxWidth, kern, negativeDescent, width, height, widthsAt, ascent, descent, leading, rowWords; } Font;

typedef struct { u16 command; void *parameters; u16 flags; } LaunchInfo;
typedef struct { const u16 *dispatch; void *globals; u32 database; void *code; } LibraryEntry;

// Every program defines this, or `check` of check.h.
u32 PilotMain(u16 command, void *parameters, u16 flags);

#endif
