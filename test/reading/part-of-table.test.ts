import { tableOf } from "../../src/reading/cells";
import { readSingleChannel } from "../../src/reading/single-channel";
import { attempt } from "../../src/refusal";
import {
  longDrawsTable,
  meridianTable,
  robynTable,
  summaryTable,
  wideDrawsTable,
} from "../../src/samples/sample-tables";
import { studyFrom } from "../analysis/analysis-of";

const codeOf = (work) => attempt(work).refused?.code;
const column = (header, at = 2) => tableOf(wideDrawsTable().map((row, i) => [i > 0 ? row[at] : header]));
const inBoth = (table) => [codeOf(() => readSingleChannel(table)), codeOf(() => studyFrom({ roi: table }))];

test.each([longDrawsTable, meridianTable, robynTable, summaryTable])(
  "%p without its header row asks for that row",
  (rows) => {
    expect(codeOf(() => studyFrom({ roi: tableOf(rows().slice(1)) }))).toBe("headerRowMissing");
  },
);

test.each([
  ["Revenue", "otherMeasure"],
  ["TV contribution", "otherMeasure"],
  ["2.3l", "strayAmongDraws"],
  ["O.95", "strayAmongDraws"],
  ["231o", "strayAmongDraws"],
  ["TV", undefined],
  ["tv_spend", undefined],
  ["O2", undefined],
  ["Q3 2024", undefined],
])("a column headed %s fares alike as one channel's draws and as a model", (header, code) => {
  expect(inBoth(column(header))).toEqual([code, code]);
});

test("the numbers of the draws and of the chains are no ROIs", () => {
  for (const table of [column("chain", 0), column("draw", 1)]) {
    expect(codeOf(() => readSingleChannel(table))).toBe("drawsAreNumbering");
    const study = attempt(() => studyFrom({ roi: table }));
    expect(study.channels?.filter(({ refused }) => !refused) ?? []).toEqual([]);
  }
});
