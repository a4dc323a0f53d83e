// For tests only.
import type { Defer } from "@jarvis/test-kit";

export interface OpenStream {
  status: number;
  /** All that has arrived. */
  text: string;
  ended: boolean;
  frames(): { id?: string; data: unknown }[];
}

/** Reads a stream of server-sent events in the background. */
export async function openStream(
  defer: Defer,
  url: string,
  headers: Record<string, string>,
): Promise<OpenStream> {
  const abort = new AbortController();
  defer(() => abort.abort());
  const response = await fetch(url, { headers, signal: abort.signal });
  const stream: OpenStream = {
    status: response.status,
    text: "",
    ended: false,
    frames: () =>
      stream.text
        .split("\n\n")
        .slice(0, -1)
        .map((frame) => ({
          id: /^id: (.*)/m.exec(frame)?.[1],
          data: JSON.parse(/^data: (.*)/m.exec(frame)?.[1] ?? "null") as unknown,
        })),
  };
  const sink = new WritableStream<string>({ write: (chunk) => void (stream.text += chunk) });
  const end = (): void => void (stream.ended = true);
  response.body?.pipeThrough(new TextDecoderStream()).pipeTo(sink).then(end, end);
  return stream;
}
