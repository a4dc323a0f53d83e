import type { AppRouter } from "@jarvis/api";
import { type CreateTRPCReact, createTRPCReact } from "@trpc/react-query";

export const trpc: CreateTRPCReact<AppRouter, unknown> = createTRPCReact<AppRouter>({
  overrides: {
    useMutation: {
      // A button stays busy until the page shows its effect, even if the live stream is down.
      async onSuccess({ originalFn, queryClient, meta }) {
        await originalFn();
        if (!meta.readOnly) await queryClient.invalidateQueries();
      },
    },
  },
});

/** For a mutation that changes nothing, and whose caller shows its errors. */
export const READ_ONLY = { meta: { readOnly: true } };

/** For a mutation whose caller shows its errors. */
export const SHOWS_ERRORS = { meta: { showsErrors: true } };

export const PAGED = {
  getNextPageParam: (page: { nextCursor: number | null }): number | null => page.nextCursor,
};
