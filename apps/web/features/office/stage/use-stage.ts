import { type RefObject, useEffect, useEffectEvent, useState } from "react";
import { unlessMissing } from "@/lib/missing-code";
import type { Scene } from "../scene/scene";
import { type Motion, Stage } from "./stage";

interface Options {
  scene: Scene;
  resolution: number;
  onMotion: (motion: Motion) => void;
  onUnsupported: () => void;
}

/** Loads PixiJS, puts its canvas in the holder, and frees it all when the holder goes. Null until it has loaded. */
export function useStage(
  holder: RefObject<HTMLElement | null>,
  { scene, resolution, ...on }: Options,
): Stage | null {
  const [stage, setStage] = useState<Stage | null>(null);
  const currentScene = useEffectEvent(() => scene);
  const onMotion = useEffectEvent(on.onMotion);
  const onUnsupported = useEffectEvent(on.onUnsupported);

  useEffect(() => {
    const gone = new AbortController();
    async function start(): Promise<void> {
      const code = await unlessMissing(import("./renderer"));
      if (!code) return;
      const renderer = await code.Renderer.create();
      if (gone.signal.aborted) return renderer?.destroy();
      if (!renderer) return onUnsupported();
      const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
      const started = new Stage(renderer, currentScene(), still, (motion) => onMotion(motion));
      gone.signal.addEventListener("abort", () => started.destroy());
      holder.current?.append(renderer.canvas);
      setStage(started);
    }
    start().catch(() => onUnsupported());
    return () => gone.abort();
  }, [holder]);

  useEffect(() => stage?.act((play) => play.show(scene)), [stage, scene]);
  useEffect(() => stage?.setResolution(resolution), [stage, resolution]);
  return stage;
}
