import { useMutation, type UseMutationResult } from "@tanstack/react-query";
import { signIn } from "next-auth/react";
import { trpc } from "@/lib/trpc";

export type SignInProblem = "wrongPassword" | "tooMany" | "diskFull" | "notKept" | "failed";

/** Its result is what went wrong, or null. */
export function useSignIn(): UseMutationResult<SignInProblem | null, Error, string> {
  const { client } = trpc.useUtils();
  return useMutation({
    async mutationFn(password: string) {
      const result = await signIn("credentials", { password, redirect: false }).catch(() => undefined);
      if (result?.error === "DiskFull") return "diskFull";
      if (result?.status === 401) return "wrongPassword";
      if (result?.status === 429) return "tooMany";
      if (!result?.ok) return "failed";
      return (await client.access.status.query()).signedIn ? null : "notKept";
    },
  });
}
