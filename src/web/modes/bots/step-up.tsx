import { msg, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { settled } from '../../../cards/deal.js';
import { rungAbove, wonByAStreet } from '../../../match/step-up.js';
import { say } from '../../platform/i18n.js';
import { navigate } from '../../platform/navigation.js';
import { slot } from '../../platform/storage.js';
import { keepLatestLaps } from '../../play/local/pace.js';
import { chooseBots, type Plan } from '../../play/local/plan.js';
import { rematch, type LocalMatch } from '../../play/local/use-local-match.js';
import type { RoundAction } from '../../play/table/action.js';
import { Button } from '../../ui/button.js';

const HARDER = {
  medium: msg`Next: medium cards`,
  hard: msg`Next: hard cards`,
  expert: msg`Next: Expert cards`,
};

/** `kumi.bot-choices.offer`, format 1: the last main offer, and the seed of the match that led to it. */
const offered = slot<{ readonly rung: string; readonly seed: string }>('bot-choices.offer', 1);

function labelFor(rung: keyof typeof HARDER | null, isFaster: boolean): string {
  if (!rung) return t`Next: a faster rival`;
  if (!isFaster) return say(HARDER[rung]);
  return rung === 'expert' ? t`Expert cards, fast rival` : t`Tougher cards and rival`;
}

interface StepUpProps {
  match: LocalMatch;
  /** Gets what is to take the place of Rematch on the main button, and `undefined` after. */
  onOffer: (action: RoundAction | undefined) => void;
}

/**
 * After a win: the next rung while there is one, and then the journey. A win by a street also brings
 * a rival of the pace just shown. That is the main offer once for each rung, so that it never nags.
 */
export function StepUp({ match, onOffer }: StepUpProps): JSX.Element {
  const plan = match.notes;
  const { seed } = match.match;
  const higher = rungAbove(settled(plan));
  const rung = higher && ('level' in higher ? higher.level : 'expert');
  const cardsWon = useMemo(() => wonByAStreet(match.match, 1), [seed]);
  const offer = { rung: rung ?? 'none', seed };
  const isMain = useMemo(() => {
    const last = offered.read();
    return cardsWon !== null && (last?.rung !== offer.rung || last.seed === seed);
  }, [seed]);

  function stepUp(): void {
    if (cardsWon !== null) keepLatestLaps(cardsWon);
    const change = { ...higher, ...(cardsWon !== null && { ownPace: true }) };
    chooseBots(change);
    void rematch(match, settled<Plan>({ ...plan, ...change }));
  }

  const label = labelFor(rung, cardsWon !== null);
  useLayoutEffect(() => {
    if (!isMain) return;
    offered.write(offer);
    onOffer({ kind: 'other', icon: 'up', label, run: stepUp });
    return () => onOffer(undefined);
  }, [seed, label]);

  if (isMain)
    return (
      <Button
        class="rematch"
        icon="undo"
        onClick={() => void rematch(match, plan)}
      >{t`Rematch`}</Button>
    );
  if (!rung && cardsWon === null)
    return <Button icon="up" onClick={() => navigate('journey')}>{t`Next: the journey`}</Button>;
  return (
    <Button icon="up" onClick={stepUp}>
      {label}
    </Button>
  );
}
