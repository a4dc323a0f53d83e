import { BookPlus } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { Button } from "@/components/button";
import { toast } from "@/components/toast";
import { useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import { messages } from "./messages";
import { wikiPath } from "./paths";

export function SaveToWiki({ postId }: { postId: string }): ReactNode {
  const t = useMessages(messages);
  const router = useRouter();
  const save = trpc.wiki.saveResolution.useMutation({
    onSuccess({ path }) {
      toast.success(t.savedAs(path), {
        action: { label: t.open, onClick: () => router.push(wikiPath(path)) },
      });
    },
  });
  return (
    <Button look="quiet" small icon={BookPlus} busy={save.isPending} onClick={() => save.mutate({ postId })}>
      {t.saveToWiki}
    </Button>
  );
}
