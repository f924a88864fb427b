import { reasonOf } from "../../src/refusal";
import { knownTruthMarket } from "../../src/samples/known-truth-market";
import { detailsTable, longDrawsTable, summaryTable, wideDrawsTable } from "../../src/samples/sample-tables";
import { roleForDetails } from "../../taskpane/review/review";
import { readOf } from "../../taskpane/state/pane";
import { PlainPane } from "./plain-pane";

jest.useFakeTimers();

const MODEL = [
  ["Channel", "ROI", "SD", "Margin"],
  ["TV", 3, 0.2, 0.5],
  ["Search", 2.1, 0.2, 0.5],
  ["Radio", 0.3, 0.1, 0.5],
];

async function reviewOf(sheets: ConstructorParameters<typeof PlainPane>[0], reference: string) {
  const plain = await new PlainPane(sheets).open();
  await plain.select(reference);
  await plain.act((pane) => pane.change({}));
  return plain;
}

test.each([
  ["a row of a summary", summaryTable(), "A3:C3", "channel Search"],
  ["a column of draws", wideDrawsTable(), "F:F", "channel Online video"],
  [
    "a column whose header wraps the name",
    wideDrawsTable().map((row, i) => row.slice(2).map((cell) => (i ? cell : `roi[${cell}]`))),
    "B2:B50",
    "channel Search",
  ],
  ["a row of long draws", longDrawsTable(), "A4:D4", "channel Social"],
  ["a column of every channel's figures", summaryTable(), "A:A", undefined],
  ["one cell", summaryTable(), "A3", undefined],
])("which channel opens when %s is selected", async (_, rows, reference, key) => {
  const plain = await reviewOf({ Model: rows }, "A:Z");
  await plain.select(reference);
  expect([plain.pane.openKey, plain.pane.offer]).toEqual([key, undefined]);
});

test("another table is offered in the role that it seems to have, and changes nothing", async () => {
  const tests = [
    ["Channel", "Test ROI", "Test SE"],
    ["TV", 2, 0.3],
  ];
  const plan = [
    ["Channel", "Change"],
    ["TV", 100],
    ["Search", -100],
  ];
  const others = { details: detailsTable(), weekly: knownTruthMarket(), tests, plan, roi: wideDrawsTable() };
  const plain = await reviewOf({ Model: MODEL, ...others, Notes: [["To do"], ["Ring the agency"]] }, "A:D");
  const { analysis } = plain.pane;
  for (const kind of [...Object.keys(others), undefined]) {
    await plain.select(`${kind ?? "Notes"}!A:Z`);
    expect(plain.pane.offer?.kind).toBe(kind);
  }
  expect(plain.pane.analysis).toBe(analysis);
});

test("a closed review's table opens that review, and is never charted without its choices", async () => {
  const plain = await reviewOf({ Draws: wideDrawsTable(), Other: MODEL }, "A:H");
  await plain.act((pane) => pane.choose({ typedBenchmarks: { TV: 0.9 } }));
  await plain.act((pane) => pane.openReview(undefined));
  await plain.select("Draws!C:C");
  expect([plain.pane.isSaved, plain.pane.openKey, plain.verdicts().TV]).toEqual([true, "channel TV", "overturned"]);

  const { id } = plain.pane.review;
  await plain.select("Other!A:D");
  await plain.act((pane) => pane.startReview("roi", pane.offer!.areas));
  await plain.select("Draws!A:H");
  expect(plain.pane.offer?.reviewId).toBe(id);
});

test("a mere selection whose cells have shifted gives no verdict, and is not tied", async () => {
  const plain = await new PlainPane({ Model: MODEL }).open();
  await plain.select("A:D");
  await plain.act(() => plain.excel.edit("B2", 2));
  expect(plain.verdicts().TV).toBe("not supported");
  await plain.act(() => plain.excel.insert("D:E"));
  expect([plain.verdicts(), plain.reasons()]).toEqual([{}, expect.stringContaining("have moved")]);
  await plain.act((pane) => pane.change({ confidence: 0.8 }));
  expect(plain.excel.names()).toEqual({});
});

