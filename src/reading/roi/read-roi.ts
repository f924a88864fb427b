import { FEWEST_DRAWS } from "../../bias/draws";
import { checkLevel } from "../../bias/skewed-curve";
import { type Refused, attempt, isRefused, refuse } from "../../refusal";
import { isMissing, textOf } from "../cells";
import { holdsRegionalSales, kindOfTable } from "../table-kind";
import { type ReadingAccount, type ReadingChoices, newAccount } from "./account";
import { type MeantColumn, type MeantTable, columnMeaning, nameColumn } from "./columns";
import { type ChannelDetails, detailsWithin } from "./details";
import type { Estimates, ReadingContext } from "./estimates";
import { measureIn } from "./headers";
import { curveColumnsOf, readCurves, withoutCurves } from "./layouts/curves";
import { areLongDraws, readLongDraws, readWideDraws } from "./layouts/draws";
import { isRobyn, readRobyn, withRobynMeasure } from "./layouts/robyn";
import { readRowSummaries } from "./layouts/summary";
import { isCentre, isUncertainty } from "./meanings";
import { withMetricColumn, withMetricsResolved } from "./metric-rows";
import { mainQuantity, quantitiesIn, rivalQuantities } from "./quantities";
import { type StatedHurdle, hurdlesAround, withHurdleRowsAsNotes } from "./remarks";
import { byDistribution, oneSlice, sliceLabel } from "./slices";

/** One table of ROIs, read but not yet set against a break-even. */
export interface RoiTable extends Estimates {
  /** From the table's own prior rows. */
  priors?: Estimates | Refused;
  /** From columns such as Spend that stand in the table itself. */
  details: ChannelDetails[];
  hurdles: StatedHurdle[];
  /** A title that speaks of something other than ROIs, over figures that do not say what they are. */
  otherTitle?: string;
  model?: string;
  period?: string;
  currency?: string;
}

const COST_UNIT = /(per |\/ ?)(order|conversion|acquisition|lead|sale|signup|install|customer)|\bcp[aol]\b/i;

/** What must be settled over all of a table's rows, before it is narrowed to one model. */
export function prepared(table: MeantTable): MeantTable {
  return isRobyn(table) ? withRobynMeasure(table) : withMetricColumn(withHurdleRowsAsNotes(table));
}

