import { clsx } from "clsx";
import { Ellipsis } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { STANCES } from "@/features/debate/badges";
import { messages as debateWords } from "@/features/debate/messages";
import { useMessages } from "@/lib/i18n";
import { office } from "../messages";
import type { Doing } from "../scene/people";

type Debating = Extract<Doing, { kind: "debating" }>;

/** The map is the same in light and dark, and so are these. */
const COLOURS = {
  support: "[--edge:#1d7a45] [--paper:#e9f8e2]",
  conditional: "[--edge:#8f5a00] [--paper:#fff2cf]",
  oppose: "[--edge:#b52a30] [--paper:#ffe6e0]",
  none: "[--edge:#5a5b70] [--paper:#fff8ea]",
};

/** Those who back different options disagree, though each supports its own. */
const OPTION_COLOURS = [
  "[--edge:#2c5f94] [--paper:#e3f1fb]",
  "[--edge:#74449a] [--paper:#f4e8fb]",
  "[--edge:#1f6b6b] [--paper:#ddf5ef]",
  "[--edge:#a04a1c] [--paper:#ffe9d6]",
  "[--edge:#9c2f6b] [--paper:#fde6f1]",
  "[--edge:#55611c] [--paper:#f1f5d5]",
];

function coloursOf({ seat: { stance, choice } }: Debating): string {
  const option = choice && OPTION_COLOURS[parseInt(choice.id, 36) % OPTION_COLOURS.length];
  return option ?? COLOURS[stance ?? "none"];
}

const REACHES = {
  left: "@min-[860px]:right-[25%]",
  both: "",
  right: "@min-[860px]:left-[25%]",
};

/** What a panelist holds now. Where the map is too small for words, or the table too full, only its stance. */
export function Bubble({ name, doing }: { name: string; doing: Debating }): ReactNode {
  const t = useMessages(office);
  const { stances } = useMessages(debateWords);
  const { debate, seat, bubble } = doing;
  const Icon = seat.stance ? STANCES[seat.stance].icon : Ellipsis;
  const stance = seat.stance ? (seat.choice?.text ?? stances[seat.stance]) : t.thinking;
  const speaks = bubble && seat.position !== null;
  const below = bubble?.side !== "above";
  const said = [`${name}: ${stance}`, seat.position].filter(Boolean).join(". ");
  return (
    <span
      className={clsx(
        "absolute inset-x-0 z-10 flex justify-center",
        below ? "top-full" : "bottom-full",
        coloursOf(doing),
      )}
    >
      <span className={clsx("absolute size-1.5 rotate-45 bg-(--edge)", below ? "top-0.5" : "bottom-0.5")} />
      <Link
        href={`/posts/${debate.postId}`}
        prefetch={false}
        title={said}
        data-stance={seat.stance}
        className={clsx(
          "absolute rounded border-2 border-(--edge) bg-(--paper) p-px text-[11px] leading-[1.2] text-[#2b1f2a] shadow-[0_2px_0_#2b1f2a55] @min-[1500px]:text-[13px]",
          below ? "top-1" : "bottom-1",
          speaks && [
            "@min-[860px]:w-[min(13cqw,17rem)] @min-[860px]:px-1.5 @min-[860px]:py-1",
            REACHES[bubble.reach],
          ],
        )}
      >
        <span aria-hidden className="flex items-center gap-1 font-semibold text-(--edge)">
          {seat.choice ? (
            <span className="w-2.75 shrink-0 text-center leading-none font-bold">{seat.choice.id}</span>
          ) : (
            <Icon size={11} strokeWidth={3} className="shrink-0" />
          )}
          {speaks && <span className="truncate @max-[860px]:hidden">{stance}</span>}
        </span>
        {speaks && (
          <span aria-hidden className="line-clamp-3 @max-[860px]:hidden @min-[1500px]:line-clamp-4">
            {seat.position}
          </span>
        )}
      </Link>
    </span>
  );
}
