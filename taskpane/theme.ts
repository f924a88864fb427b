import { type BrandVariants, type Theme, createDarkTheme, createLightTheme } from "@fluentui/react-components";
import { useSyncExternalStore } from "react";
import type { Workbook } from "./workbook/workbook";

/** A ramp around Excel's green. */
const BRAND: BrandVariants = {
  10: "#03150b",
  20: "#052912",
  30: "#073618",
  40: "#094624",
  50: "#0a5325",
  60: "#0c5f32",
  70: "#0f703b",
  80: "#107c41",
  90: "#218d51",
  100: "#37a660",
  110: "#55b97c",
  120: "#60bd82",
  130: "#84cf9f",
  140: "#a0d8b9",
  150: "#caead8",
  160: "#e9f5ee",
};
const LIGHT = createLightTheme(BRAND);
const DARK: Theme = {
  ...createDarkTheme(BRAND),
  colorBrandForeground1: BRAND[110],
  colorBrandForegroundLink: BRAND[110],
};
const PREFERS_DARK = "(prefers-color-scheme: dark)";

function subscribe(onChange: () => void): () => void {
  const query = matchMedia(PREFERS_DARK);
  query.addEventListener("change", onChange);
  // Office reports no change of theme, but the pane gets the focus back after one.
  window.addEventListener("focus", onChange);
  return () => {
    query.removeEventListener("change", onChange);
    window.removeEventListener("focus", onChange);
  };
}

/** High contrast needs no theme of its own: the browser forces its colours, and the charts follow them. */
export function useTheme(workbook: Workbook): { theme: Theme; isDark: boolean } {
  const isDark = useSyncExternalStore(subscribe, () => workbook.isDark() ?? matchMedia(PREFERS_DARK).matches);
  return { theme: isDark ? DARK : LIGHT, isDark };
}
