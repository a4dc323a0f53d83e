import { useMutation } from "@tanstack/react-query";
import { LogOut } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/button";
import { useMessages } from "@/lib/i18n";
import { unlessMissing } from "@/lib/missing-code";
import { messages } from "./messages";

export function SignOutButton(): ReactNode {
  const t = useMessages(messages);
  const signOut = useMutation({
    mutationFn: async () => (await unlessMissing(import("@/features/pwa/sign-out")))?.signOut(),
  });
  return (
    <Button look="quiet" small icon={LogOut} busy={signOut.isPending} onClick={() => signOut.mutate()}>
      <span className="max-md:sr-only rail:sr-only">{t.signOut}</span>
    </Button>
  );
}
