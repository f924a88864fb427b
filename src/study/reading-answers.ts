import type { RowsKind } from "../reading/channel-rows";
import { type ColumnMeaning, MEANINGS_IN } from "../reading/column-meanings";
import { OUTCOMES } from "../reading/plan/read-plan";
import { type ReadingAccount, WHOLE_TABLE } from "../reading/roi/account";
import type { Period } from "../reading/vocabulary/units";
import type { Message } from "../refusal";
import { type Answer, type Answers, type FigureAnswer, answer, figure } from "./answers";
import type { Change, TableChoices } from "./choices";

/** The table that a doubt is about. */
export interface DoubtedTable {
  source: string;
  /** The id of the model's source, with its account. */
  model: { source: string; account?: ReadingAccount };
  ofTable(choices: TableChoices): Change;
  meaning(chosen: ColumnMeaning, ...ids: string[]): Change;
}

const ERRORS: ColumnMeaning[] = ["sd", "halfWidth", "low", "high", "pValue"];

/** What a column that is not understood could be, the likeliest first. */
const COULD_BE: Record<RowsKind, Record<"words" | "figures", ColumnMeaning[]>> = {
  plan: {
    words: ["direction", "from", "to", "name"],
    figures: ["change", "planned", "current", "decrease", "increase", "share", ...OUTCOMES],
  },
  limits: { words: ["name"], figures: ["least", "most", "current"] },
  tests: {
    words: ["kind", "name"],
    figures: ["mean", "lift", "spend", "conversions", "cost", "withheld", "before", "after", ...ERRORS],
  },
};
/** A scale is offered for any other meaning. */
const NOT_AMOUNTS: ColumnMeaning[] = ["share", "mean", "cost", ...ERRORS];
const SCALES = [
  ["inThousands", 1e3],
  ["inMillions", 1e6],
] as const;

