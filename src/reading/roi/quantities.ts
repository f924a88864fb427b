import { LIMITS, checkLimit } from "../../limits";
import { refuse } from "../../refusal";
import { type Cell, isKnownNumbers, keyOf, textOf } from "../cells";
import { type UncertaintyColumns, roughly, typicalSize, uncertaintyAmong } from "../table/figures";
import { has, hasUnknownWords, isOnly, parseHeader, saysPercent, wordsBut } from "../vocabulary/header";
import type { NumberKind } from "../table/numbers";
import type { Statistic } from "../vocabulary/statistics";
import type { ReadingChoices } from "./account";
import { type MeantColumn, type MeantTable, SAMPLED, columnMeaning, holdsPacked } from "./columns";
import { mentionsSpend, readHeader } from "./headers";
import { type Measure, isCentre, isMarginal, isUncertainty } from "./meanings";

/** The columns that describe one thing, such as the ROI or the marginal ROI. */
export interface Quantity extends UncertaintyColumns<MeantColumn> {
  /** Undefined when no header says. */
  measure?: Measure;
  /** The mean, or else the median. */
  centre: MeantColumn;
  median?: MeantColumn;
  hasUncertainty: boolean;
  columns: MeantColumn[];
}

/** What a table says of the scale of its figures. */
export interface Units {
  kind: NumberKind;
  /** It says so outright, so that large figures raise no doubt. */
  areStated: boolean;
}

/** The columns of one quantity, led by the first that holds an estimate of it. */
type Group = MeantColumn[];

/** Wide draws may have an ROI, a marginal ROI, a cost and more for each channel. */
const MOST_ESTIMATES = 5 * LIMITS.channels.most;
const PREFERRED: (Measure | undefined)[] = ["roi", undefined, "coefficient", "cost"];
const MULTIPLE = /[([]\s*[x×]\s*[)\]]|^\s*[x×]\s*$|\s[x×]$|\bmultiples?\b/i;
/** Under a percent header, figures that are all below this may be ratios in cells formatted as percentages. */
const FEWEST_POINTS = 10;

/** Groups the columns by what they describe. A bare `SD` or `Median` describes the nearest estimate on its left. */
export function quantitiesIn({ columns }: MeantTable): Quantity[] {
  const centres = columns.filter(isCentre);
  const count = centres.length + columns.filter(isUncertainty).length;
  if (count > MOST_ESTIMATES) checkLimit("channels", count);
  const groups: Group[] = [];
  const groupOf = new Map<MeantColumn, Group>();
  for (const column of centres) {
    const left = namesStatisticOnly(column)
      ? groups.findLast(([first]) => describes(column, first, groups))
      : undefined;
    const isTaken = left?.some((other) => other.meaning === column.meaning && other.rank === column.rank);
    const same = groups.find(([first]) => first.measure === column.measure && haveSameSubject(first, column));
    const group = (isTaken ? same : (left ?? same)) ?? [];
    if (group.push(column) === 1) groups.push(group);
    groupOf.set(column, group);
  }
  columns.forEach((column, place) => {
    if (!isUncertainty(column)) return;
    const byNearness = [...columns.slice(0, place).reverse(), ...columns.slice(place)];
    ownerOf(column, [
      ...new Set(byNearness.map((other) => groupOf.get(other)).filter((group) => group !== undefined)),
    ])?.push(column);
  });
  return groups.map(quantityOf);
}

/** The group that an sd or a limit belongs to. `groups` run leftward from it, and then rightward. */
function ownerOf(column: MeantColumn, groups: Group[]): Group | undefined {
  const nearest = (fits: (centre: MeantColumn) => boolean): Group | undefined =>
    groups.find(([centre]) => fits(centre));
  const { measure, subject, isChosen } = column;
  if (isChosen) return nearest((centre) => centre.isChosen) ?? nearest((centre) => PREFERRED.includes(centre.measure));
  if (!measure) return nearest((centre) => describes(column, centre, groups));
  // "Vendor A SD" names no measure of its own, and "Marginal SD" does not say whether of an ROI or of a cost.
  const sharesMeasure = (centre: MeantColumn): boolean =>
    centre.measure === measure ||
    (measure === "other" && subject !== "") ||
    (measure === "marginal" && isMarginal(centre));
  const named = nearest((centre) => haveSameSubject(centre, column) && sharesMeasure(centre));
  if (named || subject) return named;
  // "ROI SD" goes with "MMM ROI", or else with a plain "Mean".
  return (
    nearest((centre) => centre.measure === measure) ??
    nearest((centre) => !centre.measure && PREFERRED.includes(measure))
  );
}

