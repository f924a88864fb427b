// Excel empties Undo when an add-in writes, so the pane must not write because of what the user does in the sheet.
import { PlainPane } from "./plain-pane";

jest.useFakeTimers();

const MODEL = [
  ["Channel", "ROI", "SD"],
  ["TV", 2.6, 0.2],
  ["Search", 2.2, 0.2],
  ["Social", 0.5, 0.2],
];
const RADIO = [["Radio", 0.4, 0.1]];

async function reviewed({ written = false } = {}) {
  const plain = await new PlainPane({ Model: MODEL, Other: MODEL }).open();
  await plain.add("roi", "Model!A1");
  if (written) await plain.act((pane) => pane.writeSheet("verdicts.sheet", undefined));
  return plain;
}
const tied = ({ excel }: PlainPane) => Object.values(excel.names()).filter((cells) => cells.startsWith("=Model"));
const sheetHas = ({ excel }: PlainPane, channel) => excel.sheet("Leeway verdicts").values().flat().includes(channel);
/** Lets the pane answer, but not wait out a pause. */
const aMoment = () => jest.advanceTimersByTimeAsync(1000);

test.each([
  ["delete", ["Model!3:3"]],
  ["delete", ["Model!1:4"]],
  ["insert", ["Model!1:2"]],
  ["move", ["Model!A1:C4", "Other!F6"]],
  ["edit", ["Model!B2", 0.1]],
])("%s %j in a source can be undone", async (action, args) => {
  const plain = await reviewed({ written: true });
  const before = plain.verdicts();
  await plain.act(() => plain.excel[action](...args));
  await plain.act(() => plain.excel.undo());
  expect([plain.excel.sheet("Model").values(), plain.verdicts()]).toEqual([MODEL, before]);
});

test("so can an edit before a click that opens a review, or before the pane itself opens", async () => {
  const plain = await reviewed();
  await plain.act(() => plain.excel.insert("Model!1:1"));
  await plain.act((pane) => pane.openReview(undefined));
  await plain.select("Model!A2:C5");
  expect(plain.pane.isSaved).toBe(true);
  await plain.open();
  await plain.act(() => plain.excel.undo());
  expect(Object.keys(plain.verdicts())).toEqual(["TV", "Search", "Social"]);
});

test("a change that an earlier save has carried is not saved again, after the user is back in the sheet", async () => {
  const plain = await reviewed();
  const saveSettings = jest.fn(async () => {});
  await plain.open({ host: { saveSettings } });
  await plain.act((pane) => [0.8, 0.7].forEach((confidence) => pane.change({ confidence })));
  expect(saveSettings.mock.calls).toMatchObject([[{ reviews: [{ confidence: 0.7 }] }]]);
});

test("where a name's growth is a step of Undo, the next Undo reaches the user's own edit", async () => {
  const plain = await reviewed({ written: true });
  plain.excel.book.history.keepsAddInSteps = true;
  await plain.act(() => plain.excel.edit("Model!A5", RADIO));
  await plain.act(() => plain.excel.edit("Model!A6", [["Print", 3, 0.1]]));
  for (const left of [6, 5, 5, 4]) {
    await plain.excel.undo();
    await aMoment();
    expect(plain.excel.sheet("Model").values()).toHaveLength(left);
  }
  expect([tied(plain), plain.pane.cautions]).toEqual([["=Model!$A$1:$C$4"], []]);

  await plain.excel.edit("Model!A5", RADIO);
  await aMoment();
  expect(tied(plain)).toEqual(["=Model!$A$1:$C$5"]);
});

test("a row that stays after such an Undo counts in the pane, and returns to the formulas", async () => {
  const plain = await reviewed({ written: true });
  plain.excel.book.history.keepsAddInSteps = true;
  await plain.act(() => plain.excel.edit("Model!A5", RADIO));
  await plain.excel.undo();
  await aMoment();
  expect([plain.verdicts().Radio, sheetHas(plain, "Radio")]).toEqual(["not supported", false]);
  expect(plain.pane.cautions).toEqual([{ code: "formulasBehind", address: "Model!A1:C4", cause: "undone" }]);
  await plain.act(() => undefined);
  expect([sheetHas(plain, "Radio"), plain.pane.cautions]).toEqual([true, []]);
});

test("a table that grew in a workbook that is now read-only has verdicts, and its formulas are said to be behind", async () => {
  const plain = await reviewed({ written: true });
  plain.excel.book.readOnly = true;
  await plain.act(() => plain.excel.edit("Model!A5", RADIO));
  await plain.open();
  expect(plain.verdicts().Radio).toBe("not supported");
  expect(plain.pane.cautions).toEqual([{ code: "formulasBehind", address: "Model!A1:C4", cause: "refused" }]);

  plain.excel.book.readOnly = false;
  await plain.act(() => plain.excel.edit("Model!B5", 0.3));
  expect([sheetHas(plain, "Radio"), plain.pane.cautions]).toEqual([true, []]);
});

test("a sheet that is written while a name cannot grow refers to the whole table", async () => {
  const plain = await reviewed();
  await plain.open({ host: { retie: () => Promise.reject(new Error("no")) } });
  await plain.act(() => plain.excel.edit("Model!A5", RADIO));
  await plain.act((pane) => pane.writeSheet("verdicts.sheet", undefined));
  expect(sheetHas(plain, "Radio")).toBe(true);
});

test("the add-in asks to start with the file once formulas depend on it, and says if it cannot", async () => {
  const plain = await reviewed();
  expect(plain.excel.book.startsAddIn).toBe(false);
  await plain.open({ host: { startWithFile: () => Promise.reject(new Error("no")) } });
  await plain.act((pane) => pane.writeSheet("verdicts.sheet", undefined));
  expect(plain.pane.cautions).toEqual([{ code: "notStartingWithFile" }]);
  await plain.open();
  await plain.act((pane) => pane.change({ confidence: 0.8 }));
  expect(plain.excel.book.startsAddIn).toBe(true);
});
