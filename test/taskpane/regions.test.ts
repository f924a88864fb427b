import { geoTestKey } from "../../src/reading/geo/geo-events";
import { draftOf } from "../../taskpane/geo/geo-state";
import { sheetsBehind } from "../../taskpane/review/written-sheets";
import { partsOf } from "../review/xlsx";
import { TESTED, WEEK, events, headed, regionalRows } from "../geo/markets";
import { PlainPane } from "./plain-pane";

jest.useFakeTimers();

const rows = regionalRows();
const SHEETS = {
  Model: [
    ["Channel", "ROI", "SD", "Spend"],
    ["TV", 1.3, 0.4, 4e6],
    ["Radio", 2.4, 0.2, 1e6],
  ],
  Sales: headed(rows),
  Parted: headed(rows.map(([d, m, s, c], i) => [d, m, i < 240 && d >= WEEK(34) ? 0.97 * s : s, c])),
  Events: events(),
};
const TEST = { channel: "TV", markets: TESTED.split(", "), start: WEEK(40), end: WEEK(45) };
const DESIGN = {
  ...{ ...TEST, markets: [{ name: "R7", weeklySpend: 7654 }] },
  ...{ weeks: 6, change: -1, share: 0.1, spendChange: -45_924, se: 0.2 },
};

async function reviewOf(sheet: string) {
  const plain = await new PlainPane(SHEETS).open();
  await plain.select("Model!A1:D3");
  await plain.add("geo", `${sheet}!A1:D769`);
  return plain;
}

test("regional sales and their tests are known when selected, and then confirm a channel", async () => {
  const plain = await reviewOf("Sales");
  expect([plain.pane.page, plain.verdicts().TV]).toEqual(["regions", "not supported"]);
  await plain.select("Parted!A1:D769");
  expect(plain.pane.offer?.kind).toBe("geo");
  await plain.select("Events!A1:D2");
  expect(plain.pane.offer?.kind).toBe("geoEvents");
  await plain.add("geoEvents", "Events!A1:D2");
  expect(plain.verdicts().TV).toBe("confirmed");
  await plain.act((pane) => pane.removeSource("geo"));
  expect(plain.pane.analysis?.refused?.code).toBe("geoTableMissing");
});

test("a doubt stops the verdict until it is answered, and a written sheet carries the answer", async () => {
  const plain = await reviewOf("Parted");
  await plain.act((pane) => pane.change({ geo: { tests: [TEST] } }));
  expect(plain.verdicts().TV).toBe("not assessable");
  await plain.act((pane) => pane.change({ geo: { tests: [TEST], accepted: { [geoTestKey(TEST)]: ["gap"] } } }));
  expect(plain.verdicts().TV).toBe("confirmed");
  await plain.act((pane) => pane.writeSheet("verdicts.sheet", undefined));
  expect(
    plain.excel
      .sheet("Leeway verdicts")
      .values()
      .find(([name]) => name === "TV")?.[1],
  ).toBe("confirmed");
  await plain.act((pane) => pane.change({ geo: {} }));
  expect(sheetsBehind(plain.pane)).toHaveLength(1);
});

test("a design is kept through a reload and a new table, and is sent only with its channel", async () => {
  const plain = await reviewOf("Parted");
  await plain.act((pane) => pane.change({ geo: { design: DESIGN } }));
  await plain.add("geo", "Sales!A1:D769");
  await plain.open();
  expect(plain.pane.review.geo?.design).toEqual(DESIGN);
  expect(await plain.act((pane) => pane.run("geo.table", undefined))).toMatchObject({ design: "over" });
  const sent = async (leftOut: string[]) => {
    await plain.act((pane) => pane.change({ share: { leftOut, includeSpend: true, valuesOnly: true } }));
    const file = await plain.act((pane) => pane.run("share.workbook", { source: "Model", date: "2026-01-05" }));
    return Object.values(partsOf(file)).join();
  };
  expect(await sent([])).toContain("withholds 45,900");
  expect(await sent(["TV"])).not.toMatch(/45,900|regional test/);
});

test("a test that is edited keeps its typed change in spend, where the form would offer a column", () => {
  expect(draftOf({ ...TEST, spendChange: -5000 }, 0)).toMatchObject({ spend: "", spendChange: -5000 });
  expect([draftOf(TEST, 0).spend, draftOf({ ...TEST, spend: "TV" }, 0).spend]).toEqual([undefined, "TV"]);
});
