import { Checkbox } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { countOf, formatLevel, formatNumber, listOf, quote } from "../../src/format";
import { type ColumnMeaning, meaningsFor } from "../../src/reading/column-meanings";
import { type ReadingAccount, WHOLE_TABLE } from "../../src/reading/roi/account";
import { scaleName } from "../../src/reporting/messages/reading";
import type { Change, Choices, TableChoices } from "../../src/study/choices";
import { Between, Caption, Tight } from "../controls/layout";
import { Section } from "../controls/Section";
import { SmallLink } from "../controls/small";
import type { SourceRole } from "../review/review";
import type { ViewProps } from "../state/pane";
import type { PaneAnalysis } from "../verdicts/analysis";
import { SOURCE_WORDS } from "./source-words";

/** What the user said, and the change that takes it back. */
type Given = [words: string, undone: Change];

const UNITS = {
  multiples: "multiples of the spend",
  percent: "percentage points",
  perThousand: "per thousand of spend",
};

/** Every answer and typed figure, so that none can bear on the verdicts unseen. */
export function Answers({ pane: { review, choose, analysis } }: ViewProps): ReactElement | null {
  const given = answersIn(review.choices, analysis?.accounts ?? {});
  if (!analysis?.account && given.length === 0) return null;
  return (
    <Section title="Your answers and typed figures" opens={given.length > 0}>
      <Tight role="list" aria-label="Answers">
        {given.map(([words, undone]) => (
          <Between key={words} role="listitem">
            <Caption as="span">{words}</Caption>
            <SmallLink style={{ flexShrink: 0 }} aria-label={`Undo: ${words}`} onClick={() => choose(undone)}>
              Undo
            </SmallLink>
          </Between>
        ))}
      </Tight>
      <Checkbox
        label="Any effect at all counts as paying"
        checked={review.choices.breakEven === "any"}
        onChange={(_, { checked }) => choose({ breakEven: checked ? "any" : undefined })}
      />
    </Section>
  );
}

function answersIn(choices: Choices, accounts: PaneAnalysis["accounts"]): Given[] {
  const listed = (key: "dismissed" | "withoutPrior", words: (name: string) => string): Given[] =>
    (choices[key] ?? []).map((name) => [words(name), { unlist: { [key]: [name] } }]);
  const breakEven = choices.breakEven === "any" ? undefined : choices.breakEven;
  return [
    ...one(choices, "margin", (margin) => `Margin: ${formatLevel(margin)}`),
    ...one({ breakEven }, "breakEven", (value) => `Break-even ROI: ${formatNumber(value)}`),
    ...one(choices, "targetCost", (cost) => `Target cost: ${formatNumber(cost)}`),
    ...one(choices, "level", (level) => `Intervals that state no level: ${formatLevel(level)}`),
    ...one(choices, "shape", (shape) => `A mean with an sd is read as ${shape}`),
    ...byName("margins", choices.margins, (name, margin) => `Margin of ${name}: ${formatLevel(margin)}`),
    ...byName(
      "typedBenchmarks",
      choices.typedBenchmarks,
      (name, bias) => `Your own check of ${name}: ${formatLevel(bias)}`,
    ),
    ...byName("aliases", choices.aliases, (name, channel) => `${quote(name)} is ${channel}`),
    ...Object.entries(choices.tables ?? {}).flatMap(([role, own]) =>
      answersOn(role as SourceRole, own, accounts[role]),
    ),
    ...listed("dismissed", (name) => `${quote(name)} does not apply`),
    ...listed("withoutPrior", (name) => `${name} is judged without its prior`),
    ...one(choices, "withoutBenchmarks", () => "The weekly data gives no benchmark"),
  ];
}

function answersOn(role: SourceRole, own: TableChoices, account?: ReadingAccount): Given[] {
  const headerOf = (id: string): string =>
    quote(account?.columns.find((column) => column.id === id)?.label ?? id.replace(/#\d+$/, ""));
  const labels = meaningsFor(role);
  const meaningWords = (id: string, meaning: ColumnMeaning): string => `${headerOf(id)}: ${labels[meaning] ?? meaning}`;
  const rowOf = (id: string): string =>
    id === WHOLE_TABLE ? "the table" : `row ${id.split("#").at(-1)} of ${headerOf(id)}`;
  // A list only grows, so its rows are taken back together.
  const rows = (key: "leftOut" | "confirmed", said: string): Given[] =>
    one(own, key, (ids) => `${said}: ${listOf(ids.map(rowOf))}`);
  return [
    ...one(own, "marginalUnits", (units) => `the marginal ROIs are ${UNITS[units]}`),
    ...one(own, "regressionScale", (scale) => `the regression's ROIs are multiplied by ${formatNumber(scale)}`),
    ...byName("scales", own.scales, (id, scale) => `${headerOf(id)} is in ${scaleName(scale)}`),
    ...byName("rates", own.rates, (currency, rate) => `one ${currency} is worth ${formatNumber(rate)}`),
    ...byName("periods", own.periods, (period, count) => `the amounts run for ${countOf(count, period)}`),
    ...byName("words", own.words, (text, meaning) => `${quote(text)} means ${meaning}`),
    ...byName("signs", own.signs, (id, sign) => `in ${rowOf(id)}, the spend brought a ${sign}`),
    ...byName("currentSpends", own.currentSpends, (name, spend) => `${name} spends ${formatNumber(spend)} now`),
    ...rows("leftOut", "left out"),
    ...rows("confirmed", "right as given"),
    ...one(own, "measure", (measure) => `the figures are ${measure === "roi" ? "ROIs" : "costs per acquisition"}`),
    ...one(own, "units", (units) => `the figures are ${UNITS[units]}`),
    ...byName("meanings", own.meanings, meaningWords),
    ...byName("detailMeanings", own.detailMeanings, meaningWords),
    ...byName("picks", own.picks, (id, value) => `${headerOf(id)} is ${value}`),
  ].map(([words, undone]) => [`${SOURCE_WORDS[role].title}: ${words}`, { tables: { [role]: undone as TableChoices } }]);
}

function one<Some, Key extends keyof Some>(
  choices: Some,
  key: Key,
  words: (value: NonNullable<Some[Key]>) => string,
): Given[] {
  const value = choices[key];
  return value === undefined || value === null ? [] : [[words(value), { [key]: undefined }]];
}

function byName<Value>(
  key: string,
  record: Record<string, Value> | undefined,
  words: (name: string, value: Value) => string,
): Given[] {
  return Object.entries(record ?? {}).map(([name, value]) => [words(name, value), { [key]: { [name]: undefined } }]);
}
