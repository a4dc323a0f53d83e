import { catalogue } from "@/lib/i18n";
import type { Channel } from "@/lib/types";

/** Those whose address the owner types. */
export type TypedKind = Exclude<Channel["kind"], "push">;

export const SERVICES: Record<TypedKind, string> = {
  discord: "Discord",
  slack: "Slack",
  telegram: "Telegram",
  ntfy: "ntfy",
};

/** For each fault: what happened, and what to do. */
const faults: Record<NonNullable<Channel["problem"]>["reason"], [string, string]> = {
  unreachable: ["The service is not answering", "Notices wait, and are tried again."],
  rate_limited: ["The service asks us to slow down", "Notices wait, and are tried again."],
  denied: [
    "The service does not accept this address or token",
    "Enter a valid one, or mend it there and send a test.",
  ],
  refused: ["The service refused a message", "That notice was dropped. Send a test to check the channel."],
  conflict: [
    "Another program is reading this bot's updates",
    "Stop it or remove its webhook, or use a bot of its own.",
  ],
  bad_address: ["DISCORD_WEBHOOK_CEO is not a web address", "Set it to the webhook's URL, and restart."],
  lost_secret: [
    "This was sealed with another secrets.json",
    "Enter its address again, or turn a device on again.",
  ],
  unsubscribed: [
    "The browser has ended this subscription",
    "Turn notifications on again on that device, or remove it.",
  ],
  signed_out: ["This device's login has ended", "Sign in there again and notices go on, or remove it."],
};

const topics: Record<Channel["topics"][number], string> = {
  needs_you: "Needs you",
  task_approved: "Task approved",
  task_merged: "Task merged",
  jobs: "Job failed or recovered",
  report: "Report",
  cap: "Cap reached",
};

