import { checkBreakEven } from "../../bias/decision";
import type { MeasuredBias } from "../../bias/measured";
import type { Cornfield } from "../../ratios/cornfield";
import type { RangeObservations } from "../../reading/weekly/ranges";
import type { Adjusted } from "../../regression/omitted-variable";
import { type EffectDistribution, effectCdf, effectQuantile } from "../../regression/strength-priors";
import { NOT_AVAILABLE, NOT_SUPPLIED, type ResultCell, type ResultTable } from "../result-table";

// The labels are public: users' formulas look them up.

export function adjustedTable({ bias, estimate, se, t, low, high }: Adjusted): ResultTable {
  return labelled({ Bias: bias, Estimate: estimate, SE: se, t, Low: low, High: high });
}

export function effectTable(effect: EffectDistribution, breakEven: number): ResultTable {
  checkBreakEven(breakEven);
  return labelled({
    Probability: 1 - effectCdf(effect, breakEven),
    Mean: effect.mean,
    SD: effect.sd,
    Low: effectQuantile(effect, 0.05),
    High: effectQuantile(effect, 0.95),
  });
}

export function cornfieldTable(result: Cornfield): ResultTable {
  return labelled({
    "Classical conditions met": result.classicalMet,
    "High threshold": result.highThreshold,
    "High threshold met": result.highThresholdMet,
    "Bounding factor": result.boundingFactor,
    "Can explain away": result.canExplainAway,
  });
}

export function measuredBiasTable({ direction, spread, tests }: MeasuredBias): ResultTable {
  return labelled({ Bias: direction, Spread: spread, Tests: tests });
}

/** A planted column beside the rows that it came from. Rows that were not used stay empty. */
export function plantedColumn({ data, height, header }: RangeObservations, values: Float64Array): ResultTable {
  const column: ResultTable = Array.from({ length: height }, (_, row) => [row === header ? "Z" : NOT_SUPPLIED]);
  data.complete.forEach((row, i) => (column[data.tableRows[row]] = [values[i]]));
  return column;
}

function labelled(values: Record<string, ResultCell | undefined>): ResultTable {
  return Object.entries(values).map(([label, value]) => [label, value ?? NOT_AVAILABLE]);
}
