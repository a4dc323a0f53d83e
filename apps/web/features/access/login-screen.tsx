"use client";

import { type ReactNode, useState } from "react";
import { Button } from "@/components/button";
import { Form, Input } from "@/components/form";
import { Notice } from "@/components/notice";
import { Loaded } from "@/components/states";
import { useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import { FrontDoor } from "./front-door";
import { messages } from "./messages";
import { useSignIn } from "./use-sign-in";

/** The page that was asked for, provided that it is one of ours. */
function destination(): string {
  const next = new URLSearchParams(location.search).get("next") ?? "/";
  const url = URL.canParse(next, location.origin) ? new URL(next, location.origin) : null;
  return url?.origin === location.origin ? url.href : "/";
}

export function LoginScreen(): ReactNode {
  const t = useMessages(messages);
  const status = trpc.access.status.useQuery();
  return (
    <FrontDoor title={t.signIn}>
      <Loaded query={status}>{({ setUp }) => (setUp ? <LoginForm /> : <Notice>{t.notSetUp}</Notice>)}</Loaded>
    </FrontDoor>
  );
}

function LoginForm(): ReactNode {
  const t = useMessages(messages);
  const [password, setPassword] = useState("");
  const signIn = useSignIn();
  const submit = (): void =>
    signIn.mutate(password, { onSuccess: (problem) => problem ?? location.assign(destination()) });
  return (
    <Form onSubmit={submit} className="flex flex-col gap-4">
      <Input
        label={t.password}
        name="password"
        type="password"
        autoComplete="current-password"
        required
        autoFocus
        value={password}
        onChange={setPassword}
      />
      {signIn.data && <Notice tone="bad">{t[signIn.data]}</Notice>}
      <Button type="submit" look="primary" busy={signIn.isPending || signIn.data === null}>
        {t.signIn}
      </Button>
    </Form>
  );
}
