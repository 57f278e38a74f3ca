// Drives the system's own Firefox or WebKit, which Playwright cannot: it needs builds that it has patched.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { delimiter, join } from "node:path";
import { expect } from "@playwright/test";

export interface Engine {
  /** The driver's command, to which `--port` is added. */
  driver: string[];
  isInstalled: boolean;
  capabilities: object;
}

function onPath(name: string): string | undefined {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
}

const firefox = onPath("firefox-esr") ?? onPath("firefox");

export const ENGINES: Record<string, Engine> = {
  Firefox: {
    driver: ["geckodriver"],
    isInstalled: Boolean(firefox && onPath("geckodriver")),
    capabilities: { "moz:firefoxOptions": { binary: firefox, args: ["-headless"] } },
  },
  WebKit: {
    driver: ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1280x1024x24", "WebKitWebDriver"],
    isInstalled: Boolean(onPath("WebKitWebDriver") && onPath("xvfb-run")),
    capabilities: {},
  },
};

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Sends a command of the W3C WebDriver protocol, such as `url`, to the session. */
export type Send = <Value>(command: string, body: object) => Promise<Value>;

export async function withBrowser(
  { driver, capabilities }: Engine,
  use: (send: Send) => Promise<void>,
): Promise<void> {
  const port = await freePort();
  const [program = "", ...options] = driver;
  // In a process group of its own, so that the browser and the display end with it.
  const child = spawn(program, [...options, `--port=${port}`], { detached: true, stdio: "ignore" });
  await once(child, "spawn");

  async function request<Value>(method: string, path: string, body?: object): Promise<Value> {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, {
      method,
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(60_000),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  try {
    await expect(() => request("GET", "status")).toPass({ timeout: 30_000 });
    const { sessionId } = await request<{ sessionId: string }>("POST", "session", {
      capabilities: { alwaysMatch: { ...capabilities, timeouts: { implicit: 30_000 } } },
    });
    await use((command, body) => request("POST", `session/${sessionId}/${command}`, body));
    await request("DELETE", `session/${sessionId}`);
  } finally {
    if (child.pid && child.exitCode === null) process.kill(-child.pid);
  }
}
