// The handheld's clock has no time zone. It counts seconds from the start of 1904, in 32 bits.
import { refuse } from "../checks.js";
import { MS_PER_SECOND } from "../clock.js";

const EPOCH_MS = Date.UTC(1904, 0, 1);
const MS_PER_MINUTE = 60_000;
const FORM = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d)(:\d\d)?)?$/;
const LAST_YEAR = 2031;

function localMs(): number {
  const now = new Date();
  return now.getTime() - now.getTimezoneOffset() * MS_PER_MINUTE;
}

/** The local time now, as the `date` option has it. */
export function dateNow(): string {
  return new Date(localMs()).toISOString().replace(/\..*/, "");
}

/** With no date, it is the local time now. */
export function secondsSince1904(date?: string): number {
  if (date === undefined) return Math.floor((localMs() - EPOCH_MS) / MS_PER_SECOND);
  const [, day, time = "00:00", seconds = ":00"] = (typeof date === "string" && FORM.exec(date)) || [];
  const moment = new Date(`${day}T${time}${seconds}Z`);
  // JavaScript takes 30 February for a day in March.
  const isReal = moment.getTime() >= EPOCH_MS && moment.toISOString().startsWith(`${day}T${time}`);
  if (!isReal || moment.getUTCFullYear() > LAST_YEAR)
    refuse("date", date, `a date from 1904 to ${LAST_YEAR} with no time zone, as in "2000-10-11T12:00:00"`);
  return (moment.getTime() - EPOCH_MS) / MS_PER_SECOND;
}
