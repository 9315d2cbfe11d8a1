import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { nextTask } from '../../platform/next-task.js';

/** Draws its children in a task of their own. All at once, a verdict would stall a slow phone. */
export function Later({ children }: { children: ComponentChildren }): JSX.Element {
  const [due, setDue] = useState(false);
  useLayoutEffect(() => void nextTask().then(() => setDue(true)), []);
  return <>{due && children}</>;
}
