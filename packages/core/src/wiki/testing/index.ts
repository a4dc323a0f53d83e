// For tests only: a company with a wiki folder of its own.
import { type Defer, type Files, tempDir, writeFiles } from "@jarvis/test-kit";
import { LIMITS } from "../../limits.ts";
import { updateSettings } from "../../settings/settings.ts";
import { type CompanyOptions, TestCompany } from "../../testing/index.ts";

export interface TestWiki {
  company: TestCompany;
  folder: string;
  /** Writes files as another program would, and waits until they have been read. */
  put: (files?: Files) => Promise<void>;
}

export async function startWiki(defer: Defer, files: Files, options: CompanyOptions = {}): Promise<TestWiki> {
  const folder = tempDir(defer);
  const company = await TestCompany.start(defer, { ...options, env: { WIKI_DIR: folder, ...options.env } });
  const put = (more: Files = {}): Promise<void> => {
    writeFiles(folder, more);
    return company.system.wiki.catchUp(company.system);
  };
  // The smallest panel, since these tests are not about the debate.
  await updateSettings(company.owner, { panelSize: LIMITS.panelMin });
  await put(files);
  return { company, folder, put };
}
