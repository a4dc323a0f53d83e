// For tests only: one agent's memory, from the page and from the disk.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { TestCompany } from "../../testing/index.ts";
import { type entryRef, tell } from "../edit.ts";
import { fileOf, memoryFolder, type Shelf } from "../folder.ts";
import { readMemory } from "../view.ts";
import { withoutLinks } from "../wording.ts";

export class TestMemory {
  constructor(
    readonly company: TestCompany,
    readonly agentId: string = "finance-lead",
  ) {}

  pathOf(shelf: Shelf): string {
    return path.join(memoryFolder(this.company.system.env.DATA_DIR), fileOf(this.agentId, shelf));
  }

  read(shelf: Shelf = "notes"): string {
    return readFileSync(this.pathOf(shelf), "utf8");
  }

  write(text: string | Buffer, shelf: Shelf = "notes"): void {
    mkdirSync(path.dirname(this.pathOf(shelf)), { recursive: true });
    writeFileSync(this.pathOf(shelf), text);
  }

  async tell(...texts: string[]): Promise<void> {
    for (const text of texts) await tell(this.company.owner, { agentId: this.agentId, text });
    await this.company.idle();
  }

  /** As the page lists them, without the addresses of their links. */
  async texts(shelf: Shelf = "notes"): Promise<string[]> {
    return (await this.entries(shelf)).map(({ text }) => withoutLinks(text));
  }

  async ref(words: string, shelf: Shelf = "notes"): Promise<ReturnType<typeof entryRef.parse>> {
    const entry = (await this.entries(shelf)).find(({ text }) => text.includes(words));
    if (!entry) throw new Error(`Nothing says "${words}".`);
    return { agentId: this.agentId, shelf, id: entry.id };
  }

  private async entries(name: Shelf): Promise<{ id: string; text: string }[]> {
    const { shelves } = await readMemory(this.company.owner, { agentId: this.agentId });
    return shelves.find(({ shelf }) => shelf === name)?.entries ?? [];
  }
}
