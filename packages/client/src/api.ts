// The only file that knows the server's types. The build replaces it with each export spelled out, so that
// the client's declarations need no other package. Every export must therefore be plain data.
import type { AppRouter, Inputs, Outputs } from "@jarvis/api";
import type { AnyTRPCProcedure, inferRouterError } from "@trpc/server";

type Described<Routes, In, Out> = {
  [Name in keyof Routes & keyof In & keyof Out]: Routes[Name] extends AnyTRPCProcedure
    ? {
        kind: Routes[Name]["_def"]["type"];
        input: In[Name];
        output: Out[Name] extends AsyncIterable<infer Item> ? Item : Out[Name];
      }
    : Described<Routes[Name], In[Name], Out[Name]>;
};

export type Procedures = Described<AppRouter["_def"]["record"], Inputs, Outputs>;

export type ErrorData = inferRouterError<AppRouter>["data"];
