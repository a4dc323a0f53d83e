import { catalogue } from "@/lib/i18n";
import type { Obstacle } from "./subscription";

const obstacles: Record<Obstacle, string> = {
  needsHttps: "Browsers allow notifications only over https. Open Jarvis Bridge at an https address.",
  needsHomeScreen:
    "On an iPhone or iPad, tap Share and then Add to Home Screen. Open Jarvis Bridge from there, and turn them on.",
  unsupported: "This browser does not support push notifications. Use another browser, or add a channel.",
  denied: "Notifications are blocked for this site. Allow them in the browser's or the device's settings.",
};

export const messages = catalogue(
  {
    title: "Notifications on this device",
    text: "Hear of what needs you, even when the app is closed. Signing out turns them off.",
    turnOn: "Turn on",
    browser: "Browser",
    obstacles,
    notAllowed: "The browser was not given permission. Try again, and choose Allow.",
    failed:
      "The browser could not reach its push service. It may be offline, in a private window, or have push switched off.",
  },
  {
    title: "이 기기의 알림",
    text: "앱을 닫아 두어도 확인할 일을 알려 드립니다. 로그아웃하면 꺼집니다.",
    turnOn: "켜기",
    browser: "브라우저",
    obstacles: {
      needsHttps: "브라우저는 https에서만 알림을 허용합니다. https 주소로 Jarvis Bridge를 여세요.",
      needsHomeScreen:
        "iPhone이나 iPad에서는 공유를 누르고 홈 화면에 추가하세요. 홈 화면에서 Jarvis Bridge를 열고 알림을 켜세요.",
      unsupported: "이 브라우저는 푸시 알림을 지원하지 않습니다. 다른 브라우저를 쓰거나 채널을 추가하세요.",
      denied: "이 사이트의 알림이 차단되어 있습니다. 브라우저나 기기의 설정에서 허용하세요.",
    },
    notAllowed: "알림 권한을 받지 못했습니다. 다시 시도하고 허용을 고르세요.",
    failed:
      "브라우저가 푸시 서비스에 연결하지 못했습니다. 오프라인이거나, 비공개 창이거나, 푸시가 꺼져 있을 수 있습니다.",
  },
);
