import { FEWEST_DRAWS } from "../../bias/draws";
import { type Cell, type Table, isMissing, isNonZero, keyOf, textOf } from "../cells";
import { type ColumnMeaning, meaningChosen } from "../column-meanings";
import { looksLikeDates } from "../table/dates";
import { splitEstimate } from "../table/figures";
import type { LabelledColumn, LabelledTable } from "../table/labelled-table";
import { readTable } from "../table/read-table";
import { isFigure, isWords } from "../table/lines";
import { looksNumeric } from "../table/numbers";
import { STATISTIC_TAGS, has, parseHeader, wordsBut } from "../vocabulary/header";
import { mentionsSlice, readHeader } from "./headers";
import { type ChosenMeaning, type HeaderMeaning, MEANINGS, type Meaning, isCentre, isUncertainty } from "./meanings";

export interface MeantColumn extends LabelledColumn, HeaderMeaning {
  holds: "figures" | "words" | "little";
  /** The user gave this meaning. */
  isChosen: boolean;
  /** Whether its ROIs count conversions, where the whole file settles that. */
  countsConversions?: boolean;
}

/** A table whose columns have meanings. */
export type MeantTable = LabelledTable<MeantColumn>;

/** How many cells show what a column holds. */
export const SAMPLED = 200;
const CHOSEN_RANK = -1;

/** The table in a range, then any further ones. `isKey` says which kind of header marks the table that is wanted. */
export function tablesIn(range: Table, isKey: (header: HeaderMeaning) => boolean): LabelledTable[] {
  const known = new Map<Cell, HeaderMeaning>();
  const read = (cell: Cell): HeaderMeaning =>
    known.get(cell) ?? (known.set(cell, readHeader(cell)).get(cell) as HeaderMeaning);
  const { further, ...first } = readTable(range, {
    isKnown: (cell) => read(cell).meaning !== undefined && read(cell).measure !== "other",
    isKey: (cell) => isKey(read(cell)) && read(cell).measure !== "other",
    namesRows: (cell) => read(cell).meaning === "name",
    isAmount: (cell) => read(cell).meaning === "spend",
    isItem: isAllChannels,
    mayRunAcross: true,
  });
  return [first, ...further];
}

/** The model's own figures for all channels together, which are no subtotal to skip. */
export function isAllChannels(name: string): boolean {
  return /^(all(paid)?channels|portfolio)$/.test(keyOf(name));
}

/** Gives each column a meaning: the user's, else its header's, checked against what it holds. */
export function withMeanings(table: LabelledTable, chosen: Record<string, ColumnMeaning> = {}): MeantTable {
  const columns = table.columns.map((column): MeantColumn => {
    const holds = contentOf(column.cells, table.blanksMayBeZero);
    const choice = meaningChosen(MEANINGS, chosen, column);
    const meaning = choice ? chosenMeaning(choice, column) : inferredMeaning(column, holds);
    return { ...column, ...meaning, holds, isChosen: choice !== undefined };
  });
  return withLabelsFilled({ ...table, columns: withExtremesPaired(columns) });
}

/** The best column with this meaning. */
export function columnMeaning(columns: MeantColumn[], meaning: Meaning): MeantColumn | undefined {
  return columns.filter((column) => column.meaning === meaning).sort((a, b) => a.rank - b.rank)[0];
}

/** The column of channel names: by its header, else the first column of words that means nothing else. */
export function nameColumn({ columns }: MeantTable): MeantColumn | undefined {
  const free = columns.filter(
    ({ meaning, isChosen, holds }) =>
      holds === "words" && (meaning === undefined || (meaning === "index" && !isChosen)),
  );
  return columnMeaning(columns, "name") ?? free.find(({ label }) => !mentionsSlice(label)) ?? free[0];
}

/** Whether a column's cells hold an estimate with its uncertainty, as `1.3 (0.9, 1.8)` does. */
export function holdsPacked({ cells }: LabelledColumn): boolean {
  return cells
    .slice(0, SAMPLED)
    .some((cell) => typeof cell === "string" && looksNumeric(splitEstimate(cell)?.centre ?? null));
}

function chosenMeaning(choice: ChosenMeaning, { header }: LabelledColumn): HeaderMeaning {
  const { share, isShortest, subject, measure } = readHeader(header);
  const chosen: HeaderMeaning = { meaning: choice, rank: CHOSEN_RANK, share, isShortest };
  if (choice === "cost" || choice === "marginal") return { ...chosen, meaning: "mean", measure: choice, subject };
  if (isCentre(chosen)) return { ...chosen, measure: "roi", subject };
  return choice === "draws" && measure === "cost" ? { ...chosen, measure } : chosen;
}

