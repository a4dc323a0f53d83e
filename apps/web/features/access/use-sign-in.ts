import { useMutation, type UseMutationResult } from "@tanstack/react-query";
import { signIn } from "next-auth/react";
import { useEffect } from "react";
import { findSubscription, registerWorker } from "@/features/pwa/subscription";
import { trpc } from "@/lib/trpc";

export type SignInProblem = "wrongPassword" | "tooMany" | "diskFull" | "notKept" | "failed";

/** Its result is what went wrong, or null. */
export function useSignIn(): UseMutationResult<SignInProblem | null, Error, string> {
  const { client } = trpc.useUtils();
  useEffect(() => void registerWorker(), []);
  /** A device whose login has expired goes on under the new one. One that the server has forgotten lets go. */
  async function resumePush(): Promise<void> {
    const subscription = await findSubscription();
    if (subscription && !(await client.notices.resumeDevice.mutate({ endpoint: subscription.endpoint })))
      subscription.unsubscribe().catch(() => undefined);
  }
  return useMutation({
    async mutationFn(password: string) {
      const result = await signIn("credentials", { password, redirect: false }).catch(() => undefined);
      if (result?.error === "DiskFull") return "diskFull";
      if (result?.status === 401) return "wrongPassword";
      if (result?.status === 429) return "tooMany";
      if (!result?.ok) return "failed";
      if (!(await client.access.status.query()).signedIn) return "notKept";
      // If this fails, Settings shows the device as signed out. It must not keep the owner from getting there.
      await resumePush().catch(() => undefined);
      return null;
    },
  });
}
