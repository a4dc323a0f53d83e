import type { AppRouter } from "@jarvis/api";
import type { TRPCLink } from "@trpc/client";
import { observable } from "@trpc/server/observable";
import { errorCode, refusalCode } from "./errors";
import { unlessMissing } from "./missing-code";

/** The server words its refusals in English. The Korean is fetched at the first one, which waits for it. */
export const koreanLink: TRPCLink<AppRouter> =
  () =>
  ({ op, next }) =>
    observable((observer) =>
      next(op).subscribe({
        ...observer,
        error(error) {
          const code = errorCode(error);
          const refusal =
            refusalCode(error) ??
            (code === "INTERNAL_SERVER_ERROR" || code === "UNAUTHORIZED" ? code : undefined);
          if (!refusal) return observer.error(error);
          void unlessMissing(import("./korean-refusals")).then((words) => {
            error.message = words?.KOREAN_REFUSALS[refusal] ?? error.message;
            observer.error(error);
          });
        },
      }),
    );
