import { Field, Select, Slider, makeStyles, tokens } from "@fluentui/react-components";
import { Dismiss16Regular } from "@fluentui/react-icons";
import { type ReactElement, memo } from "react";
import { formatMoney, formatPercent } from "../../src/format";
import { type Transfer, amountOf, measuredOn } from "../../src/study/transfers";
import { Caption, Pair, Tight, useLayout } from "../controls/layout";
import { NumberField, ZERO_OR_MORE } from "../controls/NumberField";
import { SmallButton } from "../controls/small";

export interface Spender {
  name: string;
  spend?: number;
}

const useStyles = makeStyles({
  root: {
    padding: "6px 8px",
    borderRadius: tokens.borderRadiusMedium,
    backgroundColor: tokens.colorNeutralBackground2,
    border: `1px solid ${tokens.colorNeutralStroke2}`,
  },
  foot: { display: "flex", alignItems: "center", justifyContent: "space-between", gap: "4px", minHeight: "24px" },
});

interface Props {
  /** Its place among the plan's moves. */
  index: number;
  transfer: Transfer;
  channels: Spender[];
  currency?: string;
  isRemovable: boolean;
  /** Undefined removes it. */
  onEdit: (index: number, transfer: Transfer | undefined) => void;
}

/** "Move 15% from Social to TV". Each part counts as soon as it is given. */
export const TransferForm = memo(function TransferForm({
  index,
  transfer,
  channels,
  currency,
  isRemovable,
  onEdit,
}: Props): ReactElement {
  const onChange = (changed: Transfer): void => onEdit(index, changed);
  const [styles, layout] = [useStyles(), useLayout()];
  const { from, to, size, unit } = transfer;
  const base = channels.find(({ name }) => name === measuredOn(transfer));
  const spend = base?.spend;
  const amount = amountOf(transfer, spend);
  const share = spend && amount !== undefined ? amount / spend : undefined;
  const names = channels.map(({ name }) => name);
  const setSides = (sides: Pick<Transfer, "from" | "to">): void =>
    // Choosing the other side's channel turns the move around.
    onChange(sides.from === sides.to ? { ...transfer, from: to, to: from } : { ...transfer, ...sides });
  const setUnit = (next: Transfer["unit"]): void =>
    onChange({ ...transfer, unit: next, size: next === "money" ? amount : share });
  return (
    <Tight role="group" aria-label={`Move ${index + 1}`} className={styles.root}>
      <Pair>
        <Side
          label="From"
          outside="New money"
          names={names}
          value={from}
          onChange={(side) => setSides({ from: side, to })}
        />
        <Side label="To" outside="Savings" names={names} value={to} onChange={(side) => setSides({ from, to: side })} />
        <NumberField
          key={unit}
          label="Amount"
          isPercent={unit === "share"}
          isMoney={unit === "money"}
          value={size}
          check={ZERO_OR_MORE}
          onChange={(value) => onChange({ ...transfer, size: value })}
        />
        <Field size="small" label="Given as" className={layout.shrinks}>
          <Select size="small" value={unit} onChange={(_, { value }) => setUnit(value as Transfer["unit"])}>
            <option value="share">% of spend</option>
            <option value="money">Money</option>
          </Select>
        </Field>
      </Pair>
      {Boolean(spend) && (
        <Slider
          size="small"
          aria-label="Share of spend"
          aria-valuetext={formatPercent(share ?? 0)}
          min={0}
          max={100}
          value={Math.min(100, Math.round((share ?? 0) * 100))}
          onChange={(_, { value }) =>
            onChange({ ...transfer, size: unit === "share" ? value / 100 : ((spend as number) * value) / 100 })
          }
        />
      )}
      <div className={styles.foot}>
        <Caption>
          {from === undefined || to === undefined
            ? "Choose both sides for this move to count."
            : size === undefined
              ? "Type an amount for this move to count."
              : share === undefined
                ? `The spend on ${measuredOn(transfer)} is not known.`
                : `${formatMoney(amount as number, currency)}, or ${formatPercent(share)} of ${base?.name}'s ${formatMoney(spend as number, currency)}`}
        </Caption>
        {isRemovable && (
          <SmallButton
            appearance="transparent"
            icon={<Dismiss16Regular />}
            aria-label={`Remove move ${index + 1}`}
            title="Remove this move"
            onClick={() => onEdit(index, undefined)}
          />
        )}
      </div>
    </Tight>
  );
});

interface SideProps {
  label: string;
  /** What null stands for. */
  outside: string;
  names: string[];
  value: Transfer["from"];
  onChange: (value: string | null) => void;
}

function Side({ label, outside, names, value, onChange }: SideProps): ReactElement {
  // A channel that has left the model stays in the list, so that the move still reads as it was made.
  const options = [...new Set([...names, ...(value ? [value] : []), null])];
  return (
    <Field size="small" label={label} className={useLayout().shrinks}>
      <Select
        size="small"
        value={value === undefined ? "" : options.indexOf(value)}
        onChange={(_, data) => onChange(options[Number(data.value)])}
      >
        {value === undefined && <option value="">Choose…</option>}
        {options.map((name, i) => (
          <option key={i} value={i}>
            {name ?? `(${outside})`}
          </option>
        ))}
      </Select>
    </Field>
  );
}
