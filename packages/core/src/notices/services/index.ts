import type { ChannelKind } from "@jarvis/db";
import { discord } from "./discord.ts";
import { ntfy } from "./ntfy.ts";
import { push } from "./push.ts";
import type { Service } from "./service.ts";
import { slack } from "./slack.ts";
import { telegram } from "./telegram.ts";

export const SERVICES: Record<ChannelKind, Service> = { discord, slack, telegram, ntfy, push };
