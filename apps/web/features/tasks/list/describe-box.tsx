import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/button";
import { Form, TextArea } from "@/components/form";
import { toast } from "@/components/toast";
import { useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import { useDraft } from "@/lib/use-draft";
import { setUrlFilters } from "@/lib/use-url-filter";
import { messages } from "../messages";

/** The project is chosen on the new task's row, where it is approved. */
export function DescribeBox(): ReactNode {
  const t = useMessages(messages);
  const [{ text }, update, finish] = useDraft("task:new", { text: "" });
  const describe = trpc.devTasks.describe.useMutation({
    onSuccess() {
      finish();
      setUrlFilters({ status: "", post: "" }, true);
      toast.success(t.added);
    },
  });
  return (
    <Form onSubmit={() => describe.mutate({ text })} className="flex items-start gap-2">
      <TextArea
        hideLabel
        label={t.describe}
        placeholder={t.describeHint}
        hint={text && t.addHint}
        rows={1}
        className="flex-1 [&>textarea]:field-sizing-content [&>textarea]:max-h-72 [&>textarea]:resize-none"
        value={text}
        onChange={(typed) => update({ text: typed })}
      />
      <Button
        type="submit"
        look={text.trim() ? "primary" : "plain"}
        icon={Plus}
        className="h-9.5! pointer-coarse:h-10.5!"
        disabled={!text.trim()}
        busy={describe.isPending}
      >
        <span className="max-sm:sr-only">{t.add}</span>
      </Button>
    </Form>
  );
}
