import "./course.css";
import { _lessons, type CourseLesson } from "gridlab";
import type { JSX } from "preact";
import { Alert } from "../ui/Field.tsx";
import { CONTENTS, lessonHref, manualHref, useArrival } from "./places.ts";
import { answeredIn, isAnswered, predictionsIn } from "./progress.ts";

function Standing({ lesson }: { lesson: CourseLesson }): JSX.Element | null {
  if (isAnswered(lesson)) return <span class="learn-standing done">✓ Answered</span>;
  if (answeredIn(lesson) === 0) return null;
  return (
    <span class="learn-standing">
      {answeredIn(lesson)} of {predictionsIn(lesson)} answered
    </span>
  );
}

function LargerSearches(): JSX.Element {
  return (
    <section class="learn-larger" aria-labelledby="learn-larger">
      <h3 id="learn-larger">The same ideas in larger searches</h3>
      <p class="note">Each opens its own puzzle in Step, at the moment that shows it.</p>
      <ul>
        {_lessons().map(({ name, title, link }) => (
          <li key={name}>
            <a href={`#${link}`}>{title}</a>
          </li>
        ))}
      </ul>
    </section>
  );
}

interface Props {
  lessons: CourseLesson[];
  /** A name in the address that no lesson has. */
  unknown: string | undefined;
}

/** The course at a glance. */
export function Course({ lessons, unknown }: Props): JSX.Element {
  const next = lessons.find((lesson) => !isAnswered(lesson));
  const hasBegun = lessons.some((lesson) => answeredIn(lesson) > 0);
  return (
    <article class="learn learn-course">
      <Alert
        message={unknown ? `There is no lesson called “${unknown.slice(0, 40)}”. Here are all of them.` : ""}
      />
      <h2 ref={useArrival("course")} tabIndex={-1}>
        Constraint satisfaction in {lessons.length} lessons
      </h2>
      <p class="learn-lead">Each stops a real search, and asks you to predict what comes next.</p>
      <div class="row">
        {next && (
          <a class="button primary" href={lessonHref(next.name)}>
            {hasBegun ? "Go on with" : "Start with"} lesson {lessons.indexOf(next) + 1}
          </a>
        )}
        <a href={manualHref(CONTENTS)}>Read the manual</a>
      </div>
      <ol class="learn-lessons" aria-label="Lessons">
        {lessons.map((lesson) => (
          <li key={lesson.name}>
            <div>
              <a href={lessonHref(lesson.name)}>{lesson.title}</a>
              <Standing lesson={lesson} />
            </div>
            <p class="note">{lesson.summary}</p>
          </li>
        ))}
      </ol>
      <LargerSearches />
    </article>
  );
}
