import { MessageCircle } from "lucide-react";
import { type MouseEvent, type ReactNode, useCallback, useRef, useState } from "react";
import { useMessages } from "@/lib/i18n";
import type { MachineLoad, OfficeState, RoomId } from "@/lib/types";
import { OWNERS_SEAT } from "../map/fixtures";
import { centreOf, type Facing, inPixels, type Point, TILE, WORLD } from "../map/grid";
import { roomAt } from "../map/walls";
import { office } from "../messages";
import { leadBeside, type Resident } from "../scene/leads";
import type { Scene } from "../scene/scene";
import { select } from "../selection";
import {
  type Camera,
  dragged,
  following,
  middleOf,
  sharpness,
  toArt,
  viewOf,
  zoomed,
  zoomLevels,
} from "../stage/camera";
import type { Motion } from "../stage/stage";
import { useStage } from "../stage/use-stage";
import { Arrows, Minimap, ZoomButtons } from "./controls";
import { Marks } from "./marks";
import { useGestures } from "./use-gestures";
import { useKeys } from "./use-keys";
import { useViewport } from "./use-viewport";

interface Props {
  state: OfficeState;
  scene: Scene;
  load: MachineLoad | null;
  room: RoomId | undefined;
  onUnsupported: () => void;
}

/** Below this scale a figure is too small to follow. */
const WALKING_SCALE = 0.9;

export function OfficeMap({ state, scene, load, room, onUnsupported }: Props): ReactNode {
  const t = useMessages(office);
  const frame = useRef<HTMLDivElement>(null);
  const holder = useRef<HTMLDivElement>(null);
  /** The lead that the owner is walking over to. */
  const approached = useRef<string | null>(null);
  const viewport = useViewport(frame);
  const [camera, setCamera] = useState<Camera>(null);
  const [motion, setMotion] = useState<Motion>({ scene, walking: [], owner: OWNERS_SEAT, ownerWalks: false });
  const view = viewOf(camera, viewport);
  const { resolution, smooth } = sharpness(view, viewport);
  const lead = motion.ownerWalks ? undefined : leadBeside(state, motion.scene.people, motion.owner);

  function onMotion(next: Motion): void {
    setMotion(next);
    if (next.owner !== motion.owner) setCamera((was) => following(was, viewport, middleOfTile(next.owner)));
    if (next.ownerWalks) return;
    const met = leadBeside(state, scene.people, next.owner);
    if (met && met.id === approached.current) talkTo(met);
    approached.current = null;
  }
  const stage = useStage(holder, { scene, resolution, onMotion, onUnsupported });

  function steer(facing: Facing | null): void {
    approached.current = null;
    stage?.act((play) => play.steer(facing));
    if (facing && view.scale < WALKING_SCALE)
      setCamera({
        ...middleOfTile(motion.owner),
        scale: zoomLevels(viewport).find((level) => level > 1.2) ?? 1,
      });
  }
  const zoom = (steps: number, about: Point = middleOf(viewport)): void =>
    setCamera((was) => zoomed(was, viewport, steps, about));
  useKeys({ onSteer: steer, onZoom: zoom, onTalk: () => lead && talkTo(lead) });
  useGestures(frame, {
    onZoom: zoom,
    onDrag: (from, to, growth) =>
      setCamera((was) => dragged(was, viewport, from, to, viewOf(was, viewport).scale * growth)),
  });

  function walkToClick({ clientX, clientY, currentTarget }: MouseEvent): void {
    const { x, y } = currentTarget.getBoundingClientRect();
    const at = toArt({ x, y, scale: view.scale * TILE }, { x: clientX, y: clientY });
    approached.current = null;
    stage?.act((play) => play.walkTo({ x: Math.floor(at.x), y: Math.floor(at.y) }));
    select({ room: roomAt(at) });
  }
  const approach = useCallback(
    (agent: Resident): void => {
      const tile = scene.people.find(({ id }) => id === agent.id)?.tile;
      if (agent.id === lead?.id || !tile) return talkTo(agent);
      approached.current = agent.id;
      stage?.act((play) => play.walkTo(tile));
    },
    [lead, scene, stage],
  );

  return (
    <section
      aria-label={t.map}
      aria-busy={!stage}
      className="flex min-h-0 flex-1 flex-col overflow-hidden rounded-lg bg-[#1f1820] text-[#fff3dc] select-none [--plaque:#3a2b38] sideways:flex-row"
    >
      <div
        ref={frame}
        className="relative min-h-0 flex-1 touch-none overflow-clip max-lg:aspect-[55/38] max-lg:flex-none sideways:aspect-auto! sideways:h-[calc(100dvh-6.5rem)] sideways:min-h-60 sideways:flex-1!"
      >
        <div
          className="@container absolute top-0 left-0"
          style={{
            width: WORLD.width * view.scale,
            height: WORLD.height * view.scale,
            translate: `${view.x}px ${view.y}px`,
          }}
        >
          <div
            ref={holder}
            onClick={walkToClick}
            className="size-full cursor-pointer *:size-full"
            style={{ imageRendering: smooth ? "auto" : "pixelated" }}
          />
          {stage && (
            <Marks
              {...{ state, load, room }}
              scene={motion.scene}
              walking={motion.walking.join(" ")}
              onApproach={approach}
            />
          )}
        </div>
        {!stage && <p className="absolute inset-0 grid place-items-center text-[13px]">{t.opening}</p>}
      </div>
      <div className="flex items-center gap-x-3 gap-y-2 p-2 max-sm:flex-wrap max-sm:justify-between sideways:w-44 sideways:flex-col sideways:flex-nowrap!">
        <Arrows onSteer={steer} />
        <div className="flex min-h-8 min-w-0 flex-1 items-center text-xs max-sm:order-last max-sm:basis-full max-sm:justify-center sm:pl-2 sideways:basis-auto! sideways:pl-0!">
          {lead ? (
            <button
              type="button"
              aria-keyshortcuts="E"
              onClick={() => talkTo(lead)}
              className="flex min-h-8 items-center gap-2 rounded-md bg-[#f8cf4f] px-3 text-[13px] font-medium text-[#2b1f2a]"
            >
              <MessageCircle size={14} />
              {t.talkTo(lead.name)}
              <kbd
                aria-hidden
                className="rounded border border-current/40 px-1 font-sans text-xs pointer-coarse:hidden"
              >
                E
              </kbd>
            </button>
          ) : (
            <p className="opacity-75 sideways:hidden">
              <span className="pointer-coarse:hidden">{t.keysHint}</span>
              <span className="not-pointer-coarse:hidden">{t.touchHint}</span>
            </p>
          )}
        </div>
        <div className="flex items-center gap-x-3 gap-y-1 max-sm:flex-col-reverse sideways:flex-col-reverse">
          <ZoomButtons isWhole={camera === null} onZoom={zoom} />
          <Minimap
            {...{ scene, view, viewport }}
            owner={motion.owner}
            onLook={(at) =>
              setCamera({ ...at, scale: camera?.scale ?? zoomLevels(viewport)[1] ?? view.scale })
            }
          />
        </div>
      </div>
    </section>
  );
}

function middleOfTile(tile: Point): Point {
  return centreOf(inPixels({ ...tile, width: 1, height: 1 }));
}

function talkTo({ room }: Resident): void {
  select({ room, chat: true });
}
