import { type Cell, isMissing } from "../cells";
import { looksLikeDates } from "../dates";
import { looksNumeric } from "../numbers";
import type { Frame, FrameColumn } from "./frame";
import { mentionsSlice, readHeader } from "./headers";
import { isFigure, isWords } from "./lines";
import { type ChosenMeaning, type Header, type Meaning, isCentre, isUncertainty } from "./meanings";

export interface Column extends FrameColumn, Header {
  holds: "figures" | "words" | "little";
  /** The user gave this meaning. */
  isChosen: boolean;
}

/** A frame whose columns have meanings. */
export interface Sheet extends Omit<Frame, "columns"> {
  columns: Column[];
}

const SAMPLED = 200;
const CHOSEN_RANK = -1;

/** Gives each column a meaning: the user's, else its header's, checked against what it holds. */
export function sheetOf(frame: Frame, chosen: Record<string, ChosenMeaning> = {}): Sheet {
  const columns = frame.columns.map((column): Column => {
    const holds = contentOf(column.cells, frame.blanksMayBeZero);
    const choice = Object.hasOwn(chosen, column.id) ? chosen[column.id] : undefined;
    return {
      ...column,
      ...(choice ? chosenHeader(choice, column) : inferred(column, holds)),
      holds,
      isChosen: choice !== undefined,
    };
  });
  // A bare "SD" or "Low" describes the nearest measure on its left, which may be a coefficient and not the ROI.
  let measure = columns.find((column) => isCentre(column))?.measure;
  for (const column of columns) {
    if (isCentre(column) && column.measure) measure = column.measure;
    else if (isCentre(column) || isUncertainty(column)) column.measure ??= measure;
  }
  return { ...frame, columns };
}

/** The best column with this meaning. */
export function columnMeaning(columns: Column[], meaning: Meaning): Column | undefined {
  return columns.filter((column) => column.meaning === meaning).sort((a, b) => a.rank - b.rank)[0];
}

/** The column of channel names: by its header, else the first column of words that means nothing else. */
export function nameColumn({ columns }: Sheet): Column | undefined {
  const isFree = ({ meaning, isChosen }: Column): boolean =>
    meaning === undefined || (meaning === "index" && !isChosen);
  return columnMeaning(columns, "name") ?? columns.find((column) => column.holds === "words" && isFree(column));
}

export function keepRows(sheet: Sheet, rows: number[]): Sheet {
  if (rows.length === sheet.positions.length) return sheet;
  const columns = sheet.columns.map((column) => ({ ...column, cells: rows.map((row) => column.cells[row]) }));
  return { ...sheet, columns, positions: rows.map((row) => sheet.positions[row]) };
}

function chosenHeader(choice: ChosenMeaning, column: FrameColumn): Header {
  if (choice === "cost") return { meaning: "mean", rank: CHOSEN_RANK, measure: "cost" };
  const header: Header = { meaning: choice, rank: CHOSEN_RANK };
  if (isCentre(header)) return { ...header, measure: "roi" };
  return isUncertainty(header) ? { ...header, share: readHeader(column.header).share } : header;
}

function inferred({ header, label, cells }: FrameColumn, holds: Column["holds"]): Header {
  const read = readHeader(header);
  const sample = cells.slice(0, SAMPLED).filter((cell) => !isMissing(cell));
  const areLabels = holds === "words" || sample.every((cell) => !looksNumeric(cell) || Number.isInteger(Number(cell)));
  if (read.meaning === "slice" && (areLabels || /^(date|ds)$/i.test(label))) return read;
  if ((read.meaning === undefined || read.meaning === "index" || read.meaning === "name") && looksLikeDates(cells, 2))
    return { meaning: "slice", rank: 20 };
  // A channel may well be called "Media" or "Market": then its column holds draws, not labels.
  if (!areLabels && (read.meaning === "slice" || read.meaning === "name")) return { rank: 0 };
  if (read.meaning !== undefined) return read;
  if (header !== null && holds === "figures" && areLabels && mentionsSlice(label))
    return { meaning: "slice", rank: 30 };
  const isId = areLabels && /^(row|obs|id)$/i.test(label);
  return isId || isCounter(sample) ? { meaning: "index", rank: 0 } : read;
}

function contentOf(cells: Cell[], blanksMayBeZero: boolean): Column["holds"] {
  const sample = cells.slice(0, SAMPLED);
  const figures = sample.filter((cell) => isFigure(cell) || (cell === 0 && !blanksMayBeZero)).length;
  const words = sample.filter((cell) => typeof cell === "boolean" || (isWords(cell) && !isFigure(cell))).length;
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
