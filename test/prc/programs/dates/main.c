// Dates and times.
#include "check.h"

#define DATE(year, month, day) ((u16)((year) - 1904) << 9 | (month) << 5 | (day))
#define DAY 86400L
enum { DATE_FORMATS = 16, TIME_FORMATS = 9, BY_DAY = 0 };

static void sayDate(u16 date) { say("%d-%d-%d", (date >> 9) + 1904, date >> 5 & 15, date & 31); }
static void sayTime(DateTime *t) { say("%d-%d-%d %d:%d:%d, weekday %d", t->year, t->month, t->day, t->hour, t->minute, t->second, t->weekDay); }

static void converting(void) {
  static const u32 SECONDS[] = {0, DAY - 1, 59 * DAY, 60 * DAY, 366 * DAY, 2082844800, 3034627199UL, 3054110400UL, 4039286399UL};
  static const i32 STEPS[] = {0, 1, -1, 18, 19, -11, 366, -3000, 20000, -40000};
  DateTime time;
  u16 date;
  for (i16 i = 0; i < COUNT(SECONDS); i++) {
    TimSecondsToDateTime(SECONDS[i], &time);
    add("%lu seconds, and back %lu: ", SECONDS[i], TimDateTimeToSeconds(&time));
    sayTime(&time);
    DateSecondsToDate(SECONDS[i], &date);
    add("  day %lu: ", DateToDays(date));
    sayDate(date);
    DateDaysToDate(SECONDS[i] / DAY, &date);
    add("  from days: ");
    sayDate(date);
  }
  for (i16 i = 0; i < COUNT(STEPS); i++) {
    date = DATE(2000, 2, 11);
    DateAdjust(&date, STEPS[i]);
    add("2000-2-11 and %ld days: ", STEPS[i]);
    sayDate(date);
    time = (DateTime){59, 59, 23, 31, 12, 1999, 5};
    TimAdjust(&time, STEPS[i] * 61);
    add("the end of 1999 and %ld seconds: ", STEPS[i] * 61);
    sayTime(&time);
  }
  for (i16 month = 1; month <= 12; month++)
    say("month %d: %d or %d days; the 1st is weekday %d; DayOfMonth %d %d %d", month, DaysInMonth(month, 1999), DaysInMonth(month, 2000), DayOfWeek(month, 1, 2000),
        DayOfMonth(month, 1, 2000), DayOfMonth(month, 23, 2000), DayOfMonth(month, 29, 2000));
  SHOW(DayOfWeek(1, 1, 1904));
  SHOW(DayOfWeek(12, 31, 2031));
}

static void formatting(void) {
  static const u8 TIMES[][2] = {{0, 0}, {9, 5}, {12, 0}, {23, 59}};
  char text[40];
  for (u8 format = 0; format < DATE_FORMATS; format++) {
    DateToAscii(3, 7, 2001, format, text);
    add("date format %d: %q", format, text);
    DateToAscii(12, 31, 1995, format, text);
    add(" %q", text);
    DateToDOWDMFormat(10, 11, 2000, format, text);
    say(" %q", text);
  }
  for (u8 format = 0; format < TIME_FORMATS; format++) {
    add("time format %d:", format);
    for (i16 i = 0; i < COUNT(TIMES); i++) TimeToAscii(TIMES[i][0], TIMES[i][1], format, text), add(" %q", text);
    say("");
  }
}

static void clock(void) {
  SHOW(SysTicksPerSecond());
  u32 seconds = TimGetSeconds(), ticks = TimGetTicks();
  HEX(SysTaskDelay(250));
  SHOW((TimGetTicks() - ticks + 5) / 10);
  SHOW(TimGetSeconds() - seconds == 2 || TimGetSeconds() - seconds == 3);
}

static void picking(void) {
  i16 month = 10, day = 11, year = 2000;
  tap(80, 100);
  SHOW(SelectDay(BY_DAY, &month, &day, &year, "Pick") != 0);
  say("picked %d-%d-%d", year, month, day);
  drain();
  tap(20, 152);
  SHOW(SelectDayV10(&month, &day, &year, "Pick") != 0);
  say("after Cancel %d-%d-%d", year, month, day);
}

void check(void) {
  converting();
  formatting();
  clock();
  picking();
}
