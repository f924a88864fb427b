import { Analysis } from "../../src/analysis/analysis";
import type { Table } from "../../src/reading/cells";
import { type Choices, type TableChoices, withOwnChoices } from "../../src/study/choices";

export interface Tables {
  roi: Table;
  details?: Table[];
  tests?: Table[];
  prior?: Table;
  plan?: Table;
  limits?: Table;
  other?: Table;
}

/** A source's id is its role, and a further one's ends in its number. Choices about the model's table may stand among the rest. */
export function analysisOf(tables: Tables, choices: Choices & TableChoices = {}, memory?) {
  const sources = Object.entries(tables).flatMap(([role, given]) =>
    [given ?? []].flat().map((table, i) => ({ id: i > 0 ? `${role} ${i + 1}` : role, role, table })),
  );
  const details = sources.flatMap(({ id, role }) => (role === "details" ? id : []));
  return new Analysis({ sources, choices: withOwnChoices(choices, "roi", details) }, { memory });
}

export const studyFrom = (...args: Parameters<typeof analysisOf>) => analysisOf(...args).study();
