/** The progress of something that the user started, and how it is shown. */

import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";

export interface Task<T> {
  busy?: true;
  value?: T;
  error?: string;
}

/** Only the latest run counts, whichever ends last. */
export function useTask<T>(): [Task<T>, (work: Promise<T>) => void] {
  const [task, setTask] = useState<Task<T>>({});
  const latest = useRef<Promise<T> | null>(null);

  async function run(work: Promise<T>) {
    latest.current = work;
    setTask({ busy: true });
    const ended = await work.then(
      (value) => ({ value }),
      (error: Error) => ({ error: error.message }),
    );
    if (latest.current === work) setTask(ended);
  }

  return [task, run];
}

interface Props<T> {
  task: Task<T>;
  busy: string;
  children: (value: T) => ComponentChildren;
}

export function Outcome<T>({ task, busy, children }: Props<T>) {
  return (
    <div role="status">
      {task.busy && <p class="quiet">{busy}</p>}
      {task.error && <p class="fault">{task.error}</p>}
      {task.value !== undefined && children(task.value)}
    </div>
  );
}
