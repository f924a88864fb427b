import Papa from "papaparse";
import * as library from "../../src/index";
import { ExcelError } from "../functions/excel-error";
import { worksheetFunctions } from "../functions/shipped";
import { EVENTS, MARGINS, MODEL, OTHER, PLAN, PRIOR, ROLES, TESTS, WEEKLY } from "../library/tables";
import { file, leeway, records } from "./run-command";

let functions;
beforeAll(async () => (functions = await worksheetFunctions()));
const call = (name, ...args) => functions.find((entry) => entry.name === name).call(...args);

async function expectSame(args, table, fromLibrary) {
  const { stdout, status } = await leeway(...args, "--format", "csv");
  const cells = table.map((row) =>
    row.map((cell) => (cell instanceof ExcelError ? "#N/A" : cell === "" ? null : cell)),
  );
  expect(status).toBe(0);
  expect(Papa.parse(stdout.trim(), { dynamicTyping: true }).data).toEqual(cells);
  expect(await records(...args)).toEqual(fromLibrary);
  const figures = cells.slice(1).map((row) => row.map((cell) => (cell === "#N/A" ? null : cell)));
  expect(fromLibrary.map((record) => Object.values(record).slice(0, cells[0].length))).toEqual(figures);
}

const shared = () => ["--confidence", "85%", "--details", file("details.csv", MARGINS)];
const evidence = () => [
  "--prior",
  file("prior.csv", PRIOR),
  "--tests",
  file("tests.csv", TESTS),
  "--held-spread",
  "0.1",
];
const SHARED = { confidence: 0.85, details: MARGINS };
const ALL = { ...SHARED, prior: PRIOR, tests: TESTS, heldSpread: 0.1 };
const ARGUMENTS = [null, 0.85, MARGINS, PRIOR, null, TESTS, 0.1];

test.each(["verdicts", "actions"])("%s gives what its function gives", (name) =>
  expectSame(
    [name, file("model.csv", MODEL), ...shared(), ...evidence()],
    call(name.toUpperCase(), MODEL, ...ARGUMENTS),
    library[name](MODEL, ALL),
  ),
);

test("plan gives what PLAN gives", () =>
  expectSame(
    ["plan", file("model.csv", MODEL), file("plan.csv", PLAN), ...shared(), ...evidence()],
    call("PLAN", MODEL, PLAN, ...ARGUMENTS),
    library.plan(MODEL, PLAN, ALL),
  ));

test("compare gives what COMPARE gives", () =>
  expectSame(
    ["compare", file("model.csv", MODEL), file("other.csv", OTHER), ...shared()],
    call("COMPARE", MODEL, OTHER, null, 0.85, MARGINS),
    library.compare(MODEL, OTHER, SHARED),
  ));

test("tests gives what TESTS gives", () =>
  expectSame(
    ["tests", file("model.csv", MODEL), file("tests.csv", TESTS), ...shared()],
    call("TESTS", MODEL, TESTS, null, 0.85, MARGINS),
    library.tests(MODEL, TESTS, SHARED),
  ));

test("weekly data gives what its functions give, alone and beside a model", async () => {
  const [regression, benchmarks] = [call("REGRESSION", WEEKLY, ROLES), call("BENCHMARKS", WEEKLY, ROLES, [[2]])];
  const weekly = ["--weekly", file("weekly.csv", WEEKLY), "--roles", file("roles.csv", ROLES), "--k", "2"];
  await expectSame(
    ["verdicts", ...weekly, "--events", file("events.csv", EVENTS)],
    call("VERDICTS", regression, null, null, benchmarks, null, null, call("SHOCKTESTS", WEEKLY, ROLES, EVENTS)),
    library.verdicts(WEEKLY, { roles: ROLES, k: 2, events: EVENTS }),
  );
  await expectSame(
    ["verdicts", file("model.csv", MODEL), ...weekly, "--break-even", "1.2"],
    call("VERDICTS", MODEL, 1.2, null, benchmarks),
    library.verdicts(MODEL, { weekly: WEEKLY, roles: ROLES, k: 2, breakEven: 1.2 }),
  );
});
