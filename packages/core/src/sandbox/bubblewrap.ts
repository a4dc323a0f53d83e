// Linux. The root starts empty and gets only the system's programs, so /run and /var bring in no socket.
import type { Confiner } from "./confiner.ts";
import { credentialsIn, notForEveryone } from "./credentials.ts";
import type { Layout, Rule } from "./layout.ts";
import { findProgram, linesOf, statOf } from "./paths.ts";

const SYSTEM = [
  ...["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/libx32", "/etc", "/opt", "/sys", "/snap"],
  ...["/nix/store", "/gnu/store", "/var/cache/fontconfig"],
  ...["ca-certificates", "dpkg", "gems", "ghc", "texmf"].map((name) => `/var/lib/${name}`),
  // Each can be a link into /run.
  ...["/etc/resolv.conf", "/etc/hosts", "/etc/localtime"],
];

const ISOLATION = [
  ...["--unshare-all", "--share-net", "--die-with-parent"],
  // Root would otherwise keep the right to undo every mount.
  ...["--cap-drop", "ALL"],
  ...["--proc", "/proc", "--dev", "/dev"],
];

export const bubblewrap: Confiner = {
  name: "bubblewrap",
  find: () => findProgram("bwrap"),
  ground: () => ({
    read: SYSTEM,
    hidden: [...notForEveryone("/etc", 3), ...credentialsIn("/etc"), ...sockets()],
    scratch: ["/tmp", "/var/tmp"],
  }),
  argumentsFor,
  install: "Install the package bubblewrap, as with: sudo apt install bubblewrap.",
  remedyFor(said) {
    const appArmor =
      "AppArmor keeps it from making a user namespace, as on Ubuntu 24.04 and later. Give bwrap a profile that allows userns: see docs/sandbox.md.";
    if (/setting up uid map: Permission denied/.test(said)) return appArmor;
    if (!/namespace|not permitted|Permission denied/i.test(said)) return "";
    if (linesOf("/proc/sys/kernel/apparmor_restrict_unprivileged_userns")[0] === "1") return appArmor;
    return "It may not make namespaces here. In Docker, start the container with --security-opt seccomp=unconfined --security-opt apparmor=unconfined --security-opt systempaths=unconfined. Elsewhere, set the sysctl user.max_user_namespaces above 0, and kernel.unprivileged_userns_clone to 1 where it exists.";
  },
};

function argumentsFor({ rules, links, work }: Layout): string[] {
  const emptied = rules.filter((rule) => rule.access === "hidden" && isFolder(rule));
  return [
    ...ISOLATION,
    ...rules.flatMap(mountFor),
    ...links.flatMap((link) => ["--symlink", link.target, link.path]),
    // Last, since the places of the inner mounts had to be made in them.
    ...[...emptied.map((rule) => rule.path), "/"].flatMap((folder) => ["--remount-ro", folder]),
    ...["--chdir", work, "--"],
  ];
}

function mountFor(rule: Rule): string[] {
  const { path: file, access } = rule;
  if (access === "read") return ["--ro-bind", file, file];
  if (access === "write") return ["--bind", file, file];
  return isFolder(rule) ? ["--tmpfs", file] : ["--ro-bind", "/dev/null", file];
}

function isFolder(rule: Rule): boolean {
  return statOf(rule.path)?.isDirectory() === true;
}

/** A read-only mount does not keep a program from connecting to a socket that lies in it. */
function sockets(): string[] {
  const bound = linesOf("/proc/net/unix").flatMap((line) => /^(?:\S+\s+){7}(\/.*)$/.exec(line)?.[1] ?? []);
  return [...new Set(bound)].filter((file) => statOf(file)?.isSocket());
}
