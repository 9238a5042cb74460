// For checking programs: define `check`, which logs what it finds. The log ends with the line "done".
#ifndef CHECK_H
#define CHECK_H
#include "palm.h"

void check(void);
// Optional: answers the launch codes other than the normal one.
u32 otherLaunch(u16 command, void *parameters, u16 flags);

// Logs a line. %d, %u, %x: 16 bits; %ld, %lu, %lx: 32 bits; %c; %s; %q: a quoted string or NULL; %r: a Rect *.
void say(const char *format, ...);
// Adds to the line that the next `say` ends.
void add(const char *format, ...);
void sayBytes(const char *name, const void *bytes, u16 count);

// Each logs an expression and its value.
#define SHOW(value) say("%s = %ld", #value, (i32)(value))
#define HEX(value) say("%s = 0x%lx", #value, (u32)(value))
#define TEXT(value) say("%s = %q", #value, (const char *)(value))
// Logs a statement, then runs it.
#define DO(statement) do { say("%s", #statement); statement; } while (0)
// The same, then handles the events that follow and calls the program's own `describe`.
#define STEP(statement) do { say("%s", #statement); statement; pump(); describe(); } while (0)

// These read a window's memory. Coordinates are those of the screen, or of the off-screen window.
u8 pixelOf(const Window *window, i16 x, i16 y);
void sayPixelsOf(const Window *window, const char *name, i16 x, i16 y, i16 width, i16 height);
void sayPixels(const char *name, i16 x, i16 y, i16 width, i16 height);
u32 checksum(i16 x, i16 y, i16 width, i16 height);
void clearScreen(void);

// Queue input, in the screen's coordinates. EvtGetPen gives the last point queued, so queue one tap at a time.
void penAt(i16 x, i16 y);
void penUp(void);
void tap(i16 x, i16 y);
void press(u16 character, u16 modifiers);
void type(const char *text);

void sayEvent(const Event *event);
// Runs the usual event loop, logging each event, until none is left.
void pump(void);
// The same, with the pen held down until an event of this type comes.
void holdUntil(i16 x, i16 y, u16 type);
// Drops the events that are waiting.
void drain(void);

// Palm OS stops if an event is dispatched to a form with no handler.
u8 handleNothing(Event *event);
// Each makes the form active, with that handler. The second also draws it.
Form *loadForm(u16 id);
Form *openForm(u16 id);
// An object of the active form.
void *object(u16 id);
// Defines the font resource with this id as the font OWN_FONT.
void defineFont(u16 id);

#endif
