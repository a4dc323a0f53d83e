import type { Viewport } from "next";
import { cookies, headers } from "next/headers";
import type { ReactNode } from "react";
import { MissingCode } from "@/features/shell/dead-ends";
import { Providers } from "@/lib/providers";
import "./globals.css";

/** The keyboard shortens the page, so that a dialog's buttons and the chat's field stay above it. */
export const viewport: Viewport = { interactiveWidget: "resizes-content" };

export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const jar = await cookies();
  const wanted = jar.get("jarvis-locale")?.value ?? (await headers()).get("accept-language") ?? "";
  const locale = wanted.startsWith("ko") ? "ko" : "en";
  return (
    <html lang={locale} data-theme={jar.get("jarvis-theme")?.value}>
      <body>
        <Providers locale={locale}>
          {children}
          <MissingCode />
        </Providers>
      </body>
    </html>
  );
}
