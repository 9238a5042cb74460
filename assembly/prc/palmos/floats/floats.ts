// The floating-point calls since Palm OS 2. A compiler turns each operation into one. D2 says which,
// and a result of 64 bits goes to the address that is the first argument.
import { cpu } from "../../cpu/state";
import { crash } from "../../fault";
import { spend } from "../../kernel/task";
import { giveWord, readLong, readShort, writeLong } from "../../space/access";
import { Address } from "../../space/map";
import { Long, Rest } from "../types";
import {
  bitsOfDouble,
  bitsOfSingle,
  calculate,
  FRACTION_BITS,
  Operation,
  ROUNDING,
  Status,
  unit,
} from "./arithmetic";
import { giveDigits, isWritable, parseNumeral, writeNumeral } from "./numerals";

enum Call {
  Base10Info,
  ToText,
  FromText,
  CorrectedAdd,
  CorrectedSubtract,
  Version,
}

/** From the fourth on, most stand for the first of a run. */
enum Emulation {
  Round,
  GetStatus,
  SetStatus,
  WholeToSingle,
  WholeToDouble = 7,
  SingleToDouble = 11,
  DoubleToSingle,
  SingleToLongDouble,
  LongDoubleToSingle,
  DoubleToLongDouble,
  LongDoubleToDouble,
  SingleToWhole,
  DoubleToWhole = 21,
  CompareSingles = 25,
  CompareDoubles = 35,
  CalculateSingles = 45,
  CalculateDoubles = 50,
  End = 55,
}

// The bits of a conversion's place in its run.
const SIGNED = 1;
const WIDE = 2;

enum Order {
  Equal,
  Less,
  Greater,
  Unordered,
}

/** The first two comparisons give the order. Each of the others has a bit for each order that it is true of. */
const TRUTHS: StaticArray<u8> = [0, 0, 0b0001, 0b1110, 0b0010, 0b0011, 0b0100, 0b0101, 0b1000, 0b0111];

const VERSION = 0x02008000;
const OUT_OF_RANGE = 0x0681;
const ROUNDING_SHIFT = 4;
const USUAL_ACCURACY = 48;

const SIMPLE_CYCLES = 400;
const WRITE_CYCLES = 54000;
/** By operation, for singles and then for doubles. */
const OPERATION_CYCLES: StaticArray<u16> = [100, 600, 1000, 600, 1200, 150, 950, 2800, 950, 3400];

class Arguments {
  at: Address = 0;

  long(): i32 {
    this.at += 4;
    return readLong(this.at - 4);
  }

  wide(): i64 {
    const high = <i64>this.long();
    return (high << 32) | <i64>(<u32>this.long());
  }

  float(isDouble: bool = true): f64 {
    return isDouble ? reinterpret<f64>(this.wide()) : <f64>reinterpret<f32>(this.long());
  }

  whole(kind: i32): f64 {
    if (kind & WIDE) return kind & SIGNED ? <f64>this.wide() : <f64>(<u64>this.wide());
    return kind & SIGNED ? <f64>this.long() : <f64>(<u32>this.long());
  }
}

const next = new Arguments();

function giveWide(to: Address, bits: i64): Address {
  writeLong(to, <i32>(bits >> 32));
  writeLong(to + 4, <i32>bits);
  return to;
}

/** To an address, as a double, or else outright as a single. */
function giveFloat(to: Address, isDouble: bool, value: f64): i32 {
  return isDouble ? giveWide(to, bitsOfDouble(value)) : bitsOfSingle(value);
}

function exponentBits(value: f64): i32 {
  return <i32>((bitsOfDouble(value) << 1) >>> (FRACTION_BITS + 1));
}

/** A result that is so many bits smaller than the first number is taken for an error of rounding. */
function corrected(operation: Operation): f64 {
  const one = next.float();
  const result = calculate(operation, one, next.float());
  const accuracy = readShort(next.at) ? readShort(next.at) : USUAL_ACCURACY;
  spend(OPERATION_CYCLES[Emulation.CalculateDoubles - Emulation.CalculateSingles + operation]);
  return exponentBits(one) - exponentBits(result) > accuracy ? 0 : result;
}

function describe(isAsText: bool): i32 {
  const value = next.float();
  const to = next.long();
  // An infinity or a NaN is written as 0.
  if (isAsText && !Number.isFinite(value)) writeNumeral(to, 0);
  if (!isWritable(value)) return OUT_OF_RANGE;
  spend(WRITE_CYCLES);
  if (isAsText) writeNumeral(to, value);
  else {
    giveDigits(value, to, next.long());
    giveWord(next.long(), i32(value < 0));
  }
  return 0;
}

