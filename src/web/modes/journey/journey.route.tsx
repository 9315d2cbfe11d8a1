import type { JSX } from 'preact';
import { IDEAS } from '../../../cards/ideas.js';
import { journeyOf, loadChapters, type Chapter } from '../../data/progress/journey.js';
import { readProgress } from '../../data/progress/store.js';
import { say } from '../../platform/i18n.js';
import type { RouteProps } from '../../platform/navigation.js';
import { Loaded } from '../../play/solo/loaded.js';
import { DEAD_ENDS, Trouble } from '../../ui/screen.js';
import { ChapterCard } from './card-screen.js';
import { Drill } from './drill.js';
import { Race } from './race.js';
import { Tower } from './tower.js';
import { Tutorial } from './tutorial/tutorial.js';

/** `#/journey`, and under it `CHAPTER[/N]`, `CHAPTER/race[/ID]` and `drill/IDEA[/CARDS/N]`. */
export default function Journey({ path }: RouteProps): JSX.Element {
  return <Loaded load={loadChapters}>{(chapters) => screenFor(path.split('/'), chapters)}</Loaded>;
}

function screenFor([first, second, ...rest]: string[], chapters: readonly Chapter[]): JSX.Element {
  const unknown = <Trouble message={say(DEAD_ENDS.link)} />;
  if (!first) return <Tower chapters={chapters} />;
  if (first === 'drill') {
    const idea = IDEAS.find((name) => name === second);
    return idea ? <Drill idea={idea} picks={rest[0]} number={Number(rest[1])} /> : unknown;
  }

  const journey = journeyOf(chapters, readProgress());
  const chapter = journey.chapters.find(({ name }) => name === first);
  if (!chapter) return unknown;
  const tower = <Tower chapters={chapters} at={chapter.name} />;
  if (!second) return tower;
  if (second === 'race') return <Race chapters={chapters} name={chapter.name} id={rest[0]} />;
  const stop = Number(second) - 1;
  const card = chapter.cards[stop];
  if (!card) return unknown;
  if (!chapter.open && !chapter.stars[stop]) return tower;
  const isFirst = chapter.name === 'first-steps' && stop === 0;
  return isFirst ? <Tutorial /> : <ChapterCard {...{ chapter, stop, card }} />;
}
