// Drag to pan, pinch or turn the wheel to zoom. What is neither is a click.
import { type RefObject, useEffect, useEffectEvent } from "react";
import { distance, type Point } from "../map/grid";

/** A press that moves less than this is still a click. */
const SLACK = 6;
/** A trackpad sends many small turns, and a wheel few large ones. */
const WHEEL_STEP = 80;

interface Gestures {
  onDrag: (from: Point, to: Point, growth: number) => void;
  /** With no steps, a pinch has ended. */
  onZoom: (steps: number, about: Point) => void;
}

export function useGestures(element: RefObject<HTMLElement | null>, gestures: Gestures): void {
  const onDrag = useEffectEvent(gestures.onDrag);
  const onZoom = useEffectEvent(gestures.onZoom);

  useEffect(() => {
    const target = element.current;
    if (!target) return;
    const gone = new AbortController();
    const { signal } = gone;
    const pointers = new Map<number, Point>();
    let [dragging, turned] = [false, 0];

    const placeOf = ({ clientX, clientY }: MouseEvent): Point => {
      const { left, top } = target.getBoundingClientRect();
      return { x: clientX - left, y: clientY - top };
    };
    const grip = (): Point & { span: number } => {
      const [a = { x: 0, y: 0 }, b = a] = pointers.values();
      return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, span: distance(a, b) || 1 };
    };

    function press(event: PointerEvent): void {
      if (event.button !== 0) return;
      dragging = pointers.size > 0;
      pointers.set(event.pointerId, placeOf(event));
    }
    function move(event: PointerEvent): void {
      const last = pointers.get(event.pointerId);
      if (!last || (!dragging && distance(last, placeOf(event)) < SLACK)) return;
      dragging = true;
      const before = grip();
      pointers.set(event.pointerId, placeOf(event));
      onDrag(before, grip(), grip().span / before.span);
    }
    function release(event: PointerEvent): void {
      if (pointers.size === 2) onZoom(0, grip());
      pointers.delete(event.pointerId);
    }
    function click(event: MouseEvent): void {
      // A click that the keyboard made follows no drag.
      if (!dragging || event.detail === 0) return;
      event.preventDefault();
      event.stopPropagation();
    }
    function wheel(event: WheelEvent): void {
      event.preventDefault();
      // A pinch on a trackpad comes as a slow turn with Ctrl held, and some wheels count in lines.
      turned +=
        event.deltaY * (event.ctrlKey ? 4 : 1) * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
      if (Math.abs(turned) < WHEEL_STEP) return;
      onZoom(-Math.sign(turned), placeOf(event));
      turned = 0;
    }

    target.addEventListener("pointerdown", press, { signal });
    target.addEventListener("click", click, { signal, capture: true });
    target.addEventListener("wheel", wheel, { signal, passive: false });
    target.addEventListener("dragstart", (event) => event.preventDefault(), { signal });
    addEventListener("pointermove", move, { signal });
    addEventListener("pointerup", release, { signal });
    addEventListener("pointercancel", release, { signal });
    return () => gone.abort();
  }, [element]);
}
