import { Checkbox, Link } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { formatLevel, formatNumber, quote } from "../../src/format";
import { MEANINGS } from "../../src/reading/roi/meanings";
import type { StudyChoices } from "../../src/study/choices";
import { useLayout } from "../controls/layout";
import { Section } from "../controls/Section";
import { withEntry } from "../review/with-entry";
import type { ViewProps } from "../state/pane";

/** What the user said, and the choices that take it back. */
type Given = [words: string, undone: StudyChoices];

const UNITS = {
  multiples: "multiples of the spend",
  percent: "percentage points",
  perThousand: "per thousand of spend",
};

/** Every answer and typed figure, so that none can bear on the verdicts unseen. */
export function Answers({ pane: { review, choose, analysis } }: ViewProps): ReactElement | null {
  const layout = useLayout();
  const given = answersIn(review.choices);
  if (!analysis?.account && given.length === 0) return null;
  return (
    <Section title="Your answers and typed figures" opens={given.length > 0}>
      <div className={layout.tight} role="list" aria-label="Answers">
        {given.map(([words, undone]) => (
          <div key={words} role="listitem" className={layout.between}>
            <span className={layout.caption}>{words}</span>
            <Link
              as="button"
              className={layout.smallLink}
              style={{ flexShrink: 0 }}
              aria-label={`Undo: ${words}`}
              onClick={() => choose(undone)}
            >
              Undo
            </Link>
          </div>
        ))}
      </div>
      <Checkbox
        label="Any effect at all counts as paying"
        checked={review.choices.breakEven === "any"}
        onChange={(_, { checked }) => choose({ breakEven: checked ? "any" : undefined })}
      />
    </Section>
  );
}

function answersIn(choices: StudyChoices): Given[] {
  const one = <Key extends keyof StudyChoices>(
    key: Key,
    words: (value: NonNullable<StudyChoices[Key]>) => string,
  ): Given[] => {
    const value = choices[key];
    return value === undefined || value === null || value === "any" ? [] : [[words(value), { [key]: undefined }]];
  };
  const byName = <Value,>(
    key: keyof StudyChoices,
    record: Record<string, Value> | undefined,
    words: (name: string, value: Value) => string,
  ): Given[] =>
    Object.entries(record ?? {}).map(([name, value]) => [words(name, value), { [key]: withEntry(record, name) }]);
  const listed = (key: "dismissed" | "withoutPrior", words: (name: string) => string): Given[] =>
    (choices[key] ?? []).map((name) => [words(name), { [key]: choices[key]?.filter((other) => other !== name) }]);
  return [
    ...one("margin", (margin) => `Margin: ${formatLevel(margin)}`),
    ...one("breakEven", (breakEven) => `Break-even ROI: ${formatNumber(Number(breakEven))}`),
    ...one("targetCost", (cost) => `Target cost: ${formatNumber(cost)}`),
    ...byName("margins", choices.margins, (name, margin) => `Margin of ${name}: ${formatLevel(margin)}`),
    ...byName(
      "typedBenchmarks",
      choices.typedBenchmarks,
      (name, bias) => `Your own check of ${name}: ${formatLevel(bias)}`,
    ),
    ...one("measure", (measure) => `The figures are ${measure === "roi" ? "ROIs" : "costs per acquisition"}`),
    ...one("units", (units) => `The figures are ${UNITS[units]}`),
    ...byName("aliases", choices.aliases, (name, channel) => `${quote(name)} is ${channel}`),
    ...byName(
      "detailMeanings",
      choices.detailMeanings,
      (id, meaning) => `${quote(id.replace(/#\d+$/, ""))} in the details: ${MEANINGS[meaning]}`,
    ),
    ...listed("dismissed", (name) => `${quote(name)} does not apply`),
    ...listed("withoutPrior", (name) => `${name} is judged without its prior`),
  ];
}
