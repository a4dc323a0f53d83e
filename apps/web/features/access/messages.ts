import { catalogue } from "@/lib/i18n";

export const messages = catalogue(
  {
    signIn: "Sign in",
    password: "Password",
    wrongPassword: "That is not the password.",
    diskFull: "The server's disk is full, so it cannot sign you in. Make room, then try again.",
    tooMany: "Too many attempts. Wait five minutes, then try again.",
    notKept: "The browser did not keep the login. Allow cookies, and open the address that PUBLIC_URL names.",
    failed: "Signing in failed. Check that the server is running. Behind a proxy, set PUBLIC_URL.",
    notSetUp:
      "Jarvis Bridge has not been set up yet. Open the one-time link that it printed in the terminal.",
    setUp: "Set up your company",
    step: (n: number) => `Step ${n} of 2`,
    passwordHint: (min: number) => `At least ${min} characters. You will sign in with it.`,
    next: "Continue",
    model: "Connect a model",
    modelText:
      "With a model, agents debate your posts. Without one, each post gets a checklist review. You can change this in Settings.",
    finish: "Save and finish",
    skip: "Skip for now",
    linkUsed: "This link has been used.",
  },
  {
    signIn: "로그인",
    password: "비밀번호",
    wrongPassword: "비밀번호가 맞지 않습니다.",
    diskFull: "서버의 디스크가 가득 차서 로그인할 수 없습니다. 공간을 확보한 뒤 다시 시도하세요.",
    tooMany: "시도가 너무 많습니다. 5분 뒤에 다시 시도하세요.",
    notKept: "브라우저가 로그인을 저장하지 않았습니다. 쿠키를 허용하고 PUBLIC_URL의 주소로 접속하세요.",
    failed: "로그인하지 못했습니다. 서버가 실행 중인지 확인하세요. 프록시 뒤라면 PUBLIC_URL을 설정하세요.",
    notSetUp: "아직 설정되지 않았습니다. 터미널에 출력된 일회용 링크를 여세요.",
    setUp: "회사 설정",
    step: (n) => `${n}/2단계`,
    passwordHint: (min) => `${min}자 이상. 로그인할 때 사용합니다.`,
    next: "계속",
    model: "모델 연결",
    modelText:
      "모델이 있으면 에이전트가 게시글을 토론하고, 없으면 체크리스트로 검토합니다. 나중에 설정에서 바꿀 수 있습니다.",
    finish: "저장하고 마치기",
    skip: "나중에 하기",
    linkUsed: "이미 사용한 링크입니다.",
  },
);
