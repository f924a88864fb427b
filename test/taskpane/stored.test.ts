import { orRefuse } from "../../src/refusal";
import { say } from "../../src/reporting/messages/message";
import { describeAddress } from "../../src/references";
import { robynTable, summaryTable } from "../../src/samples/sample-tables";
import { type Source, reviewSchema } from "../../taskpane/review/review";
import { NOTHING_STORED, loadStored } from "../../taskpane/review/stored";
import type { ArrivedSettings } from "../../taskpane/workbook/workbook";
import { PlainPane } from "./plain-pane";
import version1 from "./settings-version-1.json";
import version2 from "./settings-version-2.json";
import version3 from "./settings-version-3.json";

jest.useFakeTimers();

const where = (source?: Source) => source?.areas.map(({ address }) => describeAddress(address)).join();
const loaded = (stored: unknown) => orRefuse(loadStored(stored));

describe("format version 1", () => {
  test("every field reaches the review", () => {
    const { reviews, openId, preferences } = loaded(version1);
    const [{ id, sources, writtenRoles, ...review }] = reviews;
    const { meanings, picks, level, shape, typedBenchmarks, aliases } = version1.tables["Robyn!0,0"];
    const shared = { confidence: 0.95, heldSpread: 0.1, sort: "spend", measured: version1.measured };
    const [choices, share] = [
      { breakEven: 1.2, targetCost: 40, targetMayBeIdle: true },
      { leftOut: ["Radio"], includeSpend: false, valuesOnly: true },
    ];
    expect([reviews.length, openId]).toEqual([1, id]);
    expect(preferences).toEqual({ ...shared, choices, share });
    expect(review).toEqual({
      ...shared,
      name: "Robyn",
      choices: { ...choices, tables: { roi: { meanings, picks } }, level, shape, typedBenchmarks, aliases },
      share: { ...share, source: "Q3 model" },
      roles: version1.roles["Weekly!0,0"],
    });
    expect(Object.entries(sources).map(([role, source]) => [role, where(source)])).toEqual([
      ["roi", "Robyn!A1:H22"],
      ["details", "Details!A1:F7"],
      ["moreDetails", "Leeway benchmarks!I20:U130"],
      ["prior", "Prior!A1:C7"],
      ["weekly", "Weekly!A1:E157"],
    ]);
    expect(writtenRoles?.map(where)).toEqual(["Leeway benchmarks!A9:G9"]);
  });

  test("tables that stood alone each become a review, and a break-even of 0 still means any effect", () => {
    const { reviews, openId } = loaded({
      ...version1,
      breakEven: 0,
      tables: { typed: { typedBenchmarks: { "This channel": 0.2 } }, "Robyn!4,2": { level: 0.8 } },
      roles: { ...version1.roles, "Older, v2!2,1": version1.roles["Weekly!0,0"] },
      share: { ...version1.share, sourceNames: { "Only shared!A1:C9": "Agency model", "a typed estimate": "Mine" } },
    });
    expect(openId).toBeUndefined();
    expect(
      reviews.map(({ name, sources, share, roles }) => [
        name,
        where(sources.roi ?? sources.weekly),
        share.source,
        roles?.length,
      ]),
    ).toEqual([
      ["Typed estimate", undefined, "Mine", undefined],
      ["Robyn", "Robyn!C5", undefined, undefined],
      ["Only shared", "Only shared!A1:C9", "Agency model", undefined],
      ["Weekly", "Weekly!A1:E157", undefined, 3],
      ["Older, v2", "Older, v2!B3", undefined, 3],
    ]);
    expect(reviews[0].choices).toEqual({
      breakEven: "any",
      targetCost: 40,
      targetMayBeIdle: true,
      typedBenchmarks: { "This channel": 0.2 },
    });
  });

  test("a workbook opens on its verdicts, and from then on its sources are tied", async () => {
    const plain = new PlainPane({
      Robyn: robynTable(),
      Details: [
        ["Channel", "Benchmark bias"],
        ["tv_S", 0.9],
      ],
    });
    const { picks, aliases, details } = version1.tables["Robyn!0,0"];
    // With no area, all that is known of the table is its first cell.
    plain.excel.settings = {
      ...version1,
      measured: undefined,
      weekly: undefined,
      roles: {},
      tables: { "Robyn!0,0": { picks, aliases, details } },
    };
    await plain.open();
    expect(plain.pane.analysis!.rows[0]).toMatchObject({
      name: "TV",
      verdict: "overturned",
      figures: { breakEven: 1.2 },
    });
    const before = plain.verdicts();
    await plain.act(() => plain.excel.renameSheet("Details", "Checks"));
    await plain.open();
    expect(plain.verdicts()).toEqual(before);
    expect(plain.excel.settings).toMatchObject({ version: 3 });
  });
});

