import path from "node:path";
import { Analysis } from "../../src/library/analysis";
import {
  type AnalysisResult,
  actionsResult,
  comparisonResult,
  planResult,
  recordsOf,
  testsResult,
  verdictsResult,
} from "../../src/library/results";
import { refuse } from "../../src/refusal";
import { CANNOT_DETECT } from "../../src/reporting/caveats";
import { basisOf } from "../../src/reporting/decisions/basis";
import { say } from "../../src/reporting/messages/message";
import { type ValuesOf, asChoice, asText, single } from "../flags";
import { csvOf, jsonOf, markedAsUnicode } from "../formats";
import { InputFiles } from "../input-files";
import { statusOf, tellAll, tellOpenPoints } from "../outcome";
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

const FLAGS = {
  format: single(
    FORMATS.join("|"),
    asChoice(FORMATS),
    "csv and json have every column, unrounded. Default table, or as --out ends.",
  ),
  out: single("FILE", asText, "Write the result to a new file."),
  force: FORCE_FLAG,
  require: requireFlag("any channel"),
  ...STUDY_FLAGS,
};
const SHARED = { sections: STUDY_SECTIONS, remarks: FILE_REMARKS };

interface Job {
  /** Reads any further table, and gives the calculation. */
  prepare(inputs: InputFiles): Promise<(analysis: Analysis) => AnalysisResult>;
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
      prepare: async () => verdictsResult,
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
      prepare: async () => actionsResult,
      columns: ["action", "verdict", "checkedAgainst", "roi", "marginalRoi", "breakEven", "spend", "worthOfATest"],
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
      async prepare(inputs) {
        const given = eitherOf(second, values.plan) ?? refuse({ code: "fileMissing", of: "plan" });
        const changes = await inputs.table(given, "plan");
        return (analysis) => planResult(analysis, changes);
      },
      columns: ["change", "gain", "verdict", "return", "tipsOnDirection", "benchmarkBias", "probability"],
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
      async prepare(inputs) {
        const other = await inputs.optional(eitherOf(second, values.other), "roi");
        return (analysis) => comparisonResult(analysis, other);
      },
      columns: ["verdict", ["models", "favourableIn"], ["lowestRoi", "highestRoi"], "consistent"],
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
    if (all.length === 0 && !values.events) refuse({ code: "fileMissing", of: "tests" });
    return report({ ...values, tests: all }, file, {
      prepare: async () => testsResult,
      columns: ["finding", ["testRoi", "testSe"], "modelRoi", "kind", "gap", "probability", "tests"],
    });
  },
});

function eitherOf(argument: string | undefined, option: string | undefined): string | undefined {
  return argument !== undefined && option
    ? refuse({ code: "argumentUnexpected", text: argument })
    : (argument ?? option);
}

async function report(values: ValuesOf<typeof FLAGS>, file: string | undefined, job: Job): Promise<number> {
  const { out, force } = values;
  const ending = path.extname(out ?? "").toLowerCase();
  if (ending.startsWith(".xls")) refuse({ code: "outIsNoWorkbook" });
  const format = values.format ?? FORMATS.find((each) => ending === `.${each}`) ?? "table";

  const inputs = new InputFiles();
  const [model, options] = await libraryArguments(values, file, inputs);
  const calculate = await job.prepare(inputs);
  const destination = out === undefined ? undefined : { out, force, inputs: inputs.paths };
  if (destination) checkDestination(destination);
  tellAll(inputs.notes());

  return Analysis.run(model, options, (analysis) => {
    const result = calculate(analysis);
    const text = {
      table: () => readable(result, analysis, job),
      csv: () => (destination ? markedAsUnicode(csvOf(result.table)) : csvOf(result.table)),
      json: () => jsonOf(recordsOf(result)),
    }[format]();
    if (destination) writeOutput(destination, `${text}\n`);
    else print(text);
    if (!job.isComparison) tellOpenPoints(analysis);
    return statusOf(result.standings, values.require);
  });
}

function readable(
  { table, columns: all, opening }: AnalysisResult,
  analysis: Analysis,
  { columns, isComparison }: Job,
): string {
  return [
    opening.map((sentence) => wrapped(sentence)).join("\n"),
    textTable(table, all, columns),
    isComparison ? "" : basisIn(analysis),
    wrapped(CANNOT_DETECT),
  ]
    .filter(Boolean)
    .join("\n\n");
}

/** How the table was read, and what the verdicts rest on. */
function basisIn(analysis: Analysis): string {
  const { layout, skipped = [] } = analysis.examination().account ?? {};
  const basis = basisOf(analysis.study()).map(({ label, value }) => `${label}: ${value}.`);
  const reading = layout ? [say({ code: "readAs", layout, skipped }, { face: "command" })] : [];
  return wrapped([...reading, ...basis].join(" "));
}
