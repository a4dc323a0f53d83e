// For tests only: a company with one channel, which leads to a loopback server.
import { setTimeout } from "node:timers/promises";
import { ChannelServer, type Defer } from "@jarvis/test-kit";
import { loadCron } from "../../crons/load.ts";
import { recordWhole } from "../../crons/record.ts";
import { createTask, createTaskInput } from "../../tasks/create.ts";
import { type CompanyOptions, TestCompany } from "../../testing/index.ts";
import { write } from "../../write.ts";
import { addChannel, addChannelInput, type ChannelView, listChannels } from "../channels.ts";
import { beginPairing } from "../telegram/pair.ts";

type ChannelKind = ChannelServer["kind"];

export const SITE = "http://127.0.0.1:8443";

export class TestChannel {
  private constructor(
    readonly company: TestCompany,
    readonly service: ChannelServer,
    readonly id: string,
  ) {}

  static async start(
    defer: Defer,
    kind: ChannelKind,
    options: CompanyOptions = {},
    fields: object = {},
  ): Promise<TestChannel> {
    const company = await TestCompany.start(defer, {
      providers: [],
      ...options,
      env: { PUBLIC_URL: SITE, ...options.env },
    });
    return TestChannel.add(defer, company, kind, fields);
  }

  /** A Telegram channel is paired, unless `fields` has `unpaired`. */
  static async add(
    defer: Defer,
    company: TestCompany,
    kind: ChannelKind,
    fields: object = {},
  ): Promise<TestChannel> {
    const service = await ChannelServer.start(defer, kind, company.clock);
    const { id } = await addChannel(
      company.owner,
      addChannelInput.parse({ name: kind, target: service.target, ...fields }),
    );
    const channel = new TestChannel(company, service, id);
    if (kind !== "telegram" || "unpaired" in fields) return channel;
    service.bot.say(`/start ${await channel.code()}`);
    await channel.heard();
    await company.pass(1000);
    service.messages.length = 0;
    return channel;
  }

  async code(): Promise<string> {
    const pairing = await beginPairing(this.company.owner, this);
    if (pairing.problem) throw new Error(pairing.problem.reason);
    return pairing.code;
  }

  /** Waits until the bot's updates have all been dealt with. */
  async heard(): Promise<void> {
    while (this.service.bot.unconfirmed > 0) await setTimeout(5);
  }

  async view(): Promise<ChannelView | undefined> {
    return (await listChannels(this.company.owner)).find(({ id }) => id === this.id);
  }

  async propose(title: string, fields: object = {}): Promise<string> {
    return (await createTask(this.company.key, createTaskInput.parse({ title, ...fields }))).id;
  }

  /** Records a run of a job, as a ping does. */
  async ran(cronId: string, status: "success" | "failed", message: string = ""): Promise<void> {
    await write(this.company.system, async (w) =>
      recordWhole(w, await loadCron(w, cronId), { trigger: "ping" }, { status, message }),
    );
  }
}
