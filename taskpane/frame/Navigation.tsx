import { QuestionCircle20Regular } from "@fluentui/react-icons";
import { type ReactElement, memo, useEffect, useRef } from "react";
import type { Page } from "../state/pane";
import { Tabs } from "./Tabs";

/** Each tab's pages, with their names where it has several. */
const TABS = {
  Verdicts: [["verdicts"]],
  Sources: [["sources"]],
  Evidence: [
    ["weekly", "Weekly data"],
    ["experiments", "Experiments"],
    ["regions", "Regions"],
  ],
  Budget: [
    ["suggest", "Suggest a plan", "Suggest"],
    ["plan", "Plan"],
    ["contest", "Two channels"],
    ["compare", "Compare models", "Models"],
  ],
  Share: [["share"]],
  Help: [["help"]],
} satisfies Record<string, [page: Page, name?: string, short?: string][]>;
type TabName = keyof typeof TABS;
const TAB_NAMES = Object.keys(TABS) as TabName[];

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
  useEffect(() => void (lastPages.current[tab] = page), [tab, page]);
  const select = (name: TabName): void => goTo(lastPages.current[name] ?? TABS[name][0][0]);
  const tabs = TAB_NAMES.map((name) => ({ value: name, name, icon: name === "Help" && <QuestionCircle20Regular /> }));
  return <Tabs look="bar" label="Views" tabs={tabs} selected={tab} onSelect={select} />;
});

/** The pages of a tab that has several. */
export const PageTabs = memo(function PageTabs({ page, goTo }: Props): ReactElement | null {
  const tab = tabOf(page);
  const tabs = TABS[tab].map(([value, name = tab, short]) => ({ value, name, short }));
  return tabs.length > 1 ? <Tabs look="pills" label={tab} tabs={tabs} selected={page} onSelect={goTo} /> : null;
});
