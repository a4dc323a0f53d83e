// A restore turns back the data. It must not turn back what the owner has done since to shut someone out.
import { type KeyScope, salvageRows, type ToolPermission } from "@jarvis/db";
import { z } from "zod";
import { storeCredential, storedHash } from "../access/password.ts";
import { keepPingKey, pingKey, type StoredPingKey, storedPingKey } from "../crons/watch/key.ts";
import { keepHolds, type KnownHolds, readKnownHolds } from "../governance/restore.ts";
import { distinct } from "../limits.ts";
import { keepChannels, type KnownChannels, readKnownChannels } from "../notices/restore.ts";
import { addFormerNames, formerNames, readSettings, storeSettings } from "../settings/settings.ts";
import { keepSkills } from "../skills/resume.ts";
import type { Salvage } from "../sql.ts";
import { keepPermissions, readKnownPermissions } from "../tools/restore.ts";
import type { Write } from "../write.ts";
import { listBackups } from "./backup-files.ts";
import { databaseFile } from "./folder.ts";

const idRow = z.object({ id: z.string() });
const keyRow = idRow.extend({ revokedAt: z.string().nullable() });
const textRow = z.object({ text: z.string() });

/** What the data folder knows before the restore. A damaged database gives what it can. */
export interface KnownAccess {
  passwordHash: string | undefined;
  /** When each key was revoked, according to any database in the folder. */
  revoked: Map<string, string>;
  /** The keys that the current database has. */
  keyIds: Set<string>;
  /** From each database in the folder, newest first. */
  pingKeys: StoredPingKey[];
  channels: KnownChannels;
  /** Their subjects. */
  removedSkills: string[];
  permissions: ToolPermission[];
  holds: KnownHolds;
  unsharedPostIds: Set<string>;
  /** What is hidden from guests. */
  ownerNames: string[];
  maskedWords: string[];
  stoppedSharingNew: boolean;
  privateProviderIds: string[];
}

export function readKnownAccess(dataDir: string): KnownAccess {
  const current = databaseFile(dataDir);
  const fromCurrent: Salvage = (sql, shape) => salvage(current, sql, shape);
  const keysIn = (file: string): z.output<typeof keyRow>[] =>
    salvage(file, "SELECT id, revokedAt FROM AccessKey", keyRow);
  const keys = keysIn(current);
  const backups = listBackups(dataDir).map(({ file }) => file);
  const everywhere = [...keys, ...backups.flatMap(keysIn)];
  const unshared = salvage(current, "SELECT id FROM Post WHERE sharing = 'none'", idRow);
  /** A setting's value, or each of its items. */
  const setting = (key: string): string[] =>
    salvage(
      current,
      `SELECT CAST(item.atom AS TEXT) AS text FROM Setting, json_each(Setting.value) item WHERE Setting.key = '${key}'`,
      textRow,
    ).map(({ text }) => text);
  return {
    passwordHash: setting(storedHash.key)[0],
    ownerNames: [...setting(formerNames.key), ...setting("ownerName")],
    maskedWords: setting("maskedWords"),
    stoppedSharingNew: setting("shareNew")[0] === "0",
    privateProviderIds: salvage(current, "SELECT id FROM Provider WHERE privateAt IS NOT NULL", idRow).map(
      ({ id }) => id,
    ),
    revoked: new Map(everywhere.flatMap(({ id, revokedAt }) => (revokedAt ? [[id, revokedAt]] : []))),
    keyIds: new Set(keys.map(({ id }) => id)),
    pingKeys: [current, ...backups].flatMap(pingKeyIn),
    channels: readKnownChannels(fromCurrent),
    removedSkills: salvage(
      current,
      "SELECT subject AS text FROM Event WHERE area = 'skill' AND type = 'skill.removed'",
      textRow,
    ).map(({ text }) => text),
    permissions: readKnownPermissions(fromCurrent),
    holds: readKnownHolds(fromCurrent, setting("agentsPaused")[0] === "1"),
    unsharedPostIds: new Set(unshared.map(({ id }) => id)),
  };
}

function pingKeyIn(file: string): StoredPingKey[] {
  // json() fails on a damaged value, and the row is then not salvaged.
  const sql = `SELECT json(value) AS text FROM Setting WHERE key = '${pingKey.key}'`;
  return salvage(file, sql, textRow).flatMap(
    ({ text }) => storedPingKey.safeParse(JSON.parse(text)).data ?? [],
  );
}

function salvage<T>(file: string, sql: string, shape: z.ZodType<T>): T[] {
  return salvageRows(file, sql).flatMap((row) => shape.safeParse(row).data ?? []);
}

export interface KeptAccess {
  /** Whose password applies. Null if neither database has one. */
  password: "current" | "backup" | null;
  /** They work in the backup, and are revoked in what was restored. */
  revokedKeys: NamedKey[];
  /** They work again, and the data folder had no record of whether they were revoked after the backup. */
  revivedKeys: NamedKey[];
}

interface NamedKey {
  name: string;
  scope: KeyScope;
}

/** Applies it to the restored database. */
export async function keepAccess(w: Write, known: KnownAccess, revokeAll: boolean): Promise<KeptAccess> {
  await w.db.login.deleteMany();
  await keepHidden(w, known);
  await keepChannels(w, known.channels);
  await keepPermissions(w, known.permissions);
  await keepHolds(w, known.holds);
  await keepSkills(w, known.removedSkills);
  await keepPingKey(w, known.pingKeys, revokeAll);
  return { password: await keepPassword(w, known), ...(await keepRevocations(w, known, revokeAll)) };
}

async function keepHidden(w: Write, known: KnownAccess): Promise<void> {
  const shared = await w.db.post.findMany({ where: { sharing: { not: "none" } }, select: { id: true } });
  for (const { id } of shared.filter((post) => known.unsharedPostIds.has(post.id)))
    await w.db.post.updateMany({ where: { id }, data: { sharing: "none" } });
  const { maskedWords } = await readSettings(w);
  if (known.ownerNames.length > 0) await addFormerNames(w, known.ownerNames);
  if (known.maskedWords.length > 0)
    await storeSettings(w, { maskedWords: distinct([...known.maskedWords, ...maskedWords]) });
  if (known.stoppedSharingNew) await storeSettings(w, { shareNew: false });
  await w.db.provider.updateMany({
    where: { id: { notIn: known.privateProviderIds } },
    data: { privateAt: null },
  });
}

async function keepPassword(w: Write, { passwordHash }: KnownAccess): Promise<KeptAccess["password"]> {
  if (passwordHash === undefined) return (await storedHash.read(w)) === null ? null : "backup";
  await storeCredential(w, { kind: "hash", value: passwordHash });
  return "current";
}

async function keepRevocations(
  w: Write,
  known: KnownAccess,
  revokeAll: boolean,
): Promise<Omit<KeptAccess, "password">> {
  const revokedKeys: NamedKey[] = [];
  const revivedKeys: NamedKey[] = [];
  const working = { revokedAt: null, OR: [{ expiresAt: null }, { expiresAt: { gt: w.now } }] };
  for (const { id, name, scope } of await w.db.accessKey.findMany({ where: working })) {
    const revokedAt = known.revoked.get(id) ?? (revokeAll ? w.now : null);
    if (revokedAt) {
      await w.db.accessKey.update({ where: { id }, data: { revokedAt } });
      w.emit("access.key_revoked", "access", { title: name, scope });
      revokedKeys.push({ name, scope });
    } else if (!known.keyIds.has(id)) {
      revivedKeys.push({ name, scope });
    }
  }
  return { revokedKeys, revivedKeys };
}
