import { Field, Input, makeStyles, mergeClasses, tokens } from "@fluentui/react-components";
import { type ReactElement, type ReactNode, useEffect, useRef } from "react";
import { refuse } from "../../src/refusal";
import { NATURAL_WORDS, datesOf } from "../../src/reporting/regression/natural-experiments";
import { DateField } from "../controls/DateField";
import { useLayout } from "../controls/layout";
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
  const [styles, layout] = [useStyles(), useLayout()];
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
    <section ref={card} tabIndex={-1} className={mergeClasses(layout.tight, styles.card)} aria-label={datesOf(weeks)}>
      <div>
        <h3 className={layout.heading}>
          {number}. {datesOf(weeks)}
        </h3>
        {move && <p className={layout.caption}>{move}</p>}
      </div>
      {outcome ? (
        <>
          <div className={layout.between}>
            <span className={layout.caption}>
              Cause: <b>{cause}</b>
            </span>
            <SmallButton style={{ flexShrink: 0 }} onClick={undo}>
              Undo
            </SmallButton>
          </div>
          {outcome.kind === "measured" ? (
            <>
              <ChannelHeading pane={pane} name={channel} modelName={outcome.modelName} />
              <p className={layout.text} role="status">
                {outcome.sentence}
              </p>
              <p className={layout.caption}>{NATURAL_WORDS.holdsIf}</p>
            </>
          ) : (
            <Notice intent={outcome.kind === "broken" ? "error" : "warning"}>{outcome.sentence}</Notice>
          )}
        </>
      ) : (
        <CauseForm pane={pane} weeks={weeks} cause={typed} setCause={setTyped} onSaved={keepFocus} />
      )}
    </section>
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
  const [styles, layout] = [useStyles(), useLayout()];
  const card = useRef<HTMLElement>(null);
  // The button that opened the form is gone.
  useEffect(() => {
    if (document.activeElement === document.body) card.current?.querySelector("input")?.focus();
  }, []);
  const dateField = (end: "start" | "end", label: string): ReactElement => (
    <DateField label={label} value={draft[end]} onChange={(date) => setDraft({ ...draft, [end]: date })} />
  );
  return (
    <section ref={card} className={mergeClasses(layout.tight, styles.card)} aria-label="Other weeks">
      <h3 className={layout.heading}>
        Other weeks of {series.channel}
        {series.market && ` in ${series.market}`}
      </h3>
      <div className={layout.pair}>
        {dateField("start", "First date")}
        {dateField("end", "Last date")}
      </div>
      <CauseForm
        pane={pane}
        weeks={{ ...series, start: draft.start, end: draft.end }}
        cause={draft.cause ?? ""}
        setCause={(cause) => setDraft({ ...draft, cause })}
        onSaved={() => setDraft(undefined)}
      >
        <SmallButton onClick={() => setDraft(undefined)}>Cancel</SmallButton>
      </CauseForm>
    </section>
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
  const layout = useLayout();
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
    <form className={layout.tight} style={{ gap: 8 }} onSubmit={action.submit("Checking the weeks", save)}>
      <Field size="small" label="Why did spend move?" hint={NATURAL_WORDS.goodCauses}>
        <Input
          autoComplete="off"
          maxLength={LONGEST_CAUSE}
          value={cause}
          onChange={(_, { value }) => setCause(value)}
        />
      </Field>
      <p className={layout.caption}>
        <b>{NATURAL_WORDS.badCauses}</b> {NATURAL_WORDS.resultWaits}
      </p>
      <div className={layout.row}>
        <SmallButton appearance="primary" type="submit">
          Measure these weeks
        </SmallButton>
        {children}
      </div>
      {action.status}
    </form>
  );
}
