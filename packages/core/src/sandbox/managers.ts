// Version managers find their installs through HOME, which is another folder in a box. They are told where those are.
import { homedir } from "node:os";
import path from "node:path";
import { folderInVariable } from "../config/env.ts";
import { findProgram, foldersOnPath, holds, linesOf, realOf, statOf } from "./paths.ts";

/** Each one's program, the variable that names its folder, and where that is by default. */
export const MANAGERS: [program: string, variable: string, ...defaults: string[]][] = [
  ["nvm", "NVM_DIR", ".nvm"],
  ["fnm", "FNM_DIR", ".local/share/fnm", "Library/Application Support/fnm", ".fnm"],
  ["volta", "VOLTA_HOME", ".volta"],
  ["nodenv", "NODENV_ROOT", ".nodenv"],
  ["asdf", "ASDF_DATA_DIR", ".asdf"],
  ["mise", "MISE_DATA_DIR", ".local/share/mise"],
  ["pyenv", "PYENV_ROOT", ".pyenv"],
  ["rbenv", "RBENV_ROOT", ".rbenv"],
  ["goenv", "GOENV_ROOT", ".goenv"],
  ["rustup", "RUSTUP_HOME", ".rustup"],
  ["sdk", "SDKMAN_DIR", ".sdkman"],
];

export interface Managers {
  /** Their folders, by the variables that name them. */
  folders: Record<string, string>;
  /** The owner's default versions, as files for the private home. */
  defaults: Record<string, string>;
}

export const MISE_DEFAULTS = ".mise-tools.toml";

/** Those that the PATH leads to. */
export function findManagers(): Managers {
  const home = homedir();
  const onPath = foldersOnPath().flatMap((folder) => realOf(folder) ?? []);
  const folders: Record<string, string> = {};
  for (const [program, variable, ...usual] of MANAGERS) {
    const folder = folderInVariable(variable) ?? usual.map((name) => path.join(home, name)).find(statOf);
    const real = folder && realOf(folder);
    if (real && (onPath.some((entry) => holds(real, entry)) || findProgram(program)))
      folders[variable] = folder;
  }

  const defaults: Record<string, string> = {};
  if (folders.ASDF_DATA_DIR ?? folders.MISE_DATA_DIR)
    defaults[".tool-versions"] = linesOf(path.join(home, ".tool-versions")).join("\n");
  if (folders.MISE_DATA_DIR) {
    const settings = folderInVariable("XDG_CONFIG_HOME") ?? path.join(home, ".config");
    const file = folderInVariable("MISE_GLOBAL_CONFIG_FILE") ?? path.join(settings, "mise/config.toml");
    // The same file's [env] is where people keep their keys.
    const tables = linesOf(file)
      .join("\n")
      .split(/^(?=[ \t]*\[)/m);
    defaults[MISE_DEFAULTS] = tables.filter((table) => /^\s*\[\s*tools\s*[.\]]/.test(table)).join("");
  }
  return { folders, defaults };
}
