import { checkLimit } from "../limits";
import { type ReadingAccount, newAccount } from "../reading/roi/account";
import { type MeantTable, nameColumn, withMeanings } from "../reading/roi/columns";
import { isRobyn } from "../reading/roi/layouts/robyn";
import { quantitiesIn, rivalQuantities } from "../reading/roi/quantities";
import { prepared } from "../reading/roi/read-roi";
import { slicesBy, varyingColumns } from "../reading/roi/slices";
import { type LabelledTable, keepRows } from "../reading/table/labelled-table";
import { type Refused, attempt, isRefused, refuse } from "../refusal";
import type { TableChoices } from "./choices";
import { type Readings, type Source, readRoiRange, roiTablesIn } from "./sources";
import type { Model, ModelPick } from "./study";

/** Rows for several regions or weeks are parts of one model, and no rivals. */
const NOT_A_MODEL = /geo|region|market|dma|state|country|store|week|day/i;

export interface ReadModel {
  /** Empty for a table's only model, unless the table names it. */
  name: string;
  pick: ModelPick;
  readings: Readings | Refused;
}

interface Part extends Pick<ReadModel, "name" | "pick"> {
  table: MeantTable;
}

/**
 * Every model in a table: those that a column such as `solID` or `Vendor` tells apart, or a column of estimates for
 * each. The account is the first one's. A table in which no model can be read is refused.
 */
export function readModels({ table: range, choices }: Source, account: ReadingAccount): ReadModel[] {
  const [main, ...further] = roiTablesIn(range);
  Object.assign(account, newAccount(main));
  const parts = partsOf(main, choices.meanings);
  checkLimit("models", parts.length);
  const models = parts.map(({ name, pick, table }, i) => {
    const readings = attempt(() => readRoiRange(table, further, choices, i === 0 ? account : newAccount()));
    const stated = isRefused(readings) ? undefined : (readings.roi.model ?? readings.roi.period);
    return { name: name || (stated ?? ""), pick, readings };
  });
  checkSomeRead(models.map(({ readings }) => readings));
  return models;
}

/** Whether the choices single this model out from others in its table. */
export function isPicked({ pick }: Model, choices: TableChoices): boolean {
  const needed = (["picks", "meanings"] as const).flatMap((kind) =>
    Object.entries(pick?.[kind] ?? {}).map(([id, value]) => choices[kind]?.[id] === value),
  );
  return needed.length > 0 && needed.every(Boolean);
}

/** The change to its table's choices that singles out one of the models, in place of any other. */
export function changeToPick(
  { pick }: Model,
  models: Model[],
): { picks?: ModelPick["picks"]; meanings: Partial<ModelPick["meanings"]> } {
  const rivals = models.flatMap((rival) => Object.keys(rival.pick?.meanings ?? {}));
  return {
    picks: pick?.picks ?? {},
    meanings: { ...Object.fromEntries(rivals.map((id) => [id, undefined])), ...pick?.meanings },
  };
}

export function checkSomeRead(results: (object | Refused)[]): void {
  if (results.every(isRefused)) refuse(results[0].refused);
}

/** A column that was chosen from among several models' does not hide the others. */
function partsOf(main: LabelledTable, meanings: TableChoices["meanings"] = {}): Part[] {
  const under = (said: typeof meanings): Part[] =>
    split({ name: "", pick: { picks: {}, meanings: {} }, table: prepared(withMeanings(main, said)) });
  const chosen = Object.keys(meanings).filter((id) => meanings[id] === "mean");
  if (chosen.length !== 1) return under(meanings);
  const unchosen = attempt(() =>
    under(Object.fromEntries(Object.entries(meanings).filter(([id]) => id !== chosen[0]))),
  );
  return !isRefused(unchosen) && unchosen.some(({ pick }) => chosen[0] in pick.meanings) ? unchosen : under(meanings);
}

function split(whole: Part): Part[] {
  const { name, pick, table } = whole;
  const within = (part: string): string => (name ? `${name}, ${part}` : part);
  const column = varyingColumns(table).find(({ label }) => !NOT_A_MODEL.test(label));
  const slices = column ? slicesBy(column) : [];
  // A date on every row of draws makes a time series, which `readRoi` refuses by name.
  if (column && slices.length > 0 && (nameColumn(table) || slices.some(({ rows }) => rows.length > 1))) {
    checkLimit("models", slices.length);
    return slices.flatMap((slice) =>
      split({
        name: within(slice.name),
        pick: { ...pick, picks: { ...pick.picks, [column.id]: slice.name } },
        table: keepRows(table, slice.rows),
      }),
    );
  }
  const rivals = isRobyn(table) ? [] : rivalQuantities(quantitiesIn(table));
  if (rivals.length < 2 || !rivals[0].hasUncertainty) return [whole];
  return rivals.map((own) => {
    const columns = table.columns.filter(
      (column) => !rivals.some((rival) => rival !== own && rival.columns.includes(column)),
    );
    return {
      name: within(own.centre.label),
      pick: { ...pick, meanings: { [own.centre.id]: "mean" } },
      table: { ...table, columns },
    };
  });
}
