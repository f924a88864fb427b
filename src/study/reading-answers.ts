import type { RowsKind } from "../reading/channel-rows";
import { type ColumnMeaning, MEANINGS_IN } from "../reading/column-meanings";
import { type ReadingAccount, WHOLE_TABLE } from "../reading/roi/account";
import type { Period } from "../reading/vocabulary/units";
import type { Message } from "../refusal";
import { type Answers, answer, figure } from "./answers";
import type { Change, TableChoices } from "./choices";

/** The table that a doubt is about. */
export interface DoubtedTable {
  source: string;
  /** The id of the model's source, with its account. */
  model: { source: string; account?: ReadingAccount };
  ofTable(choices: TableChoices): Change;
  meaning(chosen: ColumnMeaning, ...ids: string[]): Change;
}

/** What a column that is not understood could be, the likeliest first. */
const COULD_BE: Record<RowsKind, Record<"words" | "figures", ColumnMeaning[]>> = {
  plan: {
    words: ["direction", "from", "to", "name"],
    figures: [
      "change",
      "planned",
      "current",
      "decrease",
      "increase",
      "share",
      "currentOutcome",
      "plannedOutcome",
      "outcomeChange",
    ],
  },
  limits: { words: ["name"], figures: ["least", "most", "current"] },
  tests: {
    words: ["kind", "name"],
    figures: [
      "mean",
      "lift",
      "spend",
      "conversions",
      "cost",
      "withheld",
      "before",
      "after",
      "sd",
      "halfWidth",
      "low",
      "high",
      "pValue",
    ],
  },
};
const AMOUNTS: ColumnMeaning[] = [
  ...COULD_BE.plan.figures.filter((each) => each !== "share"),
  "least",
  "most",
  "lift",
  "conversions",
  "spend",
  "withheld",
  "before",
  "after",
];
const SCALES = [
  ["inThousands", 1e3],
  ["inMillions", 1e6],
] as const;

