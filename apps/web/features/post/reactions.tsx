import type { Inputs } from "@jarvis/api";
import { SmilePlus } from "lucide-react";
import type { ReactNode } from "react";
import { Button, Toggle } from "@/components/button";
import { Menu, MenuItem } from "@/components/menu";
import { useCompany } from "@/lib/company";
import { useMessages } from "@/lib/i18n";
import { keysOf } from "@/lib/keys";
import { trpc } from "@/lib/trpc";
import type { Post } from "@/lib/types";
import { messages } from "./messages";

export type Target = Inputs["board"]["summarise"];

export function Reactions({
  target,
  reactions,
}: {
  target: Target;
  reactions: Post["reactions"];
}): ReactNode {
  const t = useMessages(messages);
  const { nameOf } = useCompany();
  const react = trpc.board.react.useMutation();
  const offered = keysOf(t.emoji).map((emoji) => {
    const authors = reactions.find((reaction) => reaction.emoji === emoji)?.authors ?? [];
    const mine = authors.includes("owner");
    return { emoji, authors, mine, toggle: () => react.mutate({ ...target, emoji, on: !mine }) };
  });
  return (
    <>
      {offered
        .filter(({ authors }) => authors.length > 0)
        .map(({ emoji, authors, mine, toggle }) => (
          <Toggle
            key={emoji}
            pressed={mine}
            title={authors.map(nameOf).join(", ")}
            aria-label={`${t.emoji[emoji]}: ${authors.length}`}
            onClick={toggle}
          >
            {emoji} {authors.length}
          </Toggle>
        ))}
      {/* An import can bring any emoji. */}
      {reactions
        .filter(({ emoji }) => !Object.hasOwn(t.emoji, emoji))
        .map(({ emoji, authors }) => (
          <Toggle key={emoji} pressed={false} disabled title={authors.map(nameOf).join(", ")}>
            {emoji} {authors.length}
          </Toggle>
        ))}
      <Menu
        align="start"
        trigger={<Button look="quiet" small icon={SmilePlus} aria-label={t.react} title={t.react} />}
      >
        {offered.map(({ emoji, toggle }) => (
          <MenuItem key={emoji} textValue={t.emoji[emoji]} onSelect={toggle}>
            <span aria-hidden>{emoji}</span> {t.emoji[emoji]}
          </MenuItem>
        ))}
      </Menu>
    </>
  );
}
