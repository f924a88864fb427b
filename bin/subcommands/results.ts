import path from "node:path";
import type { Analysis } from "../../src/analysis/analysis";
import {
  type Result,
  type ResultOf,
  actionsResult,
  allocationResult,
  comparisonResult,
  contestResult,
  planResult,
  testsResult,
  verdictsResult,
} from "../../src/analysis/results";
import { type MainTables, recordsOf, run } from "../../src/library/run";
import { refuse } from "../../src/refusal";
import { CANNOT_DETECT } from "../../src/reporting/caveats";
import { basisOf } from "../../src/reporting/decisions/basis";
import { say } from "../../src/reporting/messages/message";
import { type ValuesOf, asChoice, asNumber, asText, repeatable, single } from "../flags";
import { csvOf, jsonOf, markedAsUnicode } from "../formats";
import { InputFiles } from "../input-files";
import { statusOf, tellAll, tellOpenPoints, tellQuestions } from "../outcome";
import { FORCE_FLAG, checkDestination, writeOutput } from "../output-file";
import {
  FILE_REMARKS,
  OTHER_FLAGS,
  OTHER_SECTION,
  STUDY_FLAGS,
  STUDY_SECTIONS,
  libraryArguments,
  requireFlag,
} from "../study-flags";
import { subcommand } from "../subcommand";
import { print, wrapped } from "../terminal";
import { textTable } from "../text-table";

const FORMATS = ["table", "csv", "json"] as const;

export const OUTPUT_FLAGS = {
  format: single(
    FORMATS.join("|"),
    asChoice(FORMATS),
    "csv and json have every column, unrounded. Default table, or as --out ends.",
  ),
  out: single("FILE", asText, "Write the result to a new file."),
  force: FORCE_FLAG,
};
const FLAGS = { ...OUTPUT_FLAGS, require: requireFlag("any channel"), ...STUDY_FLAGS };
const SHARED = { sections: STUDY_SECTIONS, remarks: FILE_REMARKS };

interface Job {
  resultOf: ResultOf;
  /** Reads any further table. */
  further?(inputs: InputFiles): Promise<Omit<MainTables, "model">>;
  /** The columns for a terminal, by importance. */
  columns: (string | string[])[];
  /** It is about several models, and so has no one study. */
  isComparison?: boolean;
}

export const verdicts = subcommand({
  usage: "verdicts FILE [options]",
  purpose: "Say how much hidden bias each channel's ROI can absorb, with a verdict for each.",
  files: 1,
  flags: FLAGS,
  ...SHARED,
  run: (values, [file]) =>
    report(values, file, {
      resultOf: verdictsResult,
      columns: [
        "verdict",
        "roi",
        "tipsOnDirection",
        "benchmarkBias",
        "breakEven",
        "probability",
        ["low", "high"],
        "spend",
      ],
    }),
});

export const actions = subcommand({
  usage: "actions FILE [options]",
  purpose: "Say whether to raise, keep, test or reduce each channel.",
  files: 1,
  flags: FLAGS,
  ...SHARED,
  run: (values, [file]) =>
    report(values, file, {
      resultOf: actionsResult,
      columns: [
        "action",
        "verdict",
        "change",
        "checkedAgainst",
        "roi",
        "marginalRoi",
        values.tests?.length || values.geoEvents ? ["roiAfterTests", "marginalAfterTests"] : [],
        "breakEven",
        "spend",
        "worthOfATest",
      ],
    }),
});

export const plan = subcommand({
  usage: "plan FILE PLAN [options]",
  purpose: "Say what a change of budget gains, and whether that survives hidden bias.",
  files: 2,
  flags: {
    plan: single(
      "FILE",
      asText,
      "The same as PLAN: each channel's Change, or its Current spend and Planned spend, or an optimiser's export.",
    ),
    ...FLAGS,
    require: requireFlag("the plan"),
  },
  ...SHARED,
  run: (values, [file, second]) =>
    report(values, file, {
      resultOf: planResult,
      async further(inputs) {
        const given = eitherOf(second, values.plan) ?? refuse({ code: "fileMissing", of: "plan" });
        return { plan: await inputs.table(given, "plan") };
      },
      columns: ["change", "gain", "verdict", "return", "tipsOnDirection", "benchmarkBias", "probability"],
    }),
});

export const allocate = subcommand({
  usage: "allocate FILE [options]",
  purpose: "Suggest the best plan that survives hidden bias, with an amount for each channel.",
  files: 1,
  flags: {
    total: single(
      "90%|same|AMOUNT",
      asText,
      "The new total spend. Left out, it is free, and only channels to raise or reduce move.",
    ),
    limit: single("SHARE", asNumber, "How far a channel may move either way. Default 30%."),
    limits: single("FILE", asText, "A row per channel with its Min spend and Max spend, or a plan to stay within."),
    lock: repeatable("CHANNEL", "Leave a channel as it is."),
    ...FLAGS,
    require: requireFlag("the plan"),
  },
  ...SHARED,
  run: ({ total, limit, limits, lock, ...values }, [file]) =>
    report(values, file, {
      resultOf: allocationResult,
      further: async (inputs) => ({ budget: { total, limit, lock, limits: await inputs.optional(limits, "limits") } }),
      columns: ["change", ["spend", "plannedSpend"], "gain", "verdict", "return", "tipsOnDirection", "probability"],
    }),
});

