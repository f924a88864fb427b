import type { Table } from "../reading/cells";
import { type ReadingAccount, type ReadingChoices, newAccount } from "../reading/roi/account";
import { type MeantTable, columnMeaning, nameColumn, tablesIn, withMeanings } from "../reading/roi/columns";
import { type Details, type DetailsTable, holdsDetails, readDetails } from "../reading/roi/details";
import type { Estimates, ReadingContext } from "../reading/roi/estimates";
import { refuseNamesakes } from "../reading/roi/layouts/draws";
import { isCentre, isDetail, isHurdle, isMarginal } from "../reading/roi/meanings";
import { quantitiesIn } from "../reading/roi/quantities";
import { type RoiTable, prepared, readRoi } from "../reading/roi/read-roi";
import { type StatedHurdle, hurdlesAround, hurdlesIn, withHurdleRowsAsNotes } from "../reading/roi/remarks";
import { kindOfTable } from "../reading/table-kind";
import { type LabelledTable, placeOf } from "../reading/table/labelled-table";
import { type StatedTest, readTests } from "../reading/tests/read-tests";
import { has, parseHeader } from "../reading/vocabulary/header";
import { type Message, type Refused, attempt, isRefused, refuse } from "../refusal";
import type { TableChoices } from "./choices";

/** The part that a table plays. `other` is a second model. */
export type SourceRole =
  "roi" | "other" | "details" | "prior" | "tests" | "plan" | "limits" | "weekly" | "geo" | "geoEvents";

/** A table with what the user has said of it. */
export interface Source {
  id: string;
  role: SourceRole;
  table: Table;
  choices: TableChoices & ReadingChoices;
}

/** A refusal that knows the id of its source, so that its answer goes to that table's choices. */
export type Doubt = Message & { sourceId?: string };

/** What a source says or why that is unknown, with an account that goes as far as reading got. */
export interface Read<Values> {
  values: Values | Refused;
  account: ReadingAccount;
}

/** What tables of details say, and the titles and notes around them. */
export interface SideFacts {
  details: DetailsTable[];
  hurdles: StatedHurdle[];
  /** A header that speaks of costs. */
  costName?: string;
}

/** A model and its details, read but not yet set against a break-even. */
export interface Readings extends SideFacts {
  roi: RoiTable;
  /** The ROIs are an outcome per thousand of spend. */
  isPerThousand: boolean;
  /** What the user, or a header such as `Marginal ROI (x)`, says of the marginal ROIs. */
  marginalUnits?: TableChoices["marginalUnits"];
  priors?: Estimates;
}

/** Reads a source. `work` fills in the account as it goes. */
export function readSource<Values>(source: Source, work: (account: ReadingAccount) => Values): Read<Values> {
  const account = newAccount();
  const values = attempt(() => work(account));
  return { account, values: isRefused(values) ? refusalIn(source, values.refused) : values };
}

/** Messages about a model, tests or a plan name their table themselves. */
function refusalIn({ id, role }: Pick<Source, "id" | "role">, reason: Message): Refused {
  const isNamed = role === "details" || role === "prior" || role === "other";
  return from(id, { refused: isNamed ? { code: "inTable", table: role, reason } : reason });
}

/** The value, or its refusal marked with the source that caused it, unless that is known already. */
export function from<Value>(sourceId: string, value: Value): Value {
  return isRefused(value) ? { ...value, refused: { sourceId, ...value.refused } } : value;
}

export function readModel({ table, choices }: Source, account: ReadingAccount): Readings {
  const [main, ...further] = roiTablesIn(table);
  Object.assign(account, newAccount(main));
  return readRoiRange(prepared(withMeanings(main, choices.meanings)), further, choices, account);
}

