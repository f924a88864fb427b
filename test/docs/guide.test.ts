import { readFileSync } from "node:fs";
import { actions, allocate, verdicts } from "../../src";
import { formatMoney, formatPercent } from "../../src/format";
import { MEETING_TABLES } from "../../src/samples/budget-meeting";
import { regionalEvents, regionalTable } from "../../src/samples/regional-market";

const guide = readFileSync("docs/guide.md", "utf8");
const model = MEETING_TABLES.model.rows;

/** The cells of each channel's row, in the guide's first table that has this header. */
function tableWith(header: string): Record<string, string[]> {
  const table = guide.split("\n\n").find((block) => block.startsWith("|") && block.split("\n")[0].includes(header))!;
  const rows = table.split("\n").map((line) => line.split("|").map((cell) => cell.trim()));
  return Object.fromEntries(rows.slice(2).map(([, name, ...cells]) => [name, cells]));
}

test("the guide's verdicts and actions are those of the sample", () => {
  const [judged, advised] = [tableWith("Room for error"), tableWith("Action")];
  for (const { channel, roi, tipsOnDirection, verdict } of verdicts(model).filter(({ isTotal }) => !isTotal)) {
    const [quotedRoi, room, , quoted] = judged[channel];
    expect([quotedRoi, room, quoted]).toEqual([
      roi!.toFixed(2),
      tipsOnDirection ? formatPercent(tipsOnDirection) : "none",
      verdict,
    ]);
  }
  for (const { channel, action } of actions(model)) expect(advised[channel][1]).toBe(action);
});

test("the guide's plans are those that are suggested before and after its tests", () => {
  const tests = [
    ["Channel", "Test ROI", "Test SE"],
    ["TV", 2.7, 0.3],
  ];
  const quoted = tableWith("Suggested before");
  [{}, { tests, geo: regionalTable(true), geoEvents: regionalEvents() }].forEach((evidence, i) => {
    const plan = allocate(model, evidence);
    expect(quoted.Gain[i]).toBe(formatMoney(plan.at(-1)!.gain!, "$"));
    for (const { channel, change, isTotal } of plan.filter(({ change }) => change))
      expect(quoted[isTotal ? "Total spend" : channel][i]).toBe(
        `${change! > 0 ? "+" : "−"}${formatMoney(Math.abs(change!), "$")}`,
      );
  });
});

test("the guide's CSV file is the sample's model", () => {
  const lines = /```csv\n([^]*?)\n```/.exec(guide)![1].split("\n");
  expect(actions(lines.map((line) => line.split(",")))).toEqual(actions(model));
});
