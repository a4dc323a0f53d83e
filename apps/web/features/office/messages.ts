import { catalogue } from "@/lib/i18n";
import type { RoomId } from "@/lib/types";

export const office = catalogue(
  {
    room: {
      executive: "Executive office",
      sre: "SRE",
      strategy: "Strategy",
      data: "Data",
      qa: "QA",
      finance: "Finance",
      archive: "Archive",
      marketing: "Marketing",
      meeting: "Meeting room",
      talent: "Talent",
      concierge: "Concierge",
      server: "Server room",
      cron: "Cron centre",
    } satisfies Record<RoomId, string>,
  },
  {
    room: {
      executive: "임원실",
      sre: "SRE실",
      strategy: "전략실",
      data: "데이터실",
      qa: "QA실",
      finance: "재무실",
      archive: "자료실",
      marketing: "마케팅실",
      meeting: "회의실",
      talent: "인재개발실",
      concierge: "컨시어지",
      server: "서버실",
      cron: "크론 센터",
    },
  },
);
