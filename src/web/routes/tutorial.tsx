import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { appWords } from '../app/words.js';
import { usePlayer } from '../table/player.js';
import { TableScreen } from '../table/table-screen.js';
import { Coach } from '../tutorial/coach.js';
import { Course } from '../tutorial/course.js';
import { Demonstration, Target } from '../tutorial/demonstration.js';
import { Ending } from '../tutorial/ending.js';
import '../tutorial/tutorial.css';

export default function Tutorial(): JSX.Element {
  const [course, setCourse] = useState(() => new Course());
  const end = course.end.value;
  if (!end) return <Lessons course={course} />;
  return <Ending won={end === 'won'} onReplay={() => setCourse(new Course())} />;
}

function Lessons({ course }: { course: Course }): JSX.Element {
  const player = usePlayer(course);
  const { hand } = player;
  useLayoutEffect(() => course.follow(hand), [course, hand]);
  const step = course.step.value;
  const busy = hand.grip.value !== null || course.astray.value;
  return (
    <>
      <TableScreen
        player={player}
        title={appWords.value.modes.tutorial}
        side={<Coach course={course} />}
        overCloth={<Target step={step} />}
      />
      {!busy && <Demonstration key={course.place.value} step={step} />}
    </>
  );
}
