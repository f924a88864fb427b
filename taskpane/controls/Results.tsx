import type { ReactElement, ReactNode } from "react";
import { useLayout } from "./layout";
import { useLasts } from "./use-lasts";

const FADE_AFTER_MS = 150;

/** Results that fade while newer ones are on their way, so that they cannot be taken for those. */
export function Results({ isOutdated, children }: { isOutdated: boolean; children: ReactNode }): ReactElement {
  const isFaded = useLasts(isOutdated, FADE_AFTER_MS);
  return (
    <div className={useLayout().stack} style={{ opacity: isFaded ? 0.3 : undefined }} aria-busy={isOutdated}>
      {children}
    </div>
  );
}
