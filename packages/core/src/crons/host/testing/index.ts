// For tests only.
import { type Defer, FakeClock, logLine, TestHost } from "@jarvis/test-kit";
import { TestCompany } from "../../../testing/index.ts";

/** When a test company's clock starts. */
export const NOW = new FakeClock().now();

/** A line written this many seconds after the company's clock starts. */
export function line(seconds: number, id: string, message: string): string {
  return logLine(NOW + seconds * 1000, id, message);
}

/** A company that has read what `prepare` put in its host's folder. */
export async function startWithHost(
  defer: Defer,
  prepare: (host: TestHost) => void = () => undefined,
): Promise<{ host: TestHost; company: TestCompany }> {
  const host = new TestHost(defer);
  prepare(host);
  const company = await TestCompany.start(defer, { env: { BOT_HOME: host.folder } });
  await company.readHost();
  return { host, company };
}

/** Of jobs and runs, oldest first. */
export async function eventsOf({ system }: TestCompany): Promise<string[]> {
  const where = { area: { in: ["cron", "cron_run"] } };
  return (await system.db.event.findMany({ where, orderBy: { id: "asc" } })).map(({ type }) => type);
}
