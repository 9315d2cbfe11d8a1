import { useLayoutEffect, useState } from 'preact/hooks';
import { freshId } from '../app/fresh.js';
import { navigate } from '../app/router.js';
import { deal, LocalMatch } from './local-match.js';
import type { Plan } from './plan.js';
import { saveSlot } from './saves.js';

/** Deals a match and goes to the screen that plays it. */
export async function startLocalMatch(route: string, plan: Plan, replace = false): Promise<void> {
  const id = freshId();
  saveSlot(id).write(await deal(plan));
  navigate(`${route}/${id}`, replace);
}

/** The saved match that a link names, running while the screen is on show. */
export function useLocalMatch(route: string, id: string): LocalMatch | null {
  const [match] = useState(() => {
    const save = saveSlot(id).read();
    return save ? new LocalMatch(route, id, save) : null;
  });
  useLayoutEffect(() => match?.play(), [match]);
  return match;
}
