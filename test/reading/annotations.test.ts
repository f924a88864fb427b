import { readLiftTests, readList } from "../../src/reading/short-lists";
import { readSingleChannel } from "../../src/reading/single-channel";
import { figuresOf, rectangular, verdictsOf } from "./roi/verdicts-of";
import { long, search, summary, tv, wide } from "./roi/two-channels";

const across = [
  ["TV", ...tv],
  ["Search", ...search],
];

test.each([
  ["a dated title and padding", long, [["Exported:", 45500], [], ...long, [], []]],
  ["captions over a row per channel", across, [["Client", "Acme"], ["Exported:", 45500], ...across]],
  ["units under the names", wide, [wide[0], ["ROI", "ROI"], ...wide.slice(1)]],
  ["units under the headers", summary, [summary[0], [null, "x", "-"], ...summary.slice(1)]],
  ["totals", summary, [...summary, ["Total media", 2, 0.2], ["TOTAL (all)", 2, 0.2], ["Sum", 4, 0.5]]],
  ["a statsmodels footer", summary, [...summary, ["Skew:", 0.1, "Prob(JB):"], ["Kurtosis:", 2.9, "Cond. No."]]],
])("%s change nothing", (_, clean, untidy) => {
  expect(figuresOf(untidy)).toEqual(figuresOf(clean));
});

test.each(["Source marketing", "*Radio", "Total TV"])("%s beside figures is a channel", (name) => {
  expect(verdictsOf([...summary, [name, 2, 0.2]])[2].Channel).toBe(name);
});

describe.each([null, 0])("with empty cells as %p", (blank) => {
  const table = (rows) => ({
    rows: rectangular(rows).map((row) => row.map((cell) => cell ?? blank)),
    blanksMayBeZero: true,
  });
  const column = (...cells) => table(cells.map((cell) => [cell]));

  test("a failed last draw is no footnote", () => {
    for (const failed of ["Inf", "tbd"]) expect(() => readSingleChannel(column("TV", ...tv, failed))).toThrow("row 42");
    expect(() => readSingleChannel(column("TV", "Inf", ...tv))).toThrow("row 2");
    expect(readSingleChannel(column("TV", ...tv, null, "Provisional")).sorted).toHaveLength(40);
  });

  test("placebos may have a note and an empty column", () => {
    expect(readList(table([[0.3, null], [-0.5], [], ["Source: geo tests"]]), "placebos")).toEqual([0.3, -0.5]);
  });

  test("lift tests skip titles and notes, but not a damaged first test", () => {
    const read = (rows) => {
      const [modelRoi, modelSd, testRoi, testSe] = [0, 1, 2, 3].map((i) => column(...rows.map((row) => row[i])));
      return readLiftTests({ modelRoi, modelSd, testRoi, testSe });
    };
    const good = [2.4, 0.3, 1.2, 0.3];
    expect(read([["Tests"], [null, "sd", "lift", "se"], good, ["Source: agency"]])).toHaveLength(1);
    expect(() => read([["tbd", 0.3, 1, 0.2], good])).toThrow("tbd");
  });
});
