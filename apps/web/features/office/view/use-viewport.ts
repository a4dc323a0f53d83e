import { type RefObject, useLayoutEffect, useState } from "react";
import { WORLD } from "../map/grid";
import type { Viewport } from "../stage/camera";

export function useViewport(element: RefObject<HTMLElement | null>): Viewport {
  const [viewport, setViewport] = useState<Viewport>({ ...WORLD, density: 1 });
  useLayoutEffect(() => {
    const target = element.current;
    if (!target) return;
    const measure = (): void =>
      setViewport({ width: target.clientWidth, height: target.clientHeight, density: devicePixelRatio });
    const observer = new ResizeObserver(measure);
    observer.observe(target);
    measure();
    return () => observer.disconnect();
  }, [element]);
  return viewport;
}
