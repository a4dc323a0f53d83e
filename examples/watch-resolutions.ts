// Prints each debate as it is resolved, with the tasks that came of it. A read-only key is enough.
//   npx tsx watch-resolutions.ts
import { createClient } from "@jarvis/client";

const url = process.env.JARVIS_URL ?? "http://127.0.0.1:3000";
const client = createClient({ url, key: process.env.JARVIS_KEY });

for await (const { data: frame } of client.live.events.subscribe({})) {
  if (frame.kind === "ready") console.log(`Watching ${url}`);
  if (frame.kind !== "event" || frame.event.type !== "debate.resolved") continue;

  const postId = frame.event.subject.replace("post:", "");
  const post = await client.board.get.query({ id: postId });
  const tasks = await client.devTasks.list.query({ postId });
  console.log(`Resolved: ${post.title}`);
  for (const task of tasks.items) console.log(`- ${task.title} (${task.priority})`);
}
