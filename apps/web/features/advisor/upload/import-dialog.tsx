import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { clsx } from "clsx";
import { type ReactNode, useState } from "react";
import { Choice } from "@/components/choice";
import { ActionDialog } from "@/components/dialog";
import { Notice } from "@/components/notice";
import { Loaded } from "@/components/states";
import { useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import type { Choices } from "../types";
import { messages } from "./messages";
import { Outcome } from "./outcome";
import { ColumnChoices, Question, Settled } from "./reading";

interface Props {
  file: { fileId: string; name: string };
  onClose: () => void;
}

/** Another sheet, separator or header makes another table, to which nothing said of the last one applies. */
const BEFORE_THE_TABLE = ["sheet", "encoding", "separator"];

export function ImportDialog({ file, onClose }: Props): ReactNode {
  const t = useMessages(messages);
  const { client } = trpc.useUtils();
  const [choices, setChoices] = useState<Choices>({});
  const [skipBadRows, setSkipBadRows] = useState(false);
  const preview = useQuery({
    // Its key names no router, so no event has the file read again.
    queryKey: [["file"], { file, choices }],
    queryFn: () => client.advisor.preview.mutate({ ...file, choices }),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const start = trpc.advisor.import.useMutation({ onSuccess: onClose });
  const answer = (id: string, value: string): void => {
    const earlier = Object.entries(choices.answers ?? {});
    const isNewTable = BEFORE_THE_TABLE.includes(id);
    const kept = isNewTable ? earlier.filter(([other]) => BEFORE_THE_TABLE.includes(other)) : earlier;
    setChoices({ ...(isNewTable ? {} : choices), answers: { ...Object.fromEntries(kept), [id]: value } });
  };
  const result = preview.data?.result;
  const isReady =
    result && !preview.isFetching && result.entries > 0 && (result.badRows === 0 || skipBadRows);

  return (
    <ActionDialog
      wide
      title={file.name}
      action={t.import}
      busy={start.isPending || preview.isFetching}
      disabled={!isReady}
      onAction={() => start.mutate({ ...file, choices, skipBadRows })}
      onClose={onClose}
    >
      <Loaded query={preview}>
        {(data) => (
          <div
            aria-busy={preview.isFetching}
            className={clsx("flex flex-col gap-3", preview.isFetching && "opacity-60")}
          >
            {data.brokenAt !== null && <Notice tone="bad">{t.brokenAt(data.brokenAt)}</Notice>}
            {data.missing.length > 0 && (
              <Notice tone="bad">{t.missing(data.missing.map((field) => t.fields[field]))}</Notice>
            )}
            {data.decisions
              .filter(({ asked }) => asked)
              .map((decision) => (
                <Question
                  key={decision.id}
                  decision={decision}
                  value={choices.answers?.[decision.id]}
                  onAnswer={answer}
                />
              ))}
            {data.result && <Outcome result={data.result} />}
            {data.result && data.result.badRows > 0 && (
              <Choice checked={skipBadRows} onChange={setSkipBadRows}>
                {t.skipBadRows(data.result.badRows)}
              </Choice>
            )}
            {data.headerLine !== null && (
              <div className="divide-y card">
                {data.brokenAt === null && (
                  <ColumnChoices preview={data} choices={choices} onChange={setChoices} />
                )}
                <Settled preview={data} choices={choices} onAnswer={answer} onChange={setChoices} />
              </div>
            )}
          </div>
        )}
      </Loaded>
    </ActionDialog>
  );
}
