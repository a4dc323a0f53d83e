// eslint-disable-next-line import-x/no-relative-packages -- the release has one version, the root's
import manifest from "../../../../package.json" with { type: "json" };

export const release = {
  version: manifest.version,
  description: manifest.description,
  oldestNode: manifest.engines.node.replace(">=", ""),
};
