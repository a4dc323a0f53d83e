// On the server: how this browser wants to be shown.
import { cookies, headers } from "next/headers";
import type { Locale } from "@/lib/i18n";

/** `--color-page`, for what a style sheet cannot reach. */
export const PAGE_COLOURS = { light: "#f7f7f8", dark: "#0f1012" };

/** Without a theme, the system's applies. */
export async function readChoices(): Promise<{ locale: Locale; theme?: "light" | "dark" }> {
  const jar = await cookies();
  const wanted = jar.get("jarvis-locale")?.value ?? (await headers()).get("accept-language") ?? "";
  const theme = jar.get("jarvis-theme")?.value;
  return {
    locale: wanted.startsWith("ko") ? "ko" : "en",
    theme: theme === "light" || theme === "dark" ? theme : undefined,
  };
}
