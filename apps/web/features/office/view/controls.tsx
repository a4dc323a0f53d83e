// What is used to get about the map.
import { ChevronDown, ChevronLeft, ChevronRight, ChevronUp, Maximize, Minus, Plus } from "lucide-react";
import type { PointerEvent, ReactNode } from "react";
import { useMessages } from "@/lib/i18n";
import { type Area, type Facing, inPixels, type Point, WORLD } from "../map/grid";
import { HALLS, ROOM_IDS, ROOMS } from "../map/rooms";
import { office } from "../messages";
import type { Scene } from "../scene/scene";
import { toArt, type View, type Viewport } from "../stage/camera";

const KEY =
  "flex size-8 items-center justify-center rounded-md bg-(--plaque) disabled:opacity-40 pointer-coarse:size-10";

export function ZoomButtons(props: { isWhole: boolean; onZoom: (steps: number) => void }): ReactNode {
  const t = useMessages(office);
  const buttons = [
    [t.zoomOut, Minus, -1],
    [t.zoomIn, Plus, 1],
    [t.wholeOffice, Maximize, -Infinity],
  ] as const;
  return (
    <div className="flex gap-1">
      {buttons.map(([label, Icon, steps]) => (
        <button
          key={label}
          type="button"
          aria-label={label}
          title={label}
          disabled={steps < 0 && props.isWhole}
          onClick={() => props.onZoom(steps)}
          className={KEY}
        >
          <Icon size={15} />
        </button>
      ))}
    </div>
  );
}

const ARROWS = [
  ["up", ChevronUp, "col-start-2"],
  ["left", ChevronLeft, "row-start-2"],
  ["down", ChevronDown, "row-start-2"],
  ["right", ChevronRight, "row-start-2"],
] as const;

/** For touch screens. The owner walks for as long as an arrow is held. */
export function Arrows({ onSteer }: { onSteer: (facing: Facing | null) => void }): ReactNode {
  const t = useMessages(office);
  return (
    <div className="hidden shrink-0 touch-none grid-cols-3 gap-1 pointer-coarse:grid">
      {ARROWS.map(([way, Icon, cell]) => (
        <button
          key={way}
          type="button"
          aria-label={t.walk[way]}
          onPointerDown={() => onSteer(way)}
          onLostPointerCapture={() => onSteer(null)}
          onPointerLeave={() => onSteer(null)}
          onPointerUp={() => onSteer(null)}
          onContextMenu={(event) => event.preventDefault()}
          className={`${KEY} ${cell}`}
        >
          <Icon size={20} />
        </button>
      ))}
    </div>
  );
}

interface MinimapProps {
  scene: Scene;
  /** In tiles. */
  owner: Point;
  view: View;
  viewport: Viewport;
  onLook: (at: Point) => void;
}

export function Minimap({ scene, owner, view, viewport, onLook }: MinimapProps): ReactNode {
  function look({ buttons, clientX, clientY, currentTarget }: PointerEvent): void {
    const { left, top, width } = currentTarget.getBoundingClientRect();
    if (buttons === 1)
      onLook(toArt({ x: left, y: top, scale: width / WORLD.width }, { x: clientX, y: clientY }));
  }
  const dot = ({ x, y }: Point, size: number): Area =>
    inPixels({ x: x + (1 - size) / 2, y: y + (1 - size) / 2, width: size, height: size });
  const [from, to] = [toArt(view, { x: 0, y: 0 }), toArt(view, { x: viewport.width, y: viewport.height })];
  const corner = { x: Math.max(from.x, 0), y: Math.max(from.y, 0) };
  return (
    <svg
      role="img"
      aria-label={useMessages(office).minimap}
      viewBox={`0 0 ${WORLD.width} ${WORLD.height}`}
      onPointerDown={look}
      onPointerMove={look}
      className="w-28 shrink-0 cursor-crosshair touch-none rounded bg-(--plaque)"
    >
      {HALLS.map(({ area }, i) => (
        <rect key={i} {...inPixels(area)} fill="#dfb683" opacity={0.35} />
      ))}
      {ROOM_IDS.map((id) => (
        <rect key={id} {...inPixels(ROOMS[id].area)} fill="#dfb683" opacity={0.55} />
      ))}
      {scene.people.map(({ id, tile }) => (
        <rect key={id} {...dot(tile, 1)} fill="#2b1f2a" />
      ))}
      {scene.machinery.machines.map(
        ({ job, state, area }) =>
          state === "failing" && <rect key={job.id} {...area} width={20} height={20} fill="#ff5a4f" />,
      )}
      <rect {...dot(owner, 2)} fill="#f8cf4f" stroke="#2b1f2a" strokeWidth={6} />
      <rect
        {...corner}
        width={Math.min(to.x, WORLD.width) - corner.x}
        height={Math.min(to.y, WORLD.height) - corner.y}
        fill="none"
        stroke="#fff8ea"
        strokeWidth={8}
      />
    </svg>
  );
}
