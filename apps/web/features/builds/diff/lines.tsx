// One file's hunks, with the owner's comments between the lines.
import { clsx } from "clsx";
import { Fragment, type KeyboardEvent, type ReactNode, useMemo, useState } from "react";
import { Button } from "@/components/button";
import { Form, TextArea } from "@/components/form";
import { useMessages } from "@/lib/i18n";
import { LIMITS } from "@/lib/limits";
import { common } from "@/lib/messages";
import { trpc } from "@/lib/trpc";
import type { BuildNote, DiffFile } from "@/lib/types";
import { hasDraft, useDraft } from "@/lib/use-draft";
import { messages } from "../messages";
import { RemoveNote } from "../notes";
import { type Edit, editsOf, type Line } from "./edits";

interface Place {
  file: string;
  side: "new" | "old";
  line: number;
}

const KINDS: Record<Line["kind"], { sign: string; look?: string; edited?: string }> = {
  add: { sign: "+", look: "bg-good/10", edited: "bg-good/20" },
  del: { sign: "−", look: "bg-bad/10", edited: "bg-bad/20" },
  same: { sign: "" },
};

function placeOf(file: string, line: Line): Place {
  return line.new === null
    ? { file, side: "old", line: line.old ?? 0 }
    : { file, side: "new", line: line.new };
}

/** These reorder the text around them, so code could read otherwise than it runs. */
function withVisibleControls(text: string): string {
  return text.replace(
    /\p{Bidi_Control}/gu,
    (mark) => `<U+${mark.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}>`,
  );
}

/** A file is one stop for the Tab key, and the arrows move between its lines. */
function moveByArrows(event: KeyboardEvent<HTMLElement>): void {
  if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
  const buttons = [...event.currentTarget.querySelectorAll<HTMLElement>("[data-line]")];
  const at = buttons.indexOf(event.target as HTMLElement);
  if (at < 0) return;
  event.preventDefault();
  buttons[at + (event.key === "ArrowDown" ? 1 : -1)]?.focus();
}

interface Props {
  buildId: string;
  file: DiffFile;
  notes: BuildNote[];
  canComment: boolean;
}

export function Lines({ buildId, file, notes, canComment }: Props): ReactNode {
  const edits = useMemo(() => file.hunks.map(({ lines }) => editsOf(lines)), [file]);
  return (
    <div className="font-mono text-xs leading-5" onKeyDown={moveByArrows}>
      {file.hunks.map(({ header, lines }, h) => (
        <Fragment key={h}>
          <div className="truncate bg-accent/5 px-3 text-muted">{header}</div>
          {lines.map((line, i) => {
            const place = placeOf(file.path, line);
            return (
              <Row
                key={i}
                {...{ buildId, line, place, canComment }}
                edit={edits[h]?.get(line)}
                isFirst={h + i === 0}
                notes={notes.filter((note) => note.side === place.side && note.line === place.line)}
              />
            );
          })}
        </Fragment>
      ))}
    </div>
  );
}

function draftName(buildId: string, { file, side, line }: Place): string {
  return `comment:${buildId}:${side}:${line}:${file}`;
}

function Row({
  buildId,
  line,
  edit,
  place,
  notes,
  canComment,
  isFirst,
}: Omit<Props, "file"> & { line: Line; edit?: Edit; place: Place; isFirst: boolean }): ReactNode {
  const t = useMessages(messages);
  const [form, setForm] = useState<"restored" | "opened" | null>(() =>
    hasDraft(draftName(buildId, place)) ? "restored" : null,
  );
  const { sign, look, edited } = KINDS[line.kind];
  const [before, changed, after] = (edit ?? [line.text]).map(withVisibleControls);
  return (
    <>
      <div className={clsx("group flex pointer-coarse:*:py-0.5", look)}>
        <button
          type="button"
          data-line
          disabled={!canComment}
          tabIndex={isFirst ? 0 : -1}
          title={t.commentOn(place.line, place.side === "old")}
          onClick={() => setForm("opened")}
          className={clsx(
            "flex shrink-0 scroll-mt-28 scroll-mb-16 items-start pr-2 text-right whitespace-nowrap text-muted -outline-offset-2 select-none *:w-9 sm:*:w-10",
            canComment && "group-hover:bg-solid group-hover:text-on-solid",
          )}
        >
          <span aria-hidden className="max-sm:hidden">
            {line.old}
          </span>
          <span aria-hidden className="max-sm:hidden">
            {line.new}
          </span>
          <span aria-hidden className="sm:hidden">
            {place.line}
          </span>
        </button>
        <span className="w-5 shrink-0 text-center select-none">{sign}</span>
        <span className="min-w-0 flex-1 pr-3 whitespace-pre-wrap [tab-size:4]">
          {before}
          {changed && <mark className={clsx("rounded-xs text-ink", edited)}>{changed}</mark>}
          {after}
        </span>
      </div>
      {(notes.length > 0 || (form && canComment)) && (
        <div className="flex flex-col gap-2 border-y bg-page p-2 font-sans text-[13px] *:max-w-2xl sm:pl-27">
          {notes.map(({ id, text }) => (
            <div key={id} className="flex items-start gap-2 card py-1 pr-1 pl-3">
              <p className="min-w-0 flex-1 py-1 whitespace-pre-wrap">{text}</p>
              {canComment && <RemoveNote buildId={buildId} noteId={id} />}
            </div>
          ))}
          {form && canComment && (
            <CommentForm
              buildId={buildId}
              place={place}
              quote={line.text}
              autoFocus={form === "opened"}
              onClose={() => setForm(null)}
            />
          )}
        </div>
      )}
    </>
  );
}

interface FormProps {
  buildId: string;
  place: Place;
  quote: string;
  autoFocus: boolean;
  onClose: () => void;
}

function CommentForm({ buildId, place, quote, autoFocus, onClose }: FormProps): ReactNode {
  const t = useMessages(messages);
  const { cancel } = useMessages(common);
  const [opener] = useState(() => document.activeElement as HTMLElement | null);
  const [{ text }, update, finish] = useDraft(draftName(buildId, place), { text: "" }, () => {
    onClose();
    if (autoFocus) opener?.focus();
  });
  const note = trpc.builds.note.useMutation({ onSuccess: finish });
  const on = { ...place, quote: quote.slice(0, LIMITS.note).replace(/\p{Surrogate}$/u, "") };
  return (
    <Form onSubmit={() => note.mutate({ buildId, text, on })} className="flex flex-col gap-2">
      <TextArea
        hideLabel
        label={t.comment}
        placeholder={t.whatToChange}
        autoFocus={autoFocus}
        required
        rows={2}
        className="*:scroll-mb-28"
        maxLength={LIMITS.agentComment}
        value={text}
        onChange={(typed) => update({ text: typed })}
        onKeyDown={({ key }) => key === "Escape" && !text && finish()}
      />
      <div className="flex justify-end gap-2">
        <Button small onClick={finish}>
          {cancel}
        </Button>
        <Button type="submit" look="primary" small busy={note.isPending}>
          {t.addComment}
        </Button>
      </div>
    </Form>
  );
}
