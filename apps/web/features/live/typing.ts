import type { Typing } from "@jarvis/api";
import { useSyncExternalStore } from "react";

/** Long enough for the finished comment to be fetched, so that the thread does not jump. */
const LINGER_MS = 400;

let marks: Typing[] = [];
const listeners = new Set<() => void>();

function set(next: Typing[]): void {
  marks = next;
  for (const listener of listeners) listener();
}

export function receiveTyping(typing: Typing): void {
  const known = marks.find(({ key }) => key === typing.key);
  if (typing.done) setTimeout(() => set(marks.filter((mark) => mark !== known)), LINGER_MS);
  else set(known ? marks.map((mark) => (mark === known ? typing : mark)) : [...marks, typing]);
}

export function clearTyping(): void {
  set([]);
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useTyping(subject: string): Typing[] {
  return useSyncExternalStore(subscribe, () => marks).filter((mark) => mark.subject === subject);
}
