import type { RefusalCode } from "@jarvis/api";
import { useRouter } from "next/navigation";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { Button } from "@/components/button";
import { Form, Input } from "@/components/form";
import { Notice } from "@/components/notice";
import { BackLink, PageTitle, Section } from "@/components/page";
import { withoutBlanks } from "@/components/pairs";
import { errorText } from "@/lib/errors";
import { fieldErrors } from "@/lib/field-errors";
import { useLocale, useMessages } from "@/lib/i18n";
import { LIMITS } from "@/lib/limits";
import { common } from "@/lib/messages";
import type { Cron } from "@/lib/types";
import { useDraftWithSecrets } from "@/lib/use-draft";
import { cronPath } from "../paths";
import type { Defined } from "../with-cron";
import type { Draft, Editing } from "./draft";
import { KindFields } from "./kind-fields";
import { messages } from "./messages";
import { Options } from "./options";
import { ScheduleFields } from "./schedule-fields";

const REFUSED: Partial<Record<RefusalCode, string>> = {
  agent_not_found: "agentId",
  secret_needs_value: "secrets",
  unknown_secret: "secrets",
  unknown_dependency: "dependsOn",
  dependency_circle: "dependsOn",
};

interface Props {
  title: string;
  back: [href: string, text: string];
  kind: Cron["kind"];
  /** The job that is being edited. */
  job?: Defined;
  draftName: string;
  initial: Draft;
  /** Gives the job's id. */
  save: (draft: Draft) => Promise<string>;
  /** The choice of kind. */
  children?: ReactNode;
}

function unfold(field: Element): void {
  field.closest("details")?.setAttribute("open", "");
}

export function Editor({
  title,
  back: [backPath, backText],
  kind,
  job,
  draftName,
  initial,
  save,
  children,
}: Props): ReactNode {
  const t = useMessages(messages);
  const c = useMessages(common);
  const locale = useLocale();
  const router = useRouter();
  const form = useRef<HTMLFormElement>(null);
  const [draft, store, finish] = useDraftWithSecrets(draftName, initial);
  const [error, setError] = useState<unknown>(null);
  /** What was sent, which stays on the screen until the job's page has come. */
  const [sent, setSent] = useState<Draft | null>(null);
  const [mended, setMended] = useState<string[]>([]);
  const faults = Object.entries(fieldErrors(error, locale, REFUSED));
  const editing: Editing = {
    kind,
    draft: sent ?? draft,
    errors: Object.fromEntries(faults.filter(([path]) => !mended.includes(path.split(".")[0] ?? ""))),
    update(change) {
      store(change);
      if (error) setMended([...new Set([...mended, ...Object.keys(change)])]);
    },
  };

  useEffect(() => {
    if (!error) return;
    form.current?.querySelectorAll("[role=alert]").forEach(unfold);
    form.current?.querySelector<HTMLElement>("[aria-invalid]")?.focus();
  }, [error]);

  const submit = async (): Promise<void> => {
    // Blank rows go from the form too, so that an error's index names the row on the screen.
    const tidy = {
      ...draft,
      env: withoutBlanks(draft.env),
      headers: withoutBlanks(draft.headers),
      secrets: withoutBlanks(draft.secrets),
    };
    store(tidy);
    setSent(tidy);
    setError(null);
    try {
      const id = await save(tidy);
      finish();
      router.push(cronPath(id));
    } catch (refused) {
      setSent(null);
      setMended([]);
      setError(refused);
    }
  };

  return (
    <Form
      ref={form}
      className="mx-auto flex max-w-2xl flex-col gap-5"
      onSubmit={() => void submit()}
      onInvalid={({ target }) => unfold(target as Element)}
    >
      <PageTitle>{title}</PageTitle>
      <header>
        <BackLink href={backPath}>{backText}</BackLink>
        <h1 className="mt-2 text-xl font-semibold tracking-tight">{title}</h1>
      </header>
      <Section title={t.what}>
        <div className="flex flex-col gap-3 card p-4">
          <div className="flex flex-col gap-1.5">
            {children}
            <p className="text-xs text-muted">{t.kindHints[kind]}</p>
          </div>
          <Input
            label={t.name}
            required
            autoComplete="off"
            maxLength={LIMITS.name}
            value={editing.draft.name}
            error={editing.errors.name}
            onChange={(name) => editing.update({ name })}
          />
          <KindFields {...editing} />
        </div>
      </Section>
      <Section title={t.when}>
        <ScheduleFields {...editing} />
      </Section>
      {kind !== "host" && (
        <Section title={t.options}>
          <Options {...editing} job={job} />
        </Section>
      )}
      {error !== null && faults.length === 0 && <Notice tone="bad">{errorText(error, locale)}</Notice>}
      <div className="flex items-center justify-end gap-2">
        {Object.keys(editing.errors).length > 0 && (
          <p className="mr-auto text-[13px] text-bad">{t.notSaved}</p>
        )}
        <Button
          onClick={() => {
            finish();
            router.push(backPath);
          }}
        >
          {c.cancel}
        </Button>
        <Button type="submit" look="primary" busy={sent !== null}>
          {job ? c.save : t.create}
        </Button>
      </div>
    </Form>
  );
}
