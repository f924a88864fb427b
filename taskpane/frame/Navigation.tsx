import { Tab, TabList, makeStyles, tokens } from "@fluentui/react-components";
import { QuestionCircle20Regular } from "@fluentui/react-icons";
import { type KeyboardEvent, type ReactElement, memo, useRef } from "react";
import type { Page } from "../state/pane";

/** Each tab's pages, with their names where it has several. */
const TABS = {
  Verdicts: [["verdicts"]],
  Sources: [["sources"]],
  Evidence: [
    ["weekly", "Weekly data"],
    ["experiments", "Experiments"],
  ],
  Budget: [
    ["plan", "Plan"],
    ["contest", "Two channels"],
    ["compare", "Compare models"],
  ],
  Share: [["share"]],
  Help: [["help"]],
} satisfies Record<string, [Page, string?][]>;
type TabName = keyof typeof TABS;
const TAB_NAMES = Object.keys(TABS) as TabName[];

const useStyles = makeStyles({
  views: {
    flexShrink: 0,
    padding: "0 4px",
    overflowX: "auto",
    borderBottom: `1px solid ${tokens.colorNeutralStroke2}`,
    // All six must fit 320 px.
    "& [role=tab]": { flexGrow: 1, paddingLeft: "2px", paddingRight: "2px", columnGap: 0 },
    "& [role=tab] span": { fontSize: "13px" },
  },
  pages: { flexShrink: 0, padding: "8px 12px 0", gap: "4px" },
});

interface Props {
  page: Page;
  goTo: (page: Page) => void;
}

export function tabOf(page: Page): TabName {
  return TAB_NAMES.find((name) => TABS[name].some(([each]) => each === page)) ?? "Verdicts";
}

export const ViewTabs = memo(function ViewTabs({ page, goTo }: Props): ReactElement {
  const tab = tabOf(page);
  const lastPages = useRef<Partial<Record<TabName, Page>>>({});
  const select = (name: TabName): void => {
    lastPages.current[tab] = page;
    goTo(lastPages.current[name] ?? TABS[name][0][0]);
  };
  return (
    <TabList
      className={useStyles().views}
      aria-label="Views"
      selectedValue={tab}
      onTabSelect={(_, { value }) => select(value as TabName)}
      {...ARROW_KEYS}
    >
      {TAB_NAMES.map((name) => (
        <Tab
          key={name}
          value={name}
          tabIndex={name === tab ? 0 : -1}
          {...(name === "Help"
            ? { icon: <QuestionCircle20Regular />, "aria-label": name, title: name }
            : { children: name })}
        />
      ))}
    </TabList>
  );
});

/** The pages of a tab that has several. */
export const PageTabs = memo(function PageTabs({ page, goTo }: Props): ReactElement | null {
  const styles = useStyles();
  const tab = tabOf(page);
  if (TABS[tab].length === 1) return null;
  return (
    <TabList
      className={styles.pages}
      appearance="subtle-circular"
      aria-label={tab}
      selectedValue={page}
      onTabSelect={(_, { value }) => goTo(value as Page)}
      {...ARROW_KEYS}
    >
      {TABS[tab].map(([each, name]) => (
        <Tab key={each} value={each} tabIndex={each === page ? 0 : -1}>
          {name}
        </Tab>
      ))}
    </TabList>
  );
});

// Fluent's own arrow keys work through focusable elements that are hidden from screen readers.
const ARROW_KEYS = { size: "small", "data-tabster": undefined, onKeyDown: moveFocus } as const;

function moveFocus({ key, target, currentTarget }: KeyboardEvent<HTMLElement>): void {
  const tabs = [...currentTarget.querySelectorAll<HTMLElement>("[role=tab]")];
  const at = tabs.indexOf(target as HTMLElement);
  const next = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[key];
  if (next !== undefined) tabs.at(next)?.focus();
}
