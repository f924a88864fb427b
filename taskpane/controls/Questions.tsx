import { Select } from "@fluentui/react-components";
import { type ReactElement, useState } from "react";
import { countOf, listOf } from "../../src/format";
import { type Message, hasCode } from "../../src/refusal";
import { type FigureAnswer, changeFor } from "../../src/study/answers";
import type { Question } from "../../src/study/questions";
import { inWords } from "../in-words";
import type { SourceRole } from "../review/review";
import { SOURCE_WORDS } from "../sources/source-words";
import type { ViewProps } from "../state/pane";
import { Caption, EntryRow, Row, Stack, Tight, useLayout } from "./layout";
import { Notice } from "./Notice";
import { ABOVE_ZERO, A_SHARE, NumberField, entriesAreAccepted } from "./NumberField";
import { SmallButton } from "./small";

const MOST_QUESTIONS = 3;
/** The answers past these go in a list. */
const MOST_BUTTONS = 4;

interface Props extends ViewProps {
  questions?: Question[];
  /** Why there is no result. It is shown where no question would settle it. */
  refused?: Message;
}

/** Each doubt, with the click or the typed figure that settles it. */
export function Questions({ pane, questions = [], refused }: Props): ReactElement | null {
  if (questions.length === 0) return refused ? <Notice intent="error">{inWords(refused)}</Notice> : null;
  return (
    <Stack as="section" aria-label="Questions">
      {questions.slice(0, MOST_QUESTIONS).map((question) => (
        <Asked key={JSON.stringify([question.doubt, question.channels])} pane={pane} question={question} />
      ))}
      {questions.length > MOST_QUESTIONS && (
        <Caption>Then {countOf(questions.length - MOST_QUESTIONS, "more question")}.</Caption>
      )}
    </Stack>
  );
}

function Asked({ pane, question }: ViewProps & { question: Question }): ReactElement {
  const { doubt, channels, answers, figure } = question;
  const give = (i: number): void => pane.choose(answers[i].change);
  // The last answer is the way out, as "none of these" is, so it stays in sight.
  const isLong = answers.length > MOST_BUTTONS + 1;
  const buttons = answers.map(({ label }, i) => (
    <SmallButton key={i} onClick={() => give(i)}>
      {inWords(label)}
    </SmallButton>
  ));
  const listed = answers.slice(MOST_BUTTONS - 1, -1).map(({ label }) => inWords(label));
  const controls = (
    <Tight>
      <Row>
        {isLong ? buttons.slice(0, MOST_BUTTONS - 1) : buttons}
        {isLong && <OtherAnswers labels={listed} give={(i) => give(i + MOST_BUTTONS - 1)} />}
        {isLong && buttons.at(-1)}
      </Row>
      {figure && <TypedAnswer pane={pane} figure={figure} />}
    </Tight>
  );
  return (
    <Notice intent="question" action={controls}>
      {hasCode(doubt, "answerOutdated") && <b>{SOURCE_WORDS[doubt.sourceId as SourceRole].title}: </b>}
      {channels.length > 0 && <b>{listOf(channels, 3)}: </b>}
      {inWords(doubt)}
    </Notice>
  );
}

/** Arrow keys pass through a list's options, so choosing one is not yet an answer. */
function OtherAnswers({ labels, give }: { labels: string[]; give: (i: number) => void }): ReactElement {
  const [chosen, setChosen] = useState("");
  return (
    <>
      <Select
        size="small"
        className={useLayout().shrinks}
        aria-label="Other answers"
        value={chosen}
        onChange={(_, { value }) => setChosen(value)}
      >
        <option value="">Another…</option>
        {labels.map((label, i) => (
          <option key={i} value={i}>
            {label}
          </option>
        ))}
      </Select>
      {chosen && (
        <SmallButton appearance="primary" onClick={() => give(Number(chosen))}>
          Apply
        </SmallButton>
      )}
    </>
  );
}

/** The question goes once it is answered, so the figure counts only when it is complete. */
function TypedAnswer({ pane, figure }: ViewProps & { figure: FigureAnswer }): ReactElement {
  const [value, setValue] = useState<number>();
  return (
    <EntryRow
      as="form"
      onSubmit={(event) => {
        event.preventDefault();
        if (entriesAreAccepted() && value !== undefined) pane.choose(changeFor(figure, value));
      }}
    >
      <NumberField
        label={inWords(figure.label)}
        isPercent={figure.isPercent}
        isMoney={figure.into === "targetCost"}
        check={figure.isPercent ? A_SHARE : ABOVE_ZERO}
        value={value}
        onChange={setValue}
      />
      <SmallButton type="submit" appearance="primary">
        Apply
      </SmallButton>
    </EntryRow>
  );
}
