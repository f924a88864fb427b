import { makeStyles, tokens } from "@fluentui/react-components";
import { type ReactElement, memo } from "react";
import { formatMoney, formatPercent } from "../../src/format";
import { GainChart } from "../charts/GainChart";
import { IntervalChart } from "../charts/IntervalChart";
import { compactNumber } from "../charts/plot";
import { type FigureRow, FigureTable } from "../controls/FigureTable";
import { Between, Caption, Paragraph, Tight, Title } from "../controls/layout";
import { Notes } from "../controls/Notes";
import { Notice } from "../controls/Notice";
import { VerdictBadge } from "../controls/VerdictBadge";
import type { PlanOutcome, PlanPicture } from "./plan-picture";

const useStyles = makeStyles({
  /** It stays in sight while a long list of moves is being edited. */
  headline: {
    position: "sticky",
    bottom: "-12px",
    zIndex: 2,
    margin: "-6px 0",
    padding: "6px 0",
    backgroundColor: tokens.colorNeutralBackground1,
  },
});

/** Three amounts must share one line, so millions are shortened, and a currency's code is left to the headline. */
function briefMoney({ lines, outcome }: PlanPicture, currency: string = ""): (amount: number) => string {
  const amounts = [
    ...lines.flatMap(({ change, gain = 0 }) => [change, gain, change + gain]),
    ...Object.values(outcome?.gain ?? {}),
  ];
  const symbol = currency.length === 1 ? currency : "";
  return amounts.some((amount) => Math.abs(amount) >= 1e6)
    ? (amount): string => `${amount < 0 ? "-" : ""}${symbol}${compactNumber(Math.abs(amount))}`
    : (amount): string => formatMoney(amount, symbol);
}

export function PlanHeadline({ outcome, isFaded }: { outcome: PlanOutcome; isFaded: boolean }): ReactElement {
  const styles = useStyles();
  return (
    <div className={styles.headline}>
      <Between role="status" style={{ opacity: isFaded ? 0.3 : undefined }}>
        <Title>{outcome.headline}</Title>
        <VerdictBadge of={outcome} />
      </Between>
    </div>
  );
}

export const PlanResult = memo(function PlanResult(props: { picture: PlanPicture; currency?: string }): ReactElement {
  const { picture, currency } = props;
  const { outcome, sentence, cautions, notes } = picture;
  const money = briefMoney(picture, currency);
  return (
    <>
      {outcome && (
        <IntervalChart
          intervals={[{ label: "Gain", ...outcome.gain, tone: outcome.loses ? "alert" : "main" }]}
          line={{ value: 0, label: "No gain" }}
          description="What the plan gains with no hidden bias."
          format={money}
        />
      )}
      {outcome ? <Paragraph data-testid="sentence">{sentence}</Paragraph> : <Notice intent="error">{sentence}</Notice>}
      {outcome &&
        cautions.map((caution, i) => (
          <Notice key={i} intent="warning">
            {caution}
          </Notice>
        ))}
      {outcome?.curve && <GainChart {...outcome.curve} />}
      {picture.lines.some(({ gain }) => gain !== undefined) && <Moves picture={picture} money={money} />}
      <Notes notes={notes} />
    </>
  );
});

function Moves({ picture, money }: { picture: PlanPicture; money: (amount: number) => string }): ReactElement {
  const { lines, change, outcome } = picture;
  const signed = (amount: number | undefined): string =>
    amount === undefined ? "unknown" : `${amount > 0 ? "+" : ""}${money(amount)}`;
  const row = (label: string, spend: number, gain: number | undefined): FigureRow => [
    label,
    signed(spend),
    signed(gain === undefined ? undefined : spend + gain),
    signed(gain),
  ];
  const labelOf = ({ channel, share }: PlanPicture["lines"][number]): string =>
    share === undefined ? channel : `${channel} ${share > 0 ? "+" : "-"}${formatPercent(Math.abs(share))}`;
  return (
    <Tight>
      <FigureTable
        caption="What each change brings"
        headers={["Channel", "Spend", "Return", "Gain"]}
        rows={[
          ...lines.map((line) => row(labelOf(line), line.change, line.gain)),
          lines.length > 1 && row("In all", change, outcome?.gain.estimate),
        ]}
      />
      <Caption>The gain is the change in what comes back, after any margin, less the change in spend.</Caption>
    </Tight>
  );
}
