import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/button";
import { ActionDialog } from "@/components/dialog";
import { Fold } from "@/components/fold";
import { Form, TextArea } from "@/components/form";
import { Notice } from "@/components/notice";
import { Page } from "@/components/page";
import { Loaded } from "@/components/states";
import { Tabs } from "@/components/tabs";
import { useMessages } from "@/lib/i18n";
import { common } from "@/lib/messages";
import { trpc } from "@/lib/trpc";
import { hasDraft, useDraft } from "@/lib/use-draft";
import { messages } from "./messages";
import { PageBody } from "./page-body";
import type { WikiPage } from "./types";

export function draftName(path: string): string {
  return `wiki:${path}`;
}

interface Props {
  path: string;
  /** As it is on the disk now. Null if it is gone. */
  page: WikiPage | null;
  onClose: () => void;
}

/** The draft remembers which version it began from, so it never replaces another unless the owner says so. */
export function Editor({ path, page, onClose }: Props): ReactNode {
  const t = useMessages(messages);
  const { save: saveLabel, cancel } = useMessages(common);
  const onDisk = { content: page?.content ?? "", version: page?.version ?? null };
  const [stored, update, finish] = useDraft(draftName(path), onDisk, onClose);
  // Until something is typed, it follows the file.
  const isTouched = hasDraft(draftName(path));
  const draft = isTouched ? stored : onDisk;
  const [view, setView] = useState<"write" | "preview">("write");
  const [discarding, setDiscarding] = useState(false);
  const { wiki } = trpc.useUtils();
  const save = trpc.wiki.save.useMutation({ onSuccess: finish, onError: () => void wiki.view.invalidate() });
  const conflicts = draft.version !== onDisk.version && !save.isPending;

  return (
    <Page wide="full" title={page?.title ?? path}>
      <Form onSubmit={() => save.mutate({ path, ...draft })} className="flex flex-col gap-3">
        <div className="flex flex-wrap items-center gap-2">
          <Tabs
            label={t.view}
            value={view}
            onChange={setView}
            options={[
              ["write", t.write],
              ["preview", t.preview],
            ]}
          />
          <Button
            look="quiet"
            className="ml-auto"
            onClick={() => (isTouched ? setDiscarding(true) : finish())}
          >
            {cancel}
          </Button>
          <Button type="submit" look="primary" busy={save.isPending} disabled={conflicts}>
            {saveLabel}
          </Button>
        </div>
        {conflicts && (
          <>
            <Notice
              tone="bad"
              action={
                <Button
                  small
                  onClick={() => save.mutate({ path, content: draft.content, version: onDisk.version })}
                >
                  {page ? t.replace : t.recreate}
                </Button>
              }
            >
              {page ? t.conflict : t.gone}
            </Notice>
            {page && (
              <div className="card">
                <Fold startsOpen title={t.onDisk}>
                  <pre tabIndex={0} className="max-h-64 overflow-y-auto text-[13px] whitespace-pre-wrap">
                    {page.content}
                  </pre>
                </Fold>
              </div>
            )}
          </>
        )}
        {view === "write" ? (
          <TextArea
            hideLabel
            autoFocus
            data-code
            rows={24}
            label={t.text}
            hint={t.textHint}
            value={draft.content}
            onChange={(content) => update({ content, version: draft.version })}
          />
        ) : (
          <Preview path={path} content={draft.content} />
        )}
      </Form>
      {discarding && (
        <ActionDialog
          title={t.discard}
          action={t.discard}
          cancelLabel={t.keepEditing}
          busy={false}
          onAction={finish}
          onClose={() => setDiscarding(false)}
        >
          <p className="text-muted">{t.discardText}</p>
        </ActionDialog>
      )}
    </Page>
  );
}

function Preview(input: { path: string; content: string }): ReactNode {
  const { client } = trpc.useUtils();
  const query = useQuery({
    queryKey: [["wiki", "preview"], input],
    queryFn: () => client.wiki.preview.mutate(input),
    gcTime: 0,
  });
  return (
    <div className="card p-4">
      <Loaded query={query}>{({ tokens }) => <PageBody tokens={tokens} />}</Loaded>
    </div>
  );
}
