import { Field, Input, makeStyles, tokens } from "@fluentui/react-components";
import { type ReactElement, type ReactNode, useEffect, useRef } from "react";
import { refuse } from "../../src/refusal";
import { NATURAL_WORDS, datesOf } from "../../src/reporting/regression/natural-experiments";
import { DateField } from "../controls/DateField";
import { Between, Caption, Heading, Pair, Paragraph, Row, Tight } from "../controls/layout";
import { Notice } from "../controls/Notice";
import { SmallButton } from "../controls/small";
import { useAction } from "../controls/use-action";
import type { Work } from "../jobs/newest";
import type { ViewProps } from "../state/pane";
import { useDraft } from "../state/use-draft";
import { ChannelHeading } from "../weekly/ChannelHeading";
import { type Series, type Weeks, keyOfWeeks, withoutEvent } from "./events";
import type { CandidateWeeks } from "./natural-jobs";

const useStyles = makeStyles({
  card: {
    gap: "8px",
    padding: "8px",
    border: `1px solid ${tokens.colorNeutralStroke2}`,
    borderRadius: tokens.borderRadiusMedium,
    outlineOffset: "-2px",
  },
});

const LONGEST_CAUSE = 200;

/** One stretch of weeks: the question of why spend moved, and after its answer the result. */
export function CandidateCard({
  pane,
  candidate,
  number,
}: ViewProps & { candidate: CandidateWeeks; number: number }): ReactElement {
  const styles = useStyles();
  const { channel, market, start, end, move, cause, outcome } = candidate;
  const weeks = { channel, market, start, end };
  const [typed = "", setTyped] = useDraft<string>(pane, `cause of ${keyOfWeeks(weeks)}`);
  const card = useRef<HTMLElement>(null);
  // The control that was used gives way to the answer, so the focus waits on the card.
  const keepFocus = (): void => card.current?.focus({ preventScroll: true });
  const undo = (): void => {
    keepFocus();
    pane.change(({ events }) => ({ events: withoutEvent(events, weeks) }));
    setTyped(undefined);
  };
  return (
    <Tight as="section" ref={card} tabIndex={-1} className={styles.card} aria-label={datesOf(weeks)}>
      <div>
        <Heading>
          {number}. {datesOf(weeks)}
        </Heading>
        {move && <Caption>{move}</Caption>}
      </div>
      {outcome ? (
        <>
          <Between>
            <Caption as="span">
              Cause: <b>{cause}</b>
            </Caption>
            <SmallButton style={{ flexShrink: 0 }} onClick={undo}>
              Undo
            </SmallButton>
          </Between>
          {outcome.kind === "measured" ? (
            <>
              <ChannelHeading pane={pane} name={channel} modelName={outcome.modelName} />
              <Paragraph role="status">{outcome.sentence}</Paragraph>
              <Caption>{NATURAL_WORDS.holdsIf}</Caption>
            </>
          ) : (
            <Notice intent={outcome.kind === "broken" ? "error" : "warning"}>{outcome.sentence}</Notice>
          )}
        </>
      ) : (
        <CauseForm pane={pane} weeks={weeks} cause={typed} setCause={setTyped} onSaved={keepFocus} />
      )}
    </Tight>
  );
}

export interface OtherWeeks {
  start?: number;
  end?: number;
  cause?: string;
}

interface OtherProps extends ViewProps {
  series: Series;
  draft: OtherWeeks;
  setDraft: (draft: OtherWeeks | undefined) => void;
}

/** For weeks that the search missed. */
export function OtherWeeksForm({ pane, series, draft, setDraft }: OtherProps): ReactElement {
  const styles = useStyles();
  const card = useRef<HTMLElement>(null);
  // The button that opened the form is gone.
  useEffect(() => {
    if (document.activeElement === document.body) card.current?.querySelector("input")?.focus();
  }, []);
  const dateField = (end: "start" | "end", label: string): ReactElement => (
    <DateField label={label} value={draft[end]} onChange={(date) => setDraft({ ...draft, [end]: date })} />
  );
  return (
    <Tight as="section" ref={card} className={styles.card} aria-label="Other weeks">
      <Heading>
        Other weeks of {series.channel}
        {series.market && ` in ${series.market}`}
      </Heading>
      <Pair>
        {dateField("start", "First date")}
        {dateField("end", "Last date")}
      </Pair>
      <CauseForm
        pane={pane}
        weeks={{ ...series, start: draft.start, end: draft.end }}
        cause={draft.cause ?? ""}
        setCause={(cause) => setDraft({ ...draft, cause })}
        onSaved={() => setDraft(undefined)}
      >
        <SmallButton onClick={() => setDraft(undefined)}>Cancel</SmallButton>
      </CauseForm>
    </Tight>
  );
}

interface CauseProps extends ViewProps {
  weeks: Series & Partial<Weeks>;
  cause: string;
  setCause: (cause: string) => void;
  onSaved: () => void;
  /** Further buttons. */
  children?: ReactNode;
}

function CauseForm({ pane, weeks, cause, setCause, onSaved, children }: CauseProps): ReactElement {
  const { channel, start, end } = weeks;
  const action = useAction(pane.cancel, `${start} ${end} ${cause}`);
  const save: Work<undefined> = async (options) => {
    if (start === undefined || end === undefined || end < start) refuse({ code: "eventLacksDates", channel });
    const event = { ...weeks, start, end, cause: cause.trim() };
    await pane.run("experiments.checkEvent", event, options);
    pane.change(({ events }) => ({ events: [...withoutEvent(events, event), event] }));
    onSaved();
  };
  return (
    <Tight as="form" style={{ gap: 8 }} onSubmit={action.submit("Checking the weeks", save)}>
      <Field size="small" label="Why did spend move?" hint={NATURAL_WORDS.goodCauses}>
        <Input
          autoComplete="off"
          maxLength={LONGEST_CAUSE}
          value={cause}
          onChange={(_, { value }) => setCause(value)}
        />
      </Field>
      <Caption>
        <b>{NATURAL_WORDS.badCauses}</b> {NATURAL_WORDS.resultWaits}
      </Caption>
      <Row>
        <SmallButton appearance="primary" type="submit">
          Measure these weeks
        </SmallButton>
        {children}
      </Row>
      {action.status}
    </Tight>
  );
}
