import type { AppRouter } from "@jarvis/api";
import {
  createTRPCClient,
  httpLink,
  httpSubscriptionLink,
  isTRPCClientError,
  splitLink,
  type TRPCLink,
} from "@trpc/client";
import { tap } from "@trpc/server/observable";
import { EventSource } from "eventsource";
import { checkedKey, endpointOf } from "./options.ts";
import { callFetch, streamFetch } from "./transport.ts";
import type { Client, ClientError, ClientOptions } from "./types.ts";

export type { Client, ClientError, ClientOptions, Inputs, Outputs } from "./types.ts";

/** tRPC attaches the whole Response to an error, and Node prints 150 lines of it below the message. */
const briefErrors: TRPCLink<AppRouter> =
  () =>
  ({ op, next }) =>
    next(op).pipe(tap({ error: (error) => delete error.meta }));

/** Every procedure of a Jarvis Bridge server. The key's scope decides which of them answer. */
export function createClient(options: ClientOptions): Client {
  const url = endpointOf(options.url);
  const key = checkedKey(options.key);
  return createTRPCClient<AppRouter>({
    links: [
      briefErrors,
      splitLink({
        condition: ({ type }) => type === "subscription",
        // Unlike a browser's, this EventSource can send a header, which keeps the key out of the URL.
        true: httpSubscriptionLink({ url, EventSource, eventSourceOptions: { fetch: streamFetch(key) } }),
        false: httpLink({ url, fetch: callFetch(key) }),
      }),
    ],
  });
}

/** Whether a call or a subscription threw it. */
export function isClientError(error: unknown): error is ClientError {
  return isTRPCClientError(error);
}
