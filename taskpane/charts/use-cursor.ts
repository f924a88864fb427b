import { type HTMLAttributes, type KeyboardEvent, type PointerEvent, useState } from "react";
import { type Plot, WIDTH } from "./plot";

const KEY_STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  PageDown: -10,
  PageUp: 10,
  Home: -Infinity,
  End: Infinity,
};

/** Which of a chart's `count` evenly spaced points the pointer or the arrow keys are on. */
export function useCursor({ x }: Plot, count: number): [number | undefined, HTMLAttributes<HTMLElement>] {
  const [position, setPosition] = useState<number>();
  const clamp = (index: number): number => Math.max(0, Math.min(count - 1, Math.round(index)));
  const cursor = position === undefined ? undefined : clamp(position);
  const onPointerMove = ({ clientX, currentTarget }: PointerEvent<HTMLElement>): void => {
    const box = (currentTarget.firstElementChild ?? currentTarget).getBoundingClientRect();
    const [left, right] = x.range();
    setPosition(((((clientX - box.left) / box.width) * WIDTH - left) / (right - left)) * (count - 1));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!Object.hasOwn(KEY_STEPS, event.key)) return;
    event.preventDefault();
    setPosition(clamp((cursor ?? 0) + KEY_STEPS[event.key]));
  };
  const clear = (): void => setPosition(undefined);
  return [
    cursor,
    {
      role: "slider",
      tabIndex: 0,
      "aria-valuemin": 0,
      "aria-valuemax": count - 1,
      "aria-valuenow": cursor ?? 0,
      onPointerMove,
      onKeyDown,
      onFocus: () => setPosition(cursor ?? 0),
      onPointerLeave: clear,
      onBlur: clear,
    },
  ];
}
