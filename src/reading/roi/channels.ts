import { LIMITS, checkLimit } from "../../limits";
import { type Refused, refuse } from "../../refusal";
import { type Cell, isError, isMissing, keyOf, textOf } from "../cells";
import { parameterOf } from "../channel-names";
import { isTotalLabel } from "../table/labels";
import { wordsOf } from "../vocabulary/lexicon";
import type { ReadingAccount } from "./account";
import type { MeantColumn, MeantTable } from "./columns";
import { measureIn } from "./headers";
import { type Measure, isMarginal } from "./meanings";

/** The name of a channel that came without one. */
export const UNNAMED = "This channel";

export interface RowGroup {
  /** As first typed. Empty for the rows that have none. */
  name: string;
  rows: number[];
}

/** A channel, with the rows or the column that hold its ROI and its marginal ROI. */
export interface FoundChannel<Item> {
  name: string;
  /** Its name without what the tool added, as `TV` is of `roi_TV`. */
  stem?: string;
  item: Item;
  marginal?: Item;
}

/** What a table's names say of its figures. */
export interface NameEvidence {
  measure?: "roi" | "cost";
  /** An intercept or a parameter stands among them, as among a regression's coefficients. */
  areAmongParameters: boolean;
  /** A name that was set aside as a cost. */
  costName?: string;
  /** Stands for the marginal ROI of a channel that has none, when one was given under a name that matches no channel. */
  strayMarginal?: Refused;
}

interface Classified<Item> extends FoundChannel<Item> {
  typed: string;
  kind?: Measure | "parameter" | "intercept" | "none";
  family?: string;
}

const INTERCEPT =
  /^(b?\(?intercept\)?|const|constant|cons|konstante|constante|schnittpunkt|interceptacion|interceptos?)$/;
const NOT_A_CHANNEL =
  /^(lprior|sigma|deviance|logposterior|meanppd|baseline|base|(weighted)?(average|avg)|blended|combined)$/;
