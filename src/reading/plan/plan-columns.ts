import { refuse } from "../../refusal";
import { type Cell, keyOf, textOf } from "../cells";
import type { LabelledColumn } from "../table/labelled-table";
import { saysPercent } from "../table/labels";
import { statisticOf, wordsOf } from "../table/statistic-headers";

type Side = "current" | "planned" | "change" | "share";
type Role = `${Side} ${"spend" | "outcome"}` | "spend" | "outcome";

/** A plan's columns by what they hold. "share spend" is the change as a share of the current spend. */
export type PlanColumns = Partial<Record<Role, LabelledColumn>> & {
  /** Its figures are for one period, such as a week, and not for the whole of the model's. */
  isPerPeriod?: boolean;
};

/** Robyn's allocator has some seventy columns. Its `Total` ones are sums over all channels, and `Unbound` another plan. */
const ROBYN: Record<string, Role> = {
  initspendunit: "current spend",
  optmspendunit: "planned spend",
  initresponseunit: "current outcome",
  optmresponseunit: "planned outcome",
};

const anyOf = (words: string): RegExp => new RegExp(`(^| )(${words})( |$)`);
const SIDES: [Side, RegExp][] = [
  [
    "change",
    anyOf(
      "change|delta|δ|difference|diff|shift|move|adjustment|increase|variation|variacion|(ver)?anderung|differenz|cambio",
    ),
  ],
  [
    "current",
    anyOf(
      "non ?optimi[sz]ed|current|init|initial|baseline|base|existing|historic(al)?|actual|old|before|previous|last|original|today|now|aktuell\\w*|ist|bisher\\w*|alt|actuel(le)?s?",
    ),
  ],
  [
    "planned",
    anyOf(
      "planned|plan|optimi[sz]ed|optimal|optimum|optm?|proposed|new|recommended|suggested|after|next|future|scenario|target|geplant\\w*|neu\\w*|soll|prevue?s?|proposee?s?|nouveau|nuevo|propuest[oa]|planificad[oa]",
    ),
  ],
];
const SPEND = anyOf(
  "spends?|spending|budgets?|costs?|investment|allocation|ausgaben|kosten|depenses?|gasto|inversion|presupuesto",
);
const OUTCOME = anyOf(
  "revenue|response|outcome|sales|contribution|conversions|orders|kpi|umsatz|ventes|ventas|ingresos",
);
const NEITHER = anyOf(
  "i?m? ?(roi|roas)|m?cp[aiol]k?|per(?! (week|month|year|day|period))|marg(inal)?|margin|share|mix|unbound|min(imum)?|max(imum)?|constr\\w*|profit|net|impressions|clicks|grps?|date|rank|effectiveness|id",
);

export function isPlanHeader(header: Cell): boolean {
  return Object.hasOwn(ROBYN, keyOf(header)) || roleOf(header) !== undefined;
}

export function isSpendHeader(header: Cell): boolean {
  return ["current spend", "planned spend", "spend"].includes(roleOf(header) ?? "");
}

export function planColumnsOf(columns: LabelledColumn[]): PlanColumns {
  const robyn = columns.filter(({ header }) => Object.hasOwn(ROBYN, keyOf(header)));
  if (robyn.length >= 2)
    return { ...Object.fromEntries(robyn.map((column) => [ROBYN[keyOf(column.header)], column])), isPerPeriod: true };

  const found: PlanColumns = {};
  for (const column of columns.filter((each) => !isGrandTotal(each))) {
    const named = roleOf(column.header);
    const role = named === "change spend" && saysPercent(column.unit) ? "share spend" : named;
    if (!role) continue;
    const other = found[role];
    if (other && role.endsWith("spend")) refuse({ code: "planColumnTwice", first: other.label, second: column.label });
    // Of total and incremental revenue, the incremental is what a channel brings.
    if (!other || /increment/i.test(column.label)) found[role] = column;
  }
  // A plain "Spend" is whichever side the table does not name.
  for (const subject of ["spend", "outcome"] as const) {
    const hasChange = found[`planned ${subject}`] ?? found[`change ${subject}`] ?? found[`share ${subject}`];
    if (hasChange) found[`current ${subject}`] ??= found[subject];
    else if (found[`current ${subject}`]) found[`planned ${subject}`] = found[subject];
  }
  return found;
}

function roleOf(header: Cell): Role | undefined {
  if (typeof header !== "string") return undefined;
  const words = wordsOf(header);
  const { statistic = "mean" } = statisticOf(header);
  if (NEITHER.test(words) || (statistic !== "mean" && statistic !== "median")) return undefined;
  const [side] = SIDES.find(([, pattern]) => pattern.test(words)) ?? [
    /^\s*\+\s?\/?\s?[-−]/.test(header) ? "change" : undefined,
  ];
  const subject = OUTCOME.test(words) ? "outcome" : SPEND.test(words) ? "spend" : undefined;
  if (saysPercent(header)) return side === "change" ? `share ${subject ?? "spend"}` : undefined;
  return side ? `${side} ${subject ?? "spend"}` : subject;
}

/** The same sum over all channels, repeated on each row. */
function isGrandTotal({ header, cells }: LabelledColumn): boolean {
  return /\btotal\b/.test(wordsOf(textOf(header))) && cells.length > 1 && cells.every((cell) => cell === cells[0]);
}
