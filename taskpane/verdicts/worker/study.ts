import { strongest } from "../../../src/bias/benchmark";
import { decisionOf } from "../../../src/bias/decision";
import { type Report, judgeStudy } from "../../../src/decisions/judge";
import type { Study } from "../../../src/study/study";
import { type Grid, tableOf } from "../../../src/reading/cells";
import type { Choices } from "../../../src/reading/roi/account";
import { frameOf } from "../../../src/reading/roi/frame";
import { type RoiReading, type RoiTable, readRoi } from "../../../src/reading/roi/read-roi";
import { type Sources, sourcesOf, studyOf } from "../../../src/study/build-study";
import { isRefused, orRefuse, refuse } from "../../../src/refusal";
import { memo, stabiliser } from "../../jobs/memo";
import type { Grids, Progress } from "../../jobs/protocol";
import type { StudyRequest } from "../request";

// Each step is remembered, so a change redoes only the steps after it.
const [sameChoices, sameAliases, sameTyped] = [
  stabiliser<Choices>(),
  stabiliser<StudyRequest["aliases"]>(),
  stabiliser<StudyRequest["typedBenchmarks"]>(),
];
const frame = memo((rows: Grid) => frameOf(tableOf(rows)));
const reading = memo((rows: Grid, choices: Choices) => readRoi(frame(rows), choices));
const sources = memo((roi: RoiTable, level?: number, prior?: Grid, ...details: (Grid | undefined)[]) =>
  sourcesOf(roi, {
    details: details.flatMap((rows) => (rows ? [tableOf(rows)] : [])),
    prior: prior && tableOf(prior),
    level,
  }),
);
const joined = memo((read: Sources, aliases: StudyRequest["aliases"], breakEven: number | undefined) =>
  studyOf(withAliases(read, aliases), breakEven),
);
const benchmarked = memo(withTypedBenchmarks);

export function readingFor({ choices }: StudyRequest, grids: Grids): RoiReading {
  return reading(grids.roi ?? [], sameChoices(choices));
}

export function sourcesFor(request: StudyRequest, grids: Grids): Sources {
  return sources(
    orRefuse(readingFor(request, grids).table),
    request.choices.level,
    grids.prior,
    grids.details,
    grids.benchmarks,
  );
}

/** The break-even for the channels that have none of their own; for a table of costs, their target. */
export function hurdleFor(request: StudyRequest, grids: Grids): number | undefined {
  return sourcesFor(request, grids).roi.areCosts ? request.targetCost : request.breakEven;
}

export function reportFor(request: StudyRequest, grids: Grids, progress?: Progress): { study: Study; report: Report } {
  const hurdle = hurdleFor(request, grids);
  if (Number.isNaN(hurdle) || Number.isNaN(request.standard.heldSpread))
    refuse("The settings at the foot of the pane must be numbers. Correct them.");
  const { confidence, heldSpread } = decisionOf(request.standard);
  const study = benchmarked(
    joined(sourcesFor(request, grids), sameAliases(request.aliases), hurdle),
    sameTyped(request.typedBenchmarks),
  );
  return { study, report: judgeStudy(study, { confidence, heldSpread }, progress) };
}

function aliasOf(name: string, aliases: StudyRequest["aliases"]): string {
  return Object.hasOwn(aliases, name) ? aliases[name] : name;
}

function withAliases(read: Sources, aliases: StudyRequest["aliases"]): Sources {
  const details = read.details.map((table) => ({
    ...table,
    channels: table.channels.map((channel) => ({ ...channel, name: aliasOf(channel.name, aliases) })),
  }));
  return { ...read, details };
}

/** A typed benchmark joins the table's, and the larger counts: evidence never raises a verdict. */
function withTypedBenchmarks(study: Study, typed: StudyRequest["typedBenchmarks"]): Study {
  const channels = study.channels.map((channel) => {
    if (isRefused(channel) || !Object.hasOwn(typed, channel.name)) return channel;
    const bias = typed[channel.name];
    if (!(bias >= 0))
      return {
        name: channel.name,
        spend: channel.spend,
        refused: "Its typed benchmark is not a percentage of 0 or more. Correct or clear it.",
      };
    return { ...channel, benchmark: strongest([channel.benchmark, { name: "your benchmark", k: 1, bias }]) };
  });
  return { ...study, channels };
}
