// Compiled against each installed form of the client, with no other types in reach, and then run.
import { createClient, type Inputs, isClientError, type Outputs } from "@jarvis/client";

/** Posts a note, hears of it on the stream, reads it back, and is refused what is the owner's. */
export async function main(url: string, key: string, title: string): Promise<(string | undefined)[]> {
  const client = createClient({ url, key });
  const note: Inputs["board"]["create"] = { title, content: "", type: "note" };
  let id = "";
  for await (const { data: frame } of client.live.events.subscribe({})) {
    if (frame.kind === "ready") ({ id } = await client.board.create.mutate(note));
    if (frame.kind === "event" && frame.event.subject === `post:${id}`) break;
  }
  const post: Outputs["board"]["get"] = await client.board.get.query({ id });
  const refusal: unknown = await client.keys.list.query().catch((error: unknown) => error);
  return [post.title, isClientError(refusal) ? refusal.data?.code : undefined];
}

/** Never called. If the types were loose, each directive would be unused, which is an error. */
export async function mistakes(client: ReturnType<typeof createClient>): Promise<unknown[]> {
  // @ts-expect-error -- a title is text
  await client.board.create.mutate({ title: 1, content: "" });
  // @ts-expect-error -- a post needs a title
  await client.board.create.mutate({ content: "" });
  // @ts-expect-error -- there is no such status
  await client.devTasks.list.query({ status: "nearly" });
  const { items } = await client.devTasks.list.query();
  // @ts-expect-error -- an output is not `any`
  const titles: number[] = items.map((task) => task.title);
  client.live.events.subscribe(undefined, {
    // @ts-expect-error -- nor is a frame
    onData: ({ data }) => data.kind === "nothing",
  });
  // @ts-expect-error -- a query is not a mutation
  const mutation: keyof typeof client.board.get = "mutate";
  return [titles, mutation];
}
