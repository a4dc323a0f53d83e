import { once } from "node:events";
import { createServer, request } from "node:http";

const BUFFER_BYTES = 4096;

/** A reverse proxy that, while `buffers` is true, passes a reply on only when it ends or has filled a buffer. */
export async function startBufferingProxy(defer, target) {
  const proxy = { url: "", buffers: true, asked: [] };
  const server = createServer((req, res) => {
    proxy.asked.push(req.url);
    const { buffers } = proxy;
    const onward = request(target + req.url, { method: req.method, headers: req.headers }, (reply) => {
      res.writeHead(reply.statusCode, reply.headers).flushHeaders();
      let held = Buffer.alloc(0);
      reply.on("data", (data) => {
        held = Buffer.concat([held, data]);
        if (buffers && held.length < BUFFER_BYTES) return;
        res.write(held);
        held = Buffer.alloc(0);
      });
      reply.on("end", () => res.end(held));
    });
    req.pipe(onward.on("error", () => res.destroy()));
    res.on("close", () => onward.destroy());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  defer(() => server.close().closeAllConnections());
  proxy.url = `http://127.0.0.1:${server.address().port}`;
  return proxy;
}
