import { parseHeader } from "../vocabulary/header";
import { CURRENCIES } from "../vocabulary/units";

export type DecimalMark = "." | ",";

/** A number written as text, such as `1 320,5`, `$1,200`, `132%`, `1.3x` or `(0.4)`. */
export interface NumberText {
  /** Its value under each decimal mark that it can be read with. `1,200` has two; `1,32` has one. */
  values: Partial<Record<DecimalMark, number>>;
  /** The decimal mark that its unit makes likely: prices seldom have three decimals, and multiples no thousands. */
  likelyMark?: DecimalMark;
  /** Whether it separates thousands beyond doubt, as `1,200.5` does. */
  grouped: boolean;
  /** What it says that it is: `132%` or `1.3x`. */
  unit?: "percent" | "multiple";
  /** The 1,000 of `400k`, which its values leave out. */
  scale?: number;
  currency?: string;
}

const LONGEST_NUMBER = 64;
const CURRENCY_CODES = CURRENCIES.flatMap(([code]) => (code.length === 3 ? code : [])).join("|");
const CURRENCY = String.raw`(?:[A-Z]{0,2}\p{Sc}|${CURRENCY_CODES}|kr\.?|zł)`;
const SHAPE = new RegExp(
  String.raw`^([+-]?) ?(${CURRENCY})? ?([+-]?)([\d.,' ]*\d[.,]?)(e[+-]?\d+)? ?(?:(k|m[mn]?|bn?|mio|tsd|mrd|[mb]illion|thousand)\.? ?)?(%|x|×|${CURRENCY})?(-?)$`,
  "iu",
);
/** Draws stored as text: bare, and with too many or too few decimals to be thousands. */
const PLAIN_DECIMAL = /^-?\d{1,15}[.,](?:\d{1,2}|\d{4,40})$/;
/** A quick way to tell most words from numbers. */
const STARTS_LIKE_NUMBER = /^[^\p{L}\d]*(\p{L}{1,2}\p{Sc}|\p{L}{2,3})?[^\p{L}\d]*[\d０-９]/u;
const DIGITS: Record<DecimalMark, RegExp> = {
  ".": /^(\d*|[1-9]\d{0,2}([,' ])\d{3}(\2\d{3})*|[1-9]\d?(,\d\d)+,\d{3})(\.\d*)?$/,
  ",": /^(\d*|[1-9]\d{0,2}([.' ])\d{3}(\2\d{3})*)(,\d+)?$/,
};

/** Undefined when the text is not a number. */
export function parseNumberText(text: string): NumberText | undefined {
  if (PLAIN_DECIMAL.test(text))
    return {
      values: text.includes(",") ? { ",": Number(text.replace(",", ".")) } : { ".": Number(text) },
      grouped: false,
    };
  if (!STARTS_LIKE_NUMBER.test(text)) return undefined;
  const trimmed = text.trim().replace(/[！-～]/g, (wide) => wide.normalize("NFKC"));
  if (trimmed.length > LONGEST_NUMBER) return undefined;
  // Stars mark significance or a footnote.
  const tidy = trimmed
    .replace(/ ?\*{1,3}$/, "")
    .replace(/[−–]/g, "-")
    .replace(/\s/g, " ")
    .replace(/’/g, "'")
    .replace(/^'/, "");
  const bracketed = /^([^\d(]*)\((.*)\)$/.exec(tidy);
  const parts = SHAPE.exec(bracketed ? `-${bracketed[1]}${bracketed[2].trim()}` : tidy);
  if (!parts) return undefined;
  const [, outerSign, prefix = "", innerSign, digits, exponent = "", size = "", suffix = "", trailingSign] = parts;
  const sign = outerSign + innerSign + trailingSign;
  if (sign.length > 1 || (size && /^[%x×]$/i.test(suffix))) return undefined;

  const values: NumberText["values"] = {};
  for (const mark of [".", ","] as const) {
    if (!DIGITS[mark].test(digits)) continue;
    const plain = digits.replace(mark === "." ? /[,' ]/g : /[.' ]/g, "").replace(",", ".");
    const value = Number(sign + plain + exponent) / (suffix === "%" ? 100 : 1);
    if (Number.isFinite(value)) values[mark] = value;
  }
  if (values["."] === undefined && values[","] === undefined) return undefined;
  const unit = suffix === "%" ? "percent" : /^[x×]$/i.test(suffix) ? "multiple" : undefined;
  const likelyMark =
    unit === "multiple" ? (digits.includes(",") ? "," : ".") : likelyMarkOf(prefix || (unit ? "" : suffix), digits);
  const currency = prefix || (unit ? "" : suffix);
  return {
    values,
    likelyMark,
    grouped: /[.,].*[.,]/.test(digits),
    unit,
    scale: size ? parseHeader(`in ${size}`).scale : undefined,
    currency: currency ? parseHeader(currency).currency : undefined,
  };
}

function likelyMarkOf(currency: string, digits: string): DecimalMark | undefined {
  if (currency === "") return undefined;
  return digits.includes(".") && /€|EUR|kr|zł/i.test(currency) ? "," : ".";
}
