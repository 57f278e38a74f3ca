import { signal } from "@preact/signals";
import { lazy } from "../app/lazy.tsx";

export const isGalleryOpen = signal(false);

export function openGallery(): void {
  isGalleryOpen.value = true;
}

export const GalleryDialog = lazy(async () => (await import("./Gallery.tsx")).Gallery, {
  callsCore: false,
  onFailure(): void {
    isGalleryOpen.value = false;
  },
});
