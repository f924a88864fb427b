import { Spinner } from "@fluentui/react-components";
import { type ReactElement, type ReactNode, Suspense } from "react";
import { ViewBoundary } from "./ViewBoundary";

/** Holds a part of the pane that is loaded on demand. */
export function Slot({ children }: { children: ReactNode }): ReactElement {
  return (
    <ViewBoundary>
      <Suspense fallback={<Spinner size="small" label="Loading" delay={200} />}>{children}</Suspense>
    </ViewBoundary>
  );
}
