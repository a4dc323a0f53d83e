import { useEffect, useEffectEvent } from "react";
import { useDraft } from "@/lib/use-draft";

const LONGEST_SEC = 86_400;

/** The seconds for which it has run, also across reloads, and a function that forgets them. */
export function useStopwatch(name: string, running: boolean): [number, () => void] {
  const [{ seconds }, update, finish] = useDraft(name, { seconds: 0 });
  const startedAt = useEffectEvent(() => Date.now() - seconds * 1000);
  const tick = useEffectEvent((since: number) =>
    update({ seconds: Math.min(Math.round((Date.now() - since) / 1000), LONGEST_SEC) }),
  );
  useEffect(() => {
    if (!running) return;
    const since = startedAt();
    const timer = setInterval(() => tick(since), 1000);
    return () => clearInterval(timer);
  }, [running]);
  return [seconds, finish];
}
