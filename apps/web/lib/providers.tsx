"use client";

import { MutationCache, QueryCache, QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { httpBatchLink, httpLink, httpSubscriptionLink, splitLink } from "@trpc/client";
import { type ReactNode, useEffect, useState } from "react";
import { errorCode, errorText } from "./errors";
import { markHydrated } from "./hydrated";
import { type Locale, LocaleContext } from "./i18n";
import { koreanLink } from "./korean-link";
import { unlessMissing } from "./missing-code";
import { trpc } from "./trpc";

const url = "/api/trpc";

export function leaveIfSignedOut(error: unknown): void {
  if (errorCode(error) !== "UNAUTHORIZED" || /^\/(login|guest)\b/.test(location.pathname)) return;
  location.assign(`/login?next=${encodeURIComponent(location.pathname + location.search)}`);
}

function createQueryClient(locale: Locale): QueryClient {
  return new QueryClient({
    defaultOptions: {
      // The live stream says when data is stale. The server is usually this machine, so being offline is no bar.
      queries: {
        staleTime: Infinity,
        networkMode: "always",
        retry: (failures, error) => failures < 1 && errorCode(error) === undefined,
      },
      mutations: { networkMode: "always" },
    },
    queryCache: new QueryCache({ onError: leaveIfSignedOut }),
    mutationCache: new MutationCache({
      // A screen reader announces a toast only if its region was there before it.
      onMutate: () => void import("@/components/toast").catch(() => undefined),
      onError(error, _variables, _result, mutation) {
        leaveIfSignedOut(error);
        if (mutation.meta?.readOnly || mutation.meta?.showsErrors) return;
        void unlessMissing(import("@/components/toast")).then((code) =>
          code?.toast.error(errorText(error, locale)),
        );
      },
    }),
  });
}

export function Providers({ locale, children }: { locale: Locale; children: ReactNode }): ReactNode {
  useEffect(() => markHydrated(), []);
  const [queryClient] = useState(() => createQueryClient(locale));
  const [client] = useState(() =>
    trpc.createClient({
      links: [
        ...(locale === "ko" ? [koreanLink] : []),
        splitLink({
          condition: ({ type }) => type === "subscription",
          true: httpSubscriptionLink({ url }),
          // Mutations are not batched, so that a slow one cannot hold up another.
          false: splitLink({
            condition: ({ type }) => type === "query",
            true: httpBatchLink({ url, maxItems: 10 }),
            false: httpLink({ url }),
          }),
        }),
      ],
    }),
  );
  return (
    <LocaleContext value={locale}>
      <trpc.Provider client={client} queryClient={queryClient}>
        <QueryClientProvider client={queryClient}>{children}</QueryClientProvider>
      </trpc.Provider>
    </LocaleContext>
  );
}
