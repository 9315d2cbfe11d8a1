import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Card, Level } from '../../cards/card.js';
import { generateCard } from '../../cards/generate.js';
import { seededRandom } from '../../cards/random.js';
import type { SetName } from '../../rules/kumi.js';
import { freshId } from '../app/fresh.js';
import { navigate } from '../app/router.js';
import { appWords } from '../app/words.js';
import { cardRecord, STAR_TIMES } from '../progress/store.js';
import { awarded, begun, record, retried, type Award, type CardRun } from './award.js';
import { cardTitle } from './gallery.js';
import { Challenge, StarRow } from './parts.js';
import { freshRun, ghostOf } from './run.js';
import { savedRun } from './saved-runs.js';
import { cardHeadline, SoloScreen } from './solo-screen.js';
import type { SoloTable } from './solo-table.js';
import { useTable } from './use-table.js';
import { formatTime, soloWords } from './words.js';

/** A card that was only looked at does not keep its clock. */
function isSpent({ ended, trace, hinted }: CardRun): boolean {
  return ended || (trace.length === 0 && !hinted);
}

interface DeckCardProps {
  set: SetName;
  card: Card;
  /** Its place in the deck, from 1, and the deck's size. */
  number: number;
  of: number;
  /** The deck's cards are at `#/practice/PATH/N`, and its gallery at `#/GALLERY`. */
  path: string;
  gallery: string;
}

export function DeckCard({ set, card, number, of, path, gallery }: DeckCardProps): JSX.Element {
  const t = soloWords.value.practice;
  const saved = savedRun<Award | null>('practice', `${set} ${card.pattern}`);
  const table = useTable(
    { saved, settle: (run) => awarded(run, false) },
    () => begun(freshRun(set, card, null)),
    isSpent,
  );
  const next =
    number < of
      ? { label: t.next, run: () => navigate(`practice/${path}/${number + 1}`, true) }
      : { label: t.allCards, run: () => navigate(gallery) };
  return <Practice table={table} name={cardTitle(card, number)} next={next} gallery={gallery} />;
}

export function FreshCards({ set, level }: { set: SetName; level: Level | 'mixed' }): JSX.Element {
  const t = soloWords.value.practice;
  const deal = (round: number): CardRun =>
    begun(freshRun(set, generateCard(set, level, seededRandom(freshId())), null, round));
  const saved = savedRun<Award | null>('practice', `${set} ${level}`);
  const table = useTable({ saved, settle: (run) => awarded(run, true) }, () => deal(1), isSpent);
  const next = { label: t.next, run: () => table.change(({ round }) => deal(round + 1)) };
  return <Practice table={table} name={t.fresh} next={next} gallery="practice" />;
}

interface PracticeProps {
  table: SoloTable<Award | null>;
  name: string;
  next: { label: string; run: () => void };
  gallery: string;
}

function Practice({ table, name, next, gallery }: PracticeProps): JSX.Element {
  const [t, app] = [soloWords.value, appWords.value];
  const { run } = table;
  const best = useMemo(() => cardRecord(run.set, run.card.pattern), [run.round, run.notes]);
  const afterRound = (
    <>
      <Challenge ghost={ghostOf(run)} />
      <button class="button" onClick={() => table.change((last) => begun(retried(last)))}>
        {t.again}
      </button>
      {next.label !== t.practice.allCards && (
        <button class="button" onClick={() => navigate(gallery)}>
          {t.practice.allCards}
        </button>
      )}
    </>
  );
  const restart = (event: Event): void => {
    (event.target as Element).closest('dialog')?.close();
    table.change((last) => {
      record(last, true);
      return begun({ ...retried(last), hinted: last.hinted });
    });
  };
  return (
    <SoloScreen
      table={table}
      title={`${app.modes.practice} · ${name}`}
      hints
      headline={cardHeadline(run)}
      afterRound={afterRound}
      next={next}
      menu={
        !run.ended && (
          <button class="button" onClick={restart}>
            {t.practice.restart}
          </button>
        )
      }
      onLeave={() => navigate(gallery)}
    >
      <StarRow stars={run.notes?.stars ?? best?.stars ?? 0} />
      <p>
        <b>{app.levels[run.card.level]}</b>
        {typeof best?.time === 'number' && ` · ${t.best(formatTime(best.time))}`}
      </p>
      <p class="quiet">
        {run.hinted
          ? t.noRecord
          : t.practice.threeStars(formatTime(STAR_TIMES[run.set][run.card.level], 0))}
      </p>
    </SoloScreen>
  );
}
