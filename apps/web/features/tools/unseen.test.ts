import { expect, it } from "vitest";
import { spellOutUnseen } from "./unseen";

const shown = (text) =>
  spellOutUnseen(text)
    .map((piece) => (piece.unseen ? `<${piece.text}>` : piece.text))
    .join("");

it.each([
  ["a\u202Eb", "a<U+202E>b"],
  ["\u2066\u200B\uFEFFa", "<U+2066 U+200B U+FEFF>a"],
  ["a\u{E0041}\u{E0100}", "a<U+E0041 U+E0100>"],
  ["a\r\u0000\u001Bb", "a<U+000D U+0000 U+001B>b"],
  ["a\u00A0\u2028\u3164\u2800\uD800", "a<U+00A0 U+2028 U+3164 U+2800 U+D800>"],
])("spells out what would not show in %j", (text, spelled) => {
  expect(shown(text)).toBe(spelled);
});

it("leaves alone what shows", () => {
  const text = "백업 é שלום 🙂\n\t<b>**x**</b>  ";
  expect(spellOutUnseen(text)).toEqual([{ text, unseen: false }]);
});
