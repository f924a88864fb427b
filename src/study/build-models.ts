import { checkLimit } from "../limits";
import type { Table } from "../reading/cells";
import { channelKey } from "../reading/channel-names";
import { newAccount } from "../reading/roi/account";
import { type MeantTable, nameColumn, withMeanings } from "../reading/roi/columns";
import { isRobyn } from "../reading/roi/layouts/robyn";
import { quantitiesIn, rivalQuantities } from "../reading/roi/quantities";
import { prepared } from "../reading/roi/read-roi";
import { slicesBy, varyingColumns } from "../reading/roi/slices";
import { keepRows } from "../reading/table/labelled-table";
import { type Refused, attempt, isRefused, refuse } from "../refusal";
import { type StudyTables, withSideTables } from "./build-study";
import type { StudyChoices } from "./choices";
import { studyOf } from "./join";
import { type Sources, about, readRoiRange, roiTablesIn } from "./sources";
import type { Model, Study } from "./study";
import { withTests } from "./tests";

/** Rows for several regions or weeks are parts of one model, and no rivals. */
const NOT_A_MODEL = /geo|region|market|dma|state|country|store|week|day/i;

interface ReadModel {
  /** Empty for a table's only model, unless the table names it. */
  name: string;
  sources: Sources | Refused;
}

/**
 * Every model in one or two tables: those that a column such as `solID` or `Vendor` tells apart, or a column of
 * estimates for each. A channel has one spelling in all of them. A table in which no model can be read is refused.
 */
export function buildModels(tables: StudyTables & { other?: Table }, choices: StudyChoices = {}): Model[] {
  const { roi, other, tests = [] } = tables;
  // What the user said of the first table's columns says nothing of the second's.
  const { level, shape, detailMeanings } = choices;
  const groups = [
    modelsIn(roi, tables, choices),
    ...(other ? [about("other", () => modelsIn(other, tables, { level, shape, detailMeanings }))] : []),
  ];
  const areNamesApart = new Set(groups.flat().map(({ name }) => name)).size === groups.flat().length;
  const spellings = new Map<string, string>();
  const all = groups.flatMap((models, i) =>
    models.map(({ name, sources }) => {
      const ordinal = i === 0 ? "first" : "second";
      return {
        name:
          name === "" || (models.length === 1 && !areNamesApart)
            ? `the ${ordinal} model`
            : areNamesApart
              ? name
              : `${name} of the ${ordinal} table`,
        sources: isRefused(sources) ? sources : respelt(sources, spellings),
      };
    }),
  );
  const models = all.map(({ name, sources }) => ({
    name,
    study: isRefused(sources)
      ? sources
      : attempt((): Study =>
          withTests(
            studyOf(sources, {
              ...choices,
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
  const parts = split(prepared(withMeanings(main, choices.meanings)));
  checkLimit("models", parts.length);
  const models = parts.map(({ name, table }) => {
    const sources = attempt(() => withSideTables(readRoiRange(table, further, choices, newAccount()), tables, choices));
    return { name: name || (isRefused(sources) ? "" : (sources.roi.model ?? "")), sources };
  });
  checkSomeRead(models.map(({ sources }) => sources));
  return models;
}

function checkSomeRead(results: (object | Refused)[]): void {
  if (results.every(isRefused)) refuse(results[0].refused);
}

function split(table: MeantTable, name: string = ""): { name: string; table: MeantTable }[] {
  const within = (part: string): string => (name ? `${name}, ${part}` : part);
  const column = varyingColumns(table).find(({ label }) => !NOT_A_MODEL.test(label));
  const slices = column ? slicesBy(column) : [];
  // A date on every row of draws makes a time series, which `readRoi` refuses by name.
  if (slices.length > 0 && (nameColumn(table) || slices.some(({ rows }) => rows.length > 1))) {
    checkLimit("models", slices.length);
    return slices.flatMap((slice) => split(keepRows(table, slice.rows), within(slice.name)));
  }
  const rivals = isRobyn(table) ? [] : rivalQuantities(quantitiesIn(table));
  if (rivals.length < 2 || !rivals[0].hasUncertainty) return [{ name, table }];
  return rivals.map((own) => {
    const columns = table.columns.filter(
      (column) => !rivals.some((rival) => rival !== own && rival.columns.includes(column)),
    );
    return { name: within(own.centre.label), table: { ...table, columns } };
  });
}

/** Gives each channel the spelling under which it was first seen. */
function respelt(sources: Sources, spellings: Map<string, string>): Sources {
  const channels = sources.roi.channels.map((channel) => {
    const key = channelKey(channel.stem || channel.name);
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
