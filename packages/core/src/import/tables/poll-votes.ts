import { textList } from "../../board/debate/shapes.ts";
import { integer, text, word } from "../columns.ts";
import { byId, namedBy, Slots } from "../lookups.ts";
import { defineTable } from "../table.ts";

export const pollVotes = defineTable({
  name: "poll_votes",
  columns: { poll_id: text, option_idx: integer, voter_id: word },
  async add(run, rows) {
    const { db } = run.w;
    const slots = new Slots((await db.ballot.findMany()).map(({ pollId, voter }) => [pollId, voter]));
    for (const batch of run.batches("poll_votes", rows)) {
      const polls = byId(await db.poll.findMany({ where: namedBy(batch, "poll_id") }));
      const data = batch.flatMap((row) => {
        const { option_idx: option, voter_id: voter } = row;
        const poll = polls.get(row.poll_id);
        if (!poll) return run.skip(row, "Its poll is not here.");
        if (!voter) return run.skip(row, "It names no voter.");
        if (option === null || !(option in textList.parse(poll.options)))
          return run.skip(row, "It is for none of the poll's options.");
        if (!slots.take(poll.id, voter)) return run.skip(row, "Its voter has already answered the poll.");
        return { pollId: poll.id, voter, option };
      });
      await db.ballot.createMany({ data });
    }
  },
});
