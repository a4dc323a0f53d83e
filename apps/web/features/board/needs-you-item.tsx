import { clsx } from "clsx";
import type { LucideIcon } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { SampleBadge, type Tone, TONES } from "@/components/badge";

interface Props {
  icon: LucideIcon;
  tone: Tone;
  /** A post, or a heading of its own. */
  about: { id: string; title: string; sample: boolean } | string;
  /** Where a heading of its own leads. */
  href?: string;
  action?: ReactNode;
  children: ReactNode;
}

export function Item({ icon: Icon, tone, about, href, action, children }: Props): ReactNode {
  return (
    <li className="flex flex-wrap items-center gap-x-3 gap-y-1.5 px-4 py-2.5">
      <span className={clsx("rounded-md p-1.5", TONES[tone])}>
        <Icon size={15} />
      </span>
      <div className="min-w-0 flex-1">
        <div className="font-medium">
          {typeof about === "string" ? (
            href ? (
              <Link href={href} prefetch={false} className="hover:underline">
                {about}
              </Link>
            ) : (
              about
            )
          ) : (
            <>
              <Link href={`/posts/${about.id}`} prefetch={false} className="mr-2 hover:underline">
                {about.title}
              </Link>
              {about.sample && <SampleBadge />}
            </>
          )}
        </div>
        <div className="text-[13px] text-muted">{children}</div>
      </div>
      {/* On a phone, several buttons go under the text. */}
      <div className="flex justify-end gap-1 max-sm:has-[>:nth-child(2)]:w-full">{action}</div>
    </li>
  );
}
