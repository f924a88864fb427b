import { element } from "./elements";

const NARROWEST = 320;
const WIDEST = 900;
const KEY_STEPS: Record<string, number> = { ArrowLeft: 20, ArrowRight: -20, Home: -WIDEST, End: WIDEST };

/** Lets the pointer and the arrow keys set the pane's width. */
export function enableDivider(): void {
  const divider = element("#divider");
  const pane = element("#pane");
  const resize = (width: number): void => {
    pane.style.setProperty("--pane-width", `${Math.min(Math.max(width, NARROWEST), WIDEST)}px`);
    divider.ariaValueNow = String(pane.offsetWidth);
  };
  divider.ariaValueMin = String(NARROWEST);
  divider.ariaValueMax = String(WIDEST);
  resize(pane.offsetWidth);
  divider.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    divider.setPointerCapture(event.pointerId);
  });
  divider.addEventListener("pointermove", ({ pointerId, clientX }) => {
    if (divider.hasPointerCapture(pointerId)) resize(pane.getBoundingClientRect().right - clientX);
  });
  divider.addEventListener("keydown", ({ key }) => {
    if (key in KEY_STEPS) resize(pane.offsetWidth + KEY_STEPS[key]);
  });
}
