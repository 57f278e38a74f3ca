// The places of the Learn view: the course, a lesson, or a page of the manual.

import { _readLink, _writeLink } from "gridlab/shell";
import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { hrefTo, route } from "../app/route.ts";

export const CONTENTS = "contents";

export const courseHref = (): string => hrefTo({ extra: {} });
export const lessonHref = (lesson: string): string => hrefTo({ extra: { lesson } });
export const manualHref = (manual: string, section?: string): string =>
  hrefTo({ extra: section ? { manual, section } : { manual } });

/** The present place without the sender's problem, which would replace the reader's own. */
export function sharedUrl(): string {
  const link = _writeLink({ ..._readLink("view=learn"), extra: route.value.extra });
  return new URL(`#${link}`, location.href).href;
}

/** For a place's heading. On arrival the page starts at its top, and the keyboard with it. */
export function useArrival(title: string): RefObject<HTMLHeadingElement | null> {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    scrollTo(0, 0);
    // Whoever came by the header's tabs keeps their place there.
    if (!document.activeElement?.closest("header")) heading.current?.focus({ preventScroll: true });
  }, [title]);
  return heading;
}
