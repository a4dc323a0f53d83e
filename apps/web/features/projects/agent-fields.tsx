import { type ReactNode, useState } from "react";
import { Choice } from "@/components/choice";
import { AS_CODE, FieldError, Input, Select } from "@/components/form";
import { Notice } from "@/components/notice";
import { Tabs } from "@/components/tabs";
import { useMessages } from "@/lib/i18n";
import { keysOf } from "@/lib/keys";
import { trpc } from "@/lib/trpc";
import type { Provider } from "@/lib/types";
import type { Draft, Editing } from "./draft";
import { messages } from "./messages";

type Cli = Exclude<Draft["kind"], "command">;

const KEY_NAMES: Record<Cli, string> = {
  opencode: "OPENROUTER_API_KEY",
  claude: "ANTHROPIC_API_KEY",
  codex: "CODEX_API_KEY",
};

export function usableBy(kind: Draft["kind"], providers: Provider[] = []): Provider[] {
  return providers.filter(
    ({ connected, codingAgents }) => connected && codingAgents.some((cli) => cli === kind),
  );
}

/** `installed` are the agents that were found on the server's PATH, if it has looked. */
export function AgentFields({ installed, ...editing }: Editing & { installed?: string[] }): ReactNode {
  const t = useMessages(messages);
  const providers = trpc.models.providers.useQuery().data;
  const { draft, update, errors } = editing;
  const { kind } = draft;
  // A look at another agent must not cost this one its settings.
  const [left, setLeft] = useState<
    Partial<Record<Draft["kind"], Pick<Draft, "model" | "program" | "credentials">>>
  >({});
  const choose = (chosen: Draft["kind"]): void => {
    const { model, program, credentials } = draft;
    setLeft({ ...left, [kind]: { model, program, credentials } });
    update({
      kind: chosen,
      model: "",
      program: "",
      credentials: usableBy(chosen, providers)[0]?.id ?? "login",
      ...left[chosen],
    });
  };
  return (
    <>
      <Tabs
        label={t.agent}
        value={kind}
        onChange={(chosen) => chosen !== kind && choose(chosen)}
        options={keysOf(t.agents).map((name) => [name, t.agents[name]])}
      />
      {kind === "command" ? (
        (["implement", "review"] as const).map((field) => (
          <Input
            {...AS_CODE}
            key={field}
            label={t[field]}
            hint={t[`${field}Hint`]}
            required
            value={draft[field]}
            error={errors[`agent.${field}`]}
            onChange={(line) => update({ [field]: line })}
          />
        ))
      ) : (
        <>
          {installed?.includes(kind) === false && !draft.program && (
            <Notice tone="accent">{t.notInstalled(t.agents[kind])}</Notice>
          )}
          <CliFields {...editing} kind={kind} providers={providers} />
        </>
      )}
      <Choice checked={draft.allowHosted} onChange={(allowHosted) => update({ allowHosted })}>
        {t.allowHosted}{" "}
        <span className="block text-xs text-muted">
          {kind === "command" ? t.allowHostedCommand : t.allowHostedHint}
        </span>
      </Choice>
      <FieldError>{errors.allowHosted}</FieldError>
    </>
  );
}

function CliFields({
  kind,
  providers,
  draft,
  update,
  errors,
}: Editing & { kind: Cli; providers?: Provider[] }): ReactNode {
  const t = useMessages(messages);
  const { credentials } = draft;
  const usable = usableBy(kind, providers);
  const isProvider = credentials !== "login" && credentials !== "secret";
  const chosen = usable.find(({ id }) => id === credentials);
  const isLost = isProvider && providers !== undefined && !chosen;
  const needsModel = kind === "opencode" && !isProvider;
  return (
    <>
      <Select
        label={t.credentials}
        hint={
          isProvider ? t.providerHint : credentials === "login" ? t.loginHint : t.secretHint(KEY_NAMES[kind])
        }
        error={isLost ? t.providerLost : (errors["agent.provider"] ?? errors["agent.login"])}
        value={credentials}
        onChange={(value) => update({ credentials: value as Draft["credentials"] })}
        options={[
          ...(isProvider && !chosen ? [[credentials, credentials] as const] : []),
          ...usable.map(({ id, label }) => [id, t.fromSettings(label)] as const),
          ["login", t.login(t.agents[kind])],
          ["secret", t.secret],
        ]}
      />
      <div className="grid gap-3 sm:grid-cols-2">
        <Input
          {...AS_CODE}
          label={t.model}
          hint={needsModel ? t.modelWithProvider : t.optional}
          placeholder={needsModel ? "provider/model" : chosen?.models.reasoning}
          required={needsModel}
          value={draft.model}
          error={errors["agent.model"]}
          onChange={(model) => update({ model })}
        />
        <Input
          {...AS_CODE}
          label={t.program}
          hint={t.programHint}
          placeholder={kind}
          value={draft.program}
          error={errors["agent.program"]}
          onChange={(program) => update({ program })}
        />
      </div>
    </>
  );
}
