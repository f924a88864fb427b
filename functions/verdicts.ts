import { decisionOf } from "../src/bias/decision";
import { judgeStudy } from "../src/decisions/judge";
import { readStudy } from "../src/study/build-study";
import { verdictTable } from "../src/reporting/verdict-table";
import { optionalNumber, optionalRange, range } from "./boundary/arguments";
import { tableResult } from "./boundary/results";

/**
 * A verdict, both tipping points and a plain sentence for every channel, from a model's export as it is.
 * @customfunction VERDICTS VERDICTS
 * @param roi ROI draws or a summary with its headers, as Meridian, Robyn, PyMC-Marketing, ArviZ, Stan or REGRESSION give them.
 * @param [breakEven] The ROI at which a channel pays for itself, or the target for a cost per acquisition. Default 1.
 * @param [confidence] The probability required, above 0.5 and below 1. Default 0.9.
 * @param [details] A row per channel with any of Spend, Break-even, Margin, Benchmark, Benchmark bias, Prior mean, Prior sd and df; or a BENCHMARKS result.
 * @param [prior] The prior's ROI per channel, in any layout that roi accepts.
 * @param [level] The interval's level, such as 0.9, where the headers don't give it.
 */
export function verdicts(
  roi: unknown[][],
  breakEven?: number,
  confidence?: number,
  details?: unknown[][],
  prior?: unknown[][],
  level?: number,
): unknown[][] {
  return tableResult(() => {
    const standard = decisionOf({ confidence: optionalNumber(confidence, "confidence") });
    const study = readStudy(range(roi), {
      breakEven: optionalNumber(breakEven, "breakEven"),
      details: optionalRange(details),
      prior: optionalRange(prior),
      level: optionalNumber(level, "level"),
    });
    return verdictTable(judgeStudy(study, standard));
  });
}
