// Floating point: the Fpl calls of Palm OS 1, and the IEEE 754 calls that replaced them.
#include "check.h"

typedef union { u64 bits; double value; struct { u32 high, low; }; } Double;
typedef union { u32 bits; float value; } Single;
typedef union { u64 bits; struct { u32 mantissa; i16 exponent; i8 sign; }; } Old;

static const char *const NUMERALS[] = {"0", "1", "-1", "0.5", "0.1", "3.14159", "100", "12345678", "123456789", "-0.00125", "1e10", "1.5e-7", "2.5E3", "+7", ".25", "9.99999999"};
static char text[40];

// Palm OS parses a little inexactly, so the last bits of a parsed number are left out of the log.
static void sayOld(Old number) {
  FplFToA(number.bits, text);
  say("%q", text);
}

static void old(void) {
  static const i32 WHOLE[] = {0, 1, -1, 7, 1000, -70000, 2147483647};
  static const char *const PAIRS[][2] = {{"1", "3"}, {"2.5", "-0.5"}, {"100", "100"}, {"0", "7"}, {"12345", "0.125"}};
  Old a, b, result;
  HEX(FplInit());
  for (i16 i = 0; i < COUNT(WHOLE); i++) {
    FplLongToFloat(&a, WHOLE[i]);
    add("FplLongToFloat(%ld), mantissa 0x%lx, exponent %d, sign %d, and back %ld: ", WHOLE[i], a.mantissa, a.exponent, a.sign, FplFloatToLong(a.bits));
    sayOld(a);
  }
  for (i16 i = 0; i < COUNT(NUMERALS); i++) {
    u32 digits;
    i16 exponent, sign;
    FplAToF(&a, NUMERALS[i]);
    FplBase10Info(a.bits, &digits, &exponent, &sign);
    add("FplAToF(%q), in base 10 %lu %d %d: ", NUMERALS[i], digits, exponent, sign);
    sayOld(a);
  }
  for (i16 i = 0; i < COUNT(PAIRS); i++) {
    FplAToF(&a, PAIRS[i][0]);
    FplAToF(&b, PAIRS[i][1]);
    void (*const operations[])(const void *, u64, u64) = {FplAdd, FplSub, FplMul, FplDiv};
    for (i16 operation = 0; operation < COUNT(operations); operation++) {
      operations[operation](&result, a.bits, b.bits);
      add("%s %c %s: ", PAIRS[i][0], "+-*/"[operation], PAIRS[i][1]);
      sayOld(result);
    }
  }
  FplAToF(&a, "-2.7");
  SHOW(FplFloatToLong(a.bits));
  FplAToF(&a, "3000000000");
  HEX(FplFloatToULong(a.bits));
  FplFree();
}

#define D(number) ((Double){.value = number}).bits
#define F(number) ((Single){.value = number}).bits
#define INFINITY __builtin_inf()
#define NAN __builtin_nan("")
// Logs a call whose result has 64 bits.
#define WIDE(call, ...) do { Double result; call(&result, __VA_ARGS__); say("%s(%s) = 0x%lx 0x%lx", #call, #__VA_ARGS__, result.high, result.low); } while (0)

static void numerals(void) {
  HEX(FlpVersion());
  for (i16 i = 0; i < COUNT(NUMERALS); i++) {
    Double number;
    u32 digits;
    i16 exponent, sign;
    FlpAToF(&number, NUMERALS[i]);
    FlpBase10Info(number.bits, &digits, &exponent, &sign);
    FlpFToA(number.bits, text);
    say("FlpAToF(%q) begins 0x%lx, in base 10 %lu %d %d, %q", NUMERALS[i], number.high, digits, exponent, sign, text);
  }
  TEXT((FlpFToA(D(2.0 / 3), text), text));
  HEX(FlpFToA(D(INFINITY), text));
  HEX(FlpFToA(D(NAN), text));
  WIDE(FlpCorrectedAdd, D(0.1), D(0.2), 0);
  WIDE(FlpCorrectedSub, D(0.1 + 0.2), D(0.3), 0);
}

static void arithmetic(void) {
  WIDE(_d_add, D(0.1), D(0.2));
  WIDE(_d_sub, D(1), D(1e-17));
  WIDE(_d_sub, D(5), D(5));
  WIDE(_d_mul, D(1.1), D(-1.1));
  WIDE(_d_mul, D(1e300), D(1e300));
  WIDE(_d_mul, D(1e-300), D(1e-15));
  WIDE(_d_div, D(1), D(3));
  WIDE(_d_div, D(-1), D(0));
  WIDE(_d_neg, D(2));
  HEX(_f_add(F(0.1), F(0.2)));
  HEX(_f_sub(F(1), F(3)));
  HEX(_f_mul(F(1e30), F(1e30)));
  HEX(_f_div(F(1), F(3)));
  HEX(_f_neg(F(2)));
}

static void conversions(void) {
  WIDE(_d_itod, -7);
  WIDE(_d_utod, 4000000000UL);
  WIDE(_d_lltod, -5000000000LL);
  WIDE(_d_ulltod, 5000000000ULL);
  WIDE(_f_ftod, F(0.1));
  WIDE(_d_dtoll, D(-5e9));
  WIDE(_d_dtoull, D(5e9));
  WIDE(_f_ftoll, F(-5e9));
  HEX(_f_itof(16777217));
  HEX(_f_utof(4000000000UL));
  HEX(_f_lltof(-5000000000LL));
  HEX(_d_dtof(D(0.1)));
  SHOW(_d_dtoi(D(2.9)));
  SHOW(_d_dtoi(D(-2.9)));
  HEX(_d_dtoi(D(1e20)));
  HEX(_d_dtou(D(4e9)));
  SHOW(_f_ftoi(F(-2.5)));
  HEX(_f_ftou(F(3e9)));
}

static void comparisons(void) {
  static const Double OTHERS[] = {{.value = 0}, {.value = 1}, {.value = 2}, {.value = NAN}};
  static i32 (*const DOUBLES[])(u64, u64) = {_d_cmp, _d_cmpe, _d_feq, _d_fne, _d_flt, _d_fle, _d_fgt, _d_fge, _d_fun, _d_for};
  static i32 (*const SINGLES[])(u32, u32) = {_f_cmp, _f_cmpe, _f_feq, _f_fne, _f_flt, _f_fle, _f_fgt, _f_fge, _f_fun, _f_for};
  say("cmp cmpe feq fne flt fle fgt fge fun for, as double/single");
  for (i16 i = 0; i < COUNT(OTHERS); i++) {
    add("1 against %c:", "012?"[i]);
    for (i16 test = 0; test < COUNT(DOUBLES); test++) add(" %ld/%ld", DOUBLES[test](D(1), OTHERS[i].bits), SINGLES[test](F(1), _d_dtof(OTHERS[i].bits)));
    say("");
  }
  SHOW(_d_feq(D(0.0), D(-0.0)));
}

void check(void) {
  old();
  numerals();
  arithmetic();
  conversions();
  comparisons();
}
