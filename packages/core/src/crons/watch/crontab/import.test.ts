import { describe, expect, it, onTestFinished } from "vitest";
import { DAY } from "../../../clock.ts";
import { setSite } from "../../../config/site.ts";
import { TestCompany } from "../../../testing/index.ts";
import { editCron } from "../../control.ts";
import { readDefinition } from "../../definition.ts";
import { listCrons } from "../../list.ts";
import { deleteCron } from "../../save.ts";
import { addJob, runsOf } from "../../testing/index.ts";
import { readPingSetup } from "../setup.ts";
import { importCrontab, previewCrontab } from "./import.ts";
import { readCrontab } from "./read.ts";

const CRONTAB = String.raw`# Edit this file to introduce tasks to be run by cron.
#
# m h  dom mon dow   command
MAILTO = "me@example.com"
*/5 * * * * cd /srv/app && /usr/bin/python3 -u jobs/sync.py >> /var/log/sync.log 2>&1

# Nightly backup
30 2 * * MON-FRI tar czf /b/$(date +\%F).tgz /home
@weekly nice -n 19 /usr/local/bin/rotate --all
@reboot /opt/tunnel.sh
SHELL=/bin/bash
CRON_TZ='Asia/Seoul'
0~30 9 * * * mail -s 'Good morning' me%Up you get%Now
`;

async function start() {
  const company = await TestCompany.start(onTestFinished, { providers: [] });
  const { owner } = company;
  setSite(owner, { url: "https://b.example", jarvis: { command: ["/n/node", "/j/main.js"], user: "me" } });
  const preview = (text, options) => previewCrontab(owner, { text, ...options });
  const importAll = async (text, options) => {
    const lines = (await preview(text, options)).jobs.map(({ line }) => line);
    return importCrontab(owner, { text, lines, ...options });
  };
  return { company, owner, preview, importAll, count: async () => (await listCrons(owner)).length };
}

