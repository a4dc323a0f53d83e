import { useMutation, useQuery } from "@tanstack/react-query";
import { BellRing, Smartphone } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { Button } from "@/components/button";
import { Notice } from "@/components/notice";
import { useLocale, useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import type { Channel } from "@/lib/types";
import { messages } from "./messages";
import { deviceName, findObstacle, findSubscription, registerWorker, subscribe } from "./subscription";

/** Offers push to this browser, or says why it cannot have it. Once it is on, the browser is a row of the channels. */
export function ThisDevice({ device }: { device?: Channel }): ReactNode {
  const t = useMessages(messages);
  const language = useLocale();
  const utils = trpc.useUtils();
  useEffect(() => void registerWorker(), []);
  const browser = useQuery({
    // In the shape of tRPC's keys, which the live stream reads.
    queryKey: [["browser", "push"]],
    queryFn: async () => ({
      obstacle: findObstacle(),
      isSubscribed: Boolean(await findSubscription().catch(() => null)),
    }),
    // The permission is changed in another window.
    refetchOnWindowFocus: "always",
    refetchOnMount: "always",
  });
  const turnOn = useMutation({
    async mutationFn(permission: Promise<NotificationPermission>) {
      if ((await permission) !== "granted") return "notAllowed";
      const { publicKey } = await utils.client.notices.pushKey.query();
      const subscription = await subscribe(publicKey).catch(() => null);
      if (!subscription) return "failed";
      await utils.client.notices.addDevice.mutate({
        ...{ name: device?.name ?? (deviceName() || t.browser), topics: device?.topics },
        ...{ language: device?.language ?? language, subscription },
      });
      return null;
    },
    onSettled: () => Promise.all([browser.refetch(), utils.notices.invalidate()]),
  });
  if (!browser.data) return null;
  const { obstacle, isSubscribed } = browser.data;
  const needsNew = ["unsubscribed", "denied", "lost_secret"].includes(device?.problem?.reason ?? "");
  if (device && isSubscribed && !obstacle && !needsNew) return null;

  return (
    <div className="mb-3 flex flex-col gap-2 card px-4 py-3">
      <div className="flex flex-wrap items-center gap-3">
        <div className="flex min-w-0 flex-1 basis-64 gap-3">
          <Smartphone size={16} className="mt-0.5 shrink-0 text-muted" />
          <div>
            <h3 className="font-medium">{t.title}</h3>
            <p className="text-[13px] text-muted">{obstacle ? t.obstacles[obstacle] : t.text}</p>
          </div>
        </div>
        {!obstacle && (
          // Safari asks for the permission only in the click itself.
          <Button
            small
            icon={BellRing}
            busy={turnOn.isPending}
            onClick={() => turnOn.mutate(Notification.requestPermission())}
          >
            {t.turnOn}
          </Button>
        )}
      </div>
      {turnOn.data && !obstacle && <Notice tone="bad">{t[turnOn.data]}</Notice>}
    </div>
  );
}
