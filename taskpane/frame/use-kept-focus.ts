import { type FocusEvent, type RefObject, useEffect, useRef } from "react";

/**
 * An answered question or a finished prompt takes its focused button away with it. The focus then goes to `fallback`,
 * and not out of the pane. Returns the handler that must see the pane's focus events.
 */
export function useKeptFocus(fallback: RefObject<HTMLElement | null>): (event: FocusEvent) => void {
  const focused = useRef<Element>(undefined);
  useEffect(() => {
    if (focused.current?.isConnected !== false) return;
    focused.current = undefined;
    if (document.hasFocus() && document.activeElement === document.body)
      fallback.current?.focus({ preventScroll: true });
  });
  return ({ target }) => (focused.current = target);
}
