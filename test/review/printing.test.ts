import { inflateSync } from "node:zlib";
import { normalPosterior } from "../../src/bias/posterior";
import { reviewWorkbook } from "../../src/review/review-workbook";
import { LONGEST_COMMENT } from "../../src/review/review-options";
import { sampleReview } from "../../src/samples/sample-review";
import { printed } from "./libreoffice";
import { STANDARD, normal, optionsFor, studyOf } from "./studies";
import { Summary } from "./summary";

/** The size in points of each run of text, page by page. LibreOffice writes them already scaled to the paper. */
function typeSizes(pdf: Uint8Array): number[][] {
  const streams = Buffer.from(pdf)
    .toString("latin1")
    .matchAll(/\/FlateDecode>>\s*stream\r?\n([^]*?)endstream/g);
  return [...streams]
    .map(([, bytes]) => inflateSync(Buffer.from(bytes, "latin1")).toString("latin1"))
    .map((page) => [...page.matchAll(/\/F\d+ ([\d.]+) Tf/g)].map(([, size]) => Number(size)))
    .filter((sizes) => sizes.length > 0);
}

/** The most that page one can be asked to hold: every action, long names, large amounts and every optional line. */
function crowded(count: number) {
  const channels = Array.from({ length: count }, (_, i) =>
    normal(`Connected television, Europe and Middle East ${i}`, [0.5, 1.2, 3, 4][i % 4], 0.1, {
      spend: 123_456_789,
      isOnRevenue: true,
      marginal: i % 4 === 3 ? normalPosterior(3.5, 0.1) : undefined,
      benchmark: { name: "Competitors' price index", k: 1, bias: 0.1 },
    }),
  );
  const refused = { name: "Cinema", spend: 5, refused: { code: "namesakes" } } as const;
  const study = studyOf([...channels.slice(0, -1), refused], {
    total: normal("All", 2, 0.1),
    notes: [{ code: "readAsPoints" }],
  });
  const long = "A description that runs on for rather longer than it needs to, and then some more";
  const options = optionsFor(study, {
    plan: { moves: [{ channel: channels[3].name, change: 1e6 }], notes: [] },
    models: ["A", "B"].map((name) => ({ name, study })),
    provenance: { model: long, period: long, currency: "CHF" },
    source: long,
    comment: "We propose to move money. ".repeat(30).slice(0, LONGEST_COMMENT),
  });
  return reviewWorkbook(study, STANDARD, options);
}

test("the whole file prints the reader's pages and no workings, with nothing under 9 pt", async () => {
  const { study, ...extras } = sampleReview();
  const files = [
    await reviewWorkbook(study, STANDARD, optionsFor(study, extras)),
    await crowded(12),
    await crowded(13),
    await reviewWorkbook(study, STANDARD, optionsFor(study, { channels: ["Search"] })),
  ];
  const [sample, twelve, thirteen, one] = printed(files).map(typeSizes);

  // Summary, Reasons, Evidence, Requests, Inputs, six channels, all channels and Method.
  expect(sample).toHaveLength(13);
  for (const pages of [sample, twelve, thirteen, one]) expect(Math.min(...pages.flat())).toBeGreaterThanOrEqual(8.99);

  // Each sheet opens with a title in the largest type, and a page that continues one has none.
  const opensSheet = (pages: number[][]) => pages.slice(0, 3).map((sizes) => Math.max(...sizes) > 15);
  expect(opensSheet(twelve).slice(0, 2)).toEqual([true, true]);
  expect(opensSheet(thirteen)).toEqual([true, false, true]);
  expect(new Summary(files[1]).text("Summary").match(/^(Raise|Keep|Test|Reduce|Check the figures) /gm)).toHaveLength(5);
}, 300_000);
