import fc from "fast-check";
import { expect, it } from "vitest";
import { Scrubber } from "../config/scrubber.ts";
import { createMask } from "./mask.ts";

const scrubber = new Scrubber();
scrubber.learn("our own password");
const mask = createMask({
  names: ["Zoë van Dijk", "이정우", "Owner", "Pat O'Brien", "Quenby"],
  words: ["Acme", "Project Blue-Jay", "C++", "한빛상사", "AB"],
  scrubber,
});

const SECRETS = [
  ...["+44 20\n7946 0958", "%2FUsers%2Fbob%2Fx", "/2026/clientco/x"],
  ...["OBrien", "aquenby", "QuenbyLabs", "root@10.0.0.7", "+852 2026-2027", "02 1200-3400", "06.12.34.56.78"],
  ...[
    "//nas/clientco/payroll",
    "smb://nas/clientco",
    "~/Documents/tax return 2026 draft final.pdf",
    "/Library/Application Support/Client",
  ],
  ...[
    "Zoë van Dijk",
    "ZOE",
    "zoe_van_dijk",
    "ZoeVanDijk",
    "Dijk",
    "Ｚｏｅ",
    "Zo\u200Be",
    "Zoe\u0308",
    "이정우",
    "정우",
  ],
  ...["acme", "AcmeCorp", "project bluejay", "Project\nBlue Jay", "C++", "한빛상사", "ab"],
  ...[
    "a.b+c@mail.example.co.uk",
    "o'neil@example.com",
    "jürgen@büro.de",
    "root@localhost",
    "me [at] example.com",
    "me%40example.com",
  ],
  ...[
    "+82 10-1234-5678",
    "010-1234-5678",
    "01012345678",
    "(415) 555-2671",
    "415.555.2671",
    "+44 (0)20 7946 0958",
    "06 12 34 56 78",
  ],
  ...[
    "030/1234567",
    "+91 98765 43210",
    "０９０－１２３４－５６７８",
    "٠٥٠١٢٣٤٥٦٧",
    "555‑0134",
    "8 (495) 123-45-67",
    "+55 (11) 91234-5678",
  ],
  ...[
    "/Users/sam/notes.md",
    "/home/sam",
    "/var/lib/app/x.db",
    "~/.jarvis/config",
    "~sam/bin",
    "$HOME/keys",
    "/Users/sam/My Tax Files/2026 return.pdf",
  ],
  ...[
    String.raw`C:\Users\Sam Smith`,
    String.raw`d:\work dir\x.txt`,
    "C:/Users/sam",
    String.raw`\\nas\share\x`,
    String.raw`%APPDATA%\app`,
    "file:///etc/hosts",
    "/홈/문서",
  ],
  ...[
    "our own password",
    `sk-ant-${"a".repeat(24)}`,
    "AKIAIOSFODNN7EXAMPLE",
    "wJalrXUtnFEMI/K7MDENG/bPxRfiCYEXAMPLEKEY",
    "9f86d081884c7d659a2feaa0c55ad015",
    "123e4567-e89b-12d3-a456-426614174000",
  ],
];

it.each(SECRETS)("hides the whole of %j", (secret) => {
  expect(mask(`First, ${secret}, and then more.`)).toBe("First, [hidden], and then more.");
  expect(mask(`(${secret})`)).toMatch(/^\(?\[hidden\]\)$/);
});

it.each([
  ["정우님께 한빛상사의 건을", "[hidden]님께 [hidden]의 건을"],
  ["Zoe's idea", "[hidden]'s idea"],
  ["password: correct horse battery, I think", "password: [hidden], I think"],
  ["비밀번호는 hunter22 pw: hunter22 PIN: 4821", "비밀번호는 [hidden] pw: [hidden] PIN: [hidden]"],
  ['password (prod): hunter22 "password" => "hunter22"', 'password (prod): [hidden] "password" => [hidden]'],
  ["mysql -u root -phunter22 -I/opt/clientco", "mysql -u root -p[hidden] -I[hidden]"],
  ["correct-horse-battery-staple is the token", "[hidden] is the token"],
  ["PATH=/usr/bin\nhost:/srv/data", "PATH=[hidden]\nhost:[hidden]"],
  ["경로는/Users/sam/x 입니다", "경로는[hidden] 입니다"],
  ["https://example.com/home/sam/x", "https://example.com[hidden]"],
  ["On 2027-03-02 010-1234-5678 rang", "On 2027-03-02 [hidden] rang"],
  ["key = hunter22\nkey = correct.horse", "key = [hidden]\nkey = [hidden]"],
  ['key = decode("hunter22") secret key = ab(cd)', "key = [hidden] secret key = [hidden]"],
  ["DB_PASS=hunter22", "DB_PASS=[hidden]"],
  ["DB_PASSWORD      = hunter22", "DB_PASSWORD      = [hidden]"],
  ["Password:\nhunter22", "Password:\n[hidden]"],
  ["The password is hunter22", "The password is [hidden]"],
  ["PGPASSWORD='correct horse battery' psql", "PGPASSWORD=[hidden] psql"],
  ["login --password hunter22 -u admin:hunter22", "login --password [hidden] -u [hidden]"],
  ["Authorization: Basic YWRtaW46eA==", "Authorization: Basic [hidden]"],
  ["Name: DB_PASSWORD, Value: hunter22", "Name: DB_PASSWORD, Value: [hidden]"],
  ["sqlite:////var/lib/clientco/app.db", "sqlite:[hidden]"],
  ["Compare /api/posts with the old read/write path.", "Compare [hidden] with the old read/write path."],
])("turns %j into %j", (text, shown) => expect(mask(text)).toBe(shown));

