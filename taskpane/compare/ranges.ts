import type { Posterior } from "../../src/bias/posterior";
import { type Assessed, reportedInterval } from "../../src/decisions/judge";
import { formatNumber } from "../../src/format";
import type { JudgingLine, Ranged } from "../charts/plot";

/** Several ROIs on one scale, with the line that each must clear. */
export interface CommonScale {
  ranges: Ranged[];
  line: JudgingLine;
  /** What the figures are, where they are not plain ROIs. */
  caption?: string;
}

/** ROIs with different break-evens can share a line only as multiples of their own. */
export function onCommonScale(
  judgements: Assessed[],
  roiOf: (judgement: Assessed) => Posterior = ({ channel }) => channel.posterior,
): CommonScale {
  const [{ breakEven }] = judgements.map(({ channel }) => channel);
  const areAlike = judgements.every(({ channel }) => channel.breakEven === breakEven);
  const ranges = judgements.map((judgement): Ranged => {
    const [roi, unit] = [roiOf(judgement), areAlike ? 1 : judgement.channel.breakEven || 1];
    const { low, high } = reportedInterval(roi);
    return { estimate: roi.estimate / unit, low: low / unit, high: high / unit };
  });
  const [target, another] = new Set(judgements.map(({ channel }) => channel.target));
  if (target !== undefined && judgements.every(({ channel }) => channel.target === target))
    return {
      ranges,
      line: { value: 1, label: `Target ${formatNumber(target)}`, target },
      caption: "The figures are costs per conversion, which fall along the axis.",
    };
  if ((target ?? another) !== undefined)
    return {
      ranges,
      line: { value: 1, label: "On target" },
      caption: "Each figure is the target cost divided by the cost per conversion, so higher is better.",
    };
  return areAlike
    ? { ranges, line: { value: breakEven, label: `Break-even ${formatNumber(breakEven)}` } }
    : {
        ranges,
        line: { value: 1, label: "Break-even" },
        caption: "The break-evens differ, so each return is shown as a multiple of its own.",
      };
}
