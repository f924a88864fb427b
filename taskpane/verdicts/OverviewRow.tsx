import { makeStyles, mergeClasses, tokens } from "@fluentui/react-components";
import { type ReactElement, useEffect, useRef } from "react";
import { COLOURS } from "../charts/colours";
import { compactNumber } from "../charts/plot";
import { ActionBadge } from "../controls/ActionBadge";
import { useLayout } from "../controls/layout";
import { VerdictBadge } from "../controls/VerdictBadge";
import type { ChannelFigures, ChannelRow } from "./analysis";
import { returnLine, roomLine } from "./row-words";

const useStyles = makeStyles({
  row: {
    display: "flex",
    flexDirection: "column",
    alignItems: "stretch",
    gap: "4px",
    width: "100%",
    padding: "8px 12px",
    border: "none",
    borderBottom: `1px solid ${tokens.colorNeutralStroke2}`,
    backgroundColor: "transparent",
    color: "inherit",
    font: "inherit",
    textAlign: "left",
    cursor: "pointer",
    contentVisibility: "auto",
    containIntrinsicSize: "auto 84px",
    ":hover": { backgroundColor: tokens.colorNeutralBackground1Hover },
    ":focus-visible": { outline: `2px solid ${tokens.colorStrokeFocus2}`, outlineOffset: "-2px" },
  },
  portfolio: { backgroundColor: tokens.colorNeutralBackground2 },
  name: { flexGrow: 1 },
  bar: { display: "block", width: "100%", height: "11px", overflow: "visible" },
  figure: { textAlign: "right" },
  spend: { flexShrink: 0 },
});

interface Props {
  row: ChannelRow;
  /** The share at the right end of every bar. */
  end: number;
  currency?: string;
  isAsked: boolean;
  /** It has no verdict, and its page offers a way to one. */
  hasWayForward: boolean;
  /** Present when the user has just come back from this row's page, and so the focus belongs here. */
  onReturn?: () => void;
  onOpen: () => void;
}

/** Every channel's row is drawn on each move of the slider, so its parts take classes, and are no components. */
export function OverviewRow(props: Props): ReactElement {
  const { row, end, currency = "", isAsked, hasWayForward, onReturn, onOpen } = props;
  const [styles, layout] = [useStyles(), useLayout()];
  const { figures, action, spend } = row;
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (!onReturn) return;
    if (document.hasFocus() && document.activeElement === document.body) button.current?.focus();
    onReturn();
  }, [onReturn]);
  return (
    <li>
      <button
        ref={button}
        type="button"
        className={mergeClasses(styles.row, row.isPortfolio && styles.portfolio)}
        onClick={onOpen}
      >
        <span className={layout.between}>
          {action && <ActionBadge action={action} />}
          <span className={mergeClasses(layout.heading, styles.name)} data-testid="name">
            {row.name}
          </span>
          {spend !== undefined && (
            <span className={mergeClasses(layout.caption, styles.spend)}>
              {currency.length === 1 && currency}
              {compactNumber(spend)} spent
            </span>
          )}
        </span>
        <span className={layout.between}>
          <VerdictBadge of={row} />
          {figures && (
            <span className={mergeClasses(layout.caption, styles.figure)}>{returnLine(figures, currency)}</span>
          )}
        </span>
        {figures && !figures.findings.unsupported && <RoomBar figures={figures} end={end} />}
        <span className={layout.caption}>
          {figures && action !== "check input"
            ? roomLine(figures)
            : isAsked
              ? "It waits for your answer above."
              : (row.reason ?? row.sentence)}
          {hasWayForward && <b> Open it to settle this.</b>}
          {figures?.findings.nextLoses && !figures.findings.loses && " · extra spend loses money"}
        </span>
        {figures?.testedLines.map((line) => (
          <span key={line} className={layout.caption}>
            {line}
          </span>
        ))}
      </button>
    </li>
  );
}

function RoomBar({ figures: { tipping, evidence }, end }: { figures: ChannelFigures; end: number }): ReactElement {
  const along = (share: number): string => `${Math.min(1, share / end) * 100}%`;
  return (
    <svg className={useStyles().bar} aria-hidden>
      <rect y={6} width="100%" height={5} fill={COLOURS.ink} fillOpacity={0.13} />
      <rect y={6} width={along(tipping.direction)} height={5} fill={COLOURS.main} />
      {evidence.error !== undefined && (
        <svg x={along(evidence.error)} overflow="visible">
          <path d="M-5 0h10l-4 6V12h-2V6z" fill={COLOURS.ink} stroke={COLOURS.paper} strokeWidth={0.5} />
        </svg>
      )}
    </svg>
  );
}
