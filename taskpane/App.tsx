import { FluentProvider, makeStyles, mergeClasses } from "@fluentui/react-components";
import { type ComponentType, type MouseEvent, type ReactElement, lazy, useRef, useSyncExternalStore } from "react";
import { useChartColours } from "./charts/colours";
import { Stack } from "./controls/layout";
import { Slot } from "./controls/Slot";
import { Cautions } from "./frame/Cautions";
import { DecisionBar } from "./frame/DecisionBar";
import { PageTabs, ViewTabs, tabOf } from "./frame/Navigation";
import { ReviewBar } from "./frame/ReviewBar";
import { SelectionPrompt } from "./frame/SelectionPrompt";
import { useKeptFocus } from "./frame/use-kept-focus";
import { hasOwnModel } from "./review/review";
import type { Page, ViewProps } from "./state/pane";
import type { PaneStore } from "./state/pane-store";
import { useTheme } from "./theme";
import { VerdictsView } from "./verdicts/VerdictsView";

const VIEWS: Record<Page, ComponentType<ViewProps>> = {
  verdicts: VerdictsView,
  sources: lazy(() => import("./sources/SourcesView")),
  weekly: lazy(() => import("./weekly/WeeklyView")),
  experiments: lazy(() => import("./experiments/ExperimentsView")),
  regions: lazy(() => import("./geo/RegionsView")),
  suggest: lazy(() => import("./plan/SuggestView")),
  plan: lazy(() => import("./plan/PlanView")),
  contest: lazy(() => import("./compare/ContestView")),
  compare: lazy(() => import("./compare/CompareView")),
  share: lazy(() => import("./share/ShareView")),
  help: lazy(() => import("./help/HelpView")),
};
/** The pages whose results turn on the confidence and the break-even. */
const DECIDING: Page[] = ["verdicts", "suggest", "plan", "contest", "compare"];

const useStyles = makeStyles({
  root: { height: "100%", display: "flex", flexDirection: "column", "& *": { boxSizing: "border-box" } },
  view: {
    flexGrow: 1,
    minHeight: 0,
    overflowY: "auto",
    padding: "12px",
    position: "relative",
    overflowWrap: "anywhere",
  },
});

/** The first click may remove a row or answer a question. The second would land on whatever took its place. */
function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail < 2 || !(event.target as Element).closest("button")) return;
  event.stopPropagation();
  event.preventDefault();
}

export function App({ store }: { store: PaneStore }): ReactElement {
  const [styles, chartColours] = [useStyles(), useChartColours()];
  const pane = useSyncExternalStore(store.subscribe, store.snapshot);
  const { page, review } = pane;
  const { theme, isDark } = useTheme(pane.workbook);
  const panel = useRef<HTMLDivElement>(null);
  const onFocus = useKeptFocus(panel);
  const View = VIEWS[page];
  const hasModel = hasOwnModel(review) || review.roles;
  return (
    <FluentProvider
      theme={theme}
      onFocus={onFocus}
      onClickCapture={ignoreSecondClick}
      className={mergeClasses(styles.root, chartColours)}
      style={{ colorScheme: isDark ? "dark" : "light" }}
    >
      <ViewTabs page={page} goTo={pane.goTo} />
      {page !== "help" && <ReviewBar pane={pane} />}
      <SelectionPrompt pane={pane} />
      <PageTabs page={page} goTo={pane.goTo} />
      <div key={page} ref={panel} className={styles.view} role="tabpanel" aria-label={tabOf(page)} tabIndex={0}>
        <Stack>
          {page !== "help" && <Cautions pane={pane} />}
          {/* What a view has said or half done belongs to one review. */}
          <Slot key={page === "help" ? page : review.id}>
            <View pane={pane} />
          </Slot>
        </Stack>
      </div>
      {hasModel && DECIDING.includes(page) && <DecisionBar key={review.id} pane={pane} />}
    </FluentProvider>
  );
}
