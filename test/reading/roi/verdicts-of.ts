import { decisionOf } from "../../../src/bias/decision";
import { judgeStudy } from "../../../src/decisions/judge";
import type { Choices, TableChoices } from "../../../src/study/choices";
import { attempt, isRefused, refuse } from "../../../src/refusal";
import { verdictTable } from "../../../src/reporting/verdict-table";
import { studyFrom } from "../../analysis/analysis-of";

export const NA = { error: "#N/A" };

/** Pads short rows, as a range does. */
export function rectangular(rows) {
  const width = Math.max(...rows.map((row) => row.length));
  return rows.map((row) => Array.from({ length: width }, (_, i) => row[i] ?? null));
}

export function recordsOf([header, ...rows]) {
  return rows.map((row) => Object.fromEntries(header.map((name, i) => [name, row[i]])));
}

/** VERDICTS' rows as records. It fails unless the pane and a function, with blanks as null and as 0, all agree. */
export function verdictsOf(
  roi,
  { details, prior, confidence, ...given }: { details?; prior?; confidence? } & Choices & TableChoices = {},
) {
  const [first, ...others] = [
    { blank: null, blanksMayBeZero: true },
    { blank: 0, blanksMayBeZero: true },
    { blank: null, blanksMayBeZero: false },
  ].map(({ blank, blanksMayBeZero }) => {
    const table = (rows) =>
      rows && { rows: rectangular(rows).map((row) => row.map((cell) => cell ?? blank)), blanksMayBeZero };
    return attempt(() =>
      verdictTable(
        judgeStudy(
          studyFrom({ roi: table(roi), details: details && [table(details)], prior: table(prior) }, given),
          decisionOf({ confidence }),
        ),
        "formula",
      ),
    );
  });
  const figures = (result) => (isRefused(result) ? "refused" : result.map((row) => row.slice(0, -1)));
  for (const other of others) expect(figures(other)).toEqual(figures(first));
  return isRefused(first) ? refuse(first.refused) : recordsOf(first);
}

/** Without the sentence, whose notes differ from layout to layout. */
export function figuresOf(...args: Parameters<typeof verdictsOf>) {
  return verdictsOf(...args).map((row) =>
    Object.fromEntries(
      Object.entries(row)
        .filter(([name]) => name !== "Reading")
        .map(([name, cell]) => [name, typeof cell === "number" ? Number(cell.toPrecision(9)) : cell]),
    ),
  );
}
