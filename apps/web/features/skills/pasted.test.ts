import { execFileSync } from "node:child_process";
import { expect, it } from "vitest";
import { placeholderIn, readPasted } from "./pasted";

const entry = '{ "command": "npx", "args": ["-y", "@acme/notes"], "env": { "PORT": 80 } }';
const notes = {
  name: "notes",
  kind: "stdio",
  address: "npx -y @acme/notes",
  secrets: [{ name: "PORT", value: "80" }],
};

it.each([
  `{ "mcpServers": { "notes": ${entry} } }`,
  `\uFEFF{\r\n  // As in VS Code\r\n  "inputs": [], "servers": { "notes": ${entry}, },\r\n}`,
  `{ "terminal": { "command": "zsh" }, "mcp": { "servers": { "notes": ${entry} } } }`,
  `Add this:\n\n\`\`\`json\n{ "mcpServers": { "notes": ${entry} } }\n\`\`\`\n`,
  `  "notes": ${entry},`,
  `{ "notes": ${entry.replace("npx", " npx ")} }`,
  `"mcpServers": { "notes": ${entry} }`,
  '{ "mcp": { "notes": { "command": ["npx", "-y", "@acme/notes"], "environment": { "PORT": "80" } } } }',
  '{ "notes": { "command": "npx -y @acme/notes", "env": { "PORT": "80" } } }',
  '{ "notes": { "command": "npx -y @acme/notes", "args": [], "env": { "PORT": "80" } } }',
  `// In settings.json\n"notes": ${entry}`,
  `\`\`\`bash\nnpm i notes\n\`\`\`\nThen:\n\`\`\`jsonc\n{ "notes": ${entry} }\n\`\`\``,
])("reads %j", async (text) => {
  expect(await readPasted(text)).toEqual({ drafts: [notes] });
});

it("reads several servers, and one at an address", async () => {
  const remote = '{ "serverUrl": "https://notes.example/mcp/", "headers": { "X-Key": "k" } }';
  expect((await readPasted(`{ "mcpServers": { "notes": ${entry}, "far": ${remote} } }`)).drafts).toEqual([
    notes,
    {
      name: "far",
      kind: "http",
      address: "https://notes.example/mcp/",
      secrets: [{ name: "X-Key", value: "k" }],
    },
  ]);
});

it.each([
  ['{\n"mcpServers": {\n“notes”: {}}}', { fault: "syntax", line: 3 }],
  ['{ "mcpServers": {} }', { fault: "none" }],
  ['{ "old": { "type": "sse", "url": "https://notes.example/sse" } }', { fault: "sse" }],
])("says what is wrong with %j", async (text, fault) => {
  expect(await readPasted(text)).toEqual(fault);
});

it("hands each argument to the program as it was written", async () => {
  const args = ["a b", "it's", "$HOME `id`; echo", "", "*", "~root", "한글\n\\"];
  const { drafts } = await readPasted(
    JSON.stringify({ command: "printf", args: ["%s|", ...args], cwd: "/" }),
  );
  expect(execFileSync("/bin/sh", ["-c", drafts[0].address], { encoding: "utf8" })).toBe(`${args.join("|")}|`);
});

it("asks for the variables that an editor would fill in, and leaves the program its own", async () => {
  const args = ["%s|", "${HOME}/a b", "${userHome}", "--key=${KEY}'s", "${env:KEY}", "Auth:${OWN}"];
  const [{ address, secrets }] = (
    await readPasted(JSON.stringify({ command: "printf", args, env: { OWN: "o" } }))
  ).drafts;
  expect(secrets.map(({ name, value }) => [name, placeholderIn(value)])).toEqual([
    ["OWN", undefined],
    ["KEY", "${KEY}"],
  ]);
  expect(
    execFileSync("/bin/sh", ["-c", address], { encoding: "utf8", env: { HOME: "/h", KEY: "k *" } }),
  ).toBe("/h/a b|/h|--key=k *'s|k *|Auth:${OWN}|");
});

it.each([
  ["{env:NOTES_KEY}", "{env:NOTES_KEY}"],
  ["Token ${KEY}", "${KEY}"],
  ["${KEY:-none}", "${KEY:-none}"],
  ["https://notes.example/mcp?key=${KEY}&v=2", "${KEY}"],
  ["npx files /path/to/allowed/dir", "/path/to/"],
  ["Bearer ${input:token}", "${input:token}"],
  ["${GITHUB_TOKEN}", "${GITHUB_TOKEN}"],
  ["postgres://<user>@db", "<user>"],
  ["your-api-key-here", "your-api-key-here"],
  ["run < in > out --key ${KEY}", undefined],
  ["x7<ab>9!", undefined],
])("finds what is still to be filled in, in %j", (text, placeholder) => {
  expect(placeholderIn(text)).toBe(placeholder);
});
