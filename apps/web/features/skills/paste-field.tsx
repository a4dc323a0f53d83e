import { type ReactNode, useRef, useState } from "react";
import { AS_CODE, Select, TextArea } from "@/components/form";
import { useMessages } from "@/lib/i18n";
import { unlessMissing } from "@/lib/missing-code";
import { messages } from "./messages";
import { type Draft, type Pasted, readPasted } from "./pasted";

export function PasteField({ onDraft }: { onDraft: (draft: Draft) => void }): ReactNode {
  const t = useMessages(messages);
  const [text, setText] = useState("");
  const [pasted, setPasted] = useState<Pasted | null>(null);
  const [chosen, setChosen] = useState("0");
  const latest = useRef("");
  const drafts = pasted && "drafts" in pasted ? pasted.drafts : [];
  const error =
    pasted && "fault" in pasted
      ? `${t.pasteFaults[pasted.fault]}${pasted.line ? t.atLine(pasted.line) : ""}.`
      : undefined;

  function choose(among: Draft[], place: string): void {
    const draft = among[Number(place)];
    setChosen(place);
    if (draft) onDraft(draft);
  }

  async function read(typed: string): Promise<void> {
    setText((latest.current = typed));
    const result = typed.trim() ? ((await unlessMissing(readPasted(typed))) ?? null) : null;
    if (latest.current !== typed) return;
    setPasted(result);
    if (result && "drafts" in result) choose(result.drafts, "0");
  }

  return (
    <>
      <TextArea
        {...AS_CODE}
        rows={3}
        label={t.paste}
        hint={t.pasteHint}
        placeholder={'{ "mcpServers": { … } }'}
        value={text}
        error={error}
        onChange={(typed) => void read(typed)}
      />
      {drafts.length > 1 && (
        <Select
          label={t.which}
          value={chosen}
          options={drafts.map(({ name }, i) => [String(i), name])}
          onChange={(place) => choose(drafts, place)}
        />
      )}
    </>
  );
}
