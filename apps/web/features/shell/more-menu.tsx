import Link from "next/link";
import type { ReactNode } from "react";
import { Menu, MenuItem } from "@/components/menu";
import { useMessages } from "@/lib/i18n";
import { messages } from "./messages";
import type { PAGES } from "./pages";

interface Props {
  trigger: ReactNode;
  pages: (typeof PAGES)[number][];
}

/** It takes the place of its button at the first press, so it starts open. */
export function MoreMenu({ trigger, pages }: Props): ReactNode {
  const t = useMessages(messages);
  return (
    <Menu defaultOpen trigger={trigger}>
      {pages.map(({ href, name, icon: Icon }) => (
        <MenuItem key={href} asChild>
          <Link href={href} prefetch={false}>
            <Icon size={14} />
            {t[name]}
          </Link>
        </MenuItem>
      ))}
    </Menu>
  );
}
