import * as fs from "node:fs";
import { utils, write } from "@e965/xlsx";
import { strFromU8, unzipSync } from "fflate";
import stringWidth from "string-width";
import { robynTable } from "../../src/samples/sample-tables";
import { MARGINS, MODEL, OTHER, PLAN, ROLES, TESTS, WEEKLY } from "../library/tables";
import { at, file, leeway, records } from "./run-command";

const model = () => file("model.csv", MODEL);
const named = (...names) => [["Channel", "ROI", "SD"], ...names.map((name) => [name, 2.4, 0.3])];
const SPEAKS_OF_CELLS = /\bpane\b|\brange\b|\bformula\b|\bSelect\b|VERDICTS|REGRESSION|COMPARE|TIPPINGPOINT/;

function workbook(name, sheets) {
  const book = utils.book_new();
  for (const [tab, rows] of Object.entries<never>(sheets)) utils.book_append_sheet(book, utils.aoa_to_sheet(rows), tab);
  return file(name, write(book, { type: "buffer", bookType: "xlsx" }));
}

describe("the readable table", () => {
  test.each([80, 120])("fits %i columns, with the sentences beneath", async (columns) => {
    const before = process.stdout.columns;
    process.stdout.columns = columns;
    const wide = [...MODEL, ["テレビ広告 and a very long name that runs on well past any column", 2, 0.1, 1, 5]];
    for (const command of ["verdicts", "actions"]) {
      const { stdout } = await leeway(command, file("wide.csv", wide));
      expect(Math.max(...stdout.split("\n").map((line) => stringWidth(line)))).toBeLessThanOrEqual(columns);
      expect(stdout).toMatch(/^TV +(keep +)?resilient .*2\.40/m);
      expect(stdout).toMatch(/^TV\n {2}\S/m);
    }
    process.stdout.columns = before;
  });
});