export const beats = subcommand({
  usage: "beats FILE FIRST SECOND [options]",
  purpose: "Say whether the first channel really pays better than the second.",
  files: 3,
  flags: { ...OUTPUT_FLAGS, ...STUDY_FLAGS },
  ...SHARED,
  run: (values, [file, first, second = refuse({ code: "contestNeedsChannels" })]) =>
    report(values, file, {
      resultOf: (analysis) => contestResult(analysis, first as string, second),
      columns: ["probability", "tipsOnDirection"],
    }),
});

export const compare = subcommand({
  usage: "compare FILE [OTHER] [options]",
  purpose: "Say which verdicts hold in every model: those of two files, or several in one.",
  files: 2,
  flags: { other: single("FILE", asText, "The same as OTHER: the second model."), ...FLAGS, ...OTHER_FLAGS },
  ...SHARED,
  sections: { ...STUDY_SECTIONS, ...OTHER_SECTION },
  run: (values, [file, second]) =>
    report(values, file, {
      resultOf: comparisonResult,
      further: async (inputs) => ({ other: await inputs.optional(eitherOf(second, values.other), "roi") }),
      columns: [
        "verdict",
        ["firstRoi", "secondRoi"],
        ["firstVerdict", "secondVerdict"],
        ["models", "favourableIn"],
        ["lowestRoi", "highestRoi"],
        "consistent",
      ],
      isComparison: true,
    }),
});

export const tests = subcommand({
  usage: "tests FILE TESTS [options]",
  purpose: "Say what each lift test found, set against break-even and against the model.",
  files: 2,
  flags: { ...FLAGS, require: requireFlag("any tested channel") },
  ...SHARED,
  run(values, [file, second]) {
    const all = [...(second === undefined ? [] : [second]), ...(values.tests ?? [])];
    if (all.length === 0 && !values.events && !values.geoEvents) refuse({ code: "fileMissing", of: "tests" });
    return report({ ...values, tests: all }, file, {
      resultOf: testsResult,
      columns: ["finding", ["testRoi", "testSe"], "modelRoi", "afterTests", "kind", "gap", "probability", "tests"],
    });
  },
});

export function eitherOf(argument: string | undefined, option: string | undefined): string | undefined {
  return argument !== undefined && option
    ? refuse({ code: "argumentUnexpected", text: argument })
    : (argument ?? option);
}

/** Checks where the result goes, once every file has been read. Gives what writes it there, in the format that was asked for. */
export function outputFor(
  { out, force, format: asked }: ValuesOf<typeof OUTPUT_FLAGS>,
  inputs: InputFiles,
): (result: Result, inWords: () => string) => void {
  const ending = path.extname(out ?? "").toLowerCase();
  if (ending.startsWith(".xls")) refuse({ code: "outIsNoWorkbook" });
  const format = asked ?? FORMATS.find((each) => ending === `.${each}`) ?? "table";
  const destination = out === undefined ? undefined : { out, force, inputs: inputs.paths };
  if (destination) checkDestination(destination);
  tellAll(inputs.notes());
  return (result, inWords) => {
    const text = {
      table: inWords,
      csv: () => (destination ? markedAsUnicode(csvOf(result.table)) : csvOf(result.table)),
      json: () => jsonOf(recordsOf(result)),
    }[format]();
    if (destination) writeOutput(destination, `${text}\n`);
    else print(text);
  };
}

async function report(values: ValuesOf<typeof FLAGS>, file: string | undefined, job: Job): Promise<number> {
  const inputs = new InputFiles();
  const [model, options] = await libraryArguments(values, file, inputs);
  const tables = { model, ...(await job.further?.(inputs)) };
  const output = outputFor(values, inputs);
  return run(tables, options, "command", (analysis) => {
    const result = job.resultOf(analysis, "command");
    output(result, () => readable(result, analysis, job));
    if (job.isComparison) tellQuestions(analysis.questionsOnOther());
    else tellOpenPoints(analysis);
    return statusOf(result.standings, values.require);
  });
}

function readable(result: Result, analysis: Analysis, { columns, isComparison }: Job): string {
  const opening = result.opening().map((sentence) => wrapped(sentence));
  const basis = isComparison ? "" : basisIn(analysis);
  return [opening.join("\n"), textTable(result, columns), basis, wrapped(CANNOT_DETECT)].filter(Boolean).join("\n\n");
}

/** How the table was read, and what the verdicts rest on. */
function basisIn(analysis: Analysis): string {
  const { layout, skipped = [] } = analysis.accounts()[analysis.modelId] ?? {};
  const basis = basisOf(analysis.study()).map(({ label, value }) => `${label}: ${value}.`);
  const reading = layout ? [say({ code: "readAs", layout, skipped }, { face: "command" })] : [];
  return wrapped([...reading, ...basis].join(" "));
}
