import { benchBias, plant } from "../../../functions/omitted-variable";
import { formatDate } from "../../../src/format";
import { boundConfounder } from "../../../src/regression/bounds";
import { biasOf } from "../../../src/regression/omitted-variable";
import { bruteForce, bruteStrength } from "../../regression/brute-force";
import { expectClose, market, range, refusal } from "../../regression/support";

const { columns, text, column } = market(9);
const { sales, tv, price, rain, week } = columns;
const bare = benchBias(range(sales), range(tv), range(price), range(rain));

test("BENCHBIAS is the bound over the coefficient", () => {
  const fit = bruteForce(sales, [tv, price, rain]);
  expectClose(bare, biasOf(fit, boundConfounder(bruteStrength(sales, tv, [price], [rain]))) / fit.estimate, 1e-7);
});

describe.each([null, 0])("with empty cells as %p", (blank) => {
  const dress = (name: string, values: unknown[]) => [
    name === "sales" ? "A title" : blank,
    name,
    ...values,
    blank,
    blank,
  ];
  const [y, d, b, c] = Object.entries({ sales, tv, price, rain }).map(([name, values]) => dress(name, values));

  test("titles, headers, padding and the whole block as controls change nothing", () => {
    expectClose(
      benchBias(
        range(y),
        range(d),
        range(b),
        range(
          y,
          d,
          y.map(() => blank),
          b,
          c,
        ),
      ),
      bare,
    );
  });

  test("PLANT lines up with its input", () => {
    const z = plant(range(y.with(5, blank)), range(d), [[blank]], 0.1, 0.1).flat();
    expect(z.map((cell) => (typeof cell === "number" ? 1 : cell))).toEqual([
      "",
      "Z",
      ...sales.map((_, i) => (i === 3 ? "" : 1)),
      "",
      "",
    ]);
  });
});

test("rows of real zeros are kept where every column can be 0", () => {
  const [y, d, b] = [sales, tv, price].map((values, c) => values.map((value) => Number(value > [165, 25, 10][c])));
  const store = text(5);
  for (const controls of [[], [store]]) {
    const fit = bruteForce(y, [d, b, ...controls]);
    const expected = biasOf(fit, boundConfounder(bruteStrength(y, d, [b], controls))) / Math.abs(fit.estimate);
    expectClose(benchBias(range(y), range(d), range(b), controls.length ? range(store) : undefined), expected, 1e-7);
  }
});

test.each<[unknown[], RegExp]>([
  [week, /dates.*BENCHMARKS/],
  [week.map(formatDate), /dates.*BENCHMARKS/],
  [week.map((_, i) => `id ${i}`), /every row.*BENCHMARKS/],
  [rain.slice(1), /80 rows but controls has 79/],
  [column((i) => 3 * price[i]), /uninformative/],
  [column((i) => 3 * tv[i]), /not identified/],
])("refuses unusable controls (%#)", (controls, message) => {
  expect(refusal(() => benchBias(range(sales), range(tv), range(price), range(controls)))).toMatch(message);
});

describe.each([null, 0])("ranges of which only some have a header, with empty cells as %p", (blank) => {
  const store = text(4);
  const headed = (name: string, values: unknown[]) => range([name, ...values]);
  const padded = (values: unknown[]) => range([...values, blank]);
  const flag = price.map((_, i) => i % 2);
  const [y, d, b] = [headed("sales", sales), headed("tv", tv), headed("price", price)];

  test.each<[string, () => unknown]>([
    ["a bare benchmark", () => benchBias(y, d, padded(price))],
    ["a bare flag that starts with 0", () => benchBias(y, d, padded(flag))],
    ["bare text controls", () => benchBias(y, d, b, padded(store))],
    ["a bare spend", () => benchBias(y, padded(tv), b)],
    ["a header on the benchmark alone", () => benchBias(padded(sales), padded(tv), b)],
    [
      "a header on text controls alone",
      () => benchBias(padded(sales), padded(tv), padded(price), headed("store", store)),
    ],
    ["PLANT's bare controls", () => plant(y, d, padded(price), 0.1, 0.1)],
  ])("refuses %s", (_, call) => expect(refusal(call)).toMatch(/has a header but \w+ has none/));
});
