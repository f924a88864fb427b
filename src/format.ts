const LONGEST_QUOTE = 40;

/** A bias or a share in words: 0.135 is "14%", 0.063 is "6.3%" and 0.00026 is "0.026%". */
export function formatPercent(fraction: number): string {
  const percent = fraction * 100;
  return `${Math.abs(percent) >= 10 ? Math.round(percent) : Number(percent.toPrecision(2))}%`;
}

/** Two percentages that are compared, with more digits where they would look equal: "13.6%" and "14.2%". */
export function formatPercents(first: number, second: number | undefined): [string, string] {
  if (second === undefined) return [formatPercent(first), ""];
  if (formatPercent(first) !== formatPercent(second) || first === second)
    return [formatPercent(first), formatPercent(second)];
  const decimals = (first * 100).toFixed(1) === (second * 100).toFixed(1) ? 2 : 1;
  return [`${(first * 100).toFixed(decimals)}%`, `${(second * 100).toFixed(decimals)}%`];
}

/** A probability to one decimal. It never rounds to a certainty: 0.9996 is "over 99.9%". */
export function formatProbability(probability: number): string {
  if (probability >= 0.9995) return "over 99.9%";
  if (probability < 0.0005) return "under 0.1%";
  return `${(probability * 100).toFixed(1)}%`;
}

/** A confidence or an interval's level, as it was typed: 0.975 is "97.5%". */
export function formatLevel(level: number): string {
  return `${Number((level * 100).toPrecision(6))}%`;
}

/** An ROI or any other quantity: two decimals, more below 0.1 and none from 1,000 up. */
export function formatNumber(value: number): string {
  const size = Math.abs(value);
  if (size >= 1e15) return value.toExponential(2);
  if (size >= 1000) return formatCount(Math.round(value));
  return size >= 0.1 || size === 0 ? value.toFixed(2) : String(Number(value.toPrecision(2)));
}

/** To three digits, since no amount here is known better. */
export function roundedAmount(amount: number): number {
  return Number(amount.toPrecision(3));
}

/** An amount to three digits: 91,573 is "91,600", or "€91,600" with a currency. */
export function formatMoney(amount: number, currency: string = ""): string {
  const size = roundedAmount(Math.abs(amount));
  const digits = size >= 100 || Number.isInteger(size) ? formatCount(size) : formatNumber(size);
  return `${amount < 0 ? "-" : ""}${currency}${/\p{L}$/u.test(currency) ? " " : ""}${digits}`;
}

/** A whole number with thousands separators. */
export function formatCount(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** "1 draw" or "4,000 draws". */
export function countOf(count: number, noun: string, plural: string = `${noun}s`): string {
  return `${formatCount(count)} ${count === 1 ? noun : plural}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function shorten(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1)}…` : text;
}

/** Keeps both ends, since long names often differ only in their last word. */
export function shortenInside(text: string, length: number): string {
  const end = Math.floor(length / 2) - 1;
  return text.length > length ? `${text.slice(0, length - end - 1)}…${text.slice(-end)}` : text;
}

/** A user's text inside a message, cut short so that the fix still fits. */
export function quote(text: string): string {
  return `"${shorten(text, LONGEST_QUOTE)}"`;
}

/** "a, b and c", or "a, b, c and 4 more" past `most` items. */
export function listOf(items: string[], most: number = 5): string {
  const shown = items.length > most ? [...items.slice(0, most), `${formatCount(items.length - most)} more`] : items;
  return shown.length > 1 ? `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}` : shown.join("");
}

/** `listOf` for users' texts, each in quotes. */
export function quotedList(texts: string[], most?: number): string {
  return listOf(texts.map(quote), most);
}

/** A spreadsheet's serial number of a day, as "2024-01-31". */
export function formatDate(serial: number): string {
  return new Date(Date.UTC(1899, 11, 30 + Math.floor(serial))).toISOString().slice(0, 10);
}

/** The command's option for one of the library's: `breakEven` is typed `--break-even`. */
export function flagOf(key: string): string {
  return `--${hyphenated(key)}`;
}

/** "perThousand" and "not supported" as they are typed: per-thousand and not-supported. */
export function hyphenated(text: string): string {
  return text.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`).replaceAll(" ", "-");
}