test("a whole table grows on every side but the top, and a deliberate part of one does not", async () => {
  const whole = await reviewOf({ Model: MODEL.map((row) => [null, ...row.slice(0, 3)]) }, "B1:D4");
  await whole.act(() =>
    whole.excel.edit(
      "A1",
      MODEL.map((row) => [row[3]]),
    ),
  );
  expect(whole.verdicts().Search).toBe("not supported");

  const part = await reviewOf({ Model: MODEL }, "A1:D3");
  await part.act(() => part.excel.edit("B2", 9));
  expect(Object.keys(part.verdicts())).toEqual(["TV", "Search"]);
});

test("a filter drops no benchmark from the details", async () => {
  const plain = await reviewOf(
    {
      Model: MODEL,
      Details: [
        ["Channel", "Benchmark bias"],
        ["TV", 0.9],
      ],
    },
    "A:D",
  );
  await plain.add("details", "Details!A1");
  await plain.act(() => plain.excel.hideRows("Details!2:2"));
  expect(plain.verdicts().TV).toBe("overturned");
});

test("answers about a table go when another takes its place, and so does its tie", async () => {
  const large = (tv: number) => [
    ["Channel", "ROI", "SD"],
    ["TV", tv, 20],
    ["Search", 150, 20],
  ];
  const plain = await reviewOf({ Old: large(300), New: large(400) }, "A:C");
  await plain.act((pane) => pane.choose({ tables: { roi: { units: "multiples" } }, typedBenchmarks: { TV: 0.1 } }));
  expect(plain.verdicts().TV).toBe("resilient");
  await plain.add("roi", "New!A1");
  expect(plain.verdicts().TV).not.toBe("resilient");
  expect(plain.pane.review.choices).toEqual({ typedBenchmarks: { TV: 0.1 } });
  expect(Object.values(plain.excel.names())).toEqual([expect.stringContaining("New")]);
});

test("a sender who chose one channel's column does not find the others ticked", async () => {
  const plain = await new PlainPane({ Draws: wideDrawsTable() }).open();
  await plain.select("C:C");
  await plain.act((pane) => pane.goTo("share"));
  await plain.act((pane) => pane.change({ provenance: { period: "2025" } }));
  expect(plain.pane.review.share.leftOut).toEqual(["Search", "Social", "Online video", "Radio", "Email"]);
});

test("names that the roles pair match by themselves, and a near one is only proposed", async () => {
  const [headers, ...weeks] = knownTruthMarket();
  const weekly = [[...headers.with(2, "tv_I"), "tv_S"], ...weeks.map((week) => [...week, week[2]])];
  const model = [
    ["Channel", "ROI", "SD"],
    ["tv_S", 3, 0.2],
    ["Paid search", 2, 0.2],
  ];
  const plain = await reviewOf(
    {
      Model: model,
      Weekly: weekly,
      Spend: [
        ["Channel", "Spend"],
        ["tv_S", 5],
        ["Search", 7],
      ],
    },
    "A:C",
  );
  await plain.add("weekly", "Weekly!A1");
  await plain.add("details", "Spend!A1");
  const roles = [
    { column: "Week", role: "date" },
    { column: "Revenue", role: "outcome" },
    { column: "tv_I", role: "channel", spend: "tv_S" },
    { column: "Discount", role: "confounder" },
  ] as const;
  await plain.act((pane) => pane.change({ roles: [...roles] }));
  const { rows, questions } = plain.pane.analysis!;
  expect([rows[0].figures?.benchmark?.name, rows[1].spend]).toEqual(["Discount", undefined]);
  expect(questions.map(({ answers }) => answers[0].change)).toEqual([{ aliases: { Search: "Paid search" } }]);
});

test.each(["tests", "prior", "other"] as const)("a model that is still selected is not taken as %s", async (role) => {
  const plain = await new PlainPane({ Model: MODEL }).open();
  await plain.select("A:D");
  for (const isSaved of [false, true]) {
    if (isSaved) await plain.act((pane) => pane.change({}));
    await plain.act((pane) => pane.askFor(role));
    expect(await plain.act((pane) => pane.takeSelection().catch(reasonOf))).toEqual({ code: "modelStillSelected" });
    expect([Object.keys(plain.pane.review.sources), plain.pane.wanted]).toEqual([["roi"], role]);
  }
});

