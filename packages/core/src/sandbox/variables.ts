// The variables that send a program to its private folders, and to the toolchains that its home no longer leads to.
import { homedir } from "node:os";
import path from "node:path";
import { type Box, privateFolders } from "./box.ts";
import { type Managers, MISE_DEFAULTS } from "./managers.ts";
import { entriesOf, entriesOnPath, foldersOnPath, statOf } from "./paths.ts";

/** Each one's folder in the package cache. Yarn 1 and many others follow XDG_CACHE_HOME. */
const CACHES = {
  XDG_CACHE_HOME: "",
  npm_config_cache: "npm",
  YARN_GLOBAL_FOLDER: "yarn-global",
  COREPACK_HOME: "corepack",
  BUN_INSTALL_CACHE_DIR: "bun",
  DENO_DIR: "deno",
  PIP_CACHE_DIR: "pip",
  UV_CACHE_DIR: "uv",
  UV_PYTHON_INSTALL_DIR: "uv-python",
  POETRY_CACHE_DIR: "poetry",
  CARGO_HOME: "cargo",
  GOPATH: "go",
  GOCACHE: "go-build",
  GRADLE_USER_HOME: "gradle",
  NUGET_PACKAGES: "nuget",
  COMPOSER_CACHE_DIR: "composer",
  BUNDLE_PATH: "bundler",
};

export function variablesFor(box: Box, { folders }: Managers): Record<string, string> {
  const { home, tmp } = privateFolders(box);
  const cached = (name: string): string => path.join(box.cache, name);
  const has = (name: string): boolean => statOf(path.join(box.work, name)) !== null;
  const local = path.join(homedir(), ".local");
  return {
    ...{ HOME: home, TMPDIR: tmp, ...folders },
    // Relative entries go last, or a file that the implementer wrote could stand in for its reviewer.
    PATH: [...foldersOnPath(), ...entriesOnPath().filter((entry) => !path.isAbsolute(entry))].join(":"),
    ...Object.fromEntries(Object.entries(CACHES).map(([variable, name]) => [variable, cached(name)])),
    // A package cannot be linked from one mount to another, and uv would warn of that each time.
    UV_LINK_MODE: "copy",
    pnpm_config_store_dir: cached("pnpm-store"),
    // The name up to pnpm 10, of which npm warns.
    ...((has("pnpm-lock.yaml") || has("pnpm-workspace.yaml")) && {
      npm_config_store_dir: cached("pnpm-store"),
    }),
    ...(folders.MISE_DATA_DIR && {
      MISE_GLOBAL_CONFIG_FILE: path.join(home, MISE_DEFAULTS),
      MISE_TRUSTED_CONFIG_PATHS: box.work,
    }),
    // For what `pip install --user` has put in ~/.local/bin.
    ...(entriesOf(path.join(local, "lib")).some(({ name }) => name.startsWith("python")) && {
      PYTHONUSERBASE: local,
    }),
  };
}
