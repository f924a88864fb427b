import { seededRandom } from "../src/numerics/random";
import type { Grid } from "../src/reading/cells";

const random = seededRandom(1);
const FIRST_WEEK = 44_200;

export function listOf<Item>(length: number, item: (index: number) => Item): Item[] {
  return Array.from({ length }, (_, index) => item(index));
}

/** New on every call, so that nothing remembered can flatter a timing. */
export function drawsTable(draws: number, channels: number): Grid {
  const row = (): number[] => listOf(channels, () => Math.exp(0.5 + 0.2 * random.normal()));
  return [listOf(channels, (i) => `Channel ${i + 1}`), ...listOf(draws, row)];
}

export function intervalsTable(channels: number): Grid {
  const row = (i: number): Grid[number] => [`Channel ${i + 1}`, 1.6 + random.uniform() / 5, 1.2, 2.5, 1000];
  return [["Channel", "ROI", "Lower 90%", "Upper 90%", "Spend"], ...listOf(channels, row)];
}

/** Wide, skewed intervals around returns that differ little, so that an allocation must try every step of caution. */
export function marginalsTable(channels: number): Grid {
  const [header, ...rows] = intervalsTable(channels);
  return [[...header, "Marginal ROI"], ...rows.map((row) => [...row, 0.5 + random.uniform()])];
}

export interface PanelSize {
  weeks: number;
  regions: number;
  channels: number;
  confounders: number;
}

/** The `data` and `roles` of a regional panel. */
export function panel({ weeks, regions, channels, confounders }: PanelSize): [Grid, Grid] {
  const roles = [
    ["week", "date"],
    ["region", "market"],
    ["sales", "outcome"],
    ...listOf(channels, (i) => [`spend ${i + 1}`, "channel"]),
    ...listOf(confounders, (i) => [`driver ${i + 1}`, "confounder"]),
  ];
  const rows = listOf(weeks * regions, (i) => {
    const demand = random.normal();
    const columns = listOf(channels + confounders, () => 100 + 3 * demand + 10 * random.normal());
    const sales = columns.reduce((total, value) => total + 2 * value, 30 * random.normal());
    return [FIRST_WEEK + 7 * (i % weeks), `Region ${Math.floor(i / weeks)}`, sales, ...columns];
  });
  return [
    [roles.map(([column]) => column), ...rows],
    [["Column", "Role"], ...roles],
  ];
}

/** BENCHBIAS's four ranges, the size of the Darfur survey: 1,276 rows, five numeric controls and 486 villages. */
export function survey(): [Grid, Grid, Grid, Grid] {
  const people = listOf(1276, (i) => {
    const [benchmark, ...controls] = listOf(6, random.normal);
    const treatment = benchmark / 4 + random.normal();
    return { outcome: treatment + benchmark + random.normal(), treatment, benchmark, controls, village: i % 486 };
  });
  return [
    people.map(({ outcome }) => [outcome]),
    people.map(({ treatment }) => [treatment]),
    people.map(({ benchmark }) => [benchmark]),
    people.map(({ controls, village }) => [...controls, `Village ${village}`]),
  ];
}