export const messages = catalogue(
  {
    notices: "Notices",
    add: "Add a channel",
    empty: "No channel yet",
    emptyText:
      "Hear of what needs you in Discord, Slack, Telegram or ntfy. In Telegram you can approve tasks too.",
    push: "Web push",
    thisDevice: "This device",
    service: "Service",
    name: "Name",
    language: "Language",
    tellOf: "Send a notice for",
    topics,
    noTopics: "No event is chosen",
    webhook: "Webhook URL",
    server: "Server",
    token: "Bot token",
    accessToken: "Access token",
    topic: "Topic",
    hints: {
      discord: "In Discord: Edit Channel, Integrations, Webhooks. It is stored sealed, and not shown again.",
      slack: "An incoming webhook of a Slack app. It is stored sealed, and not shown again.",
      telegram: "Make a bot for Jarvis Bridge alone with @BotFather. You pair it with your chat next.",
      ntfy: "Anyone who knows the topic can read it, so make it hard to guess.",
    },
    serverHint: "The public one, or one that you host.",
    usePublic: "Use the public one",
    accessTokenHint: "Only for a topic that is protected.",
    replace: "Replace where it leads",
    invalid: {
      address: "Enter an address that starts with https:// or http://, without a user name or password.",
      token: "Enter the token alone, exactly as the service gave it.",
      topic: "Use 1 to 64 letters, digits, - and _.",
    },
    test: "Send a test",
    tested: "The test was sent.",
    lastSent: "Last sent",
    broken: "Broken",
    faults,
    remove: "Remove",
    removeTitle: (name: string) => `Remove ${name}?`,
    removeText: "Its address is forgotten, and notices that wait for it are dropped.",
    pair: "Pair",
    pairAgain: "Pair again",
    pairAgainText: (user: string) =>
      `${user} can no longer press its buttons, and nothing is sent until it is paired.`,
    notPaired: "Nothing is sent until it is paired with your chat.",
    pairedWith: (user: string) => `Paired with ${user}`,
    pairTitle: (name: string) => `Pair ${name}`,
    pairText: "Open the bot and press Start, or send it this message. Whoever does so can approve tasks.",
    pairMessage: "Message",
    openBot: (bot: string) => `Open @${bot}`,
    pairWaiting: "Waiting for the message. The code works once, and for 10 minutes.",
    pairExpired: "The code has expired. Close this, and pair again.",
    settings: "Settings",
  },
  {
    notices: "알림",
    add: "채널 추가",
    empty: "아직 채널이 없습니다",
    emptyText:
      "확인할 일을 Discord, Slack, Telegram, ntfy로 받아 보세요. Telegram에서는 작업을 승인할 수도 있습니다.",
    push: "웹 푸시",
    thisDevice: "이 기기",
    service: "서비스",
    name: "이름",
    language: "언어",
    tellOf: "알림을 보낼 일",
    topics: {
      needs_you: "확인 필요",
      task_approved: "작업 승인",
      task_merged: "작업 병합",
      jobs: "예약 작업 실패와 복구",
      report: "보고서",
      cap: "한도 도달",
    },
    noTopics: "고른 항목이 없습니다",
    webhook: "웹훅 URL",
    server: "서버",
    token: "봇 토큰",
    accessToken: "액세스 토큰",
    topic: "토픽",
    hints: {
      discord: "Discord의 채널 편집, 연동, 웹후크에 있습니다. 암호화해 저장하며 다시 보여 주지 않습니다.",
      slack: "Slack 앱의 수신 웹훅입니다. 암호화해 저장하며 다시 보여 주지 않습니다.",
      telegram: "@BotFather에서 Jarvis Bridge 전용 봇을 만드세요. 저장한 뒤 대화와 연결합니다.",
      ntfy: "토픽을 아는 사람은 누구나 읽을 수 있으니 추측하기 어렵게 지으세요.",
    },
    serverHint: "공용 서버나 직접 운영하는 서버입니다.",
    usePublic: "공용 서버 사용",
    accessTokenHint: "보호된 토픽에만 필요합니다.",
    replace: "보낼 곳 바꾸기",
    invalid: {
      address: "https:// 또는 http://로 시작하고 사용자 이름과 비밀번호가 없는 주소를 입력하세요.",
      token: "서비스에서 받은 토큰만 그대로 입력하세요.",
      topic: "영문자, 숫자, -, _로 1~64자를 입력하세요.",
    },
    test: "테스트 보내기",
    tested: "테스트를 보냈습니다.",
    lastSent: "마지막 전송",
    broken: "고장",
    faults: {
      unreachable: ["서비스가 응답하지 않습니다", "알림은 보관했다가 다시 보냅니다."],
      rate_limited: ["서비스가 속도를 제한했습니다", "알림은 보관했다가 다시 보냅니다."],
      denied: [
        "서비스가 이 주소나 토큰을 받지 않습니다",
        "올바른 값을 입력하거나, 서비스에서 고친 뒤 테스트를 보내세요.",
      ],
      refused: ["서비스가 메시지를 거부했습니다", "그 알림은 버렸습니다. 테스트를 보내 채널을 확인하세요."],
      conflict: [
        "다른 프로그램이 이 봇의 업데이트를 읽고 있습니다",
        "그 프로그램이나 웹훅을 끄거나 전용 봇을 쓰세요.",
      ],
      bad_address: ["DISCORD_WEBHOOK_CEO가 웹 주소가 아닙니다", "웹훅 URL로 설정하고 다시 시작하세요."],
      lost_secret: [
        "다른 secrets.json으로 암호화되었습니다",
        "보낼 곳을 다시 입력하거나 기기의 알림을 다시 켜세요.",
      ],
      unsubscribed: ["브라우저가 이 구독을 끝냈습니다", "그 기기에서 알림을 다시 켜거나 기기를 삭제하세요."],
      signed_out: [
        "이 기기의 로그인이 끝났습니다",
        "그 기기에서 다시 로그인하면 알림이 이어집니다. 쓰지 않는 기기라면 삭제하세요.",
      ],
    },
    remove: "삭제",
    removeTitle: (name) => `${name} 채널을 삭제할까요?`,
    removeText: "주소를 지우고, 보내지 못한 알림을 버립니다.",
    pair: "연결",
    pairAgain: "다시 연결",
    pairAgainText: (user) =>
      `${user} 님은 더 이상 버튼을 누를 수 없고, 다시 연결할 때까지 알림을 보내지 않습니다.`,
    notPaired: "대화와 연결하기 전에는 알림을 보내지 않습니다.",
    pairedWith: (user) => `${user} 님과 연결됨`,
    pairTitle: (name) => `${name} 연결`,
    pairText: "봇을 열어 시작을 누르거나 이 메시지를 보내세요. 보낸 사람이 작업을 승인할 수 있게 됩니다.",
    pairMessage: "메시지",
    openBot: (bot) => `@${bot} 열기`,
    pairWaiting: "메시지를 기다리는 중입니다. 코드는 10분 동안 한 번만 쓸 수 있습니다.",
    pairExpired: "코드가 만료되었습니다. 닫고 다시 연결하세요.",
    settings: "설정",
  },
);
