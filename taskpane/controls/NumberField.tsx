import { Field, Input } from "@fluentui/react-components";
import { type ReactElement, useState } from "react";
import { readNumbers } from "../../src/reading/table/numbers";
import { attempt, isRefused } from "../../src/refusal";
import { useLayout } from "./layout";

interface Props {
  label: string;
  /** Undefined when empty, and NaN while the text is no number, so that no result rests on an earlier value. */
  value: number | undefined;
  onChange: (value: number | undefined) => void;
  /** Shown as a percentage, held as a fraction. */
  isPercent?: boolean;
  placeholder?: string;
  hint?: string;
}

export function NumberField({ label, value, onChange, isPercent = false, placeholder, hint }: Props): ReactElement {
  const layout = useLayout();
  const scale = isPercent ? 100 : 1;
  const parse = (text: string): number | undefined => {
    if (text.trim() === "") return undefined;
    const read = attempt(() => readNumbers([isPercent ? text.replace("%", "") : text], label).values[0] / scale);
    return isRefused(read) ? NaN : read;
  };
  const [typed, setTyped] = useState<string>();
  const shown = value === undefined || Number.isNaN(value) ? "" : String(Number((value * scale).toPrecision(12)));
  return (
    <Field
      size="small"
      label={label}
      hint={hint}
      className={layout.shrinks}
      validationMessage={Number.isNaN(value) ? "Type a number." : undefined}
    >
      <Input
        className={layout.shrinks}
        inputMode="decimal"
        value={typed !== undefined && Object.is(parse(typed), value) ? typed : shown}
        placeholder={placeholder}
        contentAfter={isPercent ? "%" : undefined}
        onChange={(_, data) => {
          setTyped(data.value);
          onChange(parse(data.value));
        }}
      />
    </Field>
  );
}
