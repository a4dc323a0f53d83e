// What a page shows while the server cannot be reached. It needs no other file, and knows nothing of the company.

/** From here up, a status is a proxy's word that it cannot reach the server. */
const OUTAGE_FROM = 502;
const RETRY_MS = 3000;

const WORDS = {
  en: [
    "Jarvis Bridge cannot be reached",
    "This device is offline, or the server is not running. Your drafts are kept, and this page comes back by itself.",
    "Try now",
  ],
  ko: [
    "Jarvis Bridge에 연결할 수 없습니다",
    "이 기기가 오프라인이거나 서버가 꺼져 있습니다. 작성 중인 글은 보관되며, 연결되면 이 페이지가 저절로 돌아옵니다.",
    "지금 다시 시도",
  ],
};

const STYLE = `
html { color-scheme: light dark; background: light-dark(#f7f7f8, #0f1012); color: light-dark(#1b1c21, #ececf0) }
body { display: grid; place-content: center; min-height: 90dvh; margin: 0 24px }
main { max-width: 24rem; font: 14px/1.5 system-ui, sans-serif; text-align: center; word-break: keep-all }
h1 { margin: 0; font-size: 20px; font-weight: 600 }
p { margin: 8px 0 20px; color: light-dark(#5f616d, #9fa1ad) }
button { padding: 10px 16px; border: 0; border-radius: 6px; background: #4f53c9; color: #fff; font: inherit }`;

// The language and the theme are those that the root layout would choose. A worker cannot read the cookies.
const SCRIPT = `
const chosen = (name) => document.cookie.match("(?:^|; )jarvis-" + name + "=([a-z]+)")?.[1];
const html = document.documentElement;
html.lang = (chosen("locale") ?? navigator.language).startsWith("ko") ? "ko" : "en";
html.style.colorScheme = { light: "light", dark: "dark" }[chosen("theme")] ?? "";
const words = ${JSON.stringify(WORDS)};
words[html.lang].forEach((text, n) => document.querySelector("main").children[n].append(text));
document.querySelector("button").onclick = () => location.reload();
const look = () => document.hidden || fetch("/icon.svg", { method: "HEAD", cache: "no-store", redirect: "manual" })
  .then((reply) => reply.status < ${OUTAGE_FROM} && location.reload(), () => {});
setInterval(look, ${RETRY_MS});
ononline = document.onvisibilitychange = look;`;

export function isOutage(status: number): boolean {
  return status >= OUTAGE_FROM;
}

export function offlinePage(): Response {
  const nonce = crypto.randomUUID();
  const page = `<!doctype html>
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Jarvis Bridge</title>
<style nonce="${nonce}">${STYLE}</style>
<main><h1></h1><p></p><button></button></main>
<script nonce="${nonce}">${SCRIPT}</script>`;
  return new Response(page, {
    status: 503,
    headers: {
      "content-type": "text/html; charset=utf-8",
      "cache-control": "no-store",
      "content-security-policy": `default-src 'self'; worker-src 'self'; script-src 'nonce-${nonce}'; style-src 'nonce-${nonce}'; frame-ancestors 'none'`,
    },
  });
}