/** A `Mean` may be of the estimate on its left, where a `Value` or an `Estimate` stands for itself. */
function namesStatisticOnly({ header, measure, subject }: MeantColumn): boolean {
  return !measure && !subject && parseHeader(header).statistic !== undefined;
}

function haveSameSubject(a: MeantColumn, b: MeantColumn): boolean {
  return (a.subject ?? "") === (b.subject ?? "");
}

/** The quantity to judge: the ROI where there is one. Undefined when no column holds an estimate that could be one. */
export function mainQuantity(quantities: Quantity[]): Quantity | undefined {
  const [first, ...others] = rivalQuantities(quantities);
  if (others.length > 0) {
    const columns = [first, ...others].slice(0, 20).map(({ centre: { id, label } }) => ({ id, label }));
    refuse({ code: "severalEstimates", columns });
  }
  return first;
}

/** The quantities with an equal claim to be judged, as a column for each vendor has. */
export function rivalQuantities(quantities: Quantity[]): Quantity[] {
  const chosen = quantities.find(({ centre }) => centre.isChosen && !isMarginal(centre));
  if (chosen) return [chosen];
  const eligible = quantities.filter(({ measure, centre }) => PREFERRED.includes(measure) && !isFromElsewhere(centre));
  // Beside the model's plain ROI, a bare SD after another estimate could be meant for either, so that one must name its own.
  const isPlain = ({ centre }: Quantity): boolean => !centre.subject || isOnly(parseHeader(centre.subject), ["model"]);
  const hasPlain = eligible.some(
    (quantity) => quantity.measure === "roi" && isPlain(quantity) && !quantity.hasUncertainty,
  );
  const isOwn = (quantity: Quantity): boolean =>
    quantity.measure === "cost" ||
    (quantity.measure === "roi" &&
      (isPlain(quantity) ||
        holdsPacked(quantity.centre) ||
        quantity.columns.filter(({ subject }) => subject).length > 1));
  const canJudge = eligible.filter((quantity) => quantity.hasUncertainty && (!hasPlain || isOwn(quantity)));
  const pool = canJudge.length > 0 ? canJudge : eligible;
  const best = PREFERRED[Math.min(...pool.map(({ measure }) => PREFERRED.indexOf(measure)))];
  // Some models' headers say ROI and some do not.
  const isModel = ({ measure, centre }: Quantity): boolean =>
    best === "roi" && !measure && holdsPacked(centre) && readHeader(centre.header).measure !== "other";
  const alike = pool.filter((quantity) => quantity.measure === best || isModel(quantity));
  const plain = alike.find(({ centre }) => !centre.subject);
  if (plain && canJudge.length === 0) return [plain];
  // A test's or a prior's ROI beside the model's is no other model.
  const modelled = alike.filter(
    ({ centre }) => !isOnly(parseHeader(centre.subject ?? ""), ["test", "prior"], "effect"),
  );
  return modelled.length > 0 ? modelled : alike;
}

/** An attributed, platform or true ROI stands beside the model's for comparison. */
export function isFromElsewhere({ subject = "", isChosen }: MeantColumn): boolean {
  const header = parseHeader(subject);
  return !isChosen && has(header, "attributed") && !has(header, "model", "prior");
}

/**
 * The marginal figure whose qualifier fits the `main` estimate's: `cal_mroi` goes with `cal_roi`. It refuses where that
 * leaves a choice, or one whose other words are not understood.
 */
