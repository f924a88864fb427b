import { regression } from "../../../functions/weekly";
import { formatDate } from "../../../src/format";
import { ExcelError } from "../../functions/excel-error";
import {
  MARKET_ROLES,
  PLAIN_ROLES,
  expectClose,
  grid,
  market,
  records,
  refusal,
  roles,
  withBlanksAs,
} from "../../regression/support";

const { columns, column } = market(8);
const clean = grid(columns);
const [header, ...body] = clean;
const line = (...cells: unknown[]) => header.map((_, i) => cells[i] ?? null);
const edit = (name: string, change: (cell: never, row: number) => unknown) =>
  grid({ ...columns, [name]: columns[name as "tv"].map((cell, row) => change(cell as never, row)) });

describe.each([null, 0])("with empty cells as %p", (blank) => {
  const fit = (data: unknown[][], listed: unknown[][] = MARKET_ROLES) =>
    records(regression(withBlanksAs(blank, data), withBlanksAs(blank, listed)))[0];
  const expectSame = (actual: ReturnType<typeof fit>, expected: ReturnType<typeof fit>) => {
    for (const figure of ["Spend", "ROI", "SE", "df"]) expectClose(actual[figure], expected[figure]);
  };
  const total = (label: unknown) =>
    line(
      label,
      ...Object.values(columns)
        .slice(1)
        .map((values) => values.reduce((a, b) => a + b)),
    );

  test.each<[string, unknown[][]]>([
    [
      "titles and notes",
      [line("Sales"), line(), header, line(null, "EUR", "EUR"), ...body, line(), line("Source:", "Finance")],
    ],
    ["gaps and a repeated header", [header, ...body.slice(0, 40), line(), line("Year two"), header, ...body.slice(40)]],
    [
      "a second block in another order",
      [header, ...body.slice(0, 40), ...[header, ...body.slice(40)].map((row) => row.toReversed())],
    ],
    ["empty columns", clean.map((row) => [null, row[0], null, ...row.slice(1)])],
    ["total rows", [header, total("Total 2023"), ...body, total("Grand Total"), total("Average")]],
    ["headers in another case", [header.map((name) => ` ${String(name).toUpperCase()}_`), ...body]],
    ["the newest week first", [header, ...[...body].reverse()]],
    ["dates as text", edit("week", (serial) => formatDate(serial).split("-").reverse().join("/"))],
    ["decimal commas", edit("sales", (value: number) => String(value).replace(".", ","))],
    [
      "weeks with no sales yet",
      [...clean, ...[1, 2, 3, 4, 5, 6, 7].map((i) => line(46_000 + 7 * i, null, 20, 10, 10, 1))],
    ],
    [
      "weeks with no sales yet, on top",
      [header, ...[6, 5, 4, 3, 2, 1].map((i) => line(46_000 + 7 * i, null, 20)), ...body],
    ],
  ])("%s change nothing", (_, data) => expectSame(fit(data), fit(clean)));

  test("a total is skipped without a date, with or without its label", () => {
    const listed = roles("sales outcome", "tv channel", "week ignore");
    for (const label of ["Total", "Average", null])
      expectSame(fit([...clean, total(label)], listed), fit(clean, listed));
  });

  test("a gap in a control drops its row, and an empty spend is no spend", () => {
    const gappy = fit(
      edit("price", (cell, row) => (row === 5 ? null : cell)),
      PLAIN_ROLES,
    );
    expectSame(
      gappy,
      fit(
        clean.filter((_, row) => row !== 6),
        PLAIN_ROLES,
      ),
    );
    expect(gappy["Rows dropped"]).toBe(1);
    expect(gappy.Notes).toMatch(/1 row dropped.*"price"/);
    expect(fit(edit("tv", (cell, row) => (row === 5 ? null : cell))).df).toBe(fit(clean).df);
  });

  test("a flag or an event typed only where it applies keeps every row", () => {
    const marked = (mark: unknown, other: unknown) => edit("rain", (_, row) => (row % 9 ? other : mark));
    for (const data of [
      marked(1, null),
      marked("Sale", null),
      marked("Sale", "na"),
      marked(true, false),
      marked("Average", "Good"),
    ])
      for (const figure of ["ROI", "OLS SE", "df"])
        expectClose(fit(data, PLAIN_ROLES)[figure], fit(marked(1, 0), PLAIN_ROLES)[figure]);
  });

  test("levels that differ in case are separate, and named", () => {
    const result = fit(edit("rain", (_, row) => ["Wet", "wet ", "Dry"][row % 3]));
    expect(result).toMatchObject({ df: fit(clean).df - 1, Notes: expect.stringContaining('"Wet" and "wet" differ') });
  });

  test("an accent is the same level however it is encoded", () => {
    const weather = (other: string) => edit("rain", (_, row) => ["été", other, "hiver"][row % 3]);
    for (const other of ["été".normalize("NFD"), "é\u200bté"]) expectSame(fit(weather(other)), fit(weather("été")));
  });

  test("roles may have a title, gaps, notes and other spellings", () => {
    const listed = [
      ["Roles", null],
      [null, null],
      ["COLUMN", "role"],
      ...MARKET_ROLES.slice(1).map(([name, role]) => [name.toUpperCase(), ` ${role.toUpperCase()}`]),
      ["Agreed in May", null],
      ["gone", "ignore"],
    ];
    expectSame(fit(clean, listed), fit(clean));
  });

  test("a mediator stays out of the regression", () => {
    const result = fit(grid({ ...columns, visits: column((i) => columns.tv[i] + (i % 3)) }), [
      ...MARKET_ROLES,
      ["visits", "mediator"],
    ]);
    expectSame(result, fit(clean));
    expect(result.Notes).toMatch(/"visits" \(mediator\)/);
  });

  const at = (name: string, cell: unknown) => edit(name, (old, row) => (row === 9 ? cell : old));
  test.each<[unknown[][], RegExp]>([
    [at("price", "tbd"), /"price" holds "tbd" in row 11/],
    [at("tv", new ExcelError("#DIV/0!")), /"tv" holds the error #DIV\/0! in row 11/],
    [at("week", "soon"), /"week" holds "soon" in row 11/],
    [at("week", 45_000), /2023-03-15 is repeated.*market/],
    [edit("rain", (_, row) => `note ${row}`), /differs in every row/],
    [clean.map((row) => [...row, row[2]]), /2 columns headed "tv"/],
    [[...clean, line(), ["week", "sales", "tv", "other", "more", "yet"], ...body], /second block/],
    [body, /header row/],
  ])("refuses unusable data (%#)", (data, message) => expect(refusal(() => fit(data))).toMatch(message));

  const extra = (name: string, value: unknown) => [
    ["Column", "Role", name],
    ["sales", "outcome", null],
    ["tv", "channel", value],
  ];
  test.each<[unknown[][], RegExp]>([
    [roles("tv channel"), /role outcome/],
    [roles("sales outcome", "tv_spend channel"), /"tv_spend".*Did you mean|"tv_spend".*no such column/],
    [roles("sales outcome", "tv media"), /unknown role "media"/],
    [[...MARKET_ROLES, ["price", "mediator"]], /cannot be a benchmark/],
    [[...MARKET_ROLES, ["tv", "control"]], /more than once/],
    [[...roles("sales outcome", "tv channel"), ["price", null]], /"price" with no role/],
    [extra("Carryover", 1), /Carryover of "tv" is 1/],
    [extra("Caryover", 0.5), /unknown header "Caryover"/],
    [extra("Slope", 2), /no Half saturation/],
    [extra("Spend", "cost"), /"cost"/],
    [extra("Carryover", "slow"), /"slow".*number or none/],
    [extra("Value", 30), /only the outcome takes a Value/],
    [extra("Zeros", "maybe"), /real or empty/],
  ])("refuses unusable roles (%#)", (listed, message) => expect(refusal(() => fit(clean, listed))).toMatch(message));
});

test("more than 200 numeric regressors are refused by name", () => {
  const names = Array.from({ length: 200 }, (_, i) => `x${i}`);
  const data = grid({ ...columns, ...Object.fromEntries(names.map((name) => [name, columns.rain])) });
  const listed = roles("sales outcome", "tv channel", "week date", ...names.map((name) => `${name} control`));
  expect(refusal(() => regression(data, listed))).toMatch(/200 numeric regressors/);
});