/** The answers to a doubt about a table's words, its units or its figures' size. None for any other doubt. */
export function readingAnswers(doubt: Message, table: DoubtedTable): Answers {
  const { source, ofTable, meaning, model } = table;
  const ofModel = (choices: TableChoices): Change => ({ tables: { [model.source]: choices } });
  const scales = (scale: number, ids: string[]): TableChoices => ({
    scales: Object.fromEntries(ids.map((id) => [id, scale])),
  });
  const larger = (ids: (string | undefined)[], name?: string, more: TableChoices = {}): Answer[] =>
    ids[0] === undefined
      ? []
      : SCALES.map(([kind, scale]) => answer(kind, ofTable({ ...more, ...scales(scale, ids as string[]) }), name));
  const asTyped = (ids: string[]): Answer[] => [answer("asTyped", ofTable(scales(1, ids)))];
  const otherScale = (ids: string[]): FigureAnswer => figure("scale", { source, choice: "scales", keys: ids });
  const currentSpend = (channel: string): FigureAnswer =>
    figure("currentSpend", { source, choice: "currentSpends", keys: [channel] }, channel);
  const holds = (what: RowsKind, id: string, chosen: ColumnMeaning): Answer =>
    answer("holds", meaning(chosen, id), (MEANINGS_IN[what] as Record<string, string>)[chosen]);
  const ignore = (id: string): Answer => answer("ignore", meaning("ignore", id));
  const anyMeaning = (what: RowsKind, id: string, meanings: ColumnMeaning[]): Answer[] => [
    ...meanings.map((chosen) => holds(what, id, chosen)),
    ignore(id),
  ];
  const oneOf = (chosen: ColumnMeaning, columns: { id: string; label: string }[]): Answer[] =>
    columns.map(({ id, label }) => answer("use", meaning(chosen, id), label));
  const wordMeans = (text: string, senses: NonNullable<TableChoices["words"]>[string][]): Answer[] =>
    senses.map((sense) => answer(sense, ofTable({ words: { [text]: sense } })));
  const leaveOut = (rowId: string): Answer => answer("leaveOutRow", ofTable({ leftOut: [rowId] }));
  const areRight = (key: string): Answer => answer("areRight", ofTable({ confirmed: [key] }));

  switch (doubt.code) {
    case "meaningNotOffered":
      return { answers: [answer("drop", { tables: { [source]: { meanings: { [doubt.id]: undefined } } } })] };
    case "wordsLeftOver": {
      const { what, id } = doubt;
      const likely = doubt.meaning as ColumnMeaning;
      const others = COULD_BE[what].figures.filter((each) => each !== likely);
      const scaled = NOT_AMOUNTS.includes(likely) ? [] : larger([id], undefined, { meanings: { [id]: likely } });
      return { answers: [holds(what, id, likely), ...scaled, ...anyMeaning(what, id, others)] };
    }
    case "columnUnclear":
      return { answers: anyMeaning(doubt.what, doubt.id, COULD_BE[doubt.what][doubt.holds]) };
    case "unitsByRow":
    case "testErrorInPercent":
      return { answers: [ignore(doubt.id)] };
    case "scaleUnclear":
      return { answers: [...asTyped(doubt.ids), ...larger(doubt.ids)], figure: otherScale(doubt.ids) };
    case "twoCurrencies": {
      const { currencies } = doubt;
      return {
        figure: figure("exchange", { source, choice: "rates", keys: [currencies[0]] }, currencies.join(" in ")),
      };
    }
    case "periodsNeeded":
      return { figure: figure("periods", { source, choice: "periods", keys: [doubt.rate as Period] }, doubt.rate) };
    case "planColumnTwice":
    case "testColumnTwice":
      return { answers: oneOf(doubt.meaning as ColumnMeaning, doubt.columns) };
    case "planSidesUnclear": {
      const sides = ([current, planned]: typeof doubt.columns): Answer =>
        answer("isCurrent", ofTable({ meanings: { [current.id]: "current", [planned.id]: "planned" } }), current.label);
      return { answers: [sides(doubt.columns), sides(doubt.columns.toReversed())] };
    }
    case "directionUnclear":
      return { answers: [...(doubt.text ? wordMeans(doubt.text, ["raise", "cut", "hold"]) : []), ignore(doubt.id)] };
    case "planPercentAmbiguous":
      return {
        answers: [
          answer("onePercent", ofTable({ units: "percent" })),
          answer("oneIsAll", ofTable({ units: "multiples" })),
        ],
      };
    case "planTooSmall": {
      const inPercent =
        doubt.areChanges && doubt.ids.length === 1 ? [answer("arePercent", meaning("share", ...doubt.ids))] : [];
      return { answers: [...larger(doubt.ids), ...inPercent, ...asTyped(doubt.ids)], figure: otherScale(doubt.ids) };
    }
    case "planWithoutCurrent":
      return { answers: larger([doubt.id]) };
    case "currentSpendEmpty": {
      const spends = (spend: number): Change => ofTable({ currentSpends: { [doubt.channel]: spend } });
      return {
        answers: [answer("modelSpend", spends(doubt.spend)), answer("spendsNothing", spends(0))],
        figure: currentSpend(doubt.channel),
      };
    }
    case "curveWithoutCurrent":
      return { figure: currentSpend(doubt.channel) };
    case "planOutcomeUnits":
    case "planReturnImplausible": {
      const isSmall = "ratio" in doubt ? doubt.ratio < 1 : doubt.own < doubt.roi;
      return {
        answers: [
          answer("withoutOutcomes", meaning("ignore", ...doubt.ids)),
          ...(isSmall ? larger(doubt.ids) : []),
          areRight(WHOLE_TABLE),
        ],
      };
    }
    case "fromOtherModel": {
      const picker = model.account?.pickers.find(({ options }) => options.includes(doubt.theirs));
      const pick = picker ? [answer("use", ofModel({ picks: { [picker.columnId]: doubt.theirs } }), doubt.theirs)] : [];
      return { answers: [...pick, answer("useAnyway", ofTable({ confirmed: [WHOLE_TABLE] }))] };
    }

    case "testSpendUnclear":
      return { answers: (["spend", "after", "withheld"] as const).map((chosen) => holds("tests", doubt.id, chosen)) };
    case "testIsAverage":
      return { answers: [answer("isWholeEffect", meaning("lift", doubt.id))] };
    case "testSignUnclear":
      return {
        answers: (["gain", "loss"] as const).map((sign) => answer(sign, ofTable({ signs: { [doubt.rowId]: sign } }))),
      };
    case "unknownTestKind":
      return { answers: wordMeans(doubt.text, ["whole", "marginal"]) };
    case "testMayBeTotal":
      return { answers: [answer("isOwnTest", ofTable({ confirmed: [doubt.rowId] })), leaveOut(doubt.rowId)] };
    case "testImplausible": {
      const { rowId, ids, roi, modelRoi } = doubt;
      if (!rowId || !ids) return {};
      const ifTooLarge = ids.spend
        ? larger([ids.spend], "The spend")
        : [answer("points", ofTable({ units: "percent" }))];
      const units = Math.abs(roi) < Math.abs(modelRoi) ? larger([ids.spend && ids.result], "The lift") : ifTooLarge;
      return { answers: [...units, areRight(rowId), leaveOut(rowId)] };
    }
    case "testErrorImplausible": {
      const { rowId, ids, isTooWide } = doubt;
      if (!rowId || !ids) return {};
      const units = !ids.spend ? [] : isTooWide ? asTyped(ids.errors) : larger(ids.errors, "The error");
      return { answers: [...units, areRight(rowId), leaveOut(rowId)] };
    }
    case "testInOtherMeasure":
      return { answers: doubt.rowId && doubt.ids ? [leaveOut(doubt.rowId)] : [] };
    case "testLevelNeeded":
      return {
        answers: [0.8, 0.9, 0.95].map((level) => answer("level", { level }, `${100 * level}%`)),
        figure: figure("otherLevel", "level"),
      };

    case "mayBeMarginal":
    case "mayBeSpend":
      return {
        answers: [
          ...oneOf(doubt.code === "mayBeSpend" ? "spend" : "marginal", doubt.columns),
          answer("none", meaning("ignore", ...doubt.columns.map(({ id }) => id))),
        ],
      };
    case "marginalImplausible":
      return {
        answers: [
          answer("points", ofModel({ marginalUnits: "percent" })),
          answer("areRight", ofModel({ marginalUnits: "multiples" })),
        ],
      };
    case "regressionInOtherUnits": {
      const [kind, size] = doubt.ratio > 1 ? (["perThousand", 1e-3] as const) : (["salesInThousands", 1e3] as const);
      return {
        answers: [answer(kind, ofTable({ regressionScale: size })), answer("asGiven", ofTable({ regressionScale: 1 }))],
      };
    }
    default:
      return {};
  }
}
