import { makeStyles, tokens, typographyStyles } from "@fluentui/react-components";
import { LockClosed16Filled, LockOpen16Regular } from "@fluentui/react-icons";
import { type ReactElement, memo, useState } from "react";
import { formatCount, formatMoney, formatPercent } from "../../src/format";
import { COLOURS } from "../charts/colours";
import { Between, Caption, Heading, PlainList, Tight } from "../controls/layout";
import { SmallButton, SmallLink } from "../controls/small";
import type { SuggestedRow } from "./suggestion-picture";

const FIRST_ROWS = 30;
/** Today's bar is thin and the planned one thick, so that they differ by more than colour. */
const BARS = { today: { y: 0, height: 3, fill: COLOURS.quiet }, planned: { y: 4, height: 7, fill: COLOURS.main } };

const useStyles = makeStyles({
  item: {
    display: "grid",
    gridTemplateColumns: "minmax(0, 1fr) auto 24px",
    gap: "2px 6px",
    alignItems: "center",
    padding: "4px 0 6px",
    borderTop: `1px solid ${tokens.colorNeutralStroke2}`,
    "& > svg, & > p": { gridColumn: "1 / -1" },
  },
  change: { ...typographyStyles.caption1Strong, whiteSpace: "nowrap", fontVariantNumeric: "tabular-nums" },
});

interface Props {
  /** While there is no suggestion, the rows have no reason, and are there for their locks. */
  rows: SuggestedRow[];
  locked: string[];
  currency?: string;
  onLock: (channel: string, isLocked: boolean) => void;
}

/** Each channel's spend before and after, on one scale, with its reason and its lock. */
export function SuggestedRows({ rows, locked, currency, onLock }: Props): ReactElement {
  const [showsAll, setShowsAll] = useState(false);
  const longest = Math.max(...rows.map(({ spend = 0, change }) => spend + Math.max(0, change)));
  return (
    <Tight>
      <Between>
        <Heading>Spend by channel</Heading>
        <Caption as="span" aria-hidden>
          <Swatch bar="today" /> today <Swatch bar="planned" /> planned
        </Caption>
      </Between>
      <PlainList aria-label="Spend by channel">
        {(showsAll ? rows : rows.slice(0, FIRST_ROWS)).map((row) => (
          <Row key={row.channel} {...row} {...{ longest, currency, onLock }} isLocked={locked.includes(row.channel)} />
        ))}
      </PlainList>
      {!showsAll && rows.length > FIRST_ROWS && (
        <SmallLink onClick={() => setShowsAll(true)}>Show all {formatCount(rows.length)} channels</SmallLink>
      )}
    </Tight>
  );
}

function Swatch({ bar }: { bar: keyof typeof BARS }): ReactElement {
  return (
    <svg width={14} height={BARS[bar].height} style={{ marginLeft: 4, verticalAlign: "middle" }}>
      <rect {...BARS[bar]} y={0} width={14} />
    </svg>
  );
}

type RowProps = SuggestedRow & Pick<Props, "currency" | "onLock"> & { longest: number; isLocked: boolean };

const Row = memo(function Row(props: RowProps): ReactElement {
  const { channel, spend, change, reason, longest, currency, isLocked, onLock } = props;
  const styles = useStyles();
  const money = (amount: number): string => formatMoney(amount, currency);
  const sign = change > 0 ? "+" : "-";
  const share = spend ? ` (${sign}${formatPercent(Math.abs(change) / spend)})` : "";
  return (
    <li className={styles.item} aria-label={channel}>
      <b>{channel}</b>
      <span className={styles.change} data-testid="change">
        {reason && (change === 0 ? "stays" : sign + money(Math.abs(change)) + share)}
      </span>
      <Lock {...{ channel, isLocked, onLock }} />
      {reason && spend !== undefined && longest > 0 && (
        <svg width="100%" height={11} role="img" aria-label={`From ${money(spend)} to ${money(spend + change)}`}>
          <title>{`From ${money(spend)} to ${money(spend + change)}`}</title>
          <rect {...BARS.today} width={`${(100 * spend) / longest}%`} />
          <rect {...BARS.planned} width={`${(100 * Math.max(0, spend + change)) / longest}%`} />
        </svg>
      )}
      {reason && <Caption>{reason}</Caption>}
    </li>
  );
});

const Lock = memo(function Lock({ channel, isLocked, onLock }: Pick<RowProps, "channel" | "isLocked" | "onLock">) {
  return (
    <SmallButton
      appearance={isLocked ? "primary" : "subtle"}
      icon={isLocked ? <LockClosed16Filled /> : <LockOpen16Regular />}
      aria-label={`Lock ${channel}`}
      aria-pressed={isLocked}
      title={isLocked ? "Let it move" : "Keep its spend as it is"}
      onClick={() => onLock(channel, !isLocked)}
    />
  );
});
