// Puts a question to the board, and prints the link to its debate. It needs an agent key.
//   npx tsx ask-the-board.ts 'Should we raise the price?' 'From $12 to $16 a month.'
import { createClient } from "@jarvis/client";

const url = process.env.JARVIS_URL ?? "http://127.0.0.1:3000";
const client = createClient({ url, key: process.env.JARVIS_KEY });

const [title = "", content = ""] = process.argv.slice(2);
const { id } = await client.board.create.mutate({ title, content, type: "decision" });

console.log(new URL(`/posts/${id}`, url).href);
