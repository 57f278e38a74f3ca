import "./learn.css";
import { _course } from "gridlab";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { lazy } from "../app/lazy.tsx";
import { route } from "../app/route.ts";
import { useLink } from "../app/share.ts";
import { Course } from "./Course.tsx";
import { Lesson } from "./Lesson.tsx";
import { sharedUrl } from "./places.ts";

const Manual = lazy(async () => (await import("./Manual.tsx")).Manual, { callsCore: false });

export function LearnView(): JSX.Element {
  useLink(() => ({ url: sharedUrl() }));
  const lessons = useMemo(_course, []);
  const { lesson: name, manual, section } = route.value.extra;
  if (manual) return <Manual name={manual} section={section} />;
  const lesson = lessons.find((lesson) => lesson.name === name?.toLowerCase());
  if (lesson) return <Lesson key={lesson.name} lesson={lesson} lessons={lessons} />;
  return <Course lessons={lessons} unknown={name} />;
}
