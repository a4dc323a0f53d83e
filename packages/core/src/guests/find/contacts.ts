// Email addresses and phone numbers.
import { type Range, rangesOf } from "../../text/ranges.ts";

const LOCAL = String.raw`[\p{L}\p{N}._%+'-]`;
const EMAIL = new RegExp(
  String.raw`(?<!${LOCAL})${LOCAL}+(?: ?(?:@|%40|\[at\]|\(at\)) ?(?:[\p{L}\p{N}-]+\.)+\p{L}[\p{L}\p{N}-]*|@[a-z][\w-]*|@\d+(?:\.\d+){3})`,
  "giu",
);

// A phone library finds a national number only if it is told the country. Here any seven digits in a row are one.
const DIGITS = /[+(]{0,2}\p{Nd}(?:[\p{Pd}\p{Zs}−./()·]{0,3}\p{Nd}){6,}/gu;
/** With a country code there is no doubt, even where a line ends inside it. */
const INTERNATIONAL = /\+\d(?:[\s().-]{0,3}\d){7,14}/g;

const YEAR = String.raw`(?:19|20)\d\d`;
const FIGURES = [
  String.raw`${YEAR}(?<mark>[-./]) ?[01]?\d\k<mark> ?[0-3]?\d`,
  String.raw`[0-3]?\d(?<sign>[-./])[0-3]?\d\k<sign>${YEAR}`,
  String.raw`${YEAR} ?[-–/] ?${YEAR}`,
  // A range of round numbers, and a price.
  String.raw`[1-9]\d{0,3}00 ?[-–] ?[1-9]\d{0,3}00`,
  String.raw`\d{1,4}\.\d\d`,
];
/** Only where it stands by itself: the same digits after an area code are part of a phone number. */
const NOT_A_PHONE = new RegExp(
  String.raw`(?<![\d+]|\d[-./]|(?:\+\d{1,3}|\b0\d{1,3}|\d\)) )(?:${FIGURES.join("|")})(?![-./]?\d)`,
  "g",
);

export function findContacts(text: string): Range[] {
  const withoutFigures = text.replace(NOT_A_PHONE, (figure) => "#".repeat(figure.length));
  return [...rangesOf(text, EMAIL), ...rangesOf(text, INTERNATIONAL), ...rangesOf(withoutFigures, DIGITS)];
}
