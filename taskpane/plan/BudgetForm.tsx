import { Slider, makeStyles } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { formatPercent } from "../../src/format";
import { LARGEST_SHARE } from "../../src/study/budget";
import { DEFAULT_LIMIT } from "../../src/study/rooms";
import { Caption, Heading, Pair, Tight } from "../controls/layout";
import { ABOVE_ZERO, type NumberCheck, NumberField } from "../controls/NumberField";
import { SmallButton, SmallLink } from "../controls/small";
import type { Budget } from "../review/review";
import { SourceRequest } from "../sources/SourceRequest";
import type { ViewProps } from "../state/pane";

/** Each as a share of today's total. */
const TOTALS: [label: string, share?: number][] = [["What pays"], ["10% less", 0.9], ["Same", 1], ["10% more", 1.1]];

const A_LIMIT: NumberCheck = (value) =>
  value > 0 && value <= LARGEST_SHARE ? undefined : `Type a percentage above 0, up to ${100 * LARGEST_SHARE}.`;

const useStyles = makeStyles({
  totals: { display: "flex", gap: "4px", "& > button": { flexGrow: 1, minWidth: 0, padding: "3px 0" } },
});

interface Props extends ViewProps {
  /** Today's total, and the change in it that is on show. */
  spend?: number;
  change?: number;
  isWithinPlan: boolean;
}

/** The total to allocate, and how far a channel may move. */
export function BudgetForm({ pane, spend, change = 0, isWithinPlan }: Props): ReactElement {
  const styles = useStyles();
  const { total, limit = DEFAULT_LIMIT } = pane.review.budget ?? {};
  const hasTable = pane.review.sources.limits !== undefined;
  const ask = (changed: Budget): void => pane.change(({ budget }) => ({ budget: { ...budget, ...changed } }));
  const askShare = (size: number | undefined): void =>
    ask({ total: size === undefined ? undefined : { size, unit: "share" } });
  const share = total?.unit === "share" ? total.size : spend ? (total?.size ?? spend + change) / spend : 1;
  const amount = total?.unit === "money" ? total.size : total && spend && Number((total.size * spend).toPrecision(12));
  const reach = Math.round(100 * Math.min(1, isWithinPlan || hasTable ? DEFAULT_LIMIT : limit));
  const link = (text: string, onClick: () => void): ReactElement => (
    <SmallLink inline onClick={onClick}>
      {text}
    </SmallLink>
  );
  return (
    <Tight>
      <Heading as="h2">How much to spend in all</Heading>
      <div role="group" aria-label="Total to spend" className={styles.totals}>
        {TOTALS.map(([label, size]) => {
          const isChosen = total?.size === size && total?.unit !== "money";
          return (
            <SmallButton
              key={label}
              appearance={isChosen ? "primary" : "secondary"}
              aria-pressed={isChosen}
              onClick={() => askShare(size)}
            >
              {label}
            </SmallButton>
          );
        })}
      </div>
      <Slider
        size="small"
        aria-label="Total, as a share of today's"
        aria-valuetext={formatPercent(share)}
        min={100 - reach}
        max={100 + reach}
        value={Math.round(100 * share)}
        onChange={(_, { value }) => askShare(value / 100)}
      />
      <Pair>
        <NumberField
          label="Total spend"
          isMoney
          placeholder={total ? formatPercent(share) : "Whatever pays"}
          value={amount || undefined}
          check={ABOVE_ZERO}
          onChange={(size) => ask({ total: size === undefined ? undefined : { size, unit: "money" } })}
        />
        {!isWithinPlan && !hasTable && (
          <NumberField
            label="Limit either way"
            isPercent
            value={limit}
            check={A_LIMIT}
            onChange={(value) => ask({ limit: value })}
          />
        )}
      </Pair>
      {isWithinPlan ? (
        <Caption>
          Each channel stays between today&apos;s spend and the plan&apos;s.{" "}
          {link("Stop trimming", () => ask({ isWithinPlan: undefined, total: undefined }))}
        </Caption>
      ) : hasTable ? (
        <>
          <SourceRequest pane={pane} role="limits" label="Add limits" />
          {link("Set it aside, and limit by a share", () => pane.removeSource("limits"))}
        </>
      ) : (
        link("Or use a table of Min spend and Max spend", () => pane.askFor("limits"))
      )}
    </Tight>
  );
}
