import { seededRandom } from "../../src/numerics/random";
import "../functions/excel-error";
import { benchmarks, regression } from "../../functions/weekly";

const ROI = 0.9;
const records = ([header, ...rows]) => rows.map((row) => Object.fromEntries(header.map((name, i) => [name, row[i]])));

/** Budgets follow the season, a price, a holiday and a rival's sales, and every swing grows with its region. */
function regions(sizes) {
  const random = seededRandom(4);
  const rows = sizes.flatMap((size, region) =>
    Array.from({ length: 104 }, (_, week) => {
      const season = Math.cos((2 * Math.PI * 7 * week) / 365.25);
      const [price, rival, isHoliday] = [random.normal(), random.normal(), Number(week % 9 === 4)];
      const spend =
        15 * size * (2 + 0.3 * season + 0.1 * price + 0.2 * rival + 0.6 * isHoliday + 0.2 * random.normal());
      const sales =
        size * (200 + 18 * season + 5 * price + 8 * rival + 30 * isHoliday + 2 * random.normal()) + ROI * spend;
      return [
        44_564 + 7 * week,
        `Region ${region}`,
        sales,
        spend,
        100 - price,
        size * (50 + rival),
        isHoliday ? "holiday" : "plain",
      ];
    }),
  );
  return [["Week", "Region", "Sales", "TV", "Price", "Rival", "Event"], ...rows];
}
const rolesOf = (tv = [null]) => [
  ["Column", "Role", "Half saturation"],
  ["Week", "date", null],
  ["Region", "market", null],
  ["Sales", "outcome", null],
  ["TV", "channel", ...tv],
  ["Price", "confounder", null],
  ["Rival", "confounder", null],
  ["Event", "control", null],
];

test.each([[[1, 2, 4, 10]], [[1, 1, 1, 30]], [[0.01, 3, 4, 10]]])("regions of sizes %j give the true ROI", (sizes) => {
  const data = regions(sizes);
  const [tv] = records(regression(data, rolesOf()));
  expect(Math.abs(tv.ROI - ROI)).toBeLessThan(0.12);
  expect(tv.SE).toBeLessThan(0.08);
  expect(tv.Spend).toBeCloseTo(
    data.slice(1).reduce((total, row) => total + row[3], 0),
    6,
  );
  expect(tv.Notes).not.toMatch(/redundant|span/);
  expect(records(benchmarks(data, rolesOf()))[0].ROI).toBeCloseTo(tv.ROI, 10);
});

test("there is a marginal ROI only with a saturation", () => {
  const data = regions([1, 1]);
  expect(records(regression(data, rolesOf()))[0]["Marginal ROI"]).toBe("");
  const [saturated] = records(regression(data, rolesOf([30])));
  expect(saturated["Marginal ROI"] / saturated.ROI).toBeCloseTo(0.5, 1);
});
