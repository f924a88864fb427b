import { makeStyles, mergeClasses, tokens } from "@fluentui/react-components";
import type { KeyboardEvent, ReactElement, ReactNode } from "react";

const useStyles = makeStyles({
  list: {
    display: "flex",
    flexShrink: 0,
    overflowX: "auto",
    "& button": {
      display: "flex",
      alignItems: "center",
      justifyContent: "center",
      border: "none",
      backgroundColor: "transparent",
      color: tokens.colorNeutralForeground2,
      font: "inherit",
      fontSize: "13px",
      whiteSpace: "nowrap",
      cursor: "pointer",
    },
    "& button:hover": { color: tokens.colorNeutralForeground1, backgroundColor: tokens.colorSubtleBackgroundHover },
    "& button:focus-visible": { outline: `2px solid ${tokens.colorStrokeFocus2}`, outlineOffset: "-2px" },
    "& button[aria-selected=true]": { color: tokens.colorNeutralForeground1, fontWeight: tokens.fontWeightSemibold },
  },
  bar: {
    padding: "0 4px",
    borderBottom: `1px solid ${tokens.colorNeutralStroke2}`,
    "& button[role]": { flexGrow: 1, height: "34px", padding: "0 3px" },
    "& button[aria-selected=true][role]": {
      paddingTop: "2px",
      borderBottom: `2px solid ${tokens.colorCompoundBrandStroke}`,
    },
  },
  pills: {
    padding: "8px 12px 4px",
    gap: "2px",
    flexWrap: "wrap",
    containerType: "inline-size",
    "& button[role]": { height: "26px", padding: "0 9px", borderRadius: tokens.borderRadiusCircular },
    "& button[aria-selected=true][role]": {
      padding: "0 8px",
      border: `1px solid ${tokens.colorCompoundBrandStroke}`,
      backgroundColor: tokens.colorBrandBackground2,
    },
    // Budget's four names need about this much to share a line.
    "@container (max-width: 375px)": {
      "& [data-short] > span": { display: "none" },
      "& [data-short]::after": { content: "attr(data-short)" },
    },
  },
});

interface Props<Value> {
  look: "bar" | "pills";
  label: string;
  /** An icon stands in place of the name, and so does `short` in a narrow pane. */
  tabs: { value: Value; name: string; short?: string; icon?: ReactNode }[];
  selected: Value;
  onSelect: (value: Value) => void;
}

/** Fluent's own tabs bring a focus manager that would take a tenth of the pane's first load. */
export function Tabs<Value extends string>({ look, label, tabs, selected, onSelect }: Props<Value>): ReactElement {
  const styles = useStyles();
  return (
    <div role="tablist" aria-label={label} className={mergeClasses(styles.list, styles[look])} onKeyDown={moveFocus}>
      {tabs.map(({ value, name, short, icon }) => (
        <button
          key={value}
          type="button"
          role="tab"
          aria-selected={value === selected}
          tabIndex={value === selected ? 0 : -1}
          data-short={short}
          {...(icon || short ? { "aria-label": name, title: name } : {})}
          onClick={() => onSelect(value)}
        >
          {icon || <span>{name}</span>}
        </button>
      ))}
    </div>
  );
}

function moveFocus({ key, target, currentTarget }: KeyboardEvent<HTMLElement>): void {
  const tabs = [...currentTarget.querySelectorAll<HTMLElement>("[role=tab]")];
  const at = tabs.indexOf(target as HTMLElement);
  const next = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[key];
  if (next !== undefined) tabs.at(next)?.focus();
}