export function marginalQuantity(quantities: Quantity[], areCosts: boolean, main?: MeantColumn): Quantity | undefined {
  const all = quantities.filter(({ measure }) => measure === (areCosts ? "marginalCost" : "marginal"));
  const having = (subject = ""): Quantity[] => all.filter(({ centre }) => (centre.subject ?? "") === subject);
  const isAnothers = ({ centre }: Quantity): boolean =>
    isFromElsewhere(centre) || quantities.some((other) => !isMarginal(other) && haveSameSubject(other.centre, centre));
  const others = all.filter((quantity) => !isAnothers(quantity));
  const fitting = [all.filter(({ centre }) => centre.isChosen), having(main?.subject), having()].find(
    ({ length }) => length > 0,
  );
  if (fitting) return fitting[0];
  const [first, second] = others;
  const isUnderstood =
    first && wordsBut(parseHeader(first.centre.subject ?? ""), "model", "time", "current").length === 0;
  if (first && (second || !isUnderstood))
    refuse({ code: "mayBeMarginal", columns: others.slice(0, 20).map(({ centre: { id, label } }) => ({ id, label })) });
  return first;
}

/** A bare SD goes with the estimate on its left. Position must not choose, where another figure there could be the ROI. */
export function checkOwnUncertainty({ columns }: MeantTable, main: Quantity): void {
  const spread = main.sd ?? main.low ?? main.interval;
  if (!spread || spread.measure || spread.subject || spread.isChosen || main.centre.isChosen) return;
  const left = columns.slice(0, columns.indexOf(spread)).filter(({ holds }) => holds === "figures");
  const couldBeRoi = (column: MeantColumn | undefined): column is MeantColumn =>
    column !== undefined &&
    !column.isChosen &&
    !main.columns.includes(column) &&
    Math.abs(sizeOf(column) - sizeOf(main.centre)) < Math.log(10);
  const [last, earlier] = [left.at(-1), left.at(-2)];
  const isUnknown = couldBeRoi(last) && !last.meaning && hasUnknownWords(parseHeader(last.header));
  const isRival =
    last === main.centre &&
    hasUnknownWords(parseHeader(last.header)) &&
    couldBeRoi(earlier) &&
    isCentre(earlier) &&
    earlier.measure === "roi" &&
    !isFromElsewhere(earlier);
  const other = isUnknown ? last : isRival ? earlier : undefined;
  if (other)
    refuse({ code: "severalEstimates", columns: [other, main.centre].map(({ id, label }) => ({ id, label })) });
}

/** A header, a row of units or a title that says percent makes the whole of `columns` percentage points. */
export function unitsOf(table: MeantTable, columns: MeantColumn[], { units }: ReadingChoices): Units {
  if (units) return { kind: units === "percent" ? "points" : "any", areStated: true };
  const headings = columns.flatMap(({ label, unit }) => [label, unit]);
  const titles = [...table.titles, ...table.notes].flatMap((row) => row.map(textOf));
  const samples = columns.map((column) => column.cells.slice(0, SAMPLED));
  const texts = columns.flatMap(({ cells }, i) =>
    isKnownNumbers(cells) ? [] : samples[i].filter((cell) => typeof cell === "string"),
  );
  const carry = (unit: RegExp): boolean => texts.some((text) => unit.test(text));
  if (carry(/\d\s*%/)) return { kind: percentKindOf(samples.flat(), ""), areStated: true };
  if (carry(/\d\s*[x×]/i) || headings.some((text) => MULTIPLE.test(text))) return { kind: "any", areStated: true };
  const where = headings.find(saysPercent) ?? titles.find(speaksOfPercentUnits);
  if (where === undefined) return { kind: "any", areStated: titles.some((text) => MULTIPLE.test(text)) };
  return { kind: percentKindOf(samples.flat(), where), areStated: true };
}