describe("the preview", () => {
  it("names each job and its schedule, however the text was saved, and writes nothing", async () => {
    const { preview, count } = await start();
    const clean = await preview(CRONTAB, { timeZone: "Europe/Berlin" });
    expect(clean.jobs.map((job) => [job.line, job.name, job.schedule, job.timeZone, job.note])).toEqual([
      [5, "sync.py", "*/5 * * * *", "Europe/Berlin", null],
      [8, "Nightly backup", "30 2 * * mon-fri", "Europe/Berlin", null],
      [9, "rotate", "0 0 * * 0", "Europe/Berlin", null],
      [10, "tunnel.sh", null, "Europe/Berlin", "reboot"],
      [13, "mail", "0 9 * * *", "Asia/Seoul", "random"],
    ]);
    expect(clean).toMatchObject({ faults: [], system: false });
    expect(clean.jobs[4].graceSec).toBe(5400);
    const respaced = (space) =>
      CRONTAB.replace(/^[\d*]\S*(?: \S+){4} /gm, (head) => head.replaceAll(" ", space));
    for (const text of [
      `\uFEFF${CRONTAB.replaceAll("\n", "\r\n")}`,
      CRONTAB.replace(/^/gm, "  ").trimEnd(),
      ...["\t", "   ", "\u00A0"].map(respaced),
    ])
      expect(await preview(text, { timeZone: "Europe/Berlin" })).toEqual(clean);
    expect(await count()).toBe(0);
  });

  it.each([
    ["61 * * * * run", "bad_schedule"],
    ["0 0 31 2 * run", "bad_schedule"],
    ["0 3 * * /bin/run now", "bad_schedule"],
    ["0 3 *", "bad_schedule"],
    ["@often run", "bad_schedule"],
    ["30~10 * * * * run", "bad_schedule"],
    ["0 0 3 * * * run", "extra_field"],
    ["0 3 * * *", "no_command"],
    ["0 3 * * * %input", "no_command"],
    ["--verbose", "not_a_job"],
    [`0 3 * * * ${"x".repeat(10_000)}`, "too_long"],
  ])("names the cause of a line that cannot be read (%#)", (text, reason) => {
    expect(readCrontab(`@daily fine\n${text}`)).toMatchObject({
      entries: [{ line: 1 }],
      faults: [{ line: 2, text, reason }],
    });
  });

  it("reads a user column where the text shows one, and asks where it might", async () => {
    const { preview } = await start();
    const read = async (text, options) => {
      const { jobs, faults } = await preview(text, options);
      return [
        ...jobs.map(({ user, command, note }) => [user, command, note]),
        ...faults.map(({ reason }) => reason),
      ];
    };
    expect(
      await read("17 * * * *\troot\tcd / && run-parts /etc/cron.hourly\n@daily me /x\n@daily /y z"),
    ).toEqual([["root", "cd / && run-parts /etc/cron.hourly", "other_user"], ["me", "/x", null], "no_user"]);
    expect(await read("@daily me /x")).toEqual([[null, "me /x", "maybe_system"]]);
    expect(await read("@daily me /x", { system: true })).toEqual([["me", "/x", null]]);
    expect(await read("# * * * * * user-name command to be executed\n@daily cd /srv && ./x")).toEqual([
      [null, "cd /srv && ./x", null],
    ]);
    expect(await read("@daily deploy some-tool --all")).toEqual([
      [null, "deploy some-tool --all", "maybe_system"],
    ]);
    expect(await read("@daily php /x")).toEqual([[null, "php /x", null]]);
    expect(await read("CRON_TZ=Mars\n@daily x")).toEqual(["bad_time_zone"]);
  });

  it("is quick for the longest text, and refuses too many jobs", async () => {
    const { preview } = await start();
    const began = performance.now();
    for (const filler of ["a", " ", "'", '"a', "a@", "key", "-p ", "://a1", "\\", "#=", "a b "])
      await preview(
        `@daily x ${filler.repeat(9900 / filler.length)}!\n${filler.repeat(9900 / filler.length)}!\n`.repeat(
          2,
        ),
      );
    expect(performance.now() - began).toBeLessThan(8000);
    await expect(preview("@daily x\n".repeat(1001))).rejects.toMatchObject({ code: "too_many_crons" });
  });
});

