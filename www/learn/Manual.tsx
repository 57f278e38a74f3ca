import "./manual.css";
import pages, { type ManualPage } from "gridlab-manual";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Alert } from "../ui/Field.tsx";
import { CONTENTS, courseHref, manualHref, useArrival } from "./places.ts";

function Contents({ asked }: { asked: string }): JSX.Element {
  // Pages that share a line of the README share one here.
  const lines: ManualPage[][] = [];
  for (const page of pages) {
    const line = lines.at(-1);
    if (page.topic && line?.[0]?.topic === page.topic) line.push(page);
    else lines.push([page]);
  }
  return (
    <article class="learn">
      <Alert message={asked === CONTENTS ? "" : `The manual has no page called “${asked.slice(0, 40)}”.`} />
      <p class="learn-trail">
        <a href={courseHref()}>Lessons</a>
      </p>
      <h2 ref={useArrival(CONTENTS)} tabIndex={-1}>
        The manual
      </h2>
      <ul class="manual-contents">
        {lines.map((line) => (
          <li key={line[0]?.name}>
            {line.map(({ name, title }) => (
              <a key={name} href={manualHref(name)}>
                {title}
              </a>
            ))}
            <p class="note">{line[0]?.topic}</p>
          </li>
        ))}
      </ul>
    </article>
  );
}

function reach(section: string | undefined): void {
  const heading = document.getElementById(`manual-${section}`);
  heading?.scrollIntoView();
  heading?.focus();
}

function Page({ page, section }: { page: ManualPage; section: string | undefined }): JSX.Element {
  const text = useRef<HTMLDivElement>(null);
  const heading = useArrival(`${page.name} ${section}`);
  // An address also holds the reader's problem, so it cannot be written when the site is built.
  useLayoutEffect(() => {
    for (const link of text.current?.querySelectorAll<HTMLAnchorElement>("a[data-page]") ?? []) {
      link.href = manualHref(link.dataset.page ?? CONTENTS, link.dataset.section);
    }
  });
  useEffect(() => reach(section), [section]);
  return (
    <article class="learn manual">
      <p class="learn-trail">
        <a href={courseHref()}>Lessons</a>
        <a href={manualHref(CONTENTS)}>The manual</a>
      </p>
      <h2 ref={heading} tabIndex={-1}>
        {page.title}
      </h2>
      {page.sections.length > 2 && (
        <nav class="manual-sections" aria-label="On this page">
          {page.sections.map(({ name, title }) => (
            <a key={name} href={manualHref(page.name, name)} onClick={() => name === section && reach(name)}>
              {title}
            </a>
          ))}
        </nav>
      )}
      {/* The HTML is made from the project's own docs when the site is built. */}
      <div ref={text} class="manual-text" dangerouslySetInnerHTML={{ __html: page.html }} />
    </article>
  );
}

export function Manual({ name, section }: { name: string; section: string | undefined }): JSX.Element {
  const page = pages.find((page) => page.name === name.toLowerCase().replace(/\.md$/, ""));
  return page ? <Page key={page.name} page={page} section={section} /> : <Contents asked={name} />;
}
