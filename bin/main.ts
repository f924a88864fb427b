import packageJson from "../package.json";
import { LeewayRefusal } from "../src/index";
import { Refusal, hasCode, reasonFor, refuse } from "../src/refusal";
import { tellSuggestions } from "./outcome";
import { STATUS, type Subcommand } from "./subcommand";
import { geoplan, geotest } from "./subcommands/geo";
import { actions, allocate, beats, compare, plan, tests, verdicts } from "./subcommands/results";
import { review } from "./subcommands/review";
import { roles } from "./subcommands/roles";
import { playground, publish } from "./subcommands/site";
import { definitions, print, printable, tell, wrapped } from "./terminal";

const SUBCOMMANDS = new Map(
  Object.entries({
    verdicts,
    actions,
    plan,
    allocate,
    beats,
    compare,
    tests,
    geoplan,
    geotest,
    review,
    roles,
    publish,
  }),
);

function overview(): string {
  const entries = [...SUBCOMMANDS.values(), playground].map(({ usage, purpose }): [string, string] => [
    `leeway ${usage.replace(" [options]", "")}`,
    purpose,
  ]);
  return `Usage:\n${definitions([...entries, ["leeway --version", "Print the version."]])}\n\n${wrapped(
    "FILE is a model's export, as CSV or xlsx. `leeway verdicts --help` lists that command's options, and so on.",
  )}`;
}

/** Runs one command line, and gives its exit status. */
export async function main(args: string[]): Promise<number> {
  const [first = "", second = ""] = args;
  const named = SUBCOMMANDS.get(first === "help" ? second : first);
  const answer = (text: string): number => (print(text), STATUS.done);
  if (first === "help" || args.includes("--help") || args.includes("-h")) return answer(named?.help() ?? overview());
  if (first === "--version") return answer(packageJson.version);
  try {
    if (!named && /^[^-]/.test(first)) refuse({ code: "subcommandUnknown", text: first });
    return await (named ? named.run(args.slice(1)) : playground.run(args));
  } catch (error) {
    // On one line, so that a log can be searched for it.
    tell(printable(error instanceof LeewayRefusal ? error.message : reasonFor(error, "command")));
    if (error instanceof LeewayRefusal) tellSuggestions(error.suggestions);
    if (isMisuse(error)) tell(`\n${named ? reminderOf(first, named) : overview()}`);
    return STATUS.refused;
  }
}

function isMisuse(error: unknown): boolean {
  const codes = ["subcommandUnknown", "optionUnknown", "argumentUnexpected", "fileMissing"] as const;
  return error instanceof Refusal && codes.some((code) => hasCode(error.reason, code));
}

function reminderOf(name: string, { usage }: Subcommand): string {
  return `Usage: leeway ${usage}\n\`leeway ${name} --help\` lists the options.`;
}
