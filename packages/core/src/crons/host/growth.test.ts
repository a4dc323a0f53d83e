import { rmSync } from "node:fs";
import path from "node:path";
import { tempDir, writeFiles } from "@jarvis/test-kit";
import { expect, it, onTestFinished } from "vitest";
import { Growth } from "./growth.ts";

it("names the job whose result has changed, also in a folder that was made again", async () => {
  const [folder, growth] = [tempDir(onTestFinished), new Growth()];
  onTestFinished(() => growth.close());
  const hears = async (id) => {
    await expect.poll(() => growth.take(folder)).toEqual([]);
    writeFiles(folder, { [`results/${id}/today.md`]: "More" });
    await expect.poll(() => growth.take(folder), { timeout: 15_000 }).toEqual([id]);
  };
  for (const id of ["news", "backup", "news"]) await hears(id);
  rmSync(path.join(folder, "results/news"), { recursive: true });
  writeFiles(folder, { "results/news/today.md": "" });
  await hears("news");
});
