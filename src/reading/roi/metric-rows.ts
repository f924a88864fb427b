import { refuse } from "../../refusal";
import { type Cell, isNonZero, keyOf, textOf } from "../cells";
import { keepRows, placeOf } from "../table/labelled-table";
import { isWords } from "../table/lines";
import { type ReadingAccount, type ReadingChoices, markUsed } from "./account";
import { groupByName, groupRows } from "./channels";
import { type MeantColumn, type MeantTable, columnMeaning, nameColumn } from "./columns";
import { measureIn, readHeader } from "./headers";
import { isCentre, isHurdle, isUncertainty } from "./meanings";

const NAMES_MEASURE = /^(kpi|variable|parameter|quantity|type|varname)$/;
const MOST_METRICS = 100;

/**
 * Some tables say in a column, and not in their headers, what each row's figure is. This moves that into the headers
 * or the names, so that the layouts need not know: statistics become columns, and measures become `roi[TV]`.
 */
export function withMetricsResolved(table: MeantTable, choices: ReadingChoices, account: ReadingAccount): MeantTable {
  const metrics = columnMeaning(table.columns, "metric");
  if (!metrics) return table;
  const groups = groupRows(metrics.cells).filter(({ name }) => name !== "");
  if (groups.length === 0 || groups.length > MOST_METRICS) return table;
  markUsed(account, metrics, "What each row holds");
  const picked = groups.find(({ name }) => name === choices.picks?.[metrics.id]);
  if (picked || groups.length === 1)
    return withOneMetric(keepRows(table, (picked ?? groups[0]).rows), (picked ?? groups[0]).name, choices);
  if (groups.some(({ name }) => isUncertainty(readHeader(name)))) return withMetricsAcross(table, metrics);

  const hurdle = groups.find(({ name }) => isHurdle(readHeader(name)));
  if (hurdle) refuse({ code: "detailAmongDraws", text: hurdle.name, place: placeOf(table, hurdle.rows[0], metrics) });
  const names = nameColumn(table);
  const families = new Map(groups.map(({ name }) => [keyOf(name), familyOf(name)]));
  if (!names || ![...families.values()].some((family) => family === "roi" || family === "cpa")) {
    const options = groups.map(({ name }) => name);
    account.pickers.push({ columnId: metrics.id, label: metrics.label, options });
    refuse({ code: "severalSlices", id: metrics.id, label: metrics.label, count: options.length, hasEstimates: true });
  }
  const known = new Map<Cell, string | undefined>(metrics.cells.map((cell) => [cell, undefined]));
  for (const cell of known.keys()) known.set(cell, families.get(keyOf(cell)));
  const cells = names.cells.map((name, row) => `${known.get(metrics.cells[row]) ?? "other"}[${textOf(name)}]`);
  return { ...table, columns: table.columns.map((column) => (column === names ? { ...names, cells } : column)) };
}

/** A column such as `variable` or `KPI` that names measures, beside the channels' names, is a metric column too. */
export function withMetricColumn(table: MeantTable): MeantTable {
  const names = nameColumn(table);
  const namesMeasures = (column: MeantColumn): boolean =>
    column !== names &&
    !column.isChosen &&
    column.holds === "words" &&
    NAMES_MEASURE.test(keyOf(column.header)) &&
    [...new Set(column.cells)].slice(0, MOST_METRICS).some((cell) => {
      const { measure, rest } = measureIn(textOf(cell));
      return measure === "other" ? keyOf(column.header) !== "type" : measure !== undefined && rest === "";
    });
  if (columnMeaning(table.columns, "metric")) return table;
  return {
    ...table,
    columns: table.columns.map((column) => (namesMeasures(column) ? { ...column, meaning: "metric" } : column)),
  };
}

function familyOf(metric: string): string {
  const { measure, subject } = readHeader(metric);
  const families = {
    roi: "roi",
    cost: "cpa",
    marginal: "mroi",
    marginalCost: "mcpa",
    coefficient: "other",
    other: "other",
  };
  return measure && !subject ? families[measure] : "other";
}

/** Under a plain `value` or `mean`, the metric is all that says what the figures are. */
function withOneMetric(table: MeantTable, metric: string, choices: ReadingChoices): MeantTable {
  const read = readHeader(metric);
  const isUnlabelled = (column: MeantColumn): boolean => isCentre(column) && column.measure === undefined;
  if (
    choices.measure ||
    (isCentre(read) && !read.measure) ||
    table.columns.some(({ measure }) => measure === "roi" || measure === "cost")
  )
    return table;
  const { measure } = isCentre(read) ? read : { measure: undefined };
  if (measure !== "roi" && measure !== "cost" && measure !== "coefficient")
    refuse({ code: "otherMeasure", text: metric });
  if (!table.columns.some(isUnlabelled)) return { ...table, titles: [...table.titles, [metric]] };
  const columns = table.columns.map((column) =>
    isUnlabelled(column) ? { ...column, measure, unit: column.unit || metric } : column,
  );
  return { ...table, columns };
}

/** A row for each channel and statistic, as Meridian's `summary_metrics` has, becomes a row for each channel. */
function withMetricsAcross(table: MeantTable, metrics: MeantColumn): MeantTable {
  const names = nameColumn(table);
  const channels = groupByName(table, names);
  const labels = groupRows(metrics.cells).filter(({ name }) => name !== "");
  const keys = metrics.cells.map(keyOf);
  // A statistic that is given twice keeps a row of its own, so that its channel is refused as a repeat.
  const rowsOf = channels.flatMap(({ rows }) => {
    const repeat = rows.findIndex(
      (row, i) => i > MOST_METRICS || rows.slice(0, i).some((earlier) => keys[earlier] === keys[row]),
    );
    return repeat < 0 ? [rows] : [rows.slice(0, repeat), [rows[repeat]]];
  });
  const figures = table.columns.filter(
    (column) =>
      column !== names &&
      column.holds !== "words" &&
      (isCentre(column) || (column.meaning === undefined && column.header !== null)),
  );
  const isSpread = (column: MeantColumn): boolean =>
    figures.includes(column) && (isCentre(column) || !figures.some(isCentre));
  const columns = table.columns.flatMap((column): MeantColumn[] => {
    if (column === metrics) return [];
    if (!isSpread(column)) {
      const firstFilled = (rows: number[]): Cell =>
        column.cells[
          rows.find((row) => isNonZero(column.cells[row]) && (column === names || !isWords(column.cells[row]))) ??
            rows[0]
        ];
      return [{ ...column, cells: rowsOf.map(firstFilled) }];
    }
    return labels.map(({ name }) => {
      const rows = rowsOf.map((own) => own.find((row) => keys[row] === keyOf(name)));
      const read = readHeader(name);
      // Without a header that says what it measures, a column takes its measure from the metric, as in "ROI low".
      const own = column.measure
        ? { measure: column.measure, subject: column.subject }
        : column.meaning
          ? {}
          : { subject: keyOf(column.header), ...(figures.length === 1 && { subject: read.subject }) };
      return {
        ...column,
        meaning: undefined,
        ...read,
        ...own,
        isChosen: column.isChosen && isCentre(read),
        header: `${column.label} ${name}`,
        unit: column.unit || name,
        cells: rows.map((row) => (row === undefined ? null : column.cells[row])),
        positions: rows.map((row, i) => table.positions[row ?? rowsOf[i][0]]),
      };
    });
  });
  return { ...table, columns, positions: rowsOf.map(([row]) => table.positions[row]) };
}
