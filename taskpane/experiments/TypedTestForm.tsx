import { Button } from "@fluentui/react-components";
import { type ReactElement, useEffect, useRef } from "react";
import { formatLevel } from "../../src/format";
import { refuse } from "../../src/refusal";
import { KIND_MEANINGS, TEST_WORDS } from "../../src/reporting/decisions/lift-tests";
import type { TestKind } from "../../src/study/study";
import { ChoiceField, ChoiceRow } from "../controls/ChoiceRow";
import { DateField } from "../controls/DateField";
import { FormGrid, Pair, Row, Stack } from "../controls/layout";
import { ABOVE_ZERO, type NumberCheck, NumberField } from "../controls/NumberField";
import { useAction } from "../controls/use-action";
import type { Work } from "../jobs/newest";
import type { ViewProps } from "../state/pane";

export interface TestDraft extends Partial<Record<Figure, number>> {
  channel?: string;
  kind: TestKind;
  /** Of its range. Without one, it has a standard error. */
  level?: number;
  date?: number;
}

type Figure = "value" | "se" | "low" | "high";

interface Props extends ViewProps {
  channels: string[];
  draft: TestDraft;
  setDraft: (draft: TestDraft | undefined) => void;
}

const UNCERTAINTIES: [string, string][] = [
  ["", "A standard error"],
  ...[0.8, 0.9, 0.95].map((level): [string, string] => [String(level), `${formatLevel(level)} range`]),
];

export function TypedTestForm({ pane, channels, draft, setDraft }: Props): ReactElement {
  const action = useAction(undefined, draft);
  const form = useRef<HTMLFormElement>(null);
  // The button that opened the form is gone.
  useEffect(() => {
    if (document.activeElement === document.body) form.current?.querySelector("select")?.focus();
  }, []);
  const areCosts = pane.analysis?.areCosts;
  // With several channels none is chosen at first, so that a test cannot land on the wrong one unnoticed.
  const channel = channels.length === 1 ? channels[0] : channels.find((name) => name === draft.channel);
  const { kind, value, low, high, level, date } = draft;
  const add: Work<undefined> = async (options) => {
    if (channel === undefined) refuse({ code: "typedTestLacks", part: "channel" });
    if (value === undefined) refuse({ code: "typedTestLacks", part: "result" });
    const range = level && low !== undefined && high !== undefined && { value, low, high, level };
    const se = level ? range && (await pane.run("experiments.errorOfRange", range, options)) : draft.se;
    if (!se) refuse({ code: "typedTestLacks", part: level ? "range" : "error" });
    pane.change(({ typedTests = [] }) => ({ typedTests: [...typedTests, { channel, kind, value, se, date }] }));
    setDraft(undefined);
  };
  const field = (figure: Figure, label: string, check?: NumberCheck, hint?: string): ReactElement => (
    <NumberField
      key={figure}
      label={label}
      isMoney={areCosts}
      check={check}
      hint={hint}
      value={draft[figure]}
      onChange={(typed) => setDraft({ ...draft, [figure]: typed })}
    />
  );
  return (
    <Stack as="form" ref={form} aria-label="A lift test" onSubmit={action.submit("Reading the test", add)}>
      <FormGrid>
        <ChoiceRow
          label="Channel tested"
          value={channel ?? ""}
          options={[["", "Choose…"], ...channels]}
          onChange={(chosen) => setDraft({ ...draft, channel: chosen })}
        />
        <ChoiceRow
          label="What was done"
          value={kind}
          options={Object.entries(KIND_MEANINGS) as [TestKind, string][]}
          onChange={(chosen) => setDraft({ ...draft, kind: chosen })}
        />
      </FormGrid>
      {areCosts
        ? field("value", "Cost per conversion found", ABOVE_ZERO)
        : field("value", "Return found", undefined, TEST_WORDS.typedReturn)}
      <ChoiceField
        label="Its uncertainty is"
        value={String(level ?? "")}
        options={UNCERTAINTIES}
        onChange={(chosen) => setDraft({ ...draft, level: Number(chosen) || undefined })}
      />
      <Pair>{level ? [field("low", "From"), field("high", "To")] : field("se", "Standard error", ABOVE_ZERO)}</Pair>
      <DateField
        label="End date (optional)"
        hint={TEST_WORDS.typedDate}
        value={date}
        onChange={(ended) => setDraft({ ...draft, date: ended })}
      />
      <Row>
        <Button appearance="primary" type="submit">
          Add the test
        </Button>
        <Button onClick={() => setDraft(undefined)}>Cancel</Button>
      </Row>
      {action.status}
    </Stack>
  );
}
