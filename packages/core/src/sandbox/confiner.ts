import type { Ground, Layout } from "./layout.ts";

/** An operating system's way of holding a program to a layout. */
export interface Confiner {
  name: string;
  /** Its absolute path, if it is installed. */
  find(): string | undefined;
  ground(): Ground;
  /** What goes before the program and its arguments. */
  argumentsFor(layout: Layout): string[];
  /** What to do if it is not installed. */
  install: string;
  /** What to do about what it said when it failed. */
  remedyFor(said: string): string;
}