/** How to read cells under a `heading` that says percent. Small figures there may be ratios formatted as percentages. */
export function percentKindOf(cells: Cell[], heading: string): NumberKind {
  const hasSign = (cell: Cell): boolean => typeof cell === "string" && cell.includes("%");
  if (cells.some((cell) => !hasSign(cell) && Math.abs(roughly(cell)) > FEWEST_POINTS)) return "points";
  return cells.some(hasSign) ? "any" : refuse({ code: "percentOrRatio", text: heading });
}

/** Not "90 percent interval", nor a title about something else that is a percentage. */
function speaksOfPercentUnits(title: string): boolean {
  return (
    saysPercent(title.replace(/\d\s*per ?cent/gi, "")) &&
    !/marg|share|\bgm\b|growth|change|interval|confidence|% of (total|budget)/i.test(title)
  );
}

/**
 * Whether a bare statistic can belong to `centre`. An amount such as revenue may only happen to stand between the ROI
 * and its SD, so it takes the column only if their sizes agree better.
 */
function describes(bare: MeantColumn, centre: MeantColumn, groups: Group[]): boolean {
  if (isFromElsewhere(centre) && groups.length > 1) return false;
  if (centre.measure !== "other") return true;
  if (mentionsSpend(centre.label)) return false;
  const size = sizeOf(bare) + (bare.meaning === "sd" ? Math.log(5) : 0);
  const distance = (column: MeantColumn): number => Math.abs(sizeOf(column) - size);
  return !groups.some(([first]) => first.measure !== "other" && distance(first) < distance(centre));
}

function sizeOf(column: MeantColumn): number {
  return Math.log(typicalSize(column));
}

function quantityOf(columns: MeantColumn[]): Quantity {
  const chosen = (column: MeantColumn): boolean =>
    column.isChosen || !columns.some((other) => other.isChosen && other.meaning === column.meaning);
  const [mean, median] = [columnMeaning(columns, "mean"), columnMeaning(columns, "median")];
  const centre = (median?.isChosen && !mean?.isChosen ? median : (mean ?? median)) as MeantColumn;
  const measure = columns.find((column) => column.measure)?.measure;
  const spreads = columns.filter((column) => isUncertainty(column) && chosen(column));
  const uncertainty =
    measure === "other"
      ? {}
      : uncertaintyAmong(spreads, ({ meaning, share }) => ({ statistic: meaning as Statistic, share }));
  const hasUncertainty = holdsPacked(centre) || Object.values(uncertainty).some(Boolean);
  return {
    ...uncertainty,
    measure: centre.measure ?? (measure === "other" ? undefined : measure),
    centre,
    median,
    hasUncertainty,
    columns,
  };
}

/** `ROAS` and `iROAS` say the same of themselves, so where their figures differ neither may win by its place. */
export function checkOneCentre({ centre, columns, measure }: Quantity): void {
  const kindOf = ({ header }: MeantColumn): string =>
    (["roas", "incremental"] as const).map((tag) => has(parseHeader(header), tag)).join();
  const rival = columns.find(
    (other) =>
      other.meaning === centre.meaning &&
      other.measure === centre.measure &&
      (other.rank === centre.rank || kindOf(other) !== kindOf(centre)) &&
      other.cells.some((cell, row) => cell !== centre.cells[row]),
  );
  if (!rival || centre.isChosen || !centre.measure) return;
  const both = [centre, rival].map(({ id, label }) => ({ id, label }));
  refuse(
    isMarginal({ measure }) ? { code: "mayBeMarginal", columns: both } : { code: "severalEstimates", columns: both },
  );
}

/** Two columns under one header, as when tables stand side by side: taking the first would be a guess. */
export function checkNoTwin(column: MeantColumn | undefined, among: MeantColumn[]): void {
  // ToolPak repeats its limits, and an interval's level says which pair is meant.
  if (!column || column.isChosen || column.share !== undefined) return;
  const twin = among.find(
    (other) =>
      other !== column &&
      other.meaning === column.meaning &&
      keyOf(other.header) === keyOf(column.header) &&
      other.cells.some((cell, row) => textOf(cell) !== textOf(column.cells[row])),
  );
  if (twin) refuse({ code: "twinColumns", label: column.label, ids: [column.id, twin.id] });
}
