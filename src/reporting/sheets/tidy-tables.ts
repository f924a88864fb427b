import { REPORTED_LEVEL } from "../../decisions/judge";
import { type Posterior, jointDrawsOf, quantileOf } from "../../bias/posterior";
import { type Channel, type Study, type UnusableChannel, knownPrior } from "../../study/study";
import { formatLevel } from "../../format";
import type { Cell, Grid } from "../../reading/cells";
import { isRefused } from "../../refusal";
import { NOT_AVAILABLE } from "../result-table";

interface Entry {
  name: string;
  posterior?: Posterior;
  marginal?: Posterior;
}

/** A study written back as plain tables that VERDICTS reads without help. */
export function tidyTables(study: Study, breakEven: number | undefined): { roi: Grid; details?: Grid; prior?: Grid } {
  const all = study.total ? [...study.channels, study.total] : study.channels;
  const priors = all.flatMap((channel): Entry[] => {
    const posterior = isRefused(channel) ? undefined : knownPrior(channel)?.distribution;
    return posterior && posterior.kind !== "normal" ? [{ name: channel.name, posterior }] : [];
  });
  return {
    roi: roiTable(all),
    details: withoutEmptyColumns(all.map((channel) => detailsOf(channel, breakEven))),
    prior: priors.length > 0 ? roiTable(priors) : undefined,
  };
}

function roiTable(entries: Entry[]): Grid {
  if (!entries.some(({ posterior }) => posterior?.kind === "draws"))
    return (
      withoutEmptyColumns(
        entries.map(({ name, posterior, marginal }) => ({
          Channel: name,
          "ROI (x)": posterior?.estimate ?? NOT_AVAILABLE,
          ...spreadOf(posterior),
          "Marginal ROI": marginal?.estimate ?? null,
          ...spreadOf(marginal, "Marginal ROI "),
        })),
      ) ?? []
    );
  const all = [
    ...entries,
    ...entries.flatMap(({ name, marginal }): Entry[] =>
      marginal ? [{ name: `mroi[${name}]`, posterior: marginal }] : [],
    ),
  ];
  const columns = all.map(({ posterior }) =>
    posterior && "sorted" in posterior ? (jointDrawsOf(posterior)?.values ?? posterior.sorted) : [],
  );
  const height = Math.max(...columns.map((column) => column.length));
  return [
    all.map(({ name }) => name),
    ...Array.from({ length: height }, (_, row) => columns.map((column) => column[row] ?? null)),
  ];
}

/** A fitted curve has three parameters, so its median and any central interval give it back exactly. */
function spreadOf(posterior: Posterior | undefined, prefix: string = ""): Record<string, Cell> {
  const quantile = (share: number): Cell => (posterior?.kind === "fitted" ? quantileOf(posterior, share) : null);
  return {
    [`${prefix}SD`]: posterior?.kind === "normal" ? posterior.sd : null,
    [`${prefix}Median`]: quantile(0.5),
    [`${prefix}Lower ${formatLevel(REPORTED_LEVEL)}`]: quantile((1 - REPORTED_LEVEL) / 2),
    [`${prefix}Upper ${formatLevel(REPORTED_LEVEL)}`]: quantile((1 + REPORTED_LEVEL) / 2),
  };
}

function detailsOf(given: Channel | UnusableChannel, sharedBreakEven: number | undefined): Record<string, Cell> {
  const channel = isRefused(given) ? undefined : given;
  const { benchmark, precision } = channel ?? {};
  const prior = channel && knownPrior(channel);
  const belief = prior?.distribution;
  return {
    Channel: given.name,
    Spend: given.spend ?? null,
    Margin: channel?.margin ?? null,
    "Break-even":
      channel && !channel.margin && !channel.isOnRevenue && channel.breakEven !== sharedBreakEven
        ? channel.breakEven
        : null,
    Benchmark: benchmark?.name || null,
    k: benchmark && benchmark.k !== 1 ? benchmark.k : null,
    "Benchmark bias": benchmark?.bias === "unbounded" ? NOT_AVAILABLE : (benchmark?.bias ?? null),
    // A bound that may not carry over is written as BENCHMARKS gave it, so that VERDICTS says so again.
    "Bias (ROI)":
      channel && benchmark?.mayNotCarry && benchmark.bias !== "unbounded"
        ? benchmark.bias * Math.abs(channel.posterior.estimate)
        : null,
    ROI: (benchmark?.mayNotCarry ? benchmark.olsRoi : undefined) ?? null,
    "Prior mean": belief?.kind === "normal" ? belief.estimate : null,
    "Prior sd": prior && (!belief || belief.kind === "normal") ? Math.sqrt(prior.variance) : null,
    df: precision?.df ?? null,
    "OLS SE": precision?.isOls ? precision.se : null,
    Weak: benchmark?.weak || null,
    "Row shift": channel?.rowShift ?? null,
  };
}

/** Undefined when only the names are left. */
function withoutEmptyColumns(records: Record<string, Cell>[]): Grid | undefined {
  const headers = Object.keys(records[0]).filter((header) => records.some((record) => record[header] !== null));
  return headers.length > 1
    ? [headers, ...records.map((record) => headers.map((header) => record[header]))]
    : undefined;
}