export function FlpDispatch(values: Rest): Long {
  const call = cpu.register<u16>(2);
  next.at = values;
  if (call > Call.Version) crash("it made a floating-point call that does not exist");
  if (call === Call.Version) return VERSION;
  if (call <= Call.ToText) return describe(call === Call.ToText);
  const to = next.long();
  if (call === Call.FromText) return giveFloat(to, true, parseNumeral(next.long()));
  return giveFloat(to, true, corrected(call === Call.CorrectedAdd ? Operation.Add : Operation.Subtract));
}

/** What does not fit becomes the nearest that does. */
function toWhole(kind: i32, isDouble: bool): i32 {
  const to = kind & WIDE ? next.long() : 0;
  const value = next.float(isDouble);
  const most = <u64>-1 >> ((kind & WIDE ? 0 : 32) + (kind & SIGNED));
  const least = kind & SIGNED ? ~(<i64>most) : 0;
  let whole: i64;
  if (!(abs(value) < <f64>most + 1)) unit.status |= Status.Invalid;
  if (Number.isNaN(value)) whole = kind & SIGNED ? least : most;
  else if (value >= <f64>most) whole = most;
  else if (value <= <f64>least) whole = least;
  else whole = value < 0 ? <i64>value : <i64>(<u64>value);
  return kind & WIDE ? giveWide(to, whole) : <i32>whole;
}

function compare(test: i32, isDouble: bool): i32 {
  const one = next.float(isDouble);
  const other = next.float(isDouble);
  const order =
    one === other ? Order.Equal : one < other ? Order.Less : one > other ? Order.Greater : Order.Unordered;
  return TRUTHS[test] ? (<i32>TRUTHS[test] >> order) & 1 : order;
}

function operate(operation: Operation, isDouble: bool): i32 {
  const to = isDouble ? next.long() : 0;
  if (operation === Operation.Negate)
    return isDouble ? giveWide(to, next.wide() ^ i64.MIN_VALUE) : next.long() ^ i32.MIN_VALUE;
  const one = next.float(isDouble);
  return giveFloat(to, isDouble, calculate(operation, one, next.float(isDouble)));
}

/** A long double is a double, but is passed by its address. */
function convert(call: Emulation): i32 {
  const isToDouble =
    call < Emulation.SingleToDouble
      ? call >= Emulation.WholeToDouble
      : call !== Emulation.DoubleToSingle && call !== Emulation.LongDoubleToSingle;
  const to = isToDouble ? next.long() : 0;
  if (call < Emulation.SingleToDouble)
    return giveFloat(to, isToDouble, next.whole(call - Emulation.WholeToSingle));
  if (call === Emulation.LongDoubleToSingle || call === Emulation.LongDoubleToDouble)
    next.at = readLong(next.at);
  const isFromSingle = call === Emulation.SingleToDouble || call === Emulation.SingleToLongDouble;
  return giveFloat(to, isToDouble, next.float(!isFromSingle));
}

export function FlpEmDispatch(values: Rest): Long {
  const call = cpu.register<u16>(2);
  next.at = values;
  if (call >= Emulation.End) crash("it made a floating-point call that does not exist");
  spend(
    call < Emulation.CalculateSingles ? SIMPLE_CYCLES : OPERATION_CYCLES[call - Emulation.CalculateSingles],
  );
  if (call >= Emulation.CalculateDoubles) return operate(call - Emulation.CalculateDoubles, true);
  if (call >= Emulation.CalculateSingles) return operate(call - Emulation.CalculateSingles, false);
  if (call >= Emulation.CompareDoubles) return compare(call - Emulation.CompareDoubles, true);
  if (call >= Emulation.CompareSingles) return compare(call - Emulation.CompareSingles, false);
  if (call >= Emulation.SingleToWhole)
    return toWhole(call - Emulation.SingleToWhole, call >= Emulation.DoubleToWhole);
  if (call >= Emulation.WholeToSingle) return convert(call);
  if (call === Emulation.SetStatus) unit.status = next.long();
  if (call !== Emulation.Round) return unit.status;
  // As on a Palm, this only ever sets bits.
  const rounding = (next.long() << ROUNDING_SHIFT) & ROUNDING;
  unit.status |= rounding;
  return rounding;
}
