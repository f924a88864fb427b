import { Tab, TabList, makeStyles, tokens } from "@fluentui/react-components";
import { type KeyboardEvent, type ReactElement, memo } from "react";

const VIEWS = ["Verdicts", "Benchmarks", "Share", "Help"] as const;
export type View = (typeof VIEWS)[number];

const useStyles = makeStyles({
  root: { flexShrink: 0, padding: "0 4px", borderBottom: `1px solid ${tokens.colorNeutralStroke2}` },
});

export const ViewTabs = memo(function ViewTabs({
  view,
  onChange,
}: {
  view: View;
  onChange: (view: View) => void;
}): ReactElement {
  return (
    <TabList
      className={useStyles().root}
      size="small"
      aria-label="Views"
      selectedValue={view}
      onTabSelect={(_, { value }) => onChange(value as View)}
      // Fluent's own arrow keys work through focusable elements that are hidden from screen readers.
      data-tabster={undefined}
      onKeyDown={moveFocus}
    >
      {VIEWS.map((name) => (
        <Tab key={name} value={name} tabIndex={name === view ? 0 : -1}>
          {name}
        </Tab>
      ))}
    </TabList>
  );
});

function moveFocus({ key, target, currentTarget }: KeyboardEvent<HTMLElement>): void {
  const tabs = [...currentTarget.querySelectorAll<HTMLElement>("[role=tab]")];
  const at = tabs.indexOf(target as HTMLElement);
  const next = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[key];
  if (next !== undefined) tabs.at(next)?.focus();
}