function inferredMeaning(column: LabelledColumn, holds: MeantColumn["holds"]): HeaderMeaning {
  const { header, label, cells } = column;
  const read = readHeader(header);
  const sample = cells.slice(0, SAMPLED).filter((cell) => !isMissing(cell));
  const areLabels = holds === "words" || sample.every((cell) => !looksNumeric(cell) || Number.isInteger(Number(cell)));
  // A model's name may hold any word, as "Model B + ROI prior" does.
  const words = parseHeader(header);
  if (has(words, "model") && has(words, "prior", "spend", "hurdle", "margin") && holdsPacked(column))
    return { meaning: "mean", rank: 1.5, subject: wordsBut(words).join(" ") };
  if ((read.meaning === undefined || read.meaning === "interval" || read.meaning === "slice") && holdsPacked(column))
    return {
      ...read,
      meaning: "mean",
      rank: 1.5,
      measure: read.measure === "other" ? undefined : read.measure,
      subject: read.measure === "roi" ? read.subject : wordsBut(words, ...STATISTIC_TAGS).join(" "),
    };
  // "ROAS ± SE" heads estimates, and not their errors.
  if (isUncertainty(read) && holdsPacked(column)) return { ...read, meaning: "mean", rank: 1.5 };
  // bayestestR's "CI" holds the level.
  if (
    read.meaning === "interval" &&
    sample.every((cell) => cell === sample[0] && looksNumeric(cell)) &&
    read.share === undefined
  )
    return { meaning: "level", rank: 0 };
  // broom's "statistic" is a t value.
  if (read.meaning === "metric" && holds === "figures") return { meaning: "significance", rank: 0 };
  if (read.meaning === "slice" && (areLabels || /^(date|ds)$/i.test(label))) return read;
  if ((read.meaning === undefined || read.meaning === "index" || read.meaning === "name") && looksLikeDates(cells, 2))
    return { meaning: "slice", rank: 40 };
  // A channel may well be called "Media" or "Market": then its column holds draws, not labels.
  if (!areLabels && (read.meaning === "slice" || read.meaning === "name")) return { rank: 0 };
  // "Sales team" or "Target" over words is a label.
  const needsFigures = read.measure === "other" || (read.meaning === "breakEven" && read.rank > 0 && !read.measure);
  if (read.meaning !== undefined) return needsFigures && holds === "words" ? { rank: 0 } : read;
  if (header !== null && holds === "figures" && areLabels && mentionsSlice(label))
    return { meaning: "slice", rank: 50 };
  const isId = areLabels && /^(row|obs|id)$/i.test(label);
  return isId || isCounter(sample) ? { meaning: "index", rank: 0 } : read;
}

function contentOf(cells: Cell[], blanksMayBeZero: boolean): MeantColumn["holds"] {
  let [figures, words] = [0, 0];
  for (const cell of cells.slice(0, SAMPLED)) {
    if (isFigure(cell) || (cell === 0 && !blanksMayBeZero)) figures++;
    else if (typeof cell === "boolean" || isWords(cell)) words++;
  }
  return words > figures ? "words" : figures > 0 ? "figures" : "little";
}

/** Whole numbers in equal steps: from 0 or 1, or on past any plausible ROI, as iterations do after a warm-up. */
function isCounter(sample: Cell[]): boolean {
  const [first, second] = sample.slice(0, 2).map(Number);
  const step = second - first;
  if (sample.length <= 10 || !Number.isInteger(first) || !Number.isInteger(step) || step < 1) return false;
  const isCount = (step === 1 && (first === 0 || first === 1)) || Number(sample.at(-1)) > 100;
  return isCount && sample.every((cell, i) => Number(cell) === first + i * step);
}

/** Alone, `Min ROAS` is a hurdle. Beside `Max ROAS` it is a lower limit. */
function withExtremesPaired(columns: MeantColumn[]): MeantColumn[] {
  const keys = columns.map(({ header }) => keyOf(header));
  return columns.map((column, i) => {
    const [extreme] = /m(in|ax)(imum)?/.exec(keys[i]) ?? [];
    if (!extreme || column.isChosen || (column.measure !== "roi" && column.measure !== "cost")) return column;
    const isLow = extreme.startsWith("min");
    const isPaired = keys.includes(keys[i].replace(/m(in|ax)/, isLow ? "max" : "min"));
    return isPaired ? { ...column, meaning: isLow ? "low" : "high", subject: "" } : column;
  });
}

/** pandas writes a repeated label once, and leaves the cells under it empty. */
function withLabelsFilled(table: MeantTable): MeantTable {
  const [names, metrics, distributions] = (["name", "metric", "distribution"] as const).map((meaning) =>
    columnMeaning(table.columns, meaning),
  );
  const hasLevels = distributions !== undefined || new Set(metrics?.cells.filter(isWords).map(textOf)).size > 1;
  const labels = hasLevels
    ? [nameColumn(table), metrics, distributions]
    : names && headsBlocksOfDraws(names)
      ? [names]
      : [];
  // A model's name is often written once for its block of channels.
  const isSparse = ({ meaning, holds, cells }: MeantColumn): boolean =>
    meaning === "slice" && holds === "words" && isWords(cells[0]);
  const columns = table.columns.map((column) => {
    if (!labels.includes(column) && !isSparse(column)) return column;
    let above: Cell = null;
    const isEmpty = (cell: Cell): boolean =>
      labels.includes(column) ? isMissing(cell) || cell === 0 : !isNonZero(cell);
    return { ...column, cells: column.cells.map((cell) => (above = isEmpty(cell) ? above : cell)) };
  });
  return { ...table, columns };
}

function headsBlocksOfDraws({ cells }: MeantColumn): boolean {
  let last = -FEWEST_DRAWS;
  for (let row = 0; row < cells.length; row++) {
    if (!isNonZero(cells[row]) || isMissing(cells[row])) continue;
    if (row - last < FEWEST_DRAWS) return false;
    last = row;
  }
  return typeof cells[0] === "string" && cells.length - last >= FEWEST_DRAWS;
}
