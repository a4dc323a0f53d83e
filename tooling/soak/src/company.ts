import { ACCESS, AGENT_KEY, JARVIS, PASSWORD, trpcClient } from "@jarvis/server/testing";
import { type Defer, ServerProcess, signInOverHttp, tempDir } from "@jarvis/test-kit";
import { Database } from "./database.ts";

const MINUTE = 60_000;
/** Shortly before the daily backup. */
const FIRST_START = new Date().setUTCHours(3, 57, 0, 0);
/** On a busy machine the server can close an idle connection just as it is used again. */
const ONE_REQUEST = { connection: "close" };

/** One data folder, and the server processes that have it one after another. */
export class Company {
  readonly dataDir: string;
  readonly db: Database;
  /** The owner's client of the latest server. */
  api!: ReturnType<typeof trpcClient>;
  /** False from just before a kill until the next server answers. */
  isUp = false;
  /** When the latest server was spawned, by its own clock. */
  spawnedAt = "";
  /** How long the last start took. */
  startMs = 0;
  private readonly servers: ServerProcess[] = [];
  private url = "";
  private cookie: string | undefined;
  private clockAheadMs = FIRST_START - Date.now();

  constructor(
    private readonly defer: Defer,
    private readonly env: Record<string, string>,
  ) {
    this.dataDir = tempDir(defer);
    this.db = new Database(this.dataDir);
  }

  /** By the server's clock. */
  get now(): number {
    return Date.now() + this.clockAheadMs;
  }

  /** All that the servers have printed. */
  get output(): string {
    return this.servers.map(({ output }) => output).join("\n");
  }

  /**
   * Moves the clock on, so that a minute turns about `ms` after the next server is up. Each life of a few seconds
   * then has a schedule's slot in it, and a run of 100 kills passes debates' deadlines.
   */
  beDownUntilMinuteIn(ms: number): void {
    this.clockAheadMs += MINUTE - ((this.now + this.startMs + ms) % MINUTE);
  }

  spawn(): ServerProcess {
    this.spawnedAt = new Date(this.now).toISOString();
    const clock = `data:text/javascript,const { now } = Date; Date.now = () => now() + ${this.clockAheadMs};`;
    const server = new ServerProcess(this.defer, ["--import", clock, JARVIS], {
      ...{ DATA_DIR: this.dataDir, TZ: "UTC", ...ACCESS, ...this.env },
      PATH: "/usr/local/bin:/usr/bin:/bin",
    });
    this.servers.push(server);
    return server;
  }

  async start(): Promise<void> {
    const began = Date.now();
    this.url = await this.spawn().url();
    this.startMs = Date.now() - began;
    this.cookie ??= (await signInOverHttp(this.url, PASSWORD)).cookie;
    this.api = trpcClient(this.url, { cookie: this.cookie, ...ONE_REQUEST });
    this.isUp = true;
  }

  /** Returns the exit code. */
  async kill(signal: NodeJS.Signals): Promise<number | null | undefined> {
    this.isUp = false;
    return this.servers.at(-1)?.kill(signal);
  }

  /** As a script with an agent key. */
  post(path: string, body: object, headers: Record<string, string>): Promise<Response> {
    return fetch(`${this.url}/api/${path}`, {
      method: "POST",
      headers: { "x-agent-key": AGENT_KEY, ...ONE_REQUEST, ...headers },
      body: JSON.stringify(body),
    });
  }
}
