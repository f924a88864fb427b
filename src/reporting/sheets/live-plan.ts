import { DEFAULT_DECISION } from "../../bias/decision";
import { type Report, isAssessed, judgeStudy, judgementsOf } from "../../decisions/judge";
import type { Study } from "../../study/study";
import { formatPercent } from "../../format";
import { type Table, cellsIn } from "../../reading/cells";
import { buildStudy } from "../../study/build-study";
import { attempt, isRefused } from "../../refusal";
import { sentenceFor } from "../sentences";
import { verdictTable } from "../verdict-table";
import { type Input, MOST_LIVE_CELLS, NOT_THE_SAME, TOO_LARGE, asArguments, sameCells } from "./liveness";
import { tidyTables } from "./tidy-tables";

export interface Inputs {
  roi: Input;
  details?: Input;
  prior?: Input;
  /** Absent when the user gave none. */
  breakEven?: number;
  level?: number;
}

/** What the pane shows, and what it read to get there. */
export interface Shown {
  study: Study;
  report: Report;
  inputs: Inputs;
}

/**
 * The most direct inputs on which VERDICTS gives what the pane shows, or why there are none. Each candidate is
 * tried as the function would see it, with blanks as null and as 0, rather than reasoned about.
 */
export function livePlan({ study, report, inputs }: Shown): Inputs | { impossible: string } {
  if (report.standard.heldSpread !== DEFAULT_DECISION.heldSpread) {
    return {
      impossible: `VERDICTS always holds the spread at ${formatPercent(DEFAULT_DECISION.heldSpread)}, and the pane holds it at ${formatPercent(report.standard.heldSpread)}`,
    };
  }
  const areCosts = study.channels.some((channel) => !isRefused(channel) && channel.target !== undefined);
  const breakEven = areCosts ? 1 : inputs.breakEven;
  const tidy = tidyTables(study, breakEven);
  const [details, prior] = [tidy.details, tidy.prior].map((rows) => rows && { rows });
  const candidates: Inputs[] = [
    ...(inputs.roi.address ? [inputs, { ...inputs, details }] : []),
    { ...inputs, roi: { rows: tidy.roi } },
    { roi: { rows: tidy.roi }, details, prior, breakEven },
  ];
  const small = candidates.filter((candidate) => sizeOf(candidate) <= MOST_LIVE_CELLS);
  if (small.length === 0) return { impossible: TOO_LARGE };
  return small.find((candidate) => reproduces(candidate, report)) ?? { impossible: NOT_THE_SAME };
}

function sizeOf({ roi, details, prior }: Inputs): number {
  return [roi, details, prior].reduce((cells, input) => cells + cellsIn(input?.rows ?? []), 0);
}

function reproduces({ roi, details, prior, breakEven, level }: Inputs, report: Report): boolean {
  const [rois, detailses, priors] = [roi, details, prior].map((input) => input && asArguments(input.rows));
  return [0, 1].every((platform) => {
    const study = attempt(() =>
      buildStudy(
        { roi: (rois as Table[])[platform], details: detailses && [detailses[platform]], prior: priors?.[platform] },
        { breakEven, level },
      ),
    );
    return !isRefused(study) && agree(judgeStudy(study, report.standard), report);
  });
}

function agree(a: Report, b: Report): boolean {
  const [ours, theirs] = [a, b].map((report) => [
    ...verdictTable(report).flatMap((row) => row.slice(0, -1)),
    ...judgementsOf(report).map((judgement) => (isAssessed(judgement) ? sentenceFor(judgement, report.standard) : "")),
  ]);
  return sameCells(ours, theirs);
}
