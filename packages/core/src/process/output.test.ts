import fc from "fast-check";
import { expect, it } from "vitest";
import { Scrubber } from "../config/scrubber.ts";
import { lastWords, Output, OUTPUT_KEPT, textOf } from "./output.ts";

const SECRETS = ["correct horse battery", "4711", "first-line-of-it\nsecond-line-of-it", "p&ss/w0rd"];
const outputFor = () => new Output(new Scrubber().with(SECRETS));

const PRINTED = [
  "using correct horse battery now",
  "pin=4711.",
  "\x1b[31mcorrect \x1b[1mhorse\x1b[0m battery\x1b[0m",
  "first-line-of-it\r\nsecond-line-of-it",
  "https://example.test/?p=p%26ss%2Fw0rd",
  "Authorization: Bearer abcdefghij0123456789abcdef",
  "key sk-abcdefghij0123456789abcdef ok",
  "-----BEGIN RSA PRIVATE KEY-----\nMIIEow IBAAK\n-----END RSA PRIVATE KEY-----",
  "correct horse, of course\n",
].join("\n");
const SAFE = [
  "using [secret] now",
  "pin=[secret].",
  "[secret]",
  "[secret]\r\n[secret]",
  "https://example.test/?p=[secret]",
  "Authorization: Bearer [secret]",
  "key [secret] ok",
  "[secret]",
  "correct horse, of course\n",
].join("\n");

it("removes secrets wherever the chunks end, and never shows the start of one", () => {
  const cuts = fc.uniqueArray(fc.nat(PRINTED.length), { maxLength: 80, size: "max" });
  fc.assert(
    fc.property(cuts, (places) => {
      const output = outputFor();
      let [from, shown] = [0, ""];
      const stdout = () => textOf(output.pieces().filter(({ stream }) => stream === "stdout"));
      for (const to of [...places.sort((a, b) => a - b), PRINTED.length]) {
        output.write("stdout", PRINTED.slice(from, to));
        output.write("stderr", "between\n");
        from = to;
        shown = stdout();
        expect(SAFE.slice(0, shown.length)).toBe(shown);
      }
      expect(shown).toBe(SAFE);
    }),
    { seed: 5, numRuns: 150 },
  );
});

it("shows an unfinished line as far as it is safe", () => {
  const output = outputFor();
  output.write("stdout", "Copying ...");
  expect(textOf(output.pieces())).toBe("Copying ...");
  output.write("stdout", " with correct hor");
  expect(textOf(output.pieces())).toBe("Copying ... with ");
  output.end();
  expect(textOf(output.pieces())).toBe("Copying ... with correct hor");
});

it("keeps the start and the end of a flood, and counts what it leaves out", () => {
  const output = outputFor();
  const line = "0123456789 abcdefgh\n";
  output.write("stdout", "begun\n");
  for (let i = 0; i < 300; i++) output.write("stdout", line.repeat(3000));
  output.write("stderr", "it broke\n");
  output.end();
  const [head, gap, tail, last] = output.pieces();
  expect(head.text).toMatch(/^begun\n0123/);
  expect(last).toEqual({ stream: "stderr", text: "it broke\n" });
  const kept = head.text.length + tail.text.length;
  expect(kept).toBeLessThanOrEqual(OUTPUT_KEPT.head + OUTPUT_KEPT.tail);
  expect(gap.text).toBe(`${(6 + 900_000 * line.length - kept).toLocaleString("en")} characters left out`);
});

it("lets no part of a secret through where a flood is cut", () => {
  for (const filler of ["", " ", "x"]) {
    const output = outputFor();
    const flood = `correct horse battery${filler}`.repeat(60_000);
    for (let at = 0; at < flood.length; at += 65_521) output.write("stdout", flood.slice(at, at + 65_521));
    output.end();
    expect(textOf(output.pieces().filter(({ stream }) => stream !== "note"))).not.toMatch(/orr|hor|att|ery/);
  }
});

it("caps output that changes stream with each character", () => {
  const output = outputFor();
  for (let i = 0; i < 40_000; i++) output.write(i % 2 ? "stdout" : "stderr", ".");
  expect(JSON.stringify(output.pieces()).length).toBeLessThan(150_000);
});

it("takes the error, and not the stack trace after it, as a failure's last words", () => {
  const text = "starting\nError: no such table\n    at failHard (/app/a.js:1:1)\n\nNode.js v20\n";
  expect(lastWords([{ stream: "stderr", text }], true)).toBe("Error: no such table");
  expect(lastWords([{ stream: "stdout", text: "0 errors\ndone\n" }], false)).toBe("done");
});
