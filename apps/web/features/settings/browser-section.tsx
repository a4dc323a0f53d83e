import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { Select } from "@/components/form";
import { Section } from "@/components/page";
import { useLocale, useMessages } from "@/lib/i18n";
import { messages } from "./messages";

const YEAR_SECONDS = 365 * 24 * 3600;

/** In cookies, so that the server's first paint is already right. */
function remember(name: "jarvis-theme" | "jarvis-locale", value: string): void {
  document.cookie = `${name}=${value}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
}

function applyTheme(theme: string): void {
  remember("jarvis-theme", theme);
  document.documentElement.dataset.theme = theme;
}

function applyLocale(locale: string): void {
  remember("jarvis-locale", locale);
  location.reload();
}

export function BrowserSection(): ReactNode {
  const t = useMessages(messages);
  const router = useRouter();
  const [theme, setTheme] = useState(document.documentElement.dataset.theme ?? "system");
  const chooseTheme = (chosen: string): void => {
    setTheme(chosen);
    applyTheme(chosen);
    // For the colour of the browser's own bars.
    router.refresh();
  };
  return (
    <Section id="browser" title={t.browser}>
      <div className="grid gap-3 card p-4 sm:grid-cols-2">
        <Select label={t.theme} value={theme} options={Object.entries(t.themes)} onChange={chooseTheme} />
        <Select
          label={t.language}
          value={useLocale()}
          options={[
            ["en", "English"],
            ["ko", "한국어"],
          ]}
          onChange={applyLocale}
        />
      </div>
    </Section>
  );
}
