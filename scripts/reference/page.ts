import { format } from "prettier";
import { headingId } from "../../build/help/heading-id";
import { formatDate } from "../../src/format";
import { COLUMNS_OF } from "../../src/reporting/columns/by-function";
import { CellError, FUNCTIONS, type FunctionEntry, call } from "../shipped-functions";
import { type Argument, EXAMPLES, type Example, PARTS } from "./examples";

const INTRODUCTION = `# Functions

This page lists every worksheet function, with the description that Excel shows and an example. The examples refer to the sample
sheets of the [playground](playground.md), so you can paste them there.

<!-- Written by \`npm run reference\` from functions/ and scripts/reference/. -->

Biases and probabilities are fractions, so 0.14 means 14%. An argument in square brackets is optional.

Input that cannot be used gives \`#VALUE!\`, with the cause and the fix as its message. In a table of results, a figure that was refused is
\`#N/A\`, and its row gives the reason. A figure that was not supplied is empty. [Install and deploy](install.md#if-something-is-wrong) explains Excel's other errors.`;

type Parameter = FunctionEntry["parameters"][number];

/** An argument that this many functions describe alike is described once. */
const COMMON_FROM = 3;

const describe = ({ name, description }: Parameter): string => `- \`${name}\`: ${description}`;

/** docs/functions.md. Every result in it comes from running the example on the built functions. */
export function referencePage(): Promise<string> {
  const lacking = FUNCTIONS.filter(({ name }) => !(name in EXAMPLES));
  if (lacking.length > 0) throw new Error(`Add an example for ${lacking.map(({ name }) => name).join(", ")}.`);
  const entries = Object.keys(EXAMPLES).flatMap((name) => FUNCTIONS.filter((entry) => entry.name === name));
  const common = commonArguments(entries);
  const parts = [
    INTRODUCTION,
    contents(entries),
    "## Common arguments",
    "These mean the same in every function that does not describe them itself.",
    common.join("\n"),
    ...entries.map((entry) => section(entry, common)),
  ];
  return format(parts.join("\n\n"), { parser: "markdown" });
}

/** For each name, its most frequent description, if that is frequent enough. */
function commonArguments(entries: FunctionEntry[]): string[] {
  const all = entries.flatMap(({ parameters }) => parameters).filter(({ optional }) => optional);
  const uses = (line: string): number => all.filter((parameter) => describe(parameter) === line).length;
  return [...new Set(all.map(({ name }) => name))]
    .map((name) => all.filter((parameter) => parameter.name === name).map(describe))
    .map((lines) => lines.reduce((best, line) => (uses(line) > uses(best) ? line : best)))
    .filter((line) => uses(line) >= COMMON_FROM);
}

function contents(entries: FunctionEntry[]): string {
  const links = entries.map(
    ({ name }) => `${name in PARTS ? `\n- **${PARTS[name]}:**` : ","} [${name}](#${headingId(name)})`,
  );
  return links.join("").trim();
}

function section({ name, description, parameters }: FunctionEntry, common: string[]): string {
  const signature = parameters.map(({ name, optional }) => (optional ? `[${name}]` : name));
  const own = parameters.map(describe).filter((line) => !common.includes(line));
  const others = own.length < parameters.length ? ["- The rest are [common arguments](#common-arguments)."] : [];
  return [
    ...(name in PARTS ? [`## ${PARTS[name]}`] : []),
    `### ${name}`,
    `\`LEEWAY.${name}(${signature.join(", ")})\``,
    description,
    [...own, ...others].join("\n"),
    ...EXAMPLES[name].map((example) => worked(name, example)),
  ].join("\n\n");
}

function worked(name: string, { args, reading, rows, hasTotal }: Example): string {
  const given = args.map((arg): Argument =>
    typeof arg === "object" ? arg : { typed: JSON.stringify(arg), value: arg },
  );
  const formula = `\`\`\`\n=LEEWAY.${name}(${given.map(({ typed }) => typed).join(", ")})\n\`\`\``;
  const result = call(
    name,
    given.map(({ value }) => value),
  );
  const table = (Array.isArray(result) ? (result as unknown[][]) : [[result]]).map((row) => row.map(shown));
  // A result with only one row of figures stands on its side, with its headers down the left.
  const upright = table[0].length === 2 ? table[0].map((_, column) => table.map((row) => row[column])) : table;
  if (name in COLUMNS_OF) return [formula, reading, byColumn(name, upright, hasTotal)].join("\n\n");
  const cells = table.slice(0, rows && rows + 1);
  const verb = cells.length < table.length ? "starts" : "gives";
  if (cells.length === 1 || cells[0].length === 1)
    return `${formula}\n\nThis ${verb} ${cells
      .flat()
      .map((cell) => `\`${cell}\``)
      .join(", ")}. ${reading}`;
  const lines = [...(cells[0].length === 2 ? [["Label", "Value"]] : []), ...cells];
  return `${formula}\n\nThis ${verb}:\n\n${markdownTable(lines)}\n\n${reading}`;
}

/** A line for each column of the result, with what it holds and its value in the example. */
function byColumn(name: string, [headers, ...rows]: string[][], hasTotal: boolean = false): string {
  const shownRows = hasTotal ? [rows[0], rows[rows.length - 1]] : [rows[0]];
  const lines = Object.values(COLUMNS_OF[name] ?? {})
    .filter(({ header }) => headers.includes(header))
    .map(({ header, holds, about }) => {
      const words = typeof holds === "string" ? "" : `: ${holds.map((word) => `\`${word}\``).join(", ")}`;
      const values = shownRows.map((row) => row[headers.indexOf(header)]);
      return [header, `${about}${words}`, ...values.map(holds === "date" ? (day) => formatDate(Number(day)) : opening)];
    });
  return markdownTable([
    ["Result", "What it holds", ...(hasTotal ? ["First row", "Last row"] : ["In the example"])],
    ...lines,
  ]);
}

/** The first sentence of a text that has several. */
function opening(text: string): string {
  return text.replace(/(?<=\.) [A-Z].*/s, " …");
}

function markdownTable([header, ...body]: string[][]): string {
  return [header, header.map(() => "---"), ...body].map((line) => `| ${line.join(" | ")} |`).join("\n");
}

function shown(cell: unknown): string {
  if (cell instanceof CellError) return cell.code;
  if (typeof cell === "number") return String(Math.abs(cell) >= 100 ? Math.round(cell) : Number(cell.toPrecision(3)));
  return typeof cell === "boolean" ? String(cell).toUpperCase() : String(cell);
}
