import { ownValue } from "../../own-value";
import { refuse } from "../../refusal";
import { isMissing, textOf } from "../cells";
import type { ChannelRows } from "../channel-rows";
import { TEST_MEANINGS } from "../column-meanings";
import { markUsed } from "../roi/account";
import type { ReadingContext } from "../roi/estimates";
import { placeOf } from "../table/labelled-table";
import { type Header, has, isOnly, parseHeader, wordsBut } from "../vocabulary/header";
import { type Tag, is } from "../vocabulary/lexicon";
import type { TestColumn } from "./test-columns";

const TEST_KINDS = ["whole", "marginal"] as const;
type Kind = (typeof TEST_KINDS)[number];

export interface RowKind {
  /** Undefined when no words say. */
  isMarginal?: boolean;
  isNatural: boolean;
  isImmediate?: boolean;
}

/** Words that name a method or what was tested, and say nothing of how spend moved. */
const SILENT: Tag[] = [
  ...(["method", "natural", "test", "kind", "model", "effect", "incremental", "medium", "group", "market"] as const),
  ...(["count", "revenue", "spend", "period", "time", "filler", "comparison", "advertising", "channel"] as const),
];

/** What the words on each row say of its test: whether it is whole, natural, or blind to carryover. */
export function kindReader(
  table: ChannelRows,
  columns: TestColumn[],
  { choices, account }: ReadingContext,
): (row: number) => RowKind {
  const kinds = columns.filter(({ role }) => role === "kind");
  const free = columns.filter(({ role }) => role === undefined);
  const naturals = free.find(({ parsed }) => has(parsed, "natural"));
  const scopes = free.find(({ parsed }) => has(parsed, "scope"));
  const remarks = free.filter(({ holds }) => holds === "words");
  for (const column of kinds) markUsed(account, column, TEST_MEANINGS.kind);
  markUsed(account, naturals, "Natural experiment");
  markUsed(account, scopes, "Scope");
  return (row) => {
    const textIn = ({ cells }: TestColumn): string =>
      isMissing(cells[row]) || cells[row] === 0 ? "" : textOf(cells[row]);
    const answerIn = (column: TestColumn): Kind | undefined =>
      TEST_KINDS.find((kind) => kind === ownValue(choices.words, textIn(column)));
    const ask = (column: TestColumn): never =>
      refuse({
        code: "unknownTestKind",
        label: column.label,
        text: textIn(column),
        place: placeOf(table, row, column),
      });
    const said = kinds.map((column) => answerIn(column) ?? kindOf(parseHeader(textIn(column))));
    // A plain "whole" or "marginal" in one column settles what another leaves unclear.
    const stated = new Set(said.filter((kind) => kind === "whole" || kind === "marginal"));
    if (stated.size > 1 || (stated.size === 0 && said.includes("unclear")))
      ask(kinds.find((column, i) => said[i] === "unclear" || (said[i] && !answerIn(column))) ?? kinds[0]);
    const hint = stated.size > 0 ? undefined : remarks.find((column) => speaksOfScaling(parseHeader(textIn(column))));
    const [kind] = hint ? [answerIn(hint) ?? ask(hint)] : stated;
    return {
      isMarginal: kind && kind === "marginal",
      isNatural:
        kinds.some((column) => has(parseHeader(textIn(column)), "natural")) ||
        (naturals !== undefined && isYesIn(table, naturals, row)),
      isImmediate: scopes && has(parseHeader(textIn(scopes)), "immediate"),
    };
  };
}

/** A holdout or an on/off test is whole, and a change in spend is marginal. A method alone says neither. */
export function kindOf(words: Header): Kind | "unclear" | undefined {
  const { terms } = words;
  const endsAtZero = has(words, "toZero") || terms.some(({ text }, i) => text === "0" && terms[i - 1]?.text === "to");
  const isCutWhole = has(words, "cut") && terms.some(({ text }, i) => text === "100" && is(terms[i + 1], "percent"));
  if (endsAtZero || isCutWhole) return "whole";
  if (has(words, "partial")) return "marginal";
  const isMoved = has(words, "scaled", "raise", "cut", "change") && !isOnly(words, ["effect"], ...SILENT);
  // "50% off" is a cut, where a "10% holdout" is off for a tenth of the audience.
  const isPartlyOff = has(words, "share", "percent") && terms.some(({ text }) => text === "off");
  if (has(words, "switchedOff")) return isMoved || isPartlyOff ? "unclear" : "whole";
  if (isMoved) return "marginal";
  if (has(words, "whole")) return "whole";
  return wordsBut(words, ...SILENT, "number").length > 0 ? "unclear" : undefined;
}

/** In a remark, other words may be about anything, so only plain talk of a change in spend counts. */
function speaksOfScaling(words: Header): boolean {
  const isNamed = words.terms.some(({ text }) => ["scale up", "upweight", "downweight", "marginal"].includes(text));
  return (
    (isNamed || has(words, "scaled") || (has(words, "spend") && has(words, "raise", "cut"))) &&
    kindOf(words) !== "whole"
  );
}

function isYesIn(table: ChannelRows, column: TestColumn, row: number): boolean {
  const text = textOf(column.cells[row]);
  if (text === "1" || isOnly(parseHeader(text), ["yes"])) return true;
  if (isMissing(column.cells[row]) || text === "0" || isOnly(parseHeader(text), ["no"])) return false;
  return refuse({ code: "notYesOrNo", header: column.label, text, place: placeOf(table, row, column) });
}
