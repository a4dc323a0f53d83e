import type { Outputs } from "@jarvis/api";
import type { ReactNode } from "react";
import { Button } from "@/components/button";
import { Form, TextArea } from "@/components/form";
import { Notice } from "@/components/notice";
import { Section } from "@/components/page";
import { Loaded } from "@/components/states";
import { toast } from "@/components/toast";
import { useMessages } from "@/lib/i18n";
import { LIMITS } from "@/lib/limits";
import { common } from "@/lib/messages";
import { trpc } from "@/lib/trpc";
import { useDraft } from "@/lib/use-draft";
import { FilePath, FROM_DISK } from "./files";
import { messages } from "./messages";

type Rules = Outputs["memory"]["rules"];

export function RulesSection(): ReactNode {
  const t = useMessages(messages);
  const query = trpc.memory.rules.useQuery(undefined, FROM_DISK);
  return (
    <Section id="rules" title={t.rules} note={t.rulesNote}>
      <Loaded query={query}>{(rules) => <RulesForm rules={rules} />}</Loaded>
    </Section>
  );
}

function RulesForm({ rules }: { rules: Rules }): ReactNode {
  const t = useMessages(messages);
  const { saved } = useMessages(common);
  const { memory } = trpc.useUtils();
  // A draft keeps the version that it began from, so that it cannot overwrite a later one unseen.
  const [draft, update, finish] = useDraft<Partial<Pick<Rules, "text" | "version">>>("rules", {});
  const { text, version } = { ...rules, ...draft };
  const save = trpc.memory.saveRules.useMutation({
    async onSettled(_result, error) {
      await memory.rules.invalidate();
      if (error) return;
      finish();
      toast.success(saved);
    },
  });
  const bytes = new Blob([text.trim()]).size;
  const isTooLong = bytes > LIMITS.rulesBytes;
  const isOutdated = version !== rules.version && !save.isPending;
  const choices = (
    <>
      <Button small onClick={finish}>
        {t.takeTheirs}
      </Button>
      <Button small onClick={() => update({ version: rules.version })}>
        {t.keepMine}
      </Button>
    </>
  );

  return (
    <Form onSubmit={() => save.mutate({ text, version })} className="flex flex-col gap-3 card p-4">
      <TextArea
        label={t.rulesLabel}
        placeholder={t.rulesExample}
        hint={`${t.bytes(bytes, LIMITS.rulesBytes)}. ${t.rulesHint}`}
        error={isTooLong ? t.rulesTooLong : undefined}
        rows={5}
        disabled={rules.unreadable}
        value={text}
        onChange={(typed) => update({ text: typed, version })}
      />
      {isOutdated && (
        <Notice tone="warn" action={choices}>
          {t.rulesChanged}
          <q className="mt-1 block whitespace-pre-wrap">{rules.text}</q>
        </Notice>
      )}
      <div className="flex flex-wrap items-center justify-between gap-3">
        <FilePath {...rules} />
        <Button
          type="submit"
          busy={save.isPending}
          disabled={isTooLong || isOutdated || rules.unreadable}
          className="ml-auto"
        >
          {t.saveRules}
        </Button>
      </div>
    </Form>
  );
}
