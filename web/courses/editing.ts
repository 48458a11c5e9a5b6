import { useEffect, useRef, useState } from "preact/hooks";
import type { CourseChange, CourseResource } from "../../src/server/contract/courses.ts";
import { patch, remove } from "../api/client.ts";
import { useAction } from "../state/action.ts";

export type CourseExport = CourseResource["exports"][number];

export interface Editing {
  readonly course: CourseResource;
  readonly reload: () => void;
}

export async function change({ course, reload }: Editing, changes: CourseChange): Promise<void> {
  await patch(`/courses/${course.id}`, changes).finally(reload);
}

export function removeFile({ course, reload }: Editing, file: string): Promise<void> {
  return remove(`/courses/${course.id}/files/${file}`).finally(reload);
}

interface Order {
  readonly exports: readonly CourseExport[];
  readonly error?: Error;
  readonly save: (exports: readonly CourseExport[]) => void;
}

/** A change shows at once and is saved in its turn, so that a quick second click builds on the first. */
export function useOrder(editing: Editing): Order {
  const { busy, error, run } = useAction();
  const [draft, setDraft] = useState<readonly CourseExport[] | undefined>(undefined);
  const saving = useRef(Promise.resolve());
  useEffect(() => {
    if (!busy) setDraft(undefined);
  }, [editing.course]);
  const save = (order: readonly CourseExport[]): void => {
    const earlier = saving.current;
    const exports = order.map(({ id, trusted, joined }) => ({ id, trusted, joined }));
    setDraft(order);
    saving.current = run(() => earlier.then(() => change(editing, { exports })));
  };
  return { exports: draft ?? editing.course.exports, error, save };
}
