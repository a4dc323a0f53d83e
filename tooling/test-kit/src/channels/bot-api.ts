// Telegram's Bot API: messages, and the updates that a test makes by writing and pressing as a user.
import { EventEmitter, once } from "node:events";
import { Allowance, found, type Reply, type Wire } from "./wire.ts";

interface Markup {
  inline_keyboard: { text: string; callback_data?: string }[][];
}

export interface BotRequest {
  chat_id?: number;
  text?: string;
  entities?: { type: string; offset: number; length: number }[];
  link_preview_options?: { is_disabled?: boolean };
  reply_markup?: Markup;
  message_id?: number;
  offset?: number;
  timeout?: number;
}

interface Sender {
  user?: number;
  chat?: number;
}

const OWNER = 5_000_000_001;

function refuse(status: number, description: string, parameters?: object): Reply {
  return { status, body: { ok: false, error_code: status, description, parameters } };
}

function ok(result: unknown): Reply {
  return { status: 200, body: { ok: true, result } };
}

export class BotApi {
  /** The text of each answer to a press. */
  readonly answers: (string | undefined)[] = [];
  /** The buttons that each message has now, by its id. */
  readonly buttons = new Map<number, Markup["inline_keyboard"][number]>();
  polls = 0;
  /** The polls that are being held. */
  held = 0;
  /** Another program is reading this bot's updates. */
  hasRival = false;

  private updates: { update_id: number }[] = [];
  private nextId = 100;
  private readonly news = new EventEmitter();
  private readonly chats = new Set<number | undefined>();

  readonly wire: Wire<BotRequest> = {
    allowances: [new Allowance(1, 1000)],
    slowDown: (seconds) => refuse(429, "Too Many Requests", { retry_after: Math.ceil(seconds) }),
    check: ({ chat_id, text = "", entities = [], reply_markup }) => {
      if (!this.chats.has(chat_id)) return refuse(400, "Bad Request: chat not found");
      if (!text || text.length > 4096) return refuse(400, "Bad Request: message is too long");
      if (entities.some(({ offset, length }) => length === 0 || offset + length > text.length))
        return refuse(400, "Bad Request: can't parse entities");
      const data = reply_markup?.inline_keyboard.flat().map(({ callback_data = "" }) => callback_data) ?? [];
      return data.every((each) => each && Buffer.byteLength(each) <= 64)
        ? undefined
        : refuse(400, "Bad Request: BUTTON_DATA_INVALID");
    },
    read({ text = "", entities = [], link_preview_options }) {
      let open = text;
      for (const { offset, length } of entities.filter(({ type }) => type === "code" || type === "pre"))
        open = open.slice(0, offset) + " ".repeat(length) + open.slice(offset + length);
      const hasPreview = /https?:/.test(open) && !link_preview_options?.is_disabled;
      return {
        text,
        effects: [
          ...found(open, { mention: /@\w/, command: /(?:^|\s)\/\w/ }),
          ...(hasPreview ? ["preview"] : []),
        ],
      };
    },
    accept: (_url, id) => ok({ message_id: id }),
  };

  /** The updates that no poll has confirmed. */
  get unconfirmed(): number {
    return this.updates.length;
  }

  /** Returns a function that delivers the same update again. */
  say(text: string, { user = OWNER, chat = user }: Sender = {}, more: object = {}): () => void {
    this.chats.add(chat);
    const message = { message_id: this.nextId, from: person(user), chat: { id: chat }, text, ...more };
    const update = this.push({ message });
    return () => void this.push(update);
  }

  /** Returns a function that delivers the same update again. */
  press(
    message: { id: number; body: BotRequest },
    label: string,
    { user = OWNER, chat }: Sender = {},
  ): () => void {
    const data = message.body.reply_markup?.inline_keyboard
      .flat()
      .find(({ text }) => text === label)?.callback_data;
    if (!data) throw new Error(`The message has no button "${label}".`);
    const inChat = { message_id: message.id, chat: { id: chat ?? message.body.chat_id } };
    const update = this.push({
      callback_query: { id: `press${this.nextId}`, from: person(user), message: inChat, data },
    });
    return () => void this.push(update);
  }

  push(content: object): { update_id: number } {
    const update = { update_id: this.nextId++, ...content };
    this.updates.push(update);
    this.news.emit("update");
    return update;
  }

  /** Every method but sendMessage. `gone` aborts when the caller hangs up. */
  async call(method: string, body: BotRequest, gone: AbortSignal): Promise<Reply> {
    if (method === "getMe") return ok({ id: 1, is_bot: true, username: "bridge_test_bot" });
    if (method === "getUpdates") return this.poll(body, gone);
    if (method === "answerCallbackQuery") this.answers.push(body.text);
    else if (method !== "editMessageReplyMarkup") return refuse(404, "Not Found");
    else this.buttons.set(body.message_id ?? 0, body.reply_markup?.inline_keyboard.flat() ?? []);
    return ok(true);
  }

  private async poll({ offset = 0, timeout = 0 }: BotRequest, gone: AbortSignal): Promise<Reply> {
    this.polls++;
    if (this.hasRival) return refuse(409, "Conflict: terminated by other getUpdates request");
    this.updates = this.updates.filter(({ update_id }) => update_id >= offset);
    if (this.updates.length === 0 && timeout > 0) {
      this.held++;
      await once(this.news, "update", { signal: gone }).catch(() => undefined);
      this.held--;
    }
    return ok(this.updates);
  }
}

function person(id: number): object {
  return { id, is_bot: false, first_name: "Ada", username: id === OWNER ? "ada" : "someone" };
}
