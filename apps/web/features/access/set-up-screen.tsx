"use client";

import { useMutation } from "@tanstack/react-query";
import Link from "next/link";
import { useRouter, useSearchParams } from "next/navigation";
import { type ReactNode, useState } from "react";
import { Button, buttonClass } from "@/components/button";
import { Form, Input } from "@/components/form";
import { Notice } from "@/components/notice";
import { Loaded } from "@/components/states";
import { ProviderForm } from "@/features/models/provider-form";
import { ProfileFields } from "@/features/settings/profile-fields";
import { useMessages } from "@/lib/i18n";
import { LIMITS } from "@/lib/limits";
import { trpc } from "@/lib/trpc";
import { FrontDoor } from "./front-door";
import { messages } from "./messages";
import { useSignIn } from "./use-sign-in";

export function SetUpScreen(): ReactNode {
  const t = useMessages(messages);
  const token = useSearchParams().get("token") ?? "";
  const status = trpc.access.status.useQuery({ token });
  const second = status.data?.signedIn;
  return (
    <FrontDoor title={second ? t.model : t.setUp} step={t.step(second ? 2 : 1)}>
      <Loaded query={status}>
        {({ signedIn, tokenValid, setUp }) => {
          if (signedIn) return <ModelStep />;
          if (tokenValid) return <ProfileStep token={token} />;
          const signIn = (
            <Link href="/login" className={buttonClass("plain", true)}>
              {t.signIn}
            </Link>
          );
          return setUp ? <Notice action={signIn}>{t.linkUsed}</Notice> : <Notice>{t.notSetUp}</Notice>;
        }}
      </Loaded>
    </FrontDoor>
  );
}

function ProfileStep({ token }: { token: string }): ReactNode {
  const t = useMessages(messages);
  const utils = trpc.useUtils();
  const signIn = useSignIn();
  const [password, setPassword] = useState("");
  const [profile, setProfile] = useState({
    ownerName: "",
    company: "",
    timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
  });
  const submit = useMutation({
    async mutationFn() {
      await utils.client.access.setUp.mutate({ ...profile, token, password });
      await signIn.mutateAsync(password);
      await utils.access.status.invalidate();
    },
  });
  return (
    <Form onSubmit={() => submit.mutate()} className="flex flex-col gap-4">
      <Input
        label={t.password}
        hint={t.passwordHint(LIMITS.passwordMin)}
        name="password"
        type="password"
        autoComplete="new-password"
        required
        autoFocus
        minLength={LIMITS.passwordMin}
        value={password}
        onChange={setPassword}
      />
      <ProfileFields profile={profile} onChange={(change) => setProfile({ ...profile, ...change })} />
      <Button type="submit" look="primary" busy={submit.isPending}>
        {t.next}
      </Button>
    </Form>
  );
}

function ModelStep(): ReactNode {
  const t = useMessages(messages);
  const router = useRouter();
  const providers = trpc.models.providers.useQuery();
  const finish = (): void => router.replace("/");
  return (
    <>
      <p className="text-muted">{t.modelText}</p>
      <Loaded query={providers}>
        {(choices) => (
          <ProviderForm choices={choices} saveLabel={t.finish} cancelLabel={t.skip} onDone={finish} />
        )}
      </Loaded>
    </>
  );
}
