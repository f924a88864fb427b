import { type Message, refuse } from "../refusal";
import { type RegionalSpend, sumIn, totalOf } from "./panel";
import { LEAST_CHANGE, type Layout, kindOf, spendMove } from "./spend-change";

/** What the user says of a test's spend. */
export interface StatedSpend {
  /** Negative for spend that was withheld. */
  spendChange?: number;
  /** Several rows gave this same change, which may be each row's or the whole test's. */
  repeats?: number;
  /** Only one of several rows gave it, so it may be that row's alone. */
  mayBePartial?: boolean;
  kind?: "whole" | "marginal";
  /** The other channels whose spend, the user says, did not disturb the test. */
  acceptedSpends?: string[];
}

export interface TestSpend {
  /** Undefined when neither the user nor the table gives it. */
  change?: number;
  /** As a share of the usual spend, where the table has that. */
  share?: number;
  kind: "whole" | "marginal";
  notes: Message[];
}

/** A stated change may differ from the table's by this factor before it is asked about, or by the other unremarked. */
const DIFFERS = { asked: 3, noted: 1.1 };
/** A change under this share of the markets' sales is a percentage, or in thousands. */
const LEAST_OF_SALES = 1e-4;
/** Another channel may move by this share of the tested change. */
const OTHER_SPEND = 0.2;
/** Its usual swings, up to this many times their typical size, are in the placebos' errors already. */
const USUAL_SWINGS = 2;

/** The change in spend that bought a test's effect. `own` is the channel's spend, where the table has it. */
export function testSpend(
  stated: StatedSpend,
  own: RegionalSpend | undefined,
  others: RegionalSpend[],
  layout: Layout,
): TestSpend {
  const spend = own ? fromTable(stated, own, layout) : asStated(stated);
  const { change } = spend;
  if (change === undefined) return spend;
  const sales = sumIn(totalOf(layout.outcome, layout.group), layout.during);
  if (Math.abs(change) < LEAST_OF_SALES * sales) refuse({ code: "geoSpendTooSmall", change, sales });
  for (const { name: column, byMarket } of others) {
    const { change: moved, noise } = spendMove(byMarket, layout);
    if (Math.abs(moved) <= Math.max(OTHER_SPEND * Math.abs(change), USUAL_SWINGS * noise)) continue;
    if (!stated.acceptedSpends?.includes(column)) refuse({ code: "geoOtherSpendMoved", column, moved });
    spend.notes.push({ code: "geoOtherSpendAccepted", column, moved });
  }
  return spend;
}

function asStated({ spendChange, repeats = 1, mayBePartial, kind = "whole" }: StatedSpend): TestSpend {
  if (spendChange !== undefined && repeats > 1) refuse({ code: "geoSpendRepeated", rows: repeats });
  if (mayBePartial) refuse({ code: "geoRowsDisagree", column: "Spend change" });
  return { change: spendChange, kind, notes: [] };
}

function fromTable(stated: StatedSpend, { name: column, byMarket }: RegionalSpend, layout: Layout): TestSpend {
  const { change: found, spent, usual } = spendMove(byMarket, layout);
  const isMoved = Math.abs(spent - usual) >= 0.99 * LEAST_CHANGE * usual && (spent - usual) * found > 0;
  if (!isMoved) refuse({ code: "geoSpendUnchanged", column });
  const kind = kindOf(spent, usual);
  if (stated.kind === "whole" && kind === "marginal") refuse({ code: "geoKindContradicted", share: spent / usual - 1 });
  const read = { kind: stated.kind ?? kind, share: usual > 0 ? spent / usual - 1 : undefined };
  if (stated.spendChange === undefined) return { ...read, change: found, notes: [] };

  const factorFrom = (amount: number): number =>
    amount * found > 0 ? Math.max(amount / found, found / amount) : Infinity;
  const [once, summed] = [stated.spendChange, stated.spendChange * (stated.repeats ?? 1)];
  const change = factorFrom(summed) < factorFrom(once) ? summed : once;
  const both = { column, stated: change, found };
  if (factorFrom(change) > (stated.mayBePartial ? DIFFERS.noted : DIFFERS.asked))
    refuse({ code: "geoSpendContradicted", ...both });
  return { ...read, change, notes: factorFrom(change) > DIFFERS.noted ? [{ code: "geoSpendDiffers", ...both }] : [] };
}