test("in format version 2, what was said of the tables becomes each source's own, and all else stays", () => {
  const [review] = version2.reviews;
  const { meanings, detailMeanings, picks, measure, units, ...shared } = review.choices;
  const own = { meanings, detailMeanings, picks, measure, units };
  const tables = { roi: own, details: { meanings: detailMeanings }, moreDetails: { meanings: detailMeanings } };
  const choices = { ...shared, tables, targetMayBeIdle: true };
  expect(loadStored(version2)).toEqual({ ...version2, version: 3, reviews: [{ ...review, choices }] });

  const onWeekly = { ...review, typedEstimate: undefined, sources: { weekly: review.sources.weekly } };
  expect(loaded({ ...version2, reviews: [onWeekly] }).reviews[0].choices.tables).toEqual({ weekly: own });
});

test("format version 3 opens as it is, and its fixture has every field", () => {
  expect(loadStored(version3)).toEqual(version3);
  const [review] = version3.reviews;
  expect(Object.keys(review).sort()).toEqual(Object.keys(reviewSchema.entries).sort());
  expect(Object.keys(review.choices).sort()).toEqual(Object.keys(reviewSchema.entries.choices.entries).sort());
});

test("a workbook with none gets the defaults, and nothing is saved for a mere selection", async () => {
  expect(loadStored(undefined)).toEqual(NOTHING_STORED);
  const plain = await new PlainPane({ Model: summaryTable() }).open();
  await plain.select("A:H");
  expect(plain.verdicts().TV).toBe("resilient");
  expect([plain.excel.settings, plain.excel.names()]).toEqual([undefined, {}]);
});

test.each([
  [{ ...version3, version: 4 }, /newer Leeway/],
  [{ ...version1, confidence: 90 }, /damaged/],
  [{ ...version1, tables: { "A!0,0": { details: "A1:B2" } } }, /damaged/],
  [{ ...version2, reviews: [{ ...version2.reviews[0], choices: { margin: "40%" } }] }, /damaged/],
  ["text", /damaged/],
])(
  "unusable settings are reported, never half applied, and saved over only when asked: %#",
  async (stored, problem) => {
    const plain = new PlainPane({ Model: summaryTable() });
    plain.excel.settings = stored;
    await plain.open();
    expect([say(plain.pane.unreadable!, { face: "formula" }), plain.pane.reviews]).toEqual([
      expect.stringMatching(problem),
      [],
    ]);
    await plain.select("A:H");
    await plain.act((pane) => pane.change({ confidence: 0.8 }));
    expect(plain.excel.settings).toEqual(stored);
    await plain.act((pane) => pane.replaceUnreadable());
    expect(plain.excel.settings).toMatchObject({ version: 3, reviews: [{ confidence: 0.8 }] });
  },
);

test("a save that fails says so, until one succeeds", async () => {
  const saveSettings = jest.fn().mockRejectedValue(new Error("no room"));
  const plain = await new PlainPane({ Model: summaryTable() }).open({ host: { saveSettings } });
  await plain.add("roi", "A1");
  expect(say(plain.pane.cautions[0], { face: "formula" })).toMatch(/was not saved.*no room/);
  saveSettings.mockResolvedValue(undefined);
  await plain.act((pane) => pane.change({ name: "Q3" }));
  expect(plain.pane.cautions).toEqual([]);
});

test("a file's reviews join this workbook's, on the file's own cells", async () => {
  let arrive!: (arrived: ArrivedSettings) => void;
  const onSettingsArrived = (listener) => ((arrive = listener), () => {});
  const theirs = [
    ["Channel", "ROI", "SD"],
    ["Print", 3, 0.2],
  ];
  const plain = await new PlainPane({ Model: summaryTable(), "Model (2)": theirs }).open({
    host: { onSettingsArrived },
  });
  await plain.add("roi", "Model!A1");
  await plain.act((pane) => pane.choose({ margin: 0.2 }));
  const [tie] = Object.keys(plain.excel.names());
  await plain.excel.setName("Leeway_roi_000000", "='Model (2)'!$A$1:$C$2");

  await plain.act(() => arrive({ settings: plain.excel.settings, renamedTies: { [tie]: "Leeway_roi_000000" } }));
  expect(plain.verdicts()).toEqual({ Print: "not supported" });
  await plain.act(() => arrive({ settings: { version: 99 }, renamedTies: {} }));
  expect(say(plain.pane.cautions[0], { face: "formula" })).toMatch(/without its reviews.*newer Leeway/);
  await plain.open();
  expect(plain.pane.reviews.map(({ name, sources }) => [name, where(sources.roi)])).toEqual([
    ["Model", "Model!A1:H7"],
    ["Model (2)", "Model (2)!A1:C2"],
  ]);
});
