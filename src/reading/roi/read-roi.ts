import { checkLevel } from "../../bias/skewed-curve";
import { listOf, quote } from "../../format";
import { type Refused, attempt, refuse } from "../../refusal";
import { keyOf, textOf } from "../cells";
import { type Account, type Choices, markUsed } from "./account";
import { type Column, type Sheet, columnMeaning, keepRows, sheetOf } from "./columns";
import { speaksOfCosts, speaksOfReturns } from "./cost-words";
import { type ChannelDetails, detailsWithin } from "./details";
import type { Frame } from "./frame";
import { groupRows } from "./groups";
import { withLabelsFilled, withMeasureFromRows } from "./labels";
import type { Estimates, Layout, ReadingContext } from "./layout";
import { longDraws } from "./layouts/long-draws";
import { meridianMetrics } from "./layouts/meridian-metrics";
import { meridianTable } from "./layouts/meridian-table";
import { robyn } from "./layouts/robyn";
import { summary } from "./layouts/summary";
import { wideDraws } from "./layouts/wide-draws";
import { isCentre, isUncertainty } from "./meanings";
import { oneSlice } from "./slices";

/** The first that recognises a table reads it, so the particular come before the general. */
const LAYOUTS: Layout[] = [meridianMetrics, meridianTable, robyn, summary, longDraws, wideDraws];

export interface RoiTable extends Required<Estimates> {
  /** From the table's own prior rows. */
  priors?: Estimates | Refused;
  /** From columns such as Spend that stand in the table itself. */
  details: ChannelDetails[];
}

export interface RoiReading {
  account: Account;
  table: RoiTable | Refused;
}

/** Which rows to read from a table that has both, and whether unlabelled figures are costs. */
interface Purpose {
  distribution: "posterior" | "prior";
  expectsCosts: boolean;
}

/** Reads ROI per channel from any layout. The one reader behind the functions and the pane. */
export function readRoi(
  frame: Frame,
  choices: Choices = {},
  purpose: Purpose = { distribution: "posterior", expectsCosts: false },
): RoiReading {
  const account: Account = {
    columns: frame.columns.map(({ id, label }) => ({ id, label })),
    skipped: [...frame.skipped],
    pickers: [],
  };
  const table = attempt((): RoiTable => {
    if (choices.level !== undefined) checkLevel(choices.level);
    const whole = withLabelsFilled(sheetOf(frame, choices.meanings));
    // Named early, so that a table which still needs a pick is not called unrecognised.
    if (whole.columns.some(isCentre)) account.layout = layoutOf(whole).recognise(whole);
    const sheet = withMeasureFromRows(oneSlice(whole, choices, account));
    const { posterior, prior } = splitByDistribution(sheet, account);
    const wanted =
      purpose.distribution === "prior"
        ? (prior ?? (columnMeaning(sheet.columns, "distribution") ? undefined : asPrior(sheet)))
        : posterior;
    if (!wanted)
      refuse(
        `The table has no ${purpose.distribution} rows. Include the rows whose distribution is ${purpose.distribution}.`,
      );

    const context: ReadingContext = { choices, account, expectsCosts: purpose.expectsCosts };
    const { estimates, areCosts, notes = [] } = readLayout(wanted, context);
    if (estimates.length === 0)
      refuse("The table has headers but no channels under them. Include a row for each channel.");
    if (!areCosts) checkTitle(wanted);
    const priorContext: ReadingContext = {
      choices,
      account: { columns: [], skipped: [], pickers: [] },
      expectsCosts: areCosts,
    };
    return {
      estimates,
      areCosts,
      notes:
        frame.notes.length > 0
          ? [...notes, `Skipped, having no figures: ${listOf(frame.notes.map(quote), 3)}.`]
          : notes,
      priors: prior && prior !== wanted ? attempt(() => readLayout(prior, priorContext)) : undefined,
      details: detailsWithin(wanted, account),
    };
  });
  return { account, table };
}

function checkTitle({ title, columns }: Sheet): void {
  const saysRoi = ({ measure, label, cells }: Column): boolean =>
    measure === "roi" || speaksOfReturns(`${label} ${textOf(cells[0] ?? null)}`);
  if (speaksOfCosts(title) && !columns.some(saysRoi))
    refuse(
      `The title ${quote(title)} speaks of costs, and the headers do not. For costs, put CPA in the headers of the figures. For ROIs, put ROI there, or leave the title out.`,
    );
}

function layoutOf(sheet: Sheet): Layout {
  return LAYOUTS.find((layout) => layout.recognise(sheet)) ?? wideDraws;
}

function readLayout(sheet: Sheet, context: ReadingContext): Estimates {
  const layout = layoutOf(sheet);
  context.account.layout = layout.recognise(sheet);
  return layout.read(sheet, context);
}

/** In a table of priors, `Prior mean` and `Prior sd` are the figures themselves, whatever else stands beside them. */
function asPrior(sheet: Sheet): Sheet {
  const [mean, sd] = [columnMeaning(sheet.columns, "priorMean"), columnMeaning(sheet.columns, "priorSd")];
  if (!mean || !sd) return sheet;
  const labels = sheet.columns.filter(
    (column) => !isCentre(column) && !isUncertainty(column) && column !== mean && column !== sd,
  );
  return { ...sheet, columns: [...labels, { ...mean, meaning: "mean" }, { ...sd, meaning: "sd" }] };
}

function splitByDistribution(sheet: Sheet, account: Account): { posterior?: Sheet; prior?: Sheet } {
  const column = columnMeaning(sheet.columns, "distribution");
  const groups = groupRows(column?.cells ?? []);
  const [posterior, prior] = ["posterior", "prior"].map((key) => groups.find(({ name }) => keyOf(name) === key));
  if (!column || (!posterior && !prior)) return { posterior: sheet };
  const other = groups.find((group) => group !== posterior && group !== prior);
  if (other) refuse(`${quote(column.label)} holds ${quote(other.name)}. Each row must be prior or posterior.`);
  markUsed(account, column, "Prior or posterior");
  return {
    posterior: posterior && keepRows(sheet, posterior.rows),
    prior: prior && keepRows(sheet, prior.rows),
  };
}
