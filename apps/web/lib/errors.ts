import type { AppRouter, RefusalCode } from "@jarvis/api";
import { isTRPCClientError } from "@trpc/client";
import type { Locale } from "./i18n";

const UNREACHABLE: Record<Locale, string> = {
  en: "The server did not answer. Check that Jarvis Bridge is running.",
  ko: "서버가 응답하지 않습니다. Jarvis Bridge가 실행 중인지 확인하세요.",
};

export function errorCode(error: unknown): string | undefined {
  return isTRPCClientError<AppRouter>(error) ? error.data?.code : undefined;
}

export function refusalCode(error: unknown): RefusalCode | undefined {
  return (isTRPCClientError<AppRouter>(error) && error.data?.refusal) || undefined;
}

export function errorText(error: unknown, locale: Locale): string {
  if (!isTRPCClientError<AppRouter>(error)) return UNREACHABLE[locale];
  if (!error.data) {
    // What the server turns down before it reaches tRPC is answered with { error: "…" }.
    const said = (error.meta?.responseJSON as { error?: unknown } | undefined)?.error;
    return typeof said === "string" ? said : UNREACHABLE[locale];
  }
  return error.message;
}
