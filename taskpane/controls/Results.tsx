import type { ReactElement, ReactNode } from "react";
import { Stack } from "./layout";
import { useLasts } from "./use-lasts";

const FADE_AFTER_MS = 150;

/** True once results have been outdated for long enough to notice. Before that, any change of look would be a flicker. */
export function useFaded(isOutdated: boolean): boolean {
  return useLasts(isOutdated, FADE_AFTER_MS);
}

/** Results that fade while newer ones are on their way, so that they cannot be taken for those. */
export function Results({ isOutdated, children }: { isOutdated: boolean; children: ReactNode }): ReactElement {
  const isFaded = useFaded(isOutdated);
  return (
    <Stack style={{ opacity: isFaded ? 0.3 : undefined }} aria-busy={isFaded}>
      {children}
    </Stack>
  );
}
