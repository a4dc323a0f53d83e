import { setTimeout } from "node:timers/promises";
import type { Scene, Work } from "./work.ts";

const AT_ONCE = 3;

/** Most are concluded at once, and the rest are left to their deadline. What fails is retried now and then. */
export function debates({ company, ledger, dice }: Scene): Work {
  async function retry(): Promise<void> {
    const { troubles } = await company.api.inbox.needsYou.query();
    const keys = troubles.filter(({ state }) => state === "failed").flatMap((trouble) => trouble.keys);
    if (keys.length > 0) await company.api.inbox.retry.mutate({ keys });
  }

  return {
    async step() {
      const { api, db } = company;
      if (dice.oneIn(10)) await retry();
      const underWay = db.count(`Debate WHERE stage NOT IN ('drafted', 'closed')`);
      if (underWay >= AT_ONCE) return setTimeout(200);
      const { id: postId } = await ledger.send("post", (title) =>
        api.board.create.mutate({ title, content: "Raise it to $16?", panelSize: 2 + dice.below(3) }),
      );
      if (dice.oneIn(2))
        await ledger.send("comment", (content) => api.board.comment.mutate({ postId, content }));
      if (!dice.oneIn(4)) await api.board.conclude.mutate({ postId });
    },

    async finish() {
      await retry();
      // Only with a draft: concluding would close a round that is stuck, and hide it.
      for (const postId of company.db.column("SELECT postId FROM Debate WHERE stage = 'drafted'"))
        await company.api.board.conclude.mutate({ postId });
    },
  };
}