/** Reads ROI per channel from a `prepared` table in any layout. `wanted` says which rows, where it has both. */
export function readRoi(
  whole: MeantTable,
  choices: ReadingChoices,
  account: ReadingAccount,
  wanted: "posterior" | "prior" = "posterior",
): RoiTable {
  if (choices.level !== undefined) checkLevel(choices.level);
  // Named early, so that a table which still needs a pick is not called unrecognised.
  if (isRobyn(whole)) account.layout = "Robyn";
  else checkKind(whole, choices, wanted);
  const slice = oneSlice(whole, choices, account);
  const { posterior, prior } = byDistribution(slice, account);
  const rows =
    wanted === "posterior"
      ? posterior
      : (prior ?? (columnMeaning(slice.columns, "distribution") ? undefined : asPrior(slice)));
  if (!rows) refuse({ code: "noSuchRows", distribution: wanted });
  const context = { choices, account };
  const curveColumns = curveColumnsOf(rows);
  const curves = curveColumns && readCurves(rows, curveColumns, context);
  const table = curveColumns ? withoutCurves(rows, curveColumns) : withMetricsResolved(rows, choices, account);
  const estimates = curves?.estimates ?? readLayout(table, context);
  if (estimates.channels.length === 0) refuse({ code: "noChannels" });

  const titles = [...table.titles, ...table.notes].map((row) => row.map(textOf).join(" "));
  const titled = (...measures: unknown[]): string | undefined =>
    titles.find((text) => measures.includes(measureIn(text).measure));
  const costColumn = table.columns.find(
    ({ meaning, measure }) => meaning !== "ignore" && (measure === "cost" || measure === "marginalCost"),
  );
  const isTitledRoi =
    !estimates.measure && table.titles.some((row) => measureIn(row.map(textOf).join(" ")).measure === "roi");
  const priorChoices = { ...choices, measure: estimates.measure === "cost" ? "cost" : "roi" } as const;
  const details = [...detailsWithin(table, context), ...(curves?.spends ?? [])];
  return {
    ...estimates,
    countsConversions:
      columnMeaning(table.columns, "roiCounts")?.cells.includes("conversions") || estimates.countsConversions,
    measure: isTitledRoi && !costColumn ? "roi" : estimates.measure,
    costName:
      estimates.costName ??
      costColumn?.label ??
      table.columns.map(({ unit }) => unit).find((unit) => COST_UNIT.test(unit)) ??
      (estimates.measure ? undefined : titled("cost")),
    otherTitle: titles.find(
      (text) => /contribution(?!\W*margin)|elasticit/i.test(text) && measureIn(text).measure === "other",
    ),
    notes:
      table.notes.length > 0
        ? [
            ...estimates.notes,
            {
              code: "rowsWithoutFigures",
              texts: table.notes.slice(0, 4).map(([cell]) => textOf(cell)),
              count: table.notes.length,
            },
          ]
        : estimates.notes,
    priors:
      prior && wanted === "posterior"
        ? attempt(() =>
            readLayout(withMetricsResolved(prior, choices, newAccount()), {
              choices: priorChoices,
              account: newAccount(),
            }),
          )
        : undefined,
    details,
    hurdles: hurdlesAround(table),
    model: constantUnder(table, /^(sol.?id|model|vendor|version)/i),
    period: constantUnder(table, /^(period|quart|year|month|date)/i),
    currency: details.flatMap((own) => (!isRefused(own.details) && own.details.currency) || [])[0],
  };
}

/** The particular layouts come before the general. */
function readLayout(table: MeantTable, context: ReadingContext): Estimates {
  if (isRobyn(table)) return readRobyn(table, context);
  const quantities = quantitiesIn(table);
  const main = rivalQuantities(quantities)[0]?.hasUncertainty ? mainQuantity(quantities) : undefined;
  if (main) return readRowSummaries(table, main, quantities, context);
  return areLongDraws(table) ? readLongDraws(table, quantities, context) : readWideDraws(table, context);
}

/** A table that is plainly something else is named as that, unless the user has said what its columns are. */
function checkKind(table: MeantTable, choices: ReadingChoices, wanted: "posterior" | "prior"): void {
  if (choices.measure || table.columns.some(({ isChosen }) => isChosen)) return;
  const lacksHeaders = table.columns.every(({ header }) => header === null) && nameColumn(table) !== undefined;
  if (lacksHeaders && table.positions.length < FEWEST_DRAWS) refuse({ code: "headerRowMissing" });
  const kind = holdsRegionalSales(table) ? "regions" : kindOfTable(table);
  if (kind && kind !== "roi" && kind !== wanted) refuse({ code: "wrongKind", kind });
}

/** In a table of priors, `Prior mean` and `Prior sd` are the figures themselves, whatever else stands beside them. */
function asPrior(table: MeantTable): MeantTable {
  const [mean, sd] = [columnMeaning(table.columns, "priorMean"), columnMeaning(table.columns, "priorSd")];
  if (!mean || !sd) return table;
  const labels = table.columns.filter(
    (column) => !isCentre(column) && !isUncertainty(column) && column !== mean && column !== sd,
  );
  return { ...table, columns: [...labels, { ...mean, meaning: "mean" }, { ...sd, meaning: "sd" }] };
}

function constantUnder({ columns }: MeantTable, header: RegExp): string | undefined {
  const isConstant = ({ cells }: MeantColumn): boolean =>
    !isMissing(cells[0] ?? null) && cells.every((cell) => cell === cells[0]);
  const column = columns.find(
    (column) => (column.meaning ?? "slice") === "slice" && header.test(column.label) && isConstant(column),
  );
  return column && sliceLabel(column.cells[0]);
}
