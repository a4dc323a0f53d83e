import { expect, it, onTestFinished } from "vitest";
import { TestCompany } from "../testing/index.ts";
import { readOffice } from "./state.ts";

it("gives every room a lead", async () => {
  const company = await TestCompany.start(onTestFinished);
  const id = await company.post();
  await company.idle();
  const { rooms, debates } = await readOffice(company.owner);
  expect(Object.fromEntries(rooms.map(({ id, leadId }) => [id, leadId]))).toEqual({
    ...{ executive: "kim-seonhwi", sre: "infra-lead", strategy: "llm-critic", data: "record-lead" },
    ...{ qa: "audit-team", finance: "finance-lead", archive: "record-team", marketing: "brand-lead" },
    ...{ meeting: "board-synthesizer", talent: "career-lead", concierge: "board-synthesizer" },
    ...{ server: "infra-lead", cron: "infra-lead" },
  });
  expect(debates).toMatchObject([{ postId: id, stage: "drafted" }]);
});