describe("the import", () => {
  it("watches the chosen lines, runs none, and rewrites only those", async () => {
    const { company, owner } = await start();
    const text =
      "me@box:~$ crontab -l\r\nA=1\r\n0 10 * * * echo 'a' | wc%in\r\nnonsense\r\n@daily other\r\nme@box:~$ ";
    const { jobs, crontab } = await importCrontab(owner, { text, lines: [3] });
    const { url } = await readPingSetup(owner, { id: "wc" });
    const wrapped = String.raw`0 10 * * * /n/node /j/main.js run wc --ping ${url} -- /bin/sh -c 'echo '\''a'\'' | wc'%in`;
    expect(jobs).toMatchObject([{ id: "wc", line: 3, created: true, wrapped }]);
    expect(crontab).toBe(`A=1\n${wrapped}\nnonsense\n@daily other\n`);
    await company.pass(DAY);
    expect(await listCrons(owner)).toMatchObject([{ kind: "ping" }]);
    expect(await runsOf(company, "wc")).toMatchObject([{ cause: "no_ping", startedAt: null }]);
  });

  it("is one edit, and all or nothing", async () => {
    const { company, owner, importAll, count } = await start();
    await expect(importCrontab(owner, { text: CRONTAB, lines: [5, 7] })).rejects.toMatchObject({
      code: "crontab_changed",
    });
    for (let i = 0; i < 9; i++) await addJob(company);
    await importAll(CRONTAB);
    await expect(importAll("@daily more")).rejects.toMatchObject({ code: "too_many_edits" });
    expect(await count()).toBe(14);
  });

  it("makes no twin of a line that is pasted again, as it was or wrapped", async () => {
    const { owner, importAll, count } = await start();
    const text = `${CRONTAB}@daily get --token aaa\n@daily get --token bbb\n`;
    const first = await importAll(text);
    await editCron(owner, { id: "rotate", name: "Renamed" });
    for (const [again, expected] of [
      [text, first.crontab],
      [first.crontab, first.crontab],
      [first.curlCrontab, first.curlCrontab],
    ]) {
      expect(await importAll(again)).toMatchObject({ crontab: expected, curlCrontab: first.curlCrontab });
    }
    expect(await count()).toBe(7);

    // A line whose job is gone gets a new address, and not a second wrapper.
    await deleteCron(owner, { id: "nightly-backup" });
    const { crontab } = await importAll(first.crontab);
    const anyAddress = (lines) => lines.replace(/ping\/\S+/g, "");
    expect(crontab).not.toBe(first.crontab);
    expect(anyAddress(crontab)).toBe(anyAddress(first.crontab));
    expect((await importAll(first.crontab)).crontab).toBe(crontab);
    expect(await count()).toBe(7);
  });

  it("leaves alone the lines that someone made report by hand", async () => {
    const { company, owner, preview, importAll } = await start();
    const id = await addJob(company, { spec: { kind: "ping" } });
    const { slugUrl } = await readPingSetup(owner, { id });
    const text = `@daily x && curl ${slugUrl}\n@hourly jarvis run "Disk report" -- df\n`;
    expect((await preview(text)).jobs).toMatchObject([
      { existingId: id, note: "schedule_differs" },
      { existingId: null, note: "wrapped" },
    ]);
    expect(await importAll(text)).toMatchObject({ crontab: text, jobs: [{ id }, { id: "disk-report" }] });
  });

  it("keeps a line's secrets out of all that is stored", async () => {
    const { owner, importAll } = await start();
    const commands = [
      "mysqldump -u root -phunter2 shop",
      "PGPASSWORD='x hunter2' pg_dump shop",
      "DB_PASS=hunter2 php /srv/a.php --api-key hunter2",
      "curl -u me:hunter2 'https://me:hunter2@x.example/?a=1&token=hunter2'",
      "curl https://x.example/cron?key=hunter2&b=2",
      `curl -H "X-Api-Key: hunter2" -d '{"password":"hunter2"}' https://hooks.example/T0/hunter2abcdefghijklmnop`,
      "sshpass -p hunter2 rsync a b:",
      "redis-cli -a hunter2 save",
      "echo hunter2 | sudo -S reboot",
      "gpg --passphrase-fd 0 -c f%hunter2",
      "\n# password is hunter2\n@daily a\n# me hunter2\n@daily b\n# 0 1 * * * old hunter2\n@daily c",
    ];
    const { jobs } = await importAll(commands.map((command) => `@daily true; ${command}`).join("\n"));
    const stored = [
      await listCrons(owner),
      ...(await Promise.all(jobs.map((job) => readDefinition(owner, job)))),
    ];
    expect(jobs).toHaveLength(14);
    expect(JSON.stringify(stored, null, 1).match(/.*hunter2.*/g)).toBeNull();
    expect(jobs[0].wrapped).toContain("-phunter2");
    // A line with a mask in it would break the job.
    expect(await readPingSetup(owner, jobs[0])).toMatchObject({
      fromSource: false,
      wrap: expect.stringMatching(/^0 0 \* \* \* .* 'your-command'$/),
    });
  });

  it("gives a job's lines again later, with its shell, its user and its new schedule", async () => {
    const { owner, importAll } = await start();
    const [job] = (await importAll("SHELL=/bin/bash\n0 3 * * * me -n mkdir -p /a", { system: true })).jobs;
    expect(job.wrapped).toMatch(/^0 3 \* \* \* me -n \/n\/node .* \/bin\/bash -c 'mkdir -p \/a'$/);
    expect(await readPingSetup(owner, job)).toMatchObject({ wrap: job.wrapped, curl: job.curl });
    await editCron(owner, { id: job.id, schedule: "5 4 * * *" });
    expect((await readPingSetup(owner, job)).wrap).toBe(job.wrapped.replace("0 3", "5 4"));
  });
});
