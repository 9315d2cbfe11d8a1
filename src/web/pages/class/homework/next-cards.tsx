import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Idea } from '../../../../cards/ideas.js';
import { isWaiting } from '../../../../reports/homework.js';
import type { OpenClass } from '../../../play/classes/open.js';
import { useStep } from '../../../play/classes/use-step.js';
import { Button } from '../../../ui/button.js';
import './homework.css';
import type { ShownPupil } from './pupils.js';
import { setNextCards, withdraw } from './requests.js';
import { ideaName, whoLine } from './words.js';

interface NextCardsProps {
  opened: OpenClass;
  reload: () => Promise<void>;
  idea: Idea;
  pupils: readonly ShownPupil[];
  primary?: boolean;
}

/** Sets five cards on an idea in one press, for those of these pupils who have none waiting. */
export function NextCards({ opened, reload, idea, pupils, primary }: NextCardsProps): JSX.Element {
  const step = useStep();
  const [last, setLast] = useState<{ id: string; pupils: readonly ShownPupil[] } | 'undone' | null>(
    null,
  );
  const status = useRef<HTMLParagraphElement>(null);
  // The button that was pressed has gone.
  useLayoutEffect(() => {
    if (last) status.current?.focus();
  }, [last]);

  const name = ideaName(idea);
  const waiting = pupils.filter(({ number }) => isWaiting(opened.homework, number, idea));
  const free = pupils.filter((pupil) => !waiting.includes(pupil));
  const stands = (id: string): boolean => !opened.homework.find((one) => one.id === id)?.withdrawn;
  const done = last && last !== 'undone' && stands(last.id) ? last : null;

  const assign = async (): Promise<void> => {
    const id = await setNextCards(
      opened,
      idea,
      free.map(({ number }) => number),
    );
    await reload();
    setLast({ id, pupils: free });
  };
  const undo = async (id: string): Promise<void> => {
    await withdraw(opened.proof, id);
    await reload();
    setLast('undone');
  };
  const news = done
    ? t`Five cards on “${name}” are set for ${{ who: whoLine(done.pupils) }}.`
    : waiting.length > 0
      ? t`Homework on “${name}” is already waiting for ${{ who: whoLine(waiting) }}.`
      : last && t`The homework is withdrawn.`;

  return (
    <div class="next-cards">
      <p ref={status} role="status" tabIndex={-1}>
        {news}
      </p>
      {done ? (
        <Button
          key="undo"
          icon="undo"
          aria-busy={step.isBusy}
          onClick={() => step.run(() => undo(done.id))}
        >
          {t`Undo`}
        </Button>
      ) : (
        free.length > 0 && (
          <Button
            key="set"
            primary={primary}
            aria-busy={step.isBusy}
            onClick={() => step.run(assign)}
          >
            {waiting.length > 0
              ? t`Set five cards for ${{ who: whoLine(free) }}`
              : t`Set five cards on “${name}”`}
          </Button>
        )
      )}
      {step.faultLine}
    </div>
  );
}
