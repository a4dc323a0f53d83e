import { useEffect, useEffectEvent } from "react";
import type { Facing } from "../map/grid";

/** By their place, so that they work on any layout. */
const WAYS: Partial<Record<string, Facing>> = {
  KeyW: "up",
  KeyA: "left",
  KeyS: "down",
  KeyD: "right",
  ArrowUp: "up",
  ArrowLeft: "left",
  ArrowDown: "down",
  ArrowRight: "right",
};
const ZOOMS: Partial<Record<string, number>> = { "+": 1, "=": 1, "-": -1 };

interface Keys {
  onSteer: (facing: Facing | null) => void;
  onZoom: (steps: number) => void;
  onTalk: () => void;
}

/** The map has the keys unless they are being typed into something, or would scroll a panel. */
export function useKeys(keys: Keys): void {
  const onSteer = useEffectEvent(keys.onSteer);
  const onZoom = useEffectEvent(keys.onZoom);
  const onTalk = useEffectEvent(keys.onTalk);

  useEffect(() => {
    const gone = new AbortController();
    const { signal } = gone;
    /** The newest last, which is the one that steers. */
    let held: Facing[] = [];

    function press(event: KeyboardEvent): void {
      const elsewhere =
        event.target instanceof Element && event.target.closest("aside, [role=dialog], [role=menu]");
      if (elsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
      const [way, zoom] = [WAYS[event.code], ZOOMS[event.key]];
      if (way) {
        held = [...held.filter((other) => other !== way), way];
        onSteer(way);
      } else if (zoom) onZoom(zoom);
      else if (event.code === "KeyE") onTalk();
      else return;
      event.preventDefault();
    }
    function keep(ways: Facing[]): void {
      if (ways.at(-1) !== held.at(-1)) onSteer(ways.at(-1) ?? null);
      held = ways;
    }

    window.addEventListener("keydown", press, { signal });
    window.addEventListener("keyup", ({ code }) => keep(held.filter((way) => way !== WAYS[code])), {
      signal,
    });
    window.addEventListener("blur", () => keep([]), { signal });
    return () => gone.abort();
  }, []);
}
