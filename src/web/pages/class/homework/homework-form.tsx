import { t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Idea } from '../../../../cards/ideas.js';
import { CLASS_LIMITS } from '../../../../protocol/class.js';
import { fileDate, lineOf } from '../../../platform/format.js';
import { freshId } from '../../../platform/fresh.js';
import { askClass } from '../../../play/classes/api.js';
import { byNumber, type OpenClass } from '../../../play/classes/open.js';
import { useStep } from '../../../play/classes/use-step.js';
import { classTitle } from '../../../play/classes/words.js';
import { MoreFold } from '../../../play/set-up/more-fold.js';
import { announce } from '../../../ui/announcer.js';
import { Button } from '../../../ui/button.js';
import { Page } from '../../../ui/page.js';
import { Emblem } from '../../../ui/pictures/emblem.js';
import { useCardChoice } from './card-choice.js';
import { dealHomework, type Dealt, type Source } from './deal.js';
import { dueOn } from './due.js';
import './homework.css';
import { usePupils } from './pupils.js';
import { withdraw } from './requests.js';
import { returnToClass } from './return.js';
import { WhoField } from './who-field.js';
import { cardsLine, pupilsLine } from './words.js';

interface HomeworkFormProps {
  opened: OpenClass;
  reload: () => Promise<void>;
  /** The lesson that the teacher has come from. */
  idea: Idea | undefined;
  notice: ComponentChildren;
}

export function HomeworkForm({ opened, reload, idea, notice }: HomeworkFormProps): JSX.Element {
  const { proof } = opened;
  const pupils = usePupils(opened);
  const choice = useCardChoice(idea);
  const deal = useDeal(proof, choice.source, choice.count);
  const [chosen, choose] = useState<readonly number[] | null>(null);
  const [date, setDate] = useState('');
  const [mistake, setMistake] = useState<'date' | 'pupils' | 'deck' | null>(null);
  const dateField = useRef<HTMLInputElement>(null);
  const dateId = useId();
  const sent = useRef<{ id: string; text: string } | null>(null);
  const step = useStep();
  const numbers = pupils.map(({ number }) => number).filter((number) => chosen?.includes(number));
  const audience = chosen ? numbers.length : pupils.length;
  const lastDate = fileDate(opened.keptUntil);
  useLayoutEffect(() => setMistake(null), [date, chosen, choice.source]);

  async function assign(): Promise<void> {
    const request = {
      ...(await deal.cards()),
      due: date ? dueOn(date) : null,
      ...(chosen && { pupils: byNumber(numbers) }),
    };
    const text = JSON.stringify(request);
    // An earlier try may have arrived though its answer did not. The same one is set only once.
    if (sent.current && sent.current.text !== text) await withdraw(proof, sent.current.id);
    if (sent.current?.text !== text) sent.current = { id: freshId(), text };
    await askClass('assign', { proof, id: sent.current.id, ...request });
    await reload();
    announce(t`The homework is set.`);
    // The teacher may have left meanwhile.
    if (location.hash.startsWith(`#/class/${opened.id}/homework`)) returnToClass(opened.id);
  }

  function submit(event: Event): void {
    event.preventDefault();
    const isOff =
      date !== '' && (date < fileDate() || date > lastDate || date.length > lastDate.length);
    if (isOff || dateField.current?.validity.badInput) {
      setMistake('date');
      dateField.current?.focus();
    } else if (audience === 0) setMistake('pupils');
    else if (choice.count < CLASS_LIMITS.cards.min) setMistake('deck');
    else step.run(assign);
  }

  const summary = lineOf([
    cardsLine(choice.count),
    chosen ? pupilsLine(audience) : t`Everyone`,
    ...choice.words,
  ]);
  return (
    <Page title={t`Set homework`} back={`#/class/${opened.id}`} wide class="homework-form">
      {notice}
      <form noValidate onSubmit={submit}>
        <div class="panel stack">
          {choice.main}
          <div class="homework-cards" aria-hidden="true">
            {Array.from({ length: choice.count }, (_, i) => {
              const card = deal.shown?.cards[i];
              return card ? <Emblem key={i} pattern={card.pattern} marked /> : <span key={i} />;
            })}
          </div>
        </div>
        <div class="panel stack">
          <h2>
            <bdi translate={false}>{classTitle(opened)}</bdi>
          </h2>
          <div class="homework-field">
            <label for={dateId}>{t`Due date`}</label>
            <div>
              <input
                ref={dateField}
                id={dateId}
                class="field"
                type="date"
                min={fileDate()}
                max={lastDate}
                value={date}
                aria-invalid={mistake === 'date'}
                aria-describedby={`${dateId}-note`}
                onInput={({ currentTarget }) => setDate(currentTarget.value)}
              />
              {date && (
                <Button round icon="close" label={t`No due date`} onClick={() => setDate('')} />
              )}
            </div>
            <small id={`${dateId}-note`} class="quiet">
              {date
                ? t`Late work still counts, and is marked.`
                : t`Leave it empty for no due date.`}
            </small>
          </div>
          <MoreFold line={summary}>
            <div class="stack">{choice.folded}</div>
            <WhoField pupils={pupils} chosen={chosen} onChange={choose} />
          </MoreFold>
        </div>
        <div class="homework-submit">
          {mistake && (
            <p class="class-fault" role="alert">
              {mistake === 'date' && t`Choose a whole date, from today to a year ahead.`}
              {mistake === 'pupils' && t`Choose at least one pupil.`}
              {mistake === 'deck' &&
                t`Homework takes at least ${{ cards: CLASS_LIMITS.cards.min }} cards. Choose a larger deck.`}
            </p>
          )}
          {step.faultLine}
          <Button primary type="submit" aria-busy={step.isBusy}>{t`Assign`}</Button>
        </div>
      </form>
    </Page>
  );
}

/** Deals as soon as the choice is made, so that the cards on show are those that will be set. */
function useDeal(
  proof: string,
  source: Source,
  count: number,
): { shown: Dealt | null; cards: () => Promise<Dealt> } {
  const [shown, show] = useState<{ dealt: Dealt; by: unknown } | null>(null);
  const earlier = useMemo(() => once(() => askClass('homework', { proof })), [proof]);
  const cards = useMemo(() => {
    const by = once(async () => {
      const dealt = await dealHomework(source, count, (await earlier()).met, Math.random);
      if (latest.current === by) show({ dealt, by });
      return dealt;
    });
    return by;
  }, [earlier, source, count]);
  const latest = useRef(cards);
  latest.current = cards;
  // A fault here is met again, and told, when "Assign" is pressed.
  useLayoutEffect(() => void cards().catch(() => null), [cards]);
  return { shown: shown?.by === cards ? shown.dealt : null, cards };
}

/** Does the work at the first call, and again only after it has failed. */
function once<T>(work: () => Promise<T>): () => Promise<T> {
  let result: Promise<T> | undefined;
  return () =>
    (result ??= work().catch((error: unknown) => {
      result = undefined;
      throw error;
    }));
}
