import { clsx } from "clsx";
import { ChevronRight, MessageSquare } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { Badge } from "@/components/badge";
import { Button } from "@/components/button";
import { Input } from "@/components/form";
import { Notice } from "@/components/notice";
import { useMessages } from "@/lib/i18n";
import type { Build, Diff, DiffFile } from "@/lib/types";
import { messages } from "../messages";
import { takesNotes, unheardOf } from "../notes";
import { Lines } from "./lines";

/** With more files than this, there is a box to filter them. */
const FEW = 5;
/** A file with more lines than this starts closed: it is seldom written by hand. */
const LONG = 600;

function lengthOf({ hunks }: DiffFile): number {
  return hunks.reduce((sum, { lines }) => sum + lines.length + 1, 0);
}

export default function Files({ build, diff: { files, cut } }: { build: Build; diff: Diff }): ReactNode {
  const t = useMessages(messages);
  const [filter, setFilter] = useState("");
  const [closed, setClosed] = useState(() =>
    files.filter((file) => lengthOf(file) > LONG).map(({ path }) => path),
  );
  const shown = files.filter(({ path }) => path.toLowerCase().includes(filter.trim().toLowerCase()));
  const total = (field: "additions" | "deletions"): number =>
    files.reduce((sum, file) => sum + file[field], 0);
  const allClosed = closed.length === files.length;
  return (
    <div className="flex flex-col gap-3">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2 text-[13px]">
        <span className="font-medium">{t.files(files.length)}</span>
        <Counts additions={total("additions")} deletions={total("deletions")} />
        <Button
          look="quiet"
          small
          className="ml-auto"
          onClick={() => setClosed(allClosed ? [] : files.map(({ path }) => path))}
        >
          {allClosed ? t.expandAll : t.collapseAll}
        </Button>
        {files.length > FEW && (
          <Input
            type="search"
            hideLabel
            label={t.filterFiles}
            placeholder={t.filterFiles}
            className="w-full sm:w-56"
            value={filter}
            onChange={setFilter}
          />
        )}
      </div>
      {cut && <Notice tone="warn">{t.diffCut}</Notice>}
      {shown.length === 0 && <p className="text-[13px] text-muted">{t.noFileMatches}</p>}
      {shown.map((file) => {
        const open = !closed.includes(file.path);
        const toggle = (): void =>
          setClosed(open ? [...closed, file.path] : closed.filter((path) => path !== file.path));
        return <File key={file.path} build={build} file={file} open={open} onToggle={toggle} />;
      })}
    </div>
  );
}

function Counts({ additions, deletions }: Pick<DiffFile, "additions" | "deletions">): ReactNode {
  return (
    <span className="flex gap-1.5 font-mono text-xs whitespace-nowrap">
      {additions > 0 && <span className="text-good">+{additions}</span>}
      {deletions > 0 && <span className="text-bad">−{deletions}</span>}
    </span>
  );
}

function File({
  build,
  file,
  open,
  onToggle,
}: {
  build: Build;
  file: DiffFile;
  open: boolean;
  onToggle: () => void;
}): ReactNode {
  const t = useMessages(messages);
  const { path, oldPath, status, binary, cut, hunks } = file;
  const notes = build.endedAt ? [] : unheardOf(build).filter((note) => note.file === path);
  const nameAt = path.lastIndexOf("/") + 1;
  const remark = binary ? t.binary : cut ? t.fileCut : hunks.length === 0 && t.noLines;
  return (
    <div role="group" aria-label={path} className="overflow-clip card">
      <button
        type="button"
        aria-expanded={open}
        onClick={({ currentTarget }) => {
          // Closed from its middle, it would take the reader's place in the page with it.
          flushSync(onToggle);
          currentTarget.scrollIntoView({ block: "nearest" });
        }}
        className="sticky top-[var(--stuck,0px)] z-10 flex min-h-9 w-full scroll-mt-[var(--stuck,0px)] items-center gap-2 bg-raised px-3 py-1 text-left -outline-offset-2 pointer-coarse:min-h-11"
      >
        <ChevronRight size={14} className={clsx("shrink-0 text-muted", open && "rotate-90")} />
        <span className="min-w-0 font-mono text-xs font-medium">
          {status === "renamed" && <span className="font-normal text-muted">{oldPath} → </span>}
          <span className="font-normal text-muted">{path.slice(0, nameAt)}</span>
          <span className="inline-block">{path.slice(nameAt)}</span>
        </span>
        {status !== "changed" && <Badge>{t.fileStatuses[status]}</Badge>}
        <span className="ml-auto flex items-center gap-2">
          {notes.length > 0 && (
            <Badge tone="accent" icon={MessageSquare}>
              <span className="max-sm:sr-only">{t.comments(notes.length)}</span>
              <span aria-hidden className="sm:hidden">
                {notes.length}
              </span>
            </Badge>
          )}
          <Counts {...file} />
        </span>
      </button>
      {open && hunks.length > 0 && (
        <WhenNear lines={lengthOf(file)}>
          <Lines buildId={build.id} file={file} notes={notes} canComment={takesNotes(build)} />
        </WhenNear>
      )}
      {open && remark && <p className="border-t px-4 py-2 text-xs text-muted">{remark}</p>}
    </div>
  );
}

/** Holds its children's place until they are about to come into view, so a diff costs only what is read. */
function WhenNear({ lines, children }: { lines: number; children: ReactNode }): ReactNode {
  const place = useRef<HTMLDivElement>(null);
  const [near, setNear] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && setNear(true),
      { rootMargin: "1500px" },
    );
    if (place.current) observer.observe(place.current);
    return () => observer.disconnect();
  }, []);
  return near ? (
    children
  ) : (
    <div ref={place} className="leading-5 pointer-coarse:leading-6" style={{ height: `${lines}lh` }} />
  );
}
