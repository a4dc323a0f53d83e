// macOS. It has no mounts to rearrange, so the layout becomes a profile for sandbox-exec, in which the last match wins.
import type { Confiner } from "./confiner.ts";
import type { Layout, Rule } from "./layout.ts";
import { isProgram } from "./paths.ts";

const PROGRAM = "/usr/bin/sandbox-exec";

/** For users' names, logging, name lookups and certificates. Not the keychain, the clipboard or what opens an app. */
const SERVICES = [
  ...["system.opendirectoryd.libinfo", "system.opendirectoryd.membership", "bsd.dirhelper"],
  ...["logd", "system.logger", "system.notification_center", "FSEvents", "PowerManagement.control"],
  ...["SystemConfiguration.DNSConfiguration", "SystemConfiguration.configd", "dnssd.service", "networkd"],
  ...["trustd", "trustd.agent", "ocspd"],
];

const PROCESSES = [
  "(allow process-fork process-exec file-map-executable)",
  "(allow signal (target same-sandbox))",
  "(deny process-info*)",
  "(allow process-info* (target same-sandbox))",
  "(allow sysctl-read)",
  // It gives another process's arguments and variables.
  '(deny sysctl-read (sysctl-name-prefix "kern.procargs"))',
  "(allow ipc-posix-sem ipc-posix-shm pseudo-tty)",
  '(allow iokit-open (iokit-registry-entry-class "RootDomainUserClient"))',
  `(allow mach-lookup ${SERVICES.map((name) => `(global-name "com.apple.${name}")`).join(" ")})`,
];

const NETWORK = [
  "(allow system-socket)",
  '(allow network-bind network-inbound (local ip "*:*"))',
  '(allow network-outbound (remote ip "*:*") (literal "/private/var/run/mDNSResponder"))',
];

export const seatbelt: Confiner = {
  name: "sandbox-exec",
  find: () => (isProgram(PROGRAM) ? PROGRAM : undefined),
  ground: () => ({
    read: ["/"],
    hidden: [
      "/Users",
      "/Volumes",
      "/private/tmp",
      ...["folders", "root", "tmp"].map((name) => `/private/var/${name}`),
    ],
    scratch: [],
  }),
  argumentsFor: (layout) => ["-p", profileOf(layout), "--"],
  install: `It comes with macOS, as ${PROGRAM}.`,
  remedyFor: (said) =>
    said.includes("sandbox_apply")
      ? "The server is itself in a sandbox. Start it from a plain terminal or with launchd."
      : "",
};

function profileOf({ rules }: Layout): string {
  const writable = rules.filter(({ access }) => access === "write");
  return [
    ...["(version 1)", "(deny default)", ...PROCESSES, ...NETWORK],
    ...rules.flatMap(linesFor),
    // Finding a real path means looking at each folder above it.
    "(allow file-read-metadata)",
    '(allow file-write-data file-ioctl (literal "/dev/null") (literal "/dev/zero") (literal "/dev/dtracehelper") (subpath "/dev/fd"))',
    '(deny file-read* (regex #"^/dev/ttys"))',
    // Or one could be swapped for a link, which the next profile would follow.
    ...writable.map((rule) => `(deny file-write-unlink (literal ${quoted(rule.path)}))`),
  ].join("\n");
}

function linesFor({ path, access }: Rule): string[] {
  const place = `(subpath ${quoted(path)})`;
  if (access === "write")
    return [
      `(allow file-read* file-write* ${place})`,
      `(allow network-bind network-inbound network-outbound ${place})`,
    ];
  return [`(${access === "read" ? "allow" : "deny"} file-read* ${place})`, `(deny file-write* ${place})`];
}

function quoted(text: string): string {
  return `"${text.replace(/["\\]/g, "\\$&")}"`;
}
