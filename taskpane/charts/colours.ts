import { makeStyles, tokens } from "@fluentui/react-components";

export const COLOURS = {
  ink: "var(--chart-ink)",
  quiet: "var(--chart-quiet)",
  grid: "var(--chart-grid)",
  paper: "var(--chart-paper)",
  main: "var(--chart-main)",
  second: "var(--chart-second)",
  alert: "var(--chart-alert)",
} as const;

/** Browsers leave SVG out of high-contrast mode, so the charts name the system's colours themselves. */
const useStyles = makeStyles({
  root: {
    "--chart-ink": tokens.colorNeutralForeground1,
    "--chart-quiet": tokens.colorNeutralForeground3,
    "--chart-grid": tokens.colorNeutralStroke2,
    "--chart-paper": tokens.colorNeutralBackground1,
    "--chart-main": tokens.colorPaletteBlueBorderActive,
    "--chart-second": tokens.colorPalettePumpkinBorderActive,
    "--chart-alert": tokens.colorStatusDangerForeground1,
    "@media (forced-colors: active)": {
      "--chart-ink": "CanvasText",
      "--chart-quiet": "CanvasText",
      "--chart-grid": "GrayText",
      "--chart-paper": "Canvas",
      "--chart-main": "Highlight",
      "--chart-second": "CanvasText",
      "--chart-alert": "LinkText",
    },
  },
});

/** The class that defines `COLOURS` for everything under it. */
export function useChartColours(): string {
  return useStyles().root;
}
