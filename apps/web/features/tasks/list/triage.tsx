// Deciding tasks by keyboard, one at a time or a selection at once.
import { Check } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ComponentProps, type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { Button } from "@/components/button";
import { useMessages } from "@/lib/i18n";
import { letterOf } from "@/lib/keyboard";
import type { Task } from "@/lib/types";
import { useApprove } from "../decide";
import { messages } from "../messages";
import { taskPath } from "../paths";
import { isAwaiting } from "../rules";
import { RejectDialog } from "../task-dialogs";

export interface Marks {
  /** For the element that shows the task. */
  item: (task: Task) => ComponentProps<"li">;
  checkbox: (task: Task) => ReactNode;
}

const TAKES_KEYS = "input:not([type=checkbox]), textarea, select, [role=dialog], [role=menu]";

function elementId(id: string): string {
  return `task-${id}`;
}

/** A tick is for the text that was on the screen, and goes if that changes. */
function tickOf({ id, revision }: Task): string {
  return `${id}\n${revision}`;
}

/** `tasks` are in the order of the screen. */
export function Triage({
  tasks,
  children,
}: {
  tasks: Task[];
  children: (marks: Marks) => ReactNode;
}): ReactNode {
  const t = useMessages(messages);
  const router = useRouter();
  const { busy, approve } = useApprove();
  const [currentId, setCurrentId] = useState<string>();
  const [ticked, setTicked] = useState<string[]>([]);
  const [rejecting, setRejecting] = useState<{ tasks: Task[]; next?: Task } | null>(null);
  const at = tasks.findIndex(({ id }) => id === currentId);
  const current = tasks[at];
  // For when the current task is decided elsewhere, and leaves the list.
  const [place, setPlace] = useState(0);
  if (current && place !== at) setPlace(at);
  const awaiting = tasks.filter(isAwaiting);
  const selected = awaiting.filter((task) => ticked.includes(tickOf(task)));
  // With a tick that no longer holds, the keys must not turn to whichever task has the focus.
  const isOutdated = awaiting.some(
    (task) => !selected.includes(task) && ticked.some((tick) => tick.startsWith(`${task.id}\n`)),
  );
  const targets = selected.length > 0 || isOutdated ? selected : awaiting.filter((task) => task === current);
  const next = [...tasks.slice(at + 1), ...tasks.slice(0, at + 1).reverse()].find(
    (task) => isAwaiting(task) && !targets.includes(task),
  );

  const goTo = (task: Task | undefined): void => {
    setCurrentId(task?.id);
    if (task) document.getElementById(elementId(task.id))?.focus();
  };
  const toggle = (task: Task): void =>
    setTicked(
      (selected.includes(task) ? selected.filter((other) => other !== task) : [...selected, task]).map(
        tickOf,
      ),
    );
  const moveOn = (to: Task | undefined): void => {
    setRejecting(null);
    setTicked([]);
    goTo(to);
  };
  const canDecide = targets.length > 0 && !busy;
  const approveTargets = (): void => approve(targets, () => moveOn(next));
  const rejectTargets = (): void => {
    // The dialog would give the focus back to the task that it has rejected. It goes to the current one.
    (document.activeElement as HTMLElement | null)?.blur();
    setRejecting({ tasks: targets, next });
  };
  const refocus = useEffectEvent(() => current && document.getElementById(elementId(current.id))?.focus());
  useEffect(() => {
    if (!rejecting) refocus();
  }, [rejecting]);

  const onKeyDown = useEffectEvent((event: KeyboardEvent): void => {
    const target = event.target as Element;
    if (event.metaKey || event.ctrlKey || event.altKey || target.closest(TAKES_KEYS)) return;
    const key = letterOf(event) ?? event.key;
    if (key === "j" || key === "k")
      goTo(current ? (tasks[at + (key === "j" ? 1 : -1)] ?? current) : (tasks[place] ?? tasks.at(-1)));
    // A key that is held down must not decide one task after another.
    else if (event.repeat) return;
    else if (key === "x" && current && isAwaiting(current)) toggle(current);
    else if (key === "a" && canDecide) approveTargets();
    else if (key === "r" && canDecide) rejectTargets();
    else if (key === "Enter" && current && !target.closest("a, button")) router.push(taskPath(current.id));
    else if (key === "Escape") setTicked([]);
    else return;
    event.preventDefault();
  });
  useEffect(() => {
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);

  const marks: Marks = {
    item: ({ id }) => ({
      id: elementId(id),
      tabIndex: -1,
      "aria-current": id === currentId || undefined,
      onFocus: () => setCurrentId(id),
      className:
        "scroll-my-20 outline-none aria-[current]:bg-accent/5 aria-[current]:shadow-[inset_2px_0_var(--color-accent)]",
    }),
    checkbox: (task) =>
      isAwaiting(task) && (
        // The label is what a finger hits.
        <label className="-mx-2.5 -mb-2 flex h-9 shrink-0 px-2.5">
          <input
            type="checkbox"
            aria-label={t.select(task.title)}
            checked={selected.includes(task)}
            onChange={() => toggle(task)}
            className="mt-1.75 size-3.5 shrink-0 accent-solid"
          />
        </label>
      ),
  };

  return (
    <>
      {children(marks)}
      <div className="pointer-events-none sticky bottom-[calc(4.5rem+var(--safe-bottom))] z-10 mt-4 flex justify-center md:bottom-[max(1rem,var(--safe-bottom))]">
        {selected.length > 0 ? (
          <div
            role="group"
            aria-label={t.selected(selected.length)}
            className="pointer-events-auto flex items-center gap-1 card py-1.5 pr-1.5 pl-3 shadow-lg"
          >
            <span className="mr-2 text-[13px] font-medium">{t.selected(selected.length)}</span>
            <Button look="quiet" small onClick={() => setTicked([])}>
              {t.clear}
            </Button>
            <Button small disabled={busy} onClick={rejectTargets}>
              {t.reject} <Key>r</Key>
            </Button>
            <Button look="primary" small icon={Check} busy={busy} onClick={approveTargets}>
              {t.approve} <Key>a</Key>
            </Button>
          </div>
        ) : (
          <KeyHints canDecide={awaiting.length > 0} />
        )}
      </div>
      {rejecting && (
        <RejectDialog
          tasks={rejecting.tasks}
          onClose={() => setRejecting(null)}
          onDone={() => moveOn(rejecting.next)}
        />
      )}
    </>
  );
}

function Key({ children }: { children: string }): ReactNode {
  return (
    <kbd className="min-w-4 rounded border border-current/30 px-1 text-center font-sans text-[11px] leading-4 max-md:hidden">
      {children}
    </kbd>
  );
}

function KeyHints({ canDecide }: { canDecide: boolean }): ReactNode {
  const t = useMessages(messages);
  const deciding = { x: t.keys.select, a: t.approve, r: t.reject };
  const hints = { "j k": t.keys.move, ...(canDecide && deciding), Enter: t.keys.open };
  return (
    <p className="flex gap-4 card px-3 py-1.5 text-xs text-muted shadow-sm max-md:hidden pointer-coarse:hidden">
      {Object.entries(hints).map(([keys, text]) => (
        <span key={keys} className="flex items-center gap-1">
          {keys.split(" ").map((key) => (
            <Key key={key}>{key}</Key>
          ))}
          {text}
        </span>
      ))}
    </p>
  );
}