/** The tables in a range of ROIs: the main one, then any others. */
export function roiTablesIn(range: Table): LabelledTable[] {
  const tables = tablesIn(range, isCentre);
  const [{ titles, positions, isTurned }] = tables;
  if (titles.length < 2 || isTurned) return tables;
  // A small table of details above the main one looks like its titles.
  const above = attempt(() =>
    tablesIn({ ...range, rows: range.rows.slice(0, Math.max(0, positions[0] - 2)) }, isDetail),
  );
  if (isRefused(above)) return tables;
  const { columns } = withMeanings(above[0]);
  const isKeyed = columnMeaning(columns, "name") && columns.some(isDetail) && above[0].positions.length > 0;
  return isKeyed
    ? [{ ...tables[0], titles: [...above[0].titles, ...above[0].notes] }, ...tables.slice(1), above[0]]
    : tables;
}

/** Reads the main table, and every further one in its range that could change a verdict or the portfolio. */
export function readRoiRange(
  main: MeantTable,
  further: LabelledTable[],
  choices: Source["choices"],
  account: ReadingAccount,
): Readings {
  let roi = readRoi(main, choices, account);
  const sides: MeantTable[] = [];
  for (const block of further) {
    const table = withHurdleRowsAsNotes(withMeanings(block, choices.detailMeanings));
    const place = block.positions.length > 0 ? placeOf(block, 0, block.columns[0]) : undefined;
    const holdsRois = quantitiesIn(table).some(
      (quantity) =>
        quantity.measure === "roi" || quantity.measure === "cost" || (quantity.hasUncertainty && !isMarginal(quantity)),
    );
    const kind = kindOfTable(table);
    const hasUnknownFigures = table.columns.some(({ meaning, holds }) => !meaning && holds === "figures");
    const setsDetails =
      holdsDetails(table) || table.columns.some(isHurdle) || table.positions.length < block.positions.length;
    const isSide =
      kind === "details"
        ? !(hasUnknownFigures && mayContinue(table, main, roi))
        : !holdsRois && kind !== "tests" && setsDetails;
    if (isSide) sides.push(table);
    else if (place && (holdsRois || kind === "tests" || mayContinue(table, main, roi))) {
      const more =
        kind === "tests" ? undefined : attempt(() => readRoi(prepared(withMeanings(block)), choices, newAccount()));
      if (!more || isRefused(more) || more.measure !== roi.measure || more.units.kind !== roi.units.kind)
        refuse({ code: "secondTable", place });
      roi = {
        ...roi,
        channels: refuseNamesakes([...roi.channels, ...more.channels]),
        details: [...roi.details, ...more.details],
        hurdles: [...roi.hurdles, ...more.hurdles],
        notes: [
          ...roi.notes,
          ...more.notes.filter((note) => !JSON.stringify(roi.notes).includes(JSON.stringify(note))),
        ],
      };
    } else if (place) account.skipped.push({ code: "skippedTable", place });
  }
  const { scales, rates, periods, currentSpends } = choices;
  const facts = factsOf(sides, roi.measure === "cost", {
    choices: { scales, rates, periods, currentSpends },
    account: newAccount(),
  });
  const areMultiples = main.columns.some((column) => isMarginal(column) && has(parseHeader(column.header), "times"));
  return {
    ...facts,
    roi,
    marginalUnits: choices.marginalUnits ?? (areMultiples ? "multiples" : undefined),
    isPerThousand: choices.units === "perThousand",
    hurdles: [...roi.hurdles, ...facts.hurdles],
  };
}

export function readSideRange({ id, table, choices }: Source, areCosts: boolean, account: ReadingAccount): SideFacts {
  const tables = tablesIn(table, (header) => isDetail(header) || isMarginal(header)).map((each) =>
    withHurdleRowsAsNotes(withMeanings(each, choices.meanings)),
  );
  Object.assign(account, newAccount({ columns: tables.flatMap(({ columns }) => columns) }));
  const kind = tables
    .map(kindOfTable)
    .find(
      (kind, i) => kind === "tests" || (i === 0 && (kind === "weekly" || kind === "plan") && !holdsDetails(tables[0])),
    );
  if (kind === "tests" || kind === "weekly" || kind === "plan") refuse({ code: "wrongKind", kind });
  const facts = factsOf(tables, areCosts, { choices: { ...choices, units: undefined }, account });
  if (facts.details.length + facts.hurdles.length === 0) refuse({ code: "noDetails" });
  return withEachChannel(facts, (details) => (isRefused(details) ? from(id, details) : withDoubtsFrom(id, details)));
}

