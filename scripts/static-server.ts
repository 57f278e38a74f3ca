// Serves a built site on this machine, as a static host would.

import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";

export interface Site {
  url: string;
  server: Server;
}

/** `path` starts and ends with a slash. Port 0 takes any free one. */
export function serveSite(folder: string, path = "/", port = 0): Promise<Site> {
  const files = sirv(folder, { dev: true, etag: true });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(path)) return void response.writeHead(404).end();
    request.url = request.url.slice(path.length - 1);
    files(request, response);
  });
  return new Promise((resolve, reject) => {
    server.once("error", reject).listen(port, "127.0.0.1", () => {
      resolve({ url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`, server });
    });
  });
}
