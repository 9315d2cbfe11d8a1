import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { presentId } from '../../data/players/players.js';
import { navigate, type RouteProps } from '../../platform/navigation.js';
import { isToDo, schoolbagOf } from '../../play/homework/work.js';
import { CardScreen, routeAfter } from './card-screen.js';
import { Overview } from './overview.js';

/** `#/homework` is the pupil's own page, and `#/homework/CLASS/ID/N` a card at the table. */
export default function Homework({ path }: RouteProps): JSX.Element | null {
  return path ? <AtTable path={path} /> : <Overview />;
}

/** A card that has had its try gives way to the next. */
function AtTable({ path }: RouteProps): JSX.Element | null {
  // Read once: the card stays on show after its end, whatever the inbox then holds.
  const [{ work, card }] = useState(() => {
    const [classId, id, number] = path.split('/');
    const all = schoolbagOf(presentId.peek()).work;
    const work = all.find((one) => one.class === classId && one.id === id);
    return {
      work,
      card: work?.cards.filter(isToDo).find((one) => one.index + 1 === Number(number)),
    };
  });
  useLayoutEffect(() => {
    if (!card) navigate(routeAfter(work), true);
  }, []);
  return work && card ? <CardScreen work={work} card={card} /> : null;
}