const PARAMETER =
  /^(adstock|saturation|hill|beta|alpha|gamma|theta|lambda|lam|mu|tau|sigma|nu|kappa|coef|decay|slope|ec|eta|xi|lag_weight|half_max|intercept|likelihood|y|sd)([_.[]|$)|_(sigma|alpha|beta|lam|decay|coef)$/;
/** A summary may list thousands of parameters beside its channels, but not this many. */
const MOST_NAMES = 100 * LIMITS.channels.most;

/** Gathers the rows of each distinct value, in order of first appearance. */
export function groupRows(cells: Cell[], keyFor: (cell: Cell) => string = keyOf): RowGroup[] {
  const byKey = new Map<string, RowGroup>();
  const byCell = new Map<Cell, RowGroup>();
  cells.forEach((cell, row) => {
    let group = byCell.get(cell);
    if (!group) {
      const key = keyFor(cell);
      group = byKey.get(key) ?? { name: key === "" ? "" : textOf(cell), rows: [] };
      byKey.set(key, group);
      byCell.set(cell, group);
    }
    group.rows.push(row);
  });
  return [...byKey.values()];
}

/** The rows of each name. */
export function groupByName(table: MeantTable, names: MeantColumn | undefined): RowGroup[] {
  if (!names) return [{ name: "", rows: [...table.positions.keys()] }];
  if (names.cells.length > MOST_NAMES) {
    const distinct = new Set(names.cells).size;
    if (distinct > MOST_NAMES) checkLimit("channels", distinct);
  }
  const isNameless = (cell: Cell): boolean => isMissing(cell) || isError(cell) || (cell === 0 && table.blanksMayBeZero);
  return groupRows(names.cells, (cell) => (isNameless(cell) ? "" : keyOf(cell)));
}

/**
 * Keeps the names that are channels, and accounts for the others. Beside `roi[TV]`, the rest are the model's other
 * parameters. Names are `"headers"` of draws, which may each say what they measure, or label the rows under a header
 * that does (`"labelled"`) or does not (`"rows"`).
 */
export function channelsAmong<Item>(
  candidates: { name: string; item: Item }[],
  role: "headers" | "rows" | "labelled",
  account: ReadingAccount,
  areKnownReturns: boolean = false,
): NameEvidence & { channels: FoundChannel<Item>[] } {
  if (candidates.length > MOST_NAMES) checkLimit("channels", candidates.length);
  const classify = (readsWords: boolean): Classified<Item>[] =>
    candidates.map(({ name, item }) => ({
      ...kindOfName(name, readsWords, role === "labelled" || areKnownReturns),
      typed: name,
      item,
    }));
  const byWords = classify(role !== "labelled");
  // Among plain names down a column, "Affiliate CPA" and "Sales promotion" are channels.
  const isWorded =
    role === "headers" ||
    2 * byWords.filter(({ kind }) => kind === undefined).length < byWords.length ||
    byWords.some(({ kind }) => kind === "marginal");
  const all = isWorded || role === "labelled" ? byWords : classify(false);
  keepSalesChannels(all);
  const ofKind = (...kinds: Classified<Item>["kind"][]): Classified<Item>[] =>
    all.filter(({ kind }) => kinds.includes(kind));
  const [returns, costs, plain, parameters] = [ofKind("roi"), ofKind("cost"), ofKind(undefined), ofKind("parameter")];
  const isIndexed = ({ family }: Classified<Item>): boolean => family !== undefined;
  const measure =
    returns.length > 0 ? "roi" : costs.some(isIndexed) || (costs.length > 0 && plain.length === 0) ? "cost" : undefined;
  const own = measure === "roi" ? returns : measure === "cost" ? costs : [];
  const kept =
    own.some(isIndexed) || (own.length > 0 && parameters.length > 0)
      ? oneFamilyEach(own)
      : all.filter((name) => own.includes(name) || name.kind === undefined);
  if (!measure && parameters.length >= Math.max(1, plain.length))
    refuse({ code: "onlyParameters", name: parameters[0].typed });
  const [other] = ofKind("other", "marginal", "marginalCost");
  if (kept.length === 0 && other) refuse({ code: "otherMeasure", text: other.typed });
  checkLimit("channels", kept.length);

  const keyFor = ({ stem, name }: Classified<Item>): string => keyOf(stem ?? name);
  const marginals = new Map(
    ofKind(measure === "cost" ? "marginalCost" : "marginal").map((name) => [keyFor(name), name]),
  );
  const [lone, another] = marginals.values();
  if (kept.length === 1 && !another && lone?.stem === "") marginals.set(keyFor(kept[0]), lone);
  const used = new Set(kept.flatMap((name) => [name, marginals.get(keyFor(name))]));
  const stray = [...marginals.values()].find((name) => !used.has(name));
  const others = all.filter((name) => !used.has(name)).map(({ typed }) => typed);
  if (others.length > 0)
    account.skipped.push({ code: "skippedNames", count: others.length, names: others.slice(0, 5) });
  return {
    channels: kept.map((found) => ({
      name: found.name,
      stem: found.stem,
      item: found.item,
      marginal: marginals.get(keyFor(found))?.item,
    })),
    measure,
    areAmongParameters: parameters.length > 0 || ofKind("intercept").length > 0,
    strayMarginal: stray && { refused: { code: "marginalUnmatched", name: stray.typed } },
    costName: measure === "cost" ? undefined : costs[0]?.typed,
  };
}

function kindOfName(
  typed: string,
  readsWords: boolean,
  isLabelled: boolean,
): Omit<Classified<never>, "item" | "typed"> {
  const name = typed;
  const key = keyOf(typed);
  if (INTERCEPT.test(key)) return { name, kind: "intercept" };
  if (NOT_A_CHANNEL.test(key) || isTotalLabel(typed) || typed.endsWith("__")) return { name, kind: "none" };
  const parameter = parameterOf(typed);
  if (parameter) {
    const { measure, rest } = measureIn(parameter.family);
    const isOwn = /^(m|rf|channel|media|total)?$/.test(rest);
    if (measure && measure !== "coefficient" && measure !== "other" && isOwn)
      return { name: parameter.index, kind: measure, family: parameter.family };
    // "Search [Brand]" is a channel.
    if (!isLabelled && /^[a-z]\S*\[/.test(typed))
      return { name, kind: measure === "other" && !PARAMETER.test(typed) ? "other" : "parameter" };
  }
  if (!isLabelled && PARAMETER.test(typed)) return { name, kind: "parameter" };
  // brms puts b_ before each coefficient.
  if (/^b_./.test(typed)) return { name, stem: typed.slice(2) };
  const { measure, rest } = readsWords ? measureIn(typed) : { measure: undefined, rest: "" };
  if (measure === undefined || measure === "coefficient") return { name };
  if (measure === "other") return namesOtherMeasure(typed) && !isLabelled ? { name, kind: "other" } : { name };
  return {
    name,
    kind: isMarginal({ measure }) && !/roi|roas|cp|cac|return/i.test(typed) ? undefined : measure,
    stem: rest,
  };
}

/** Whether a header of draws says that they are revenue, say, and so no ROIs. */
export function namesOtherMeasure(header: string): boolean {
  const isOther = /(^| )(contributions?|contrib|elasticity|revenue|sales)$|^contrib/.test(wordsOf(header));
  return isOther && measureIn(header).measure === "other";
}

/** Among plain names, "Direct sales" is a channel, unless there is a "Direct" whose sales it may be. */
function keepSalesChannels<Item>(names: Classified<Item>[]): void {
  const plain = new Set(names.filter(({ kind }) => kind === undefined).map(({ name }) => wordsOf(name)));
  for (const found of names) {
    const [, owner] = (found.kind === "other" && /^(.+) (sales|revenue)$/.exec(wordsOf(found.name))) || [];
    if (owner && plain.size > 0 && !plain.has(owner)) found.kind = undefined;
  }
}

/** Where a model gives both `roi[TV]` and `roas[TV]`, the first counts. */
function oneFamilyEach<Item>(names: Classified<Item>[]): Classified<Item>[] {
  const indexed = names.some(({ family }) => family) ? names.filter(({ family }) => family) : names;
  const families = new Map([...indexed].reverse().map(({ name, family }) => [keyOf(name), family]));
  return indexed.filter(({ name, family }) => families.get(keyOf(name)) === family);
}
