import { checkLimit } from "../limits";
import { ownValue } from "../own-value";
import type { Table } from "../reading/cells";
import { channelKey } from "../reading/channel-names";
import { newAccount } from "../reading/roi/account";
import { type MeantTable, nameColumn, withMeanings } from "../reading/roi/columns";
import { isRobyn } from "../reading/roi/layouts/robyn";
import { quantitiesIn, rivalQuantities } from "../reading/roi/quantities";
import { prepared } from "../reading/roi/read-roi";
import { slicesBy, varyingColumns } from "../reading/roi/slices";
import { type LabelledTable, keepRows } from "../reading/table/labelled-table";
import { type Refused, attempt, isRefused, refuse } from "../refusal";
import { type StudyTables, withSideTables } from "./build-study";
import type { StudyChoices } from "./choices";
import { studyOf } from "./join";
import { type Sources, about, readRoiRange, roiTablesIn } from "./sources";
import type { Model, ModelPick, Study } from "./study";
import { withTests } from "./tests";

/** Rows for several regions or weeks are parts of one model, and no rivals. */
const NOT_A_MODEL = /geo|region|market|dma|state|country|store|week|day/i;

interface ReadModel {
  /** Empty for a table's only model, unless the table names it. */
  name: string;
  pick: ModelPick;
  sources: Sources | Refused;
}

interface Part extends Pick<ReadModel, "name" | "pick"> {
  table: MeantTable;
}

/**
 * Every model in one or two tables: those that a column such as `solID` or `Vendor` tells apart, or a column of
 * estimates for each. A channel has one spelling in all of them. A table in which no model can be read is refused.
 */
export function buildModels(
  tables: StudyTables & { other?: Table },
  choices: StudyChoices = {},
  ofOther: Pick<StudyChoices, "meanings" | "picks" | "measure" | "units"> = {},
): Model[] {
  const { roi, other, tests = [] } = tables;
  // What the user said of the first table's columns says nothing of the second's.
  const { level, shape, detailMeanings } = choices;
  const groups = [
    modelsIn(roi, tables, choices),
    ...(other ? [about("other", () => modelsIn(other, tables, { level, shape, detailMeanings, ...ofOther }))] : []),
  ];
  const areNamesApart = new Set(groups.flat().map(({ name }) => name)).size === groups.flat().length;
  const spellings = new Map<string, string>();
  const all = groups.flatMap((models, i) =>
    models.map(({ name, pick, sources }) => {
      const ordinal = i === 0 ? "first" : "second";
      return {
        name:
          name === "" || (models.length === 1 && !areNamesApart)
            ? `the ${ordinal} model`
            : areNamesApart
              ? name
              : `${name} of the ${ordinal} table`,
        pick: i === 0 ? pick : undefined,
        sources: isRefused(sources) ? sources : respelt(sources, spellings, i === 0 ? {} : choices.aliases),
        units: (i === 0 ? choices : ofOther).units,
      };
    }),
  );
  const models = all.map(({ name, pick, sources, units }) => ({
    name,
    pick,
    study: isRefused(sources)
      ? sources
      : attempt((): Study =>
          withTests(
            studyOf(sources, {
              ...choices,
              units,
              dismissed: [...(choices.dismissed ?? []), ...namesElsewhere(sources, spellings)],
            }),
            tests,
            choices,
          ),
        ),
  }));
  checkSomeRead(models.map(({ study }) => study));
  return models;
}

function modelsIn(range: Table, tables: StudyTables, choices: StudyChoices): ReadModel[] {
  const [main, ...further] = roiTablesIn(range);
  const parts = partsOf(main, choices.meanings);
  checkLimit("models", parts.length);
  const models = parts.map(({ name, pick, table }) => {
    const sources = attempt(() => withSideTables(readRoiRange(table, further, choices, newAccount()), tables, choices));
    const stated = isRefused(sources) ? undefined : (sources.roi.model ?? sources.roi.period);
    return { name: name || (stated ?? ""), pick, sources };
  });
  checkSomeRead(models.map(({ sources }) => sources));
  return models;
}

/** Whether the choices single this model out from others in its table. */
export function isPicked({ pick }: Model, choices: StudyChoices): boolean {
  const needed = (["picks", "meanings"] as const).flatMap((kind) =>
    Object.entries(pick?.[kind] ?? {}).map(([id, value]) => choices[kind]?.[id] === value),
  );
  return needed.length > 0 && needed.every(Boolean);
}

/** The `picks` and `meanings` that single out one of the models, in place of any other. */
export function withPicked(choices: StudyChoices, model: Model, models: Model[]): StudyChoices {
  const rivals = new Set(models.flatMap(({ pick }) => Object.keys(pick?.meanings ?? {})));
  const kept = Object.entries(choices.meanings ?? {}).filter(([id, meaning]) => meaning !== "mean" || !rivals.has(id));
  return {
    picks: { ...choices.picks, ...model.pick?.picks },
    meanings: { ...Object.fromEntries(kept), ...model.pick?.meanings },
  };
}

function checkSomeRead(results: (object | Refused)[]): void {
  if (results.every(isRefused)) refuse(results[0].refused);
}

/** A column that was chosen from among several models' does not hide the others. */
function partsOf(main: LabelledTable, meanings: StudyChoices["meanings"] = {}): Part[] {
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

/** Gives each channel the spelling under which it, or the channel that it is an alias of, was first seen. */
function respelt(sources: Sources, spellings: Map<string, string>, aliases: StudyChoices["aliases"] = {}): Sources {
  const keys = sources.roi.channels.map(({ name, stem }) => channelKey(stem || name));
  const channels = sources.roi.channels.map((channel, i) => {
    const alias = ownValue(aliases, channel.name);
    const aliased = alias === undefined ? undefined : [...spellings.keys()].find((key) => spellings.get(key) === alias);
    // No two channels of one model may come to share a name.
    if (aliased !== undefined && !keys.includes(aliased)) keys[i] = aliased;
    const key = keys[i];
    if (!spellings.has(key)) spellings.set(key, channel.name);
    const name = spellings.get(key) ?? channel.name;
    return { ...channel, name, stem: channel.stem ?? (name === channel.name ? undefined : channel.name) };
  });
  return { ...sources, roi: { ...sources.roi, channels } };
}

/** A name in the details that another model has is no misspelling. */
function namesElsewhere({ details }: Sources, spellings: Map<string, string>): string[] {
  return details
    .flatMap(({ channels }) => channels.map(({ name }) => name))
    .filter((name) => spellings.has(channelKey(name)));
}
