import { homedir } from "node:os";
import path from "node:path";
import { expect, it } from "vitest";
import { parseEnv } from "./env.ts";

it("binds to the loopback address and has no key by default", () => {
  expect(parseEnv({ AGENT_API_KEY: " ", PORT: "" })).toEqual({
    HOST: "127.0.0.1",
    PORT: 3000,
    DATA_DIR: expect.stringContaining("jarvis-bridge"),
  });
});

it("lets a later source win, and reads values as people type them", () => {
  const file = {
    PORT: "1",
    DATA_DIR: "~/jarvis",
    PUBLIC_URL: "HTTPS://Board.Example.com/",
    DAILY_CAP_USD: " 2.50 ",
  };
  expect(parseEnv(file, { PORT: "2" })).toMatchObject({
    PORT: 2,
    DATA_DIR: path.join(homedir(), "jarvis"),
    PUBLIC_URL: "https://board.example.com",
    DAILY_CAP_USD: 2.5,
  });
});

it.each([
  ["PORT", "eighty"],
  ["PORT", "70000"],
  ["DAILY_CAP_USD", "2,50"],
  ["DAILY_CAP_USD", "-1"],
  ["PUBLIC_URL", "board.example.com"],
  ["PUBLIC_URL", "https://example.com/board"],
  ["AI_BASE_URL", "localhost:11434"],
  ["AI_BASE_URL", "http://me:secret@localhost"],
])("refuses %s=%s in one line that names the variable", (name, value) => {
  expect(() => parseEnv({ [name]: value })).toThrow(new RegExp(`^${name} must [^\\n]+$`));
});
