import { format } from "prettier";
import { COLUMNS_OF } from "../../src/reporting/columns/by-function";
import { CellError, FUNCTIONS, type FunctionEntry, call } from "../shipped-functions";
import { type Argument, EXAMPLES, type Example } from "./examples";

const INTRODUCTION = `# Functions

Every worksheet function, with the description that Excel shows and an example. Paste an example into the
[playground](playground.md), whose sample sheets it refers to.

<!-- Written by \`npm run reference\` from functions/ and scripts/reference/. -->

- Biases and probabilities are fractions: 0.14 means 14%. An argument in square brackets is optional.
- Input that cannot be used gives \`#VALUE!\`, with the cause and the fix as its message. Where Excel hides the message,
  select the same range and the pane gives it.
- In a result table, a figure that was refused is \`#N/A\`, with the reason in the row's Reading, Reason or Notes. One that was not
  supplied is empty.
- Excel on the web may refuse a whole column or a very large range with \`#CALC!\`. Give the exact cells, use a \`.NORM\`
  function or a summary table, or use the pane.
- A reader without the add-in sees \`#NAME?\`. Send them the [review workbook](review-workbook.md).`;

/** A result with more columns is shown turned, so that it fits the page. */
const WIDEST = 6;

/** docs/functions.md. Every result in it comes from running the example on the built functions. */
export function referencePage(): Promise<string> {
  const lacking = FUNCTIONS.filter(({ name }) => !(name in EXAMPLES));
  if (lacking.length > 0) throw new Error(`Add an example for ${lacking.map(({ name }) => name).join(", ")}.`);
  const entries = Object.keys(EXAMPLES).flatMap((name) => FUNCTIONS.filter((entry) => entry.name === name));
  return format([INTRODUCTION, ...entries.map(section)].join("\n\n"), { parser: "markdown" });
}

function section({ name, description, parameters }: FunctionEntry): string {
  const signature = parameters.map(({ name, optional }) => (optional ? `[${name}]` : name));
  return [
    `## ${name}`,
    `\`LEEWAY.${name}(${signature.join(", ")})\``,
    description,
    parameters.map((parameter) => `- \`${parameter.name}\`: ${parameter.description}`).join("\n"),
    ...columnsOf(name),
    ...EXAMPLES[name].map((example) => worked(name, example)),
  ].join("\n\n");
}

function columnsOf(name: string): string[] {
  const rows = Object.values(COLUMNS_OF[name] ?? {}).map(({ header, holds, about }) => {
    const words = typeof holds === "string" ? "" : `: ${holds.map((word) => `\`${word}\``).join(", ")}`;
    return `| ${header} | ${about}${words} |`;
  });
  return rows.length > 0 ? [["| Result | Holds |", "| --- | --- |", ...rows].join("\n")] : [];
}

function worked(name: string, { args, reading, rows }: Example): string {
  const given = args.map((arg): Argument =>
    typeof arg === "object" ? arg : { typed: JSON.stringify(arg), value: arg },
  );
  const formula = `\`\`\`\n=LEEWAY.${name}(${given.map(({ typed }) => typed).join(", ")})\n\`\`\``;
  const result = call(
    name,
    given.map(({ value }) => value),
  );
  const table = (Array.isArray(result) ? (result as unknown[][]) : [[result]]).map((row) => row.map(shown));
  const cells = table.slice(0, rows && rows + 1);
  const verb = cells.length < table.length ? "starts" : "gives";
  if (cells.length === 1 || cells[0].length === 1)
    return `${formula}\n\nThis ${verb} ${cells
      .flat()
      .map((cell) => `\`${cell}\``)
      .join(", ")}. ${reading}`;
  const isWide = cells[0].length > WIDEST;
  const [header, ...body] = isWide
    ? cells[0].map((_, column) => cells.map((row) => row[column]))
    : [...(cells[0].length === 2 ? [["Label", "Value"]] : []), ...cells];
  const lines = [header, header.map(() => "---"), ...body].map((line) => `| ${line.join(" | ")} |`);
  return `${formula}\n\nThis ${verb}${isWide ? ", shown here on its side" : ""}:\n\n${lines.join("\n")}\n\n${reading}`;
}

function shown(cell: unknown): string {
  if (cell instanceof CellError) return cell.code;
  if (typeof cell === "number") return String(Math.abs(cell) >= 100 ? Math.round(cell) : Number(cell.toPrecision(3)));
  return typeof cell === "boolean" ? String(cell).toUpperCase() : String(cell);
}
