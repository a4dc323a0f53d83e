// The part of tRPC's client that this package promises. `createClient` returns tRPC's own without a cast,
// so the compiler holds the two together.
import type { ErrorData, Procedures } from "./api.ts";

export interface ClientOptions {
  /** The address that you open in a browser, such as `http://127.0.0.1:3000`. */
  url: string;
  /** A key from Settings, or `AGENT_API_KEY`. An unset variable is refused at once. */
  key: string | undefined;
}

export interface ClientError extends Error {
  /** Why the server turned the call down. It is missing if no such answer came. */
  readonly data: ErrorData | null | undefined;
}

export interface CallOptions {
  signal?: AbortSignal;
}

export interface Observer<Item> extends CallOptions {
  onData: (item: Item) => void;
  /** The subscription has ended and will not resume, as when its key is revoked. */
  onError?: (error: ClientError) => void;
  onConnectionStateChange?: (connection: {
    state: "idle" | "connecting" | "pending";
    error: ClientError | null;
  }) => void;
}

interface Methods<Input, Output> {
  query: { query: (input: Input, options?: CallOptions) => Promise<Output> };
  mutation: { mutate: (input: Input, options?: CallOptions) => Promise<Output> };
  subscription: {
    subscribe: {
      (input: Input, observer: Observer<Output>): { unsubscribe: () => void };
      (input: Input, options?: CallOptions): AsyncIterableIterator<Output>;
    };
  };
}

interface Procedure {
  kind: keyof Methods<unknown, unknown>;
  input: unknown;
  output: unknown;
}

type Callable<Route> = Route extends Procedure
  ? Methods<Route["input"], Route["output"]>[Route["kind"]]
  : { [Name in keyof Route]: Callable<Route[Name]> };

type Side<Route, Which extends "input" | "output"> = Route extends Procedure
  ? Route[Which]
  : { [Name in keyof Route]: Side<Route[Name], Which> };

export type Client = Callable<Procedures>;

/** What each procedure takes, as in `Inputs["board"]["create"]`. */
export type Inputs = Side<Procedures, "input">;

/** What each procedure gives, as in `Outputs["board"]["get"]`. */
export type Outputs = Side<Procedures, "output">;
