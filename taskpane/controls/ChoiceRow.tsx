import { Select } from "@fluentui/react-components";
import { type ReactElement, useId } from "react";
import { FormGrid, useLayout } from "./layout";

interface Props<Value extends string> {
  label: string;
  value: Value;
  /** Each value with its label, or alone if it is its own. */
  options: readonly (Value | [Value, string])[];
  onChange: (value: Value) => void;
}

/** A label and its drop-down: one row of a `form` grid. */
export function ChoiceRow<Value extends string>({ label, value, options, onChange }: Props<Value>): ReactElement {
  const id = useId();
  const labelled = options.map((option) => (typeof option === "string" ? [option, option] : option));
  return (
    <>
      <label htmlFor={id}>{label}</label>
      <Select
        id={id}
        size="small"
        className={useLayout().shrinks}
        value={value}
        onChange={(_, data) => onChange(data.value as Value)}
      >
        {labelled.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </Select>
    </>
  );
}

/** A `ChoiceRow` that stands alone. With `isSnug`, its label takes no more room than it needs. */
export function ChoiceField<Value extends string>({
  isSnug,
  ...row
}: Props<Value> & { isSnug?: boolean }): ReactElement {
  return (
    <FormGrid style={isSnug ? { gridTemplateColumns: "auto minmax(0, 1fr)" } : undefined}>
      <ChoiceRow {...row} />
    </FormGrid>
  );
}
