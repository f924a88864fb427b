import type { ReactElement } from "react";
import { ACTIONS } from "../../src/decisions/actions";
import { VERDICTS } from "../../src/decisions/verdict";
import { formatPercent } from "../../src/format";
import { VERDICT_MEANINGS } from "../../src/reporting/caveats";
import { ACTION_MEANINGS } from "../../src/reporting/decisions/actions";
import { Caption } from "../controls/layout";
import { Section } from "../controls/Section";
import { Definitions } from "../controls/Definitions";
import type { ChannelRow } from "./analysis";

/** Explains the words that these rows use, and no others. */
export function Glossary({ rows, end }: { rows: ChannelRow[]; end: number }): ReactElement {
  const actions = ACTIONS.filter((action) => rows.some((row) => row.action === action));
  const verdicts = VERDICTS.filter((verdict) => rows.some((row) => row.verdict === verdict));
  const meanings = { ...ACTION_MEANINGS, ...VERDICT_MEANINGS };
  return (
    <Section title="What the words mean" opens>
      <Definitions terms={[...actions, ...verdicts].map((word) => [word, meanings[word]])} />
      <Caption>
        A model can credit a channel with sales that would have come anyway. <b>Room for error</b> is the share of its
        sales that could be such, with the channel still paying. The bars show it, on a scale to {formatPercent(end)}. ▼
        marks the share that a check puts in doubt. Nothing is green without a check.
      </Caption>
    </Section>
  );
}
