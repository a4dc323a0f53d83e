import { type ComponentType, type ReactNode, useEffectEvent, useLayoutEffect, useState } from "react";
import { flushSync } from "react-dom";
import { unlessMissing } from "../lib/missing-code";
import { TypeAhead } from "../lib/type-ahead";

interface Waiting {
  /** It opens with the focus in a field, which is given whatever was typed before its code came. */
  typedInto?: boolean;
  /** Called if its code cannot be had, so that what opened it can be pressed again. */
  onClose?: () => void;
}

export interface OnDemand<Props> {
  (props: Props & Waiting): ReactNode;
  /** For a sign that it is about to be wanted. */
  preload: () => void;
}

/**
 * A component whose code is fetched when it is first shown. React's `lazy` would hold it back for 300 ms, and
 * take the page down for good if the fetch failed.
 */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  Meanwhile?: ComponentType<NoInfer<Props>>,
): OnDemand<Props> {
  let known: ComponentType<Props> | undefined;
  const fetchCode = async (): Promise<ComponentType<Props>> => (known = await load());

  function Part(props: Props & Waiting): ReactNode {
    const [Loaded, setLoaded] = useState(() => known);
    const { typedInto } = props;
    const giveUp = useEffectEvent(() => props.onClose?.());
    useLayoutEffect(() => {
      if (Loaded) return;
      const typed = typedInto ? new TypeAhead() : undefined;
      void unlessMissing(fetchCode()).then((component) => {
        if (!component) return (typed?.remove(), giveUp());
        const show = (): void => setLoaded(() => component);
        return typed ? typed.handOver(() => flushSync(show)) : show();
      });
      return () => typed?.remove();
    }, [Loaded, typedInto]);
    const Shown = Loaded ?? Meanwhile;
    return Shown && <Shown {...props} />;
  }
  return Object.assign(Part, { preload: () => void fetchCode().catch(() => undefined) });
}

/** Props for a button, which call `preload` when a pointer or the focus reaches it. */
export function onIntent(preload: () => void): { onPointerEnter: () => void; onFocus: () => void } {
  return { onPointerEnter: preload, onFocus: preload };
}
