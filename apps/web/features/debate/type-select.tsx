import type { PostTypes } from "@jarvis/api";
import type { ReactNode } from "react";
import { Select } from "@/components/form";
import { useMessages } from "@/lib/i18n";
import { keysOf } from "@/lib/keys";
import { common } from "@/lib/messages";
import { messages } from "./messages";

/** The types on offer. The type checker keeps their windows equal to the server's. */
const WINDOW_MINUTES = {
  discussion: 30,
  strategy: 1440,
  tech: 240,
  ops: 240,
  risk: 30,
  review: 480,
  inquiry: 60,
} satisfies { [Type in keyof PostTypes]?: PostTypes[Type]["windowMinutes"] };

export function TypeSelect({
  value,
  onChange,
}: {
  value: string;
  onChange: (type: string) => void;
}): ReactNode {
  const t = useMessages(messages);
  const { types } = useMessages(common);
  return (
    <Select
      label={t.type}
      className="min-w-48"
      value={value}
      onChange={onChange}
      options={keysOf(WINDOW_MINUTES).map((type) => [
        type,
        `${types[type]} · ${t.window(WINDOW_MINUTES[type])}`,
      ])}
    />
  );
}
