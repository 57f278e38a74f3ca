import { signal } from "@preact/signals";
import { showToast } from "./notices.ts";
import { urlTo } from "./route.ts";

/** Text that the clipboard refused, shown so that it can be copied by hand. */
export const uncopied = signal("");

/** Copies text, and says so: `what` is such as "Link". */
export async function copy(text: string, what: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    showToast(`${what} copied`);
  } catch {
    uncopied.value = text;
  }
}

/** A view sets this while Copy link should do something other than copy the address. */
export const copyLinkAction = signal<(() => void) | undefined>(undefined);

export function copyLink(): void {
  if (copyLinkAction.value) copyLinkAction.value();
  else void copy(urlTo(), "Link");
}

/** Saves a file to the user's downloads. */
export function download(name: string, content: Blob | string, type = "text/plain"): void {
  const url = URL.createObjectURL(typeof content === "string" ? new Blob([content], { type }) : content);
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
