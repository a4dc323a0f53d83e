import { catalogue } from "@/lib/i18n";

export const messages = catalogue(
  {
    states: { connecting: "Connecting", live: "Live", held: "Not live", lost: "Reconnecting" },
    lost: "The connection to the server is lost, so this page may be out of date. Reconnecting…",
    held: "This page is not live, so it refreshes itself about every 10 seconds.",
    remedy:
      "A proxy between you and the server is holding updates back. Turn off its buffering for /api/ (in nginx, proxy_buffering off).",
    guestRemedy: "A proxy is holding updates back. You need do nothing.",
  },
  {
    states: { connecting: "연결 중", live: "실시간", held: "실시간 아님", lost: "다시 연결 중" },
    lost: "서버 연결이 끊겨 화면이 최신이 아닐 수 있습니다. 다시 연결하는 중…",
    held: "이 페이지는 실시간이 아니어서 약 10초마다 자동으로 새로 고칩니다.",
    remedy:
      "서버 앞의 프록시가 업데이트를 붙잡고 있습니다. /api/ 경로의 버퍼링을 끄세요(nginx에서는 proxy_buffering off).",
    guestRemedy: "프록시가 업데이트를 붙잡고 있습니다. 따로 하실 일은 없습니다.",
  },
);