/** The facts, with every channel's details changed. */
export function withEachChannel(
  facts: SideFacts,
  change: (details: Details | Refused) => Details | Refused,
): SideFacts {
  const tables = facts.details.map((table) => ({
    ...table,
    channels: table.channels.map(({ name, details }) => ({ name, details: change(details) })),
  }));
  return { ...facts, details: tables };
}

/** The doubts that stop no verdict know their source too. */
function withDoubtsFrom(sourceId: string, details: Details): Details {
  const { marginal, spendDoubt } = details;
  return {
    ...details,
    marginal:
      marginal && !isRefused(marginal) && marginal.kind === "curve"
        ? { ...marginal, sourceId }
        : from(sourceId, marginal),
    spendDoubt: spendDoubt && from(sourceId, { refused: spendDoubt }).refused,
  };
}

/** A prior is in the measure and the units of its posterior, unless it says otherwise. */
export function readPrior(
  { table, choices }: Source,
  { measure, units }: RoiTable,
  account: ReadingAccount,
): Estimates {
  const [main] = tablesIn(table, (header) => isCentre(header) || header.meaning === "priorMean");
  Object.assign(account, newAccount(main));
  const own: ReadingChoices = {
    measure: measure === "cost" ? "cost" : "roi",
    units: units.kind === "points" ? "percent" : undefined,
    ...choices,
    shape: undefined,
  };
  return readRoi(prepared(withMeanings(main, choices.meanings)), own, account, "prior");
}

export function readTestRows({ id, table, choices }: Source, account: ReadingAccount): StatedTest[] {
  return readTests(table, choices, account).map((row) => ({
    ...row,
    test: from(id, row.test),
    inConversions: from(id, row.inConversions),
  }));
}

/** Under headers that are not known, a block of the same shape may well hold more channels. */
function mayContinue(table: MeantTable, main: MeantTable, { channels }: RoiTable): boolean {
  const width = ({ columns }: MeantTable): number => columns.filter(({ holds }) => holds !== "little").length;
  const isKnown = (name: unknown): boolean => channels.some((channel) => channel.name === name);
  return (
    width(table) === width(main) &&
    nameColumn(table)?.position === nameColumn(main)?.position &&
    !nameColumn(table)?.cells.every(isKnown)
  );
}

function factsOf(tables: MeantTable[], areCosts: boolean, context: ReadingContext): SideFacts {
  // Without a column of channels, a margin under its header is for all of them.
  const loneHurdles = ({ columns }: MeantTable): StatedHurdle[] =>
    hurdlesIn(columns.filter(isHurdle).map(({ label, cells }) => [label, ...cells.slice(0, 2).filter(Boolean)]));
  const isKeyed = (table: MeantTable): boolean =>
    holdsDetails(table) &&
    (table.positions.length > 1 ||
      !table.columns.some(isHurdle) ||
      nameColumn(table)?.position === table.columns[0].position ||
      nameColumn(table)?.meaning === "name");
  return {
    details: tables.filter(isKeyed).map((table) => readDetails(table, areCosts, context)),
    hurdles: tables.flatMap((table) => [...hurdlesAround(table), ...(isKeyed(table) ? [] : loneHurdles(table))]),
    costName: tables
      .flatMap(({ columns }) => columns)
      .find(({ measure, meaning }) => measure === "cost" && meaning !== "ignore")?.label,
  };
}
