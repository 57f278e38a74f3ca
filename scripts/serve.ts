import { serveSite } from "./static-server.ts";

const port = Number(process.env.PORT ?? 8080);
const { url } = await serveSite("dist", "/", port).catch((error: Error) => {
  console.error(`gridlab: cannot serve on port ${port} (${error.message}), so taking a free one.`);
  return serveSite("dist");
});
console.log(`Gridlab is at ${url} (Ctrl+C stops it)`);
