import type { Pages } from "../server.ts";

export const plainPages: Pages = () =>
  Promise.resolve((_req, res) => {
    res.end("A page");
    return Promise.resolve();
  });
