import { useEffect, useState } from "react";

/** Whether `condition` has held for `ms`. Quick work then changes nothing on screen, so the view does not flicker. */
export function useLasts(condition: boolean, ms: number): boolean {
  const [hasLasted, setLasted] = useState(false);
  useEffect(() => {
    if (!condition) return undefined;
    const timer = setTimeout(() => setLasted(true), ms);
    return () => {
      clearTimeout(timer);
      setLasted(false);
    };
  }, [condition, ms]);
  return condition && hasLasted;
}
