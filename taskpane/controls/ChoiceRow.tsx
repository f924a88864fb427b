import { Select } from "@fluentui/react-components";
import { type ReactElement, useId } from "react";
import { useLayout } from "./layout";

interface Props<Value extends string> {
  label: string;
  value: Value;
  /** Each value with its label. */
  options: [Value, string][];
  onChange: (value: Value) => void;
}

/** A label and its drop-down: one row of a `form` grid. */
export function ChoiceRow<Value extends string>({ label, value, options, onChange }: Props<Value>): ReactElement {
  const id = useId();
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
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </Select>
    </>
  );
}
