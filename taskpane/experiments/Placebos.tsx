import { Button } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { countOf } from "../../src/format";
import { hiddenRowsIn } from "../../src/reading/cells";
import { refuse } from "../../src/refusal";
import { TEST_WORDS, measuredBiasSentence } from "../../src/reporting/decisions/lift-tests";
import { Caption, Pair, Row } from "../controls/layout";
import { Notice } from "../controls/Notice";
import { ABOVE_ZERO, NumberField, ZERO_OR_MORE } from "../controls/NumberField";
import { SmallButton } from "../controls/small";
import { useAction } from "../controls/use-action";
import type { Work } from "../jobs/newest";
import { cellCount, describeAreas, readAreas } from "../sources/read-areas";
import { selectedRange } from "../sources/selection";
import type { ViewProps } from "../state/pane";
import { useKeptDraft } from "./use-kept-draft";

const MOST_CELLS = 50_000;

/** Measures the model's error from placebos. A bias that is already there is never replaced unasked. */
export function Placebos({ pane }: ViewProps): ReactElement {
  const [draft, setDraft] = useKeptDraft<{ se?: number; roi?: number }>(pane, "placebos");
  const action = useAction(undefined, draft === undefined && pane.review.measured === undefined);
  const { measured } = pane.review;
  const measure: Work<string> = async (options) => {
    const { se, roi } = draft ?? {};
    if (se === undefined || roi === undefined) refuse({ code: "placeboFiguresMissing" });
    const areas = (await selectedRange(pane.workbook)) ?? refuse({ code: "placebosNotSelected" });
    if (cellCount(areas) > MOST_CELLS) refuse({ code: "tooManyPlacebos", most: MOST_CELLS });
    const { rows } = await readAreas(pane.workbook, areas, options);
    // The strayest placebos may be among them, and the bias would then look smaller.
    if (hiddenRowsIn(rows) > 0) refuse({ code: "placebosHidden", count: hiddenRowsIn(rows) });
    const { spread, count } = await pane.run("experiments.placebos", { rows, se, roi }, options);
    pane.change({ measured: { direction: 0, spread, from: "placebos" } });
    pane.dismissOffer();
    setDraft(undefined);
    return `Read ${countOf(count, "placebo")} from ${describeAreas(areas)}.`;
  };
  if (measured) {
    const remove = <SmallButton onClick={() => pane.change({ measured: undefined })}>Remove</SmallButton>;
    return (
      <>
        <Notice intent="info" action={remove}>
          {measuredBiasSentence(measured, measured.from)}
        </Notice>
        {action.status}
      </>
    );
  }
  return (
    <>
      <Caption>{TEST_WORDS.placebos}</Caption>
      {draft ? (
        <>
          <Pair>
            <NumberField
              label="A placebo's standard error"
              check={ZERO_OR_MORE}
              value={draft.se}
              onChange={(se) => setDraft({ ...draft, se })}
            />
            <NumberField
              label="The real channel's return"
              check={ABOVE_ZERO}
              value={draft.roi}
              onChange={(roi) => setDraft({ ...draft, roi })}
            />
          </Pair>
          <Caption>Then select the placebos&apos; returns in the sheet.</Caption>
          <Row>
            <Button onClick={() => action.start("Reading the selection", measure)}>Measure the selection</Button>
            <Button onClick={() => setDraft(undefined)}>Cancel</Button>
          </Row>
          {action.status}
        </>
      ) : (
        <Button style={{ alignSelf: "start" }} onClick={() => setDraft({})}>
          Add placebos
        </Button>
      )}
    </>
  );
}