test("a user's text neither drives the terminal nor becomes a formula", async () => {
  const names = ["\u001b[2JTV", "Ra\u009b\u202edio", "=1+1", "@SUM(A1)", "-Print", "a;=1"];
  const path = file("names.csv", named(...names));
  for (const format of ["table", "csv", "json"]) {
    const { stdout, stderr } = await leeway("verdicts", path, "--format", format, "--require", "confirmed");
    expect((stdout + stderr).replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
  }
  expect((await records("verdicts", path)).map(({ channel }) => channel)).toEqual(names);
  const { stdout } = await leeway("verdicts", path, "--format", "csv");
  expect(stdout).not.toMatch(/(^|,)"?[=@+]|^"?-/m);
  for (const field of [`"'=1+1"`, `"'-Print"`, '"a;=1"']) expect(stdout).toContain(`\n${field},`);
});

describe("--require", () => {
  test("gives status 2, with the result, when a channel falls below", async () => {
    const { status, stdout, told } = await leeway("verdicts", model(), "--require", "fragile");
    expect(status).toBe(2);
    expect(stdout).toContain("resilient");
    expect(told).toContain('Required fragile or better, but "Social" is not supported.');
    expect((await leeway("verdicts", model(), "--require", "not-supported")).status).toBe(0);
  });

  test("is never met by a channel that is not assessable, in any model", async () => {
    const broken = file("broken.csv", [...OTHER.slice(0, 3), ["Social", 1.2, -1]]);
    for (const args of [
      ["verdicts", broken],
      ["actions", broken],
      ["compare", model(), broken],
    ])
      expect(await leeway(...args, "--require", "not supported")).toMatchObject({ status: 2 });
    expect((await leeway("verdicts", broken, "--format", "csv")).told).toContain('Not assessable: "Social"');
    expect((await leeway("verdicts", broken, "--require", "not-assessable")).status).toBe(1);
  });

  test("judges the plan, and not its channels", async () => {
    const reversed = PLAN.map(([name, change], i) => [name, i > 0 ? -change : change]);
    expect((await leeway("plan", model(), file("good.csv", PLAN), "--require", "fragile")).status).toBe(0);
    const { status, told } = await leeway("plan", model(), "--plan", file("bad.csv", reversed), "--require", "fragile");
    expect([status, told]).toEqual([2, expect.stringContaining("the plan is not supported")]);
  });
});

test.each([
  ["--margn 0.3", "Did you mean --margin?"],
  ["--margin", "--margin has no value"],
  ["--margin --force", "--margin has no value"],
  ["--margin=", "--margin has no value"],
  ["--margin 35", "0.35 for 35%"],
  ["--margin lots", '--margin is "lots"'],
  ["--margin 0.3 --margin 0.9", "given twice"],
  ["--margin-of Telly=0.3", "not one of the model's channels"],
  ["--benchmark Radio=50%", "not one of the model's channels"],
  ["--match Telly=Radio", "not one of the model's channels"],
  ["--match TV", "NAME=CHANNEL"],
  ["--target-cost 50", "read as ROIs"],
  ["--break-even 0", "--break-even any"],
  ["--pick Q9", "No row has"],
  ["--column Cost=spend", "none with this header"],
  ["--column SD=error", "cannot mean"],
  ["--force=no", "takes no value"],
  ["--format xml", '"table" or "csv" or "json"'],
  ["--sheet ROI", "is no workbook"],
  ["--k 2", "needs --roles"],
  ["--details missing.csv", "no such file"],
  ["extra.csv", "one argument too many"],
])("refuses %s", async (line, reason) => {
  const result = await leeway("verdicts", model(), ...line.split(" "));
  expect(result).toMatchObject({ status: 1, stdout: "", told: expect.stringContaining(reason) });
  expect(result.stderr).not.toMatch(SPEAKS_OF_CELLS);
});

test.each([
  [WEEKLY, "--weekly"],
  [TESTS, "--tests"],
  [PLAN, "leeway plan"],
  [MARGINS, "--details"],
  [
    [
      ["Channel", "CPA", "Lower 90%", "Upper 90%"],
      ["TV", 40, 30, 55],
    ],
    "--target-cost",
  ],
])("a table that is no model is pointed to its option (%#)", async (rows, option) => {
  const { status, stderr } = await leeway("verdicts", file("table.csv", rows));
  expect([status, stderr]).toEqual([1, expect.stringContaining(option)]);
  expect(stderr).not.toMatch(SPEAKS_OF_CELLS);
});

test.each([
  ["several models", robynTable(), undefined],
  [
    "units",
    [
      ["Channel", "ROI", "SD"],
      ["TV", 240, 30],
      ["Search", 130, 15],
    ],
    undefined,
  ],
  [
    "the measure",
    [
      ["Channel", "Mean", "SD", "Target CPA"],
      ["TV", 2.4, 0.3, 5],
    ],
    undefined,
  ],
  [
    "twin columns",
    [
      ["Channel", "ROI", "ROI", "SD"],
      ["TV", 2.4, 1.2, 0.3],
    ],
    undefined,
  ],
  ["a name", MODEL, [...MARGINS.slice(0, 2), ["Paid search", 0.9], MARGINS[3]]],
  ["a hurdle", MODEL, [["Channel", "Hurdle"], ...MARGINS.slice(1)]],
])("a doubt about %s is settled by an option that the command prints", async (_, rows, details) => {
  const args = ["verdicts", file("table.csv", rows), ...(details ? ["--details", file("details.csv", details)] : [])];
  const { stderr } = await leeway(...args);
  const [, flag, value] = /^ {2}(--[\w-]+) ("[^"]*"|\S+)/m.exec(stderr)!;
  expect(stderr).not.toMatch(SPEAKS_OF_CELLS);
  const verdicts = (await records(...args, flag, value.replaceAll('"', ""))).map(({ verdict }) => verdict);
  expect(verdicts).not.toContain("not assessable");
});

test("says when the tables' own margins win over the option", async () => {
  const details = ["--details", file("margins.csv", MARGINS.slice(0, 2))];
  expect((await leeway("verdicts", model(), ...details, "--margin", "20%")).told).toContain('used for "TV", and not');
  expect((await leeway("verdicts", model(), "--margin", "20%")).stderr).toBe("");
});

test("a plan whose points could mark thousands or decimals is refused, and never read a thousand times too small", async () => {
  const plan = file("plan.csv", "Channel;Change\nTV;100.000\nSearch;-100.000");
  expect(await leeway("plan", model(), plan)).toMatchObject({ status: 1, told: expect.stringContaining("ambiguous") });
});

test("each of two models has its own units", async () => {
  const scaled = (rows, by) => rows.map(([name, roi, sd], i) => (i > 0 ? [name, roi * by, sd * by] : [name, roi, sd]));
  const [points, thousands] = [file("points.csv", scaled(OTHER, 100)), file("thousands.csv", scaled(MODEL, 1000))];
  expect((await leeway("compare", model(), points)).told).toContain("--other-units");
  const [tv] = await records("compare", thousands, points, "--units", "per-thousand", "--other-units", "percent");
  expect(tv).toMatchObject({ lowestRoi: expect.closeTo(2.2), highestRoi: expect.closeTo(2.4) });
});

test("finds the model's sheet, takes details from another, and never guesses between two", async () => {
  const book = workbook("book.xlsx", { Margins: MARGINS, ROI: MODEL, Weeks: WEEKLY });
  const expected = await records("verdicts", model(), "--details", file("margins.csv", MARGINS));
  expect(await records("verdicts", book, "--details", ":Margins")).toEqual(expected);
  expect(await records("verdicts", model(), "--details", `${book}:margins`)).toEqual(expected);
  expect((await leeway("verdicts", book)).told).toContain('Not read: "Margins" and "Weeks"');

  const two = workbook("two.xlsx", { Q1: MODEL, Q2: OTHER });
  expect(await leeway("verdicts", two)).toMatchObject({ status: 1, told: expect.stringContaining("--sheet NAME") });
  expect((await records("verdicts", two, "--sheet", "Q2"))[0].roi).toBe(2.2);
  expect((await records("verdicts", workbook("one.xlsx", { Q1: MODEL }), "--sheet", "Q1"))[0].roi).toBe(2.4);
});

test("--out replaces nothing unasked, and never an input", async () => {
  const [input, out] = [model(), file("out.json", "mine")];
  expect((await leeway("verdicts", input, "--out", out)).told).toContain("--force");
  expect((await leeway("verdicts", input, "--out", out, "--force", "--confidence", "2")).status).toBe(1);
  expect(fs.readFileSync(out, "utf8")).toBe("mine");
  expect((await leeway("verdicts", input, "--out", out, "--force")).status).toBe(0);
  expect(JSON.parse(fs.readFileSync(out, "utf8"))[0].verdict).toBe("resilient");

  fs.linkSync(input, at("alias.csv"));
  for (const name of [input, at("alias.csv")])
    expect((await leeway("verdicts", input, "--out", name, "--force")).told).toContain("is one of the inputs");
  expect(fs.readdirSync(at(".")).sort()).toEqual(["alias.csv", "model.csv", "out.json"]);
});

test("drafted roles can be used as they are, and a weekly table that checks nothing is refused", async () => {
  const weekly = file("weekly.csv", WEEKLY);
  expect((await leeway("roles", weekly, "--out", at("roles.csv"))).told).toContain("confounder");
  const channels = (await records("verdicts", weekly, "--roles", at("roles.csv"))).map(({ channel }) => channel);
  expect(channels).toEqual([...ROLES.filter(([, role]) => role === "channel").map(([name]) => name), "Portfolio"]);
  const { told } = await leeway("verdicts", model(), "--weekly", weekly, "--roles", at("roles.csv"));
  expect(told).toContain("No column has the role confounder");
});

describe("review", () => {
  const review = (...args) => leeway("review", model(), "--out", at("review.xlsx"), ...args);
  const text = () =>
    Object.values(unzipSync(fs.readFileSync(at("review.xlsx"))))
      .map((part) => strFromU8(part))
      .join();

  test("holds what it is told, and is written even when --require is not met", async () => {
    const { status } = await review(
      ...["--plan", file("plan.csv", PLAN), "--other", file("other.csv", OTHER), "--require", "fragile"],
      ...["--model", "Spring refit", "--period", "FY25", "--currency", "CHF", "--comment", "For the board"],
    );
    expect(status).toBe(2);
    for (const words of ["Spring refit", "FY25", "CHF", "For the board", "The plan", "second model", "1800000", "<f>"])
      expect(text().includes(words) && words).toBe(words);
    expect(text().includes(at("."))).toBe(false);
  });

  test("--require goes by the workbook's own verdicts when the tests are left out", async () => {
    const tests = file("clears.csv", [
      ["Channel", "Test ROI", "Test SE"],
      ["TV", 2.2, 0.25],
    ]);
    const args = [
      "review",
      file("tv.csv", named("TV")),
      "--out",
      at("tv.xlsx"),
      "--force",
      "--values-only",
      "--tests",
      tests,
    ];
    const statusWith = async (...more) => (await leeway(...args, "--require", "confirmed", ...more)).status;
    expect([await statusWith(), await statusWith("--no-tests")]).toEqual([0, 2]);
  });

  test("lacks what is left out", async () => {
    const { status } = await review("--leave-out", "social", "--no-spend", "--values-only", "--require", "fragile");
    expect(status).toBe(0);
    expect(["Search", "Social", "1800000", "<f>"].filter((words) => text().includes(words))).toEqual(["Search"]);
  });

  test("withholds a name that was matched to a channel that is left out", async () => {
    const details = file("details.csv", [
      ["Channel", "Benchmark bias"],
      ["Falcon", 0.1],
    ]);
    const matched = ["--details", details, "--match", "Falcon=Social", "--leave-out", "Social"];
    expect((await review(...matched, "--source", "Falcon launch", "--values-only")).status).toBe(0);
    expect(text()).not.toContain("Falcon");
  });

  test("is refused, with no file, for a misspelt channel or a plan that would give away the spend", async () => {
    expect((await review("--leave-out", "Socail")).told).toContain("not one of the model's channels");
    expect((await review("--no-spend", "--plan", file("plan.csv", PLAN))).told).toContain("give away");
    expect(fs.existsSync(at("review.xlsx"))).toBe(false);
  });
});

test("the manual names every option of every command", async () => {
  const manual = ["command.md", "install.md"].map((page) => fs.readFileSync(`docs/${page}`, "utf8")).join();
  for (const command of "verdicts actions allocate plan beats compare tests geoplan geotest review roles publish".split(
    " ",
  )) {
    const { stdout, status } = await leeway(command, "--help");
    expect([status, stdout]).toEqual([0, expect.stringContaining(`Usage: leeway ${command}`)]);
    expect(stdout.match(/^ {2}--[\w-]+/gm)!.filter((flag) => !manual.includes(flag.trim()))).toEqual([]);
  }
});
