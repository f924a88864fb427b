import { Button, FluentProvider, Spinner, makeStyles, mergeClasses } from "@fluentui/react-components";
import { type ReactElement, Suspense, lazy, useState } from "react";
import { useChartColours } from "./charts/colours";
import { Notice } from "./controls/Notice";
import { ViewBoundary } from "./controls/ViewBoundary";
import { useSettings } from "./settings/use-settings";
import { useTheme } from "./theme";
import { DecisionBar } from "./verdicts/DecisionBar";
import { useVerdicts } from "./verdicts/use-verdicts";
import { VerdictsView } from "./verdicts/VerdictsView";
import { type View, ViewTabs } from "./ViewTabs";
import type { Workbook } from "./workbook/workbook";

const BenchmarksView = lazy(() => import("./benchmarks/BenchmarksView"));
const ShareView = lazy(() => import("./share/ShareView"));
const HelpView = lazy(() => import("./help/HelpView"));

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

export function App({ workbook }: { workbook: Workbook }): ReactElement {
  const styles = useStyles();
  const chartColours = useChartColours();
  const { theme, isDark } = useTheme(workbook);
  const [view, setView] = useState<View>("Verdicts");
  const { settings, change, problem, replaceStored } = useSettings(workbook);
  const verdicts = useVerdicts(workbook, settings, change, view === "Verdicts");
  const shared = { workbook, settings, change, verdicts };
  const openAsWeekly = (): void => {
    change({ weekly: verdicts.selection.areas });
    setView("Benchmarks");
  };
  return (
    <FluentProvider
      theme={theme}
      className={mergeClasses(styles.root, chartColours)}
      style={{ colorScheme: isDark ? "dark" : "light" }}
    >
      <ViewTabs view={view} onChange={setView} />
      {problem && (
        <Notice
          intent="warning"
          action={
            replaceStored && (
              <Button size="small" onClick={replaceStored}>
                Replace the saved settings
              </Button>
            )
          }
        >
          {problem}
        </Notice>
      )}
      <div key={view} className={styles.view} role="tabpanel" aria-label={view} tabIndex={0}>
        <ViewBoundary>
          <Suspense fallback={<Spinner size="small" label="Loading" />}>
            {view === "Verdicts" && <VerdictsView {...shared} onWeekly={openAsWeekly} />}
            {view === "Benchmarks" && <BenchmarksView {...shared} onHandedOver={() => setView("Verdicts")} />}
            {view === "Share" && <ShareView {...shared} />}
            {view === "Help" && <HelpView workbook={workbook} />}
          </Suspense>
        </ViewBoundary>
      </div>
      {view === "Verdicts" && (
        <DecisionBar settings={settings} change={change} areCosts={verdicts.analysis?.areCosts ?? false} />
      )}
    </FluentProvider>
  );
}
