import { _lessons } from "gridlab";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { amend, route } from "../app/route.ts";

export const LESSONS_ID = "step-lessons";

/** What to notice, while the address names a lesson. */
export function LessonNotice(): JSX.Element | null {
  const { lesson: name, ...extra } = route.value.extra;
  const lesson = useMemo(() => _lessons().find((lesson) => lesson.name === name), [name]);
  if (!lesson) return null;
  return (
    <div class="step-lesson">
      <p>
        <a href={`#${lesson.link}`}>{lesson.title}.</a> {lesson.notice}
      </p>
      <button type="button" class="quiet" onClick={() => amend({ extra })}>
        Close
      </button>
    </div>
  );
}

export function Lessons(): JSX.Element {
  const lessons = useMemo(_lessons, []);
  return (
    <section class="step-lessons" aria-labelledby={LESSONS_ID}>
      <h3 id={LESSONS_ID} tabIndex={-1}>
        Lessons
      </h3>
      <ul>
        {lessons.map(({ name, title, notice, link }) => (
          <li key={name}>
            <a href={`#${link}`} onClick={() => scrollTo(0, 0)}>
              {title}
            </a>
            <p class="note">{notice}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}
