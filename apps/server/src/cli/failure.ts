import { inspect } from "node:util";
import { StartupError } from "@jarvis/core";
import { TRPCClientError } from "@trpc/client";

export const EXIT = { failed: 1, misused: 2 };

/** Why a command cannot do what was asked, in words for whoever typed it. */
export class Failure extends Error {}

/** Only a fault in the program itself gets a stack trace. */
export function failureMessage(error: unknown): string {
  if (error instanceof TRPCClientError && error.cause instanceof Failure) return error.cause.message;
  const explained = [Failure, StartupError, TRPCClientError].some((kind) => error instanceof kind);
  // The system's own errors name the cause and the file: no such file, no permission, no space.
  return error instanceof Error && (explained || "syscall" in error) ? error.message : inspect(error);
}
