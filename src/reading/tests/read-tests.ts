import { type Refused, attempt, isRefused, refuse } from "../../refusal";
import { type Table, isNonZero, keyOf, textOf } from "../cells";
import { readShortTable, withChannels } from "../channel-rows";
import { refuseUnclear } from "../column-doubts";
import { type ReadingAccount, type ReadingChoices, markUsed, newAccount } from "../roi/account";
import { placeOf } from "../table/labelled-table";
import { has } from "../vocabulary/header";
import { countedOnce } from "./count-once";
import { kindReader } from "./kinds";
import { figuresReader } from "./read-figures";
import { resultsIn } from "./result-columns";
import { isTestHeader, testColumnsOf } from "./test-columns";
import { testDates } from "./test-dates";
import { type TestAt, type TestFigures, measuredIn } from "./test-figures";

/** One row of a table of lift tests. */
export interface StatedTest {
  channel: string;
  test: (TestFigures & { isNatural: boolean; date?: number }) | Refused;
  /** Its row, for the choice to leave it out. */
  rowId?: string;
  /** The same test for a model of costs, where the table gives both revenue and conversions. */
  inConversions?: StatedTest["test"];
}

const MOST_TESTS = 5000;

/** Reads lift tests by their headers. A row that cannot be read is kept with its reason. */
export function readTests(
  range: Table,
  choices: ReadingChoices = {},
  account: ReadingAccount = newAccount(),
): StatedTest[] {
  const context = { choices, account };
  const table = readShortTable(range, "tests", { isKnown: isTestHeader }, account);
  if (table.positions.length > MOST_TESTS)
    refuse({ code: "tooManyTests", count: table.positions.length, most: MOST_TESTS });
  const rows = withChannels(table, "tests", ({ header }) => !isTestHeader(header), context);
  const { columns, tool } = testColumnsOf(rows, choices);
  const results = resultsIn(columns);
  const figuresAt = figuresReader(rows, columns, results[0], context);
  account.layout =
    tool ??
    (results[0].centre.role === "mean" || results[0].centre.role === "cost" ? "Tests' results" : "Lift and spend");
  const counted = results.find(({ centre }) => centre.role === "conversions" || centre.role === "cost");
  const countedAt =
    counted && counted !== results[0]
      ? attempt(() => figuresReader(rows, columns, counted, { choices, account: newAccount() }))
      : undefined;
  const dates = testDates(rows);
  const kindAt = kindReader(rows, columns, context);
  const labels = columns.filter(
    ({ holds, parsed, role }) => !role && (holds === "words" || has(parsed, "date", "counter", "period")),
  );

  const counts = columns.find(({ role }) => role === "roiCounts");
  markUsed(account, counts, "What the ROI counts");
  const measureAt = (row: number): Partial<TestFigures> => {
    if (!counts || !isNonZero(counts.cells[row])) return {};
    const outcome = (["revenue", "conversions"] as const).find((each) => each === keyOf(counts.cells[row]));
    return measuredIn(outcome ?? refuseUnclear("tests", counts));
  };

  const testIn = (read: TestAt, row: number): StatedTest["test"] =>
    attempt(() => {
      const figures = read(row);
      if (!(figures.se > 0)) refuse({ code: "testErrorNotPositive", place: placeOf(rows, row) });
      const kind = kindAt(row);
      return {
        ...figures,
        ...measureAt(row),
        ...kind,
        date: dates[row],
        isMarginal: kind.isMarginal ?? figures.isMarginal,
      };
    });
  return countedOnce(
    rows.names.map((channel, row) => ({
      channel,
      rowId: rows.rowIds[row],
      test: testIn(figuresAt, row),
      inConversions: countedAt && (isRefused(countedAt) ? countedAt : testIn(countedAt, row)),
      labels: labels.map(({ cells }) => textOf(cells[row] || null)),
    })),
  );
}