/** The answers to a doubt about a table's words, its units or its figures' size. Undefined for any other doubt. */
export function readingAnswers(doubt: Message, table: DoubtedTable): Answers | undefined {
  const { source, ofTable, meaning, model } = table;
  const scales = (scale: number, ids: string[]): TableChoices => ({
    scales: Object.fromEntries(ids.map((id) => [id, scale])),
  });
  const larger = (ids: (string | undefined)[], name?: string, more: TableChoices = {}): Answers["answers"] =>
    ids[0] === undefined
      ? []
      : SCALES.map(([kind, scale]) => answer(kind, ofTable({ ...more, ...scales(scale, ids as string[]) }), name));
  const asTyped = (ids: string[]): Answers["answers"] => [answer("asTyped", ofTable(scales(1, ids)))];
  const otherScale = (ids: string[]): Answers["figure"] => figure("scale", { source, choice: "scales", keys: ids });
  const holds = (what: RowsKind, id: string, chosen: ColumnMeaning): Answers["answers"][number] =>
    answer("holds", meaning(chosen, id), (MEANINGS_IN[what] as Record<string, string>)[chosen]);
  const anyMeaning = (what: RowsKind, id: string, meanings: ColumnMeaning[]): Answers["answers"] => [
    ...meanings.map((chosen) => holds(what, id, chosen)),
    answer("ignore", meaning("ignore", id)),
  ];
  const oneOf = (chosen: ColumnMeaning, columns: { id: string; label: string }[]): Answers["answers"] =>
    columns.map(({ id, label }) => answer("use", meaning(chosen, id), label));
  const leaveOut = (rowId: string): Answers["answers"][number] => answer("leaveOutRow", ofTable({ leftOut: [rowId] }));
  const areRight = (key: string): Answers["answers"][number] => answer("areRight", ofTable({ confirmed: [key] }));

  switch (doubt.code) {
    case "meaningNotOffered":
      return { answers: [answer("drop", { tables: { [source]: { meanings: { [doubt.id]: undefined } } } })] };
    case "wordsLeftOver": {
      const { what, id } = doubt;
      const likely = doubt.meaning as ColumnMeaning;
      const [asRead, ...others] = anyMeaning(what, id, [
        likely,
        ...COULD_BE[what].figures.filter((each) => each !== likely),
      ]);
      const scaled = AMOUNTS.includes(likely) ? larger([id], undefined, { meanings: { [id]: likely } }) : [];
      return { answers: [asRead, ...scaled, ...others] };
    }
    case "columnUnclear":
      return { answers: anyMeaning(doubt.what, doubt.id, COULD_BE[doubt.what][doubt.holds]) };
    case "unitsByRow":
      return { answers: [answer("ignore", meaning("ignore", doubt.id))] };
    case "scaleUnclear":
      return { answers: [...asTyped(doubt.ids), ...larger(doubt.ids)], figure: otherScale(doubt.ids) };
    case "twoCurrencies":
      return {
        answers: [],
        figure: figure(
          "exchange",
          { source, choice: "rates", keys: [doubt.currencies[0]] },
          doubt.currencies.join(" in "),
        ),
      };
    case "periodsNeeded":
      return {
        answers: [],
        figure: figure("periods", { source, choice: "periods", keys: [doubt.rate as Period] }, doubt.rate),
      };
    case "planColumnTwice":
    case "testColumnTwice":
      return { answers: oneOf(doubt.meaning as ColumnMeaning, doubt.columns) };
    case "planSidesUnclear":
      return {
        answers: [doubt.columns, [...doubt.columns].reverse()].map(([current, planned]) =>
          answer(
            "isCurrent",
            ofTable({ meanings: { [current.id]: "current", [planned.id]: "planned" } }),
            current.label,
          ),
        ),
      };
    case "directionUnclear": {
      const ways = doubt.text ? (["raise", "cut", "hold"] as const) : [];
      return {
        answers: [
          ...ways.map((way) => answer(way, ofTable({ words: { [doubt.text]: way } }))),
          answer("ignore", meaning("ignore", doubt.id)),
        ],
      };
    }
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
        figure: figure("currentSpend", { source, choice: "currentSpends", keys: [doubt.channel] }, doubt.channel),
      };
    }
    case "curveWithoutCurrent":
      return {
        answers: [],
        figure: figure("currentSpend", { source, choice: "currentSpends", keys: [doubt.channel] }, doubt.channel),
      };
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
      const pick = picker
        ? [answer("use", { tables: { [model.source]: { picks: { [picker.columnId]: doubt.theirs } } } }, doubt.theirs)]
        : [];
      return { answers: [...pick, answer("useAnyway", ofTable({ confirmed: [WHOLE_TABLE] }))] };
    }

    case "testSpendUnclear":
      return { answers: (["spend", "after", "withheld"] as const).map((chosen) => holds("tests", doubt.id, chosen)) };
    case "testIsAverage":
      return { answers: [answer("isWholeEffect", meaning("lift", doubt.id))] };
    case "testErrorInPercent":
      return { answers: [answer("ignore", meaning("ignore", doubt.id))] };
    case "testSignUnclear":
      return {
        answers: (["gain", "loss"] as const).map((sign) => answer(sign, ofTable({ signs: { [doubt.rowId]: sign } }))),
      };
    case "unknownTestKind":
      return {
        answers: (["whole", "marginal"] as const).map((kind) =>
          answer(kind, ofTable({ words: { [doubt.text]: kind } })),
        ),
      };
    case "testMayBeTotal":
      return { answers: [answer("isOwnTest", ofTable({ confirmed: [doubt.rowId] })), leaveOut(doubt.rowId)] };
    case "testImplausible":
    case "testErrorImplausible":
    case "testInOtherMeasure": {
      const { rowId, ids } = doubt;
      if (!rowId || !ids) return undefined;
      const units =
        doubt.code === "testInOtherMeasure"
          ? []
          : doubt.code === "testErrorImplausible"
            ? !ids.spend
              ? []
              : doubt.isTooWide
                ? asTyped(ids.errors)
                : larger(ids.errors, "The error")
            : Math.abs(doubt.roi) < Math.abs(doubt.modelRoi)
              ? larger([ids.spend && ids.result], "The lift")
              : ids.spend
                ? larger([ids.spend], "The spend")
                : [answer("points", ofTable({ units: "percent" }))];
      return {
        answers: [...units, ...(doubt.code === "testInOtherMeasure" ? [] : [areRight(rowId)]), leaveOut(rowId)],
      };
    }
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
          answer("points", { tables: { [model.source]: { marginalUnits: "percent" } } }),
          answer("areRight", { tables: { [model.source]: { marginalUnits: "multiples" } } }),
        ],
      };
    case "regressionInOtherUnits": {
      const [kind, size] = doubt.ratio > 1 ? (["perThousand", 1e-3] as const) : (["salesInThousands", 1e3] as const);
      return {
        answers: [answer(kind, ofTable({ regressionScale: size })), answer("asGiven", ofTable({ regressionScale: 1 }))],
      };
    }
    default:
      return undefined;
  }
}
