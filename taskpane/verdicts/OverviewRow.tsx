import { makeStyles, mergeClasses, tokens } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { FRAGILE_UP_TO } from "../../src/decisions/verdict";
import { formatPercent, formatProbability } from "../../src/format";
import { benchmarkLabel } from "../../src/reporting/verdict-table";
import { COLOURS } from "../charts/colours";
import { compactNumber } from "../charts/plot";
import { useLayout } from "../controls/layout";
import { VerdictBadge } from "../controls/VerdictBadge";
import type { ChannelRow, Figures } from "./analysis";

const useStyles = makeStyles({
  row: {
    display: "flex",
    flexDirection: "column",
    alignItems: "stretch",
    gap: "2px",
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
    containIntrinsicSize: "auto 58px",
    ":hover": { backgroundColor: tokens.colorNeutralBackground1Hover },
    ":focus-visible": { outline: `2px solid ${tokens.colorStrokeFocus2}`, outlineOffset: "-2px" },
  },
  portfolio: { backgroundColor: tokens.colorNeutralBackground2 },
  bar: { display: "block", width: "100%", height: "16px", overflow: "visible" },
  spend: { flexShrink: 0, alignSelf: "start" },
});

interface Props {
  row: ChannelRow;
  /** The bias at the right end of every bar. */
  end: number;
  wasOpen: boolean;
  onOpen: () => void;
}

export function OverviewRow({ row, end, wasOpen, onOpen }: Props): ReactElement {
  const [styles, layout] = [useStyles(), useLayout()];
  const { figures } = row;
  const along = (bias: number): string => `${Math.min(1, bias / end) * 100}%`;
  const bias = figures?.benchmark?.bias;
  return (
    <li>
      <button
        type="button"
        className={mergeClasses(styles.row, row.isPortfolio && styles.portfolio)}
        autoFocus={wasOpen}
        onClick={onOpen}
      >
        <span className={layout.between}>
          <span className={layout.heading}>{row.name}</span>
          <VerdictBadge verdict={row.verdict} />
        </span>
        {figures && (
          <svg className={styles.bar} aria-hidden>
            <rect y={7} width="100%" height={7} fill={COLOURS.ink} fillOpacity={0.13} />
            <rect y={7} width={along(figures.tipping.direction)} height={7} fill={COLOURS.main} />
            <rect x={along(FRAGILE_UP_TO)} y={7} width={1.5} height={7} fill={COLOURS.paper} />
            {bias !== undefined && (
              <svg x={along(bias === "unbounded" ? end : bias)} overflow="visible">
                <path d="M-5 0h10l-4 6.5V16h-2V6.5z" fill={COLOURS.ink} stroke={COLOURS.paper} strokeWidth={0.5} />
              </svg>
            )}
          </svg>
        )}
        <span className={layout.between}>
          <span className={layout.caption}>{figures ? describe(figures, row) : row.sentence}</span>
          {row.spend !== undefined && (
            <span className={mergeClasses(layout.caption, styles.spend)}>Spend {compactNumber(row.spend)}</span>
          )}
        </span>
      </button>
    </li>
  );
}

function describe({ tipping, benchmark, probability }: Figures, { verdict }: ChannelRow): string {
  if (verdict === "not supported") return `Probability ${formatProbability(probability)} with no bias`;
  const bias = benchmark?.bias === "unbounded" ? "unbounded" : formatPercent(benchmark?.bias ?? 0);
  const against = benchmark
    ? `${benchmarkLabel(benchmark) || "benchmark"} ${bias}${benchmark.mayNotCarry ? ", may not carry over" : benchmark.weak && verdict !== "overturned" ? ", an easy test" : ""}`
    : "not benchmarked";
  return `Tips at ${formatPercent(tipping.direction)} · ${against}`;
}