it.each([
  "The owner likes vanilla, a cab, and Zoetrope.",
  "On 2027-03-02 at 09:30, or 2027-03-02 09:30, or 02.03.2027, in 2026-2027.",
  "It costs $1,200,000, or $16/month, and/or 3/4 of that, 24/7.",
  "See https://example.com/docs/getting-started and src/index.ts for internationalization.",
  "Our rapid internationalization plan takes ~2h/week. Turnkey: solution",
  "From 2026-03-02 - 2026-03-09, 1000-2000 users pay 9.99 - 19.99, or 5 seats @ 9.99, or 5 €/month.",
  "const key = order.getId();\n  key = rows[i]\nString key = hash(user)",
  "A well-known-and-often-repeated claim. Ask @team. 👩‍💻",
])("leaves %j alone", (text) => expect(mask(text)).toBe(text));

it("hides each of any secrets that stand side by side", () => {
  const list = fc.array(fc.constantFrom(...SECRETS), { minLength: 2, maxLength: 4 });
  fc.assert(
    fc.property(list, fc.constantFrom(" ", "\n", ", ", " | "), (secrets, between) => {
      expect(mask(secrets.join(between)).replaceAll("[hidden]", "")).not.toMatch(/[\p{L}\p{N}]/u);
    }),
    { seed: 4, numRuns: 1500 },
  );
});

const chars = (alphabet, minLength, maxLength) =>
  fc.string({ unit: fc.constantFrom(...alphabet), minLength, maxLength });
const [letters, digits] = [chars("abcdefghijkxyzü", 3, 9), (length) => chars("0123456789", length, length)];
const joined = (...parts) =>
  fc
    .tuple(...parts.map((part) => (typeof part === "string" ? fc.constant(part) : part)))
    .map((all) => all.join(""));
const gap = fc.constantFrom(" ", "-", ".");

/** Each letter in either case, and perhaps full-width or followed by a character that cannot be seen. */
const disguised = (word) =>
  joined(
    ...Array.from(word, (letter) =>
      fc.constantFrom(
        letter,
        letter.toUpperCase(),
        `${letter}\u200B`,
        String.fromCharCode(letter.charCodeAt(0) + 0xfee0),
      ),
    ),
  );

it.each([
  [
    "an address",
    joined(
      letters,
      fc.constantFrom("", ".", "+", "_"),
      letters,
      "@",
      letters,
      fc.constantFrom(".com", ".co.kr"),
    ),
  ],
  [
    "a phone number",
    joined(fc.constantFrom("010", "+82 10", "+1 415", "(415)"), gap, digits(4), gap, digits(4)),
  ],
  [
    "a path",
    joined(
      fc.constantFrom("/home/", "~/", "C:\\", "/var/"),
      letters,
      "/",
      letters,
      fc.constantFrom("", ".db"),
    ),
  ],
  ["a key", joined(fc.constantFrom("", "sk-", "ghp_"), "a1", chars("abcdefXYZ0123456789", 22, 60))],
  ["a name", fc.oneof(disguised("quenby"), disguised("acme"))],
])("hides the whole of %s that it has never seen, and none of the words around it", (_, secret) => {
  const around = fc.constantFrom(["", ""], ["Ask ", ", then wait."], ["첫째,\n", "\n둘째"], ['See "', '".']);
  fc.assert(
    fc.property(secret, around, (text, [before, after]) => {
      expect(mask(before + text + after)).toBe(`${before}[hidden]${after}`);
    }),
    { seed: 11, numRuns: 200 },
  );
});

it.each([
  "a",
  "1 ",
  "/",
  "/a ",
  "\\",
  "a@",
  "a.",
  "~",
  "$a",
  "%a",
  "key:",
  "key ",
  "/A ",
  "~/a b",
  "a@a",
  " ",
  "quenby",
  "가",
  "aA1",
])("takes no longer than linear time on a run of %j", (piece) => {
  const started = performance.now();
  mask(piece.repeat(100_000 / piece.length));
  // A quadratic pattern takes a minute here.
  expect(performance.now() - started).toBeLessThan(5000);
});
