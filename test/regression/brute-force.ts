export type Column = number[] | string[];

/** OLS the slow way, sharing nothing with the product: every dummy is built, and the normal equations are swept. */
export function bruteForce(outcome: number[], columns: Column[]) {
  const x = [...columns.flatMap(expand), outcome.map(() => 1)];
  const all = [...x, outcome];
  const m = all.map((a) => all.map((b) => a.reduce((total, value, i) => total + value * b[i], 0)));
  const lengths = m.map((row, i) => row[i]);
  let rank = 0;
  for (let k = x.length - 1; k >= 0; k--) {
    const pivot = m[k][k];
    if (pivot <= 1e-10 * lengths[k]) continue;
    rank++;
    const line = m[k].map((value, j) => (j === k ? 1 : value) / pivot);
    m.forEach((row, i) => (m[i] = i === k ? line : row.map((value, j) => (j === k ? 0 : value) - row[k] * line[j])));
  }
  const rss = m[x.length][x.length];
  const df = outcome.length - rank;
  /** Of the first column. */
  return { estimate: m[0][x.length], se: Math.sqrt((rss / df) * m[0][0]), rss, df };
}

/** The two partial R² values of `benchmark`, from four separate regressions. */
export function bruteStrength(outcome: number[], spend: number[], benchmark: Column[], controls: Column[]) {
  const share = (target: number[], others: Column[]) =>
    1 - bruteForce(target, [...others, ...benchmark]).rss / bruteForce(target, others).rss;
  return { r2Spend: share(spend, controls), r2Outcome: share(outcome, [spend, ...controls]) };
}

function expand(column: Column): number[][] {
  if (typeof column[0] === "number") return [column as number[]];
  return [...new Set(column as string[])].map((level) => column.map((cell) => Number(cell === level)));
}
