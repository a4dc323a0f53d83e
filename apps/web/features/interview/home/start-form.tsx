import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { Button } from "@/components/button";
import { Fold } from "@/components/fold";
import { Form, Input, Select, TextArea } from "@/components/form";
import { Section } from "@/components/page";
import { type Locale, useLocale, useMessages } from "@/lib/i18n";
import { LIMITS } from "@/lib/limits";
import { trpc } from "@/lib/trpc";
import { useDraft } from "@/lib/use-draft";
import { interviewPath } from "../paths";
import type { Options } from "../types";
import { messages } from "./messages";
import { type Subject, SubjectFields } from "./subject-fields";

const LENGTHS = ["1", "2", "4", "6", "10"];
const MINUTES = [2, 3, 5, 10, 20];
const LANGUAGES: Record<Locale, string> = { en: "English", ko: "한국어" };

interface Draft
  extends Subject, Record<"archetype" | "name" | "length" | "timerSec" | "jobDescription" | "cv", string> {
  /** Null until one is chosen, so that it follows the app's. */
  language: Locale | null;
}

const FIRST: Draft = {
  ...{ archetype: "start-up", name: "", category: "system-design", level: "mid" },
  ...{ length: "4", timerSec: "", language: null, jobDescription: "", cv: "" },
};

/** Its draft is never finished, so the next interview starts from the same choices. */
export function StartForm({ options }: { options: Options }): ReactNode {
  const t = useMessages(messages).start;
  const locale = useLocale();
  const router = useRouter();
  const [draft, update] = useDraft("interview:start", FIRST);
  const { archetype, name, category, level, length, timerSec, jobDescription, cv } = draft;
  const language = draft.language ?? locale;
  const start = trpc.interview.start.useMutation({ onSuccess: ({ id }) => router.push(interviewPath(id)) });
  const submit = (): void =>
    start.mutate({
      ...{ company: archetype || name, category, difficulty: level, language, jobDescription, cv },
      ...{ length: Number(length), timerSec: Number(timerSec) || null },
    });
  const passMark = options.archetypes.find(({ id }) => id === archetype)?.passMark;
  const paper = { rows: 5, maxLength: LIMITS.interviewPaper };

  return (
    <Section title={t.title}>
      <Form onSubmit={submit} className="divide-y card">
        <div className="flex flex-col gap-3 p-4">
          <Select
            label={t.company}
            hint={passMark && t.passMark(passMark)}
            value={archetype}
            options={[
              ...options.archetypes.map(({ id, names }) => [id, names[locale]] as const),
              ["", t.named],
            ]}
            onChange={(archetype) => update({ archetype })}
          />
          {!archetype && (
            <Input
              label={t.name}
              required
              maxLength={LIMITS.name}
              value={name}
              onChange={(name) => update({ name })}
            />
          )}
          <SubjectFields value={draft} onChange={update} />
          <div className="grid grid-cols-[4fr_7fr_6fr] gap-3">
            <Select
              label={t.length}
              value={length}
              options={LENGTHS.map((n) => [n, n] as const)}
              onChange={(length) => update({ length })}
            />
            <Select
              label={t.timer}
              value={timerSec}
              options={[["", t.noTimer], ...MINUTES.map((n) => [String(60 * n), t.minutes(n)] as const)]}
              onChange={(timerSec) => update({ timerSec })}
            />
            <Select
              label={t.language}
              value={language}
              options={Object.entries(LANGUAGES)}
              onChange={(chosen) => update({ language: chosen as Locale })}
            />
          </div>
        </div>
        <Fold title={t.tailor} hint={jobDescription || cv ? t.tailored : t.optional}>
          <TextArea
            {...paper}
            label={t.jobDescription}
            value={jobDescription}
            onChange={(jobDescription) => update({ jobDescription })}
          />
          <TextArea
            {...paper}
            label={t.cv}
            hint={t.papersHint}
            value={cv}
            onChange={(cv) => update({ cv })}
          />
        </Fold>
        <div className="flex flex-col gap-3 p-4">
          {!options.hasModel && <p className="text-xs text-muted">{t.noModel}</p>}
          <Button type="submit" look="primary" busy={start.isPending || start.isSuccess}>
            {t.action}
          </Button>
        </div>
      </Form>
    </Section>
  );
}
