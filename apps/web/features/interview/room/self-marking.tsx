import { type ReactNode, useState } from "react";
import { Button } from "@/components/button";
import { Form } from "@/components/form";
import { Markdown } from "@/components/markdown/markdown";
import { Tabs } from "@/components/tabs";
import { useMessages } from "@/lib/i18n";
import { keysOf } from "@/lib/keys";
import { trpc } from "@/lib/trpc";
import { Part } from "../report/feedback";
import type { Point, Turn } from "../types";
import { words } from "../words";
import { messages } from "./messages";

export function SelfMarking({ id, turn, onDone }: { id: string; turn: Turn; onDone: () => void }): ReactNode {
  const t = useMessages(messages);
  const names = useMessages(words).marks;
  const [chosen, setChosen] = useState(
    turn.keyPoints.map((_, i): Point["mark"] | "" => turn.grade?.points[i]?.mark ?? ""),
  );
  const marks = chosen.filter((mark) => mark !== "");
  const save = trpc.interview.markMyself.useMutation({ onSuccess: onDone });
  return (
    <Form onSubmit={() => save.mutate({ id, turn: turn.number, marks })} className="flex flex-col gap-3">
      <Part title={t.markTitle}>
        <ol className="divide-y border-y">
          {turn.keyPoints.map((point, i) => (
            <li
              key={i}
              className="flex gap-x-4 gap-y-2 py-2.5 text-[13px] max-sm:flex-col sm:items-center sm:justify-between"
            >
              <Markdown>{point}</Markdown>
              <div className="shrink-0">
                <Tabs<Point["mark"] | "">
                  label={point}
                  value={chosen[i] ?? ""}
                  options={keysOf(names).map((mark) => [mark, names[mark]] as const)}
                  onChange={(mark) => setChosen(chosen.with(i, mark))}
                />
              </div>
            </li>
          ))}
        </ol>
      </Part>
      <div className="flex items-center justify-between gap-3">
        <p className="text-xs text-muted">{t.markHint}</p>
        <Button type="submit" look="primary" busy={save.isPending} disabled={marks.length < chosen.length}>
          {t.saveMarks}
        </Button>
      </div>
    </Form>
  );
}
