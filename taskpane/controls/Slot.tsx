import { type ReactElement, type ReactNode, Suspense } from "react";
import { ViewBoundary } from "./ViewBoundary";
import { Working } from "./Working";

/** Holds a part of the pane that is loaded on demand. */
export function Slot({ children }: { children: ReactNode }): ReactElement {
  return (
    <ViewBoundary>
      <Suspense fallback={<Working label="Loading" />}>{children}</Suspense>
    </ViewBoundary>
  );
}