test("a source does not grow into another that deleted rows have brought up to it", async () => {
  const tests = [
    ["Channel", "Test ROI", "Test SE"],
    ["TV", 0.5, 0.1],
  ];
  const plain = await reviewOf({ Model: MODEL, More: [...tests, [], [], ...MODEL] }, "A:D");
  await plain.add("tests", "More!A1");
  await plain.add("other", "More!A5");
  await plain.act(() => plain.excel.delete("More!3:4"));
  expect(plain.pane.review.sources.tests?.areas[0].address.rowCount).toBe(2);
  expect(plain.verdicts().TV).toBe("overturned");
});

test("weekly data stop the verdicts until they have roles, which a fresh export keeps", async () => {
  const model = [
    ["Channel", "ROI", "SD"],
    ["Search", 3, 0.2],
  ];
  const [headers, ...weeks] = knownTruthMarket();
  const renamed = [headers.map((header) => `${header} 2`), ...weeks];
  const plain = await reviewOf({ Model: model, Old: [headers, ...weeks], New: [headers, ...weeks], renamed }, "A:C");
  await plain.add("weekly", "Old!A1");
  expect([plain.verdicts(), plain.reasons()]).toEqual([{}, expect.stringContaining("Confirm what its columns are")]);
  const roles = [
    { column: "Week", role: "date" },
    { column: "Revenue", role: "outcome" },
    ...["TV", "Search", "Social"].map((column) => ({ column, role: "channel" as const })),
    { column: "Discount", role: "confounder" },
  ] as const;
  await plain.act((pane) => pane.change({ roles: [...roles] }));
  expect(plain.verdicts()).toEqual({ Search: "overturned" });
  await plain.add("weekly", "New!A1");
  expect(plain.verdicts()).toEqual({ Search: "overturned" });
  await plain.add("weekly", "renamed!A1");
  expect(plain.verdicts()).toEqual({});
});

test("an emptied source is the one that is blamed, until it is filled again", async () => {
  const tests = [
    ["Channel", "Test ROI", "Test SE"],
    ["TV", 0.5, 0.1],
  ];
  const plain = await reviewOf({ Model: MODEL, Tests: tests }, "A:D");
  await plain.add("tests", "Tests!A1");
  const blanks = tests.map((row) => row.map(() => null));
  await plain.act(() => plain.excel.edit("Tests!A1", blanks));
  expect([plain.verdicts(), readOf(plain.pane, "tests")?.problem]).toEqual([{}, { code: "sourceEmptied" }]);
  await plain.act(() => plain.excel.edit("Tests!A1", tests));
  expect(plain.verdicts().TV).toBe("overturned");
});

test("the cells of earlier selections are let go", async () => {
  const plain = await new PlainPane({ First: MODEL, Second: MODEL, Third: MODEL }).open();
  for (const sheet of ["First", "Second", "Third"]) await plain.select(`${sheet}!A1:D4`);
  expect([...plain["store"]["tracker"]["current"].keys()]).toEqual([plain.pane.review.sources.roi?.id]);
});

test("a table of spend that is asked for joins the margins, and does not replace them", async () => {
  const column = (header: string, value: number) => [
    ["Channel", header],
    ...MODEL.slice(1).map(([name]) => [name, value]),
  ];
  const sheets = {
    Model: MODEL.map((row) => row.slice(0, 3)),
    Margins: column("Margin", 0.25),
    Spend: column("Spend", 900),
  };
  const plain = await reviewOf(sheets, "Model!A1:C4");
  for (const sheet of ["Margins", "Spend"]) await plain.add(roleForDetails(plain.pane.review), `${sheet}!A1:B4`);
  expect(plain.pane.analysis?.rows[0]).toMatchObject({ spend: 900, figures: { breakEven: 4 } });
});
