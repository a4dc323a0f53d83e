import type { Metadata, Viewport } from "next";
import type { ReactNode } from "react";
import { PAGE_COLOURS, readChoices } from "@/features/pwa/choices";
import { MissingCode } from "@/features/shell/dead-ends";
import { Providers } from "@/lib/providers";
import "./globals.css";

export const metadata: Metadata = { appleWebApp: { title: "Jarvis Bridge", statusBarStyle: "default" } };

export async function generateViewport(): Promise<Viewport> {
  const { theme } = await readChoices();
  return {
    // The keyboard shortens the page, so that a dialog's buttons and the chat's field stay above it.
    interactiveWidget: "resizes-content",
    viewportFit: "cover",
    themeColor: (["light", "dark"] as const).map((scheme) => ({
      media: `(prefers-color-scheme: ${scheme})`,
      color: PAGE_COLOURS[theme ?? scheme],
    })),
  };
}

export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const { locale, theme } = await readChoices();
  return (
    <html lang={locale} data-theme={theme}>
      <body>
        <Providers locale={locale}>
          {children}
          <MissingCode />
        </Providers>
      </body>
    </html>
  );
}
