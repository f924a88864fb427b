/** A year, a month from 1 and a day. */
export type DateParts = [year: number, month: number, day: number];

/** A date as written: settled, or three numbers whose order only the whole column can decide. */
export type DateText = { serial: number } | { numbers: [number, number, number]; dotted: boolean };

const DAY = 86_400_000;
const UNIX_EPOCH = 25_569;
const LONGEST_DATE = 60;
const TIME = /(?:t|,? +)\d{1,2}:\d\d(?::\d\d(?:[.,]\d+)?)? ?(?:[ap]m)? ?(?:z|utc|gmt)?(?:[+-]\d\d:?(?:\d\d)?)?$/;
/** pandas writes a week as 2024-01-01/2024-01-07. */
const PERIOD_END = /\/\d{4}-\d\d-\d\d$/;
const FILLER = /^(st|nd|rd|th|er|of|de|w|c|e|wc|we|week|ending|commencing|(mon|tue|wed|thu|fri|sat|sun)[a-z]*)$/;
const MONTH_LANGUAGES = ["en", "de", "fr", "es", "it", "nl", "pt"];

/** Excel's serial number for a day, or NaN when there is no such day. Two-digit years run from 1950 to 2049. */
export function serialOf([written, month, day]: DateParts): number {
  const year = written < 100 ? written + (written < 50 ? 2000 : 1900) : written;
  const date = new Date(Date.UTC(year, month - 1, day));
  const exists = year >= 1900 && year < 2200 && date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return exists ? date.getTime() / DAY + UNIX_EPOCH : NaN;
}

export function dateOf(serial: number): Date {
  return new Date((Math.floor(serial) - UNIX_EPOCH) * DAY);
}

/** Undefined when the text is not a date. A time of day is ignored. */
export function parseDateText(text: string): DateText | undefined {
  if (text.length > LONGEST_DATE || !/\d/.test(text)) return undefined;
  const tidy = plain(text).replace(/^'/, "").replace(PERIOD_END, "").replace(TIME, "");
  const period = /^(\d{4})[- ]?(?:q([1-4])|m(\d\d?))$/.exec(tidy);
  if (period)
    return settled(serialOf([Number(period[1]), period[2] ? 3 * Number(period[2]) - 2 : Number(period[3]), 1]));
  const week = /^(\d{4})[- ]?w(\d\d?)$/.exec(tidy);
  if (week) return settled(mondayOf(Number(week[1]), Number(week[2])));
  const yearFirst = /^(\d{4})(?:[-/.] ?(\d\d?)[-/.] ?(\d\d?)\.?|[-/](\d\d))$/.exec(tidy);
  if (yearFirst) {
    const [, year, month, day = 1, onlyMonth] = yearFirst;
    return settled(serialOf([Number(year), Number(month ?? onlyMonth), Number(day)]));
  }
  const open = /^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d\d|\d{4})$/.exec(tidy);
  if (open) return { numbers: [Number(open[1]), Number(open[3]), Number(open[4])], dotted: open[2] === "." };
  return withMonthName(tidy);
}

function withMonthName(text: string): DateText | undefined {
  const words = (text.match(/\p{L}+/gu) ?? []).filter((word) => !FILLER.test(word));
  const month = words.length === 1 ? monthNamed(words[0]) : undefined;
  if (month === undefined) return undefined;
  const numbers = text.match(/\d+/g) ?? [];
  const [first, second] = numbers.map(Number);
  const startsWithYear = numbers[0]?.length === 4;
  if (numbers.length === 1 && startsWithYear) return settled(serialOf([first, month, 1]));
  if (numbers.length !== 2) return undefined;
  return settled(serialOf(startsWithYear ? [first, month, second] : [second, month, first]));
}

let monthNames: string[] | undefined;

function monthNamed(word: string): number | undefined {
  if (word.length < 3) return undefined;
  monthNames ??= MONTH_LANGUAGES.flatMap((language) => {
    const format = new Intl.DateTimeFormat(language, { month: "long", timeZone: "UTC" });
    return Array.from({ length: 12 }, (_, month) => plain(format.format(Date.UTC(2001, month))));
  });
  const months = new Set(monthNames.flatMap((name, i) => (name.startsWith(word) ? [(i % 12) + 1] : [])));
  return months.size === 1 ? [...months][0] : undefined;
}

/** An ISO week's first day. Week 1 holds 4 January. */
function mondayOf(year: number, week: number): number {
  const fourth = serialOf([year, 1, 4]);
  return week >= 1 && week <= 53 ? fourth - ((dateOf(fourth).getUTCDay() + 6) % 7) + 7 * (week - 1) : NaN;
}

function settled(serial: number): DateText | undefined {
  return Number.isNaN(serial) ? undefined : { serial };
}

function plain(text: string): string {
  return text.trim().normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}
