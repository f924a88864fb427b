import { readSingleChannel } from "../../src/reading/single-channel";

const draws = Array.from({ length: 40 }, (_, i) => 1 + ((i * 7) % 40) / 20);
const sorted = [...draws].sort((a, b) => a - b);

describe.each([null, 0])("with empty cells as %s", (blank) => {
  const read = (rows) =>
    Array.from(
      readSingleChannel({ rows: rows.map((row) => row.map((cell) => cell ?? blank)), blanksMayBeZero: true }).sorted,
    );
  const column = (...cells) => cells.map((cell) => [cell]);

  test.each([
    ["a bare column", column(...draws)],
    ["a row with its name", [["TV", ...draws, null]]],
    [
      "a row under a title",
      [
        ["Q3", ...draws.map(() => null)],
        ["TV", ...draws],
      ],
    ],
    ["a title, a header and padding", column(null, "Q3 model", null, "TV", ...draws, null, null)],
    ["a footnote", column("TV", ...draws, null, "Source: the model")],
    [
      "comments and NA",
      column("# model", "roi.1", "# Adaptation terminated", ...draws.slice(0, 9), "NA", "# chain 2", ...draws.slice(9)),
    ],
    ["an empty column beside it", draws.map((draw) => [null, draw])],
    ["decimal commas", column(...draws.map((draw) => String(draw).replace(".", ",")))],
  ])("reads %s", (_, rows) => {
    expect(read(rows)).toEqual(sorted);
  });

  test("zeros between draws are draws", () => {
    expect(read(column(0, ...draws.slice(0, 5), 0, ...draws.slice(5)))).toEqual([0, 0, ...sorted]);
  });

  test.each([
    ["an error", column("TV", 1, { error: "#DIV/0!" }, ...draws), /#DIV\/0! at row 3/],
    ["an error stored as text", column(1, "#N/A", ...draws), /#N\/A at row 2/],
    ["an error at the end", column(...draws, { error: "#REF!" }), /row 41/],
    ["stray text", column(1, "tbd", ...draws), /"tbd" at row 2/],
    ["a total", column("TV", ...draws, 79), /79.00 at row 42/],
    ["a few estimates", column(1.3, 2.1, 1.7), /TIPPINGPOINT\.NORM/],
    ["equal draws", column(...draws.map(() => 2)), /no uncertainty/],
    ["two columns", draws.map((draw) => [draw, draw + 1]), /VERDICTS/],
    ["descending draws that end in zeros", column(...sorted.toReversed(), 0, 0), /sorted downward/],
    ["costs", column("CPA", ...draws), /costs.*target/],
  ])("refuses %s", (_, rows, reason) => {
    expect(() => read(rows)).toThrow(reason);
  });
});
