import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { REACTIONS, type Reaction } from '../../../../protocol/room.js';
import { say } from '../../../platform/i18n.js';
import type { Visit } from '../../../play/room/visit.js';
import { Button } from '../../../ui/button.js';
import { REACTION_EMOJI, REACTION_LABELS } from '../../../ui/reactions.js';
import './reactions.css';

/** The least time between two reactions: a little more than the server demands. */
const REST = 1_200;

export function Reactions({ visit, onSent }: { visit: Visit; onSent?: () => void }): JSX.Element {
  const [resting, setResting] = useState(false);
  useEffect(() => {
    if (!resting) return;
    const timer = setTimeout(() => setResting(false), REST);
    return () => clearTimeout(timer);
  }, [resting]);
  const react = (reaction: Reaction): void => {
    if (!resting) visit.ask({ type: 'react', reaction });
    setResting(true);
    onSent?.();
  };
  return (
    <div class="room-reactions" role="group" aria-label={t`Reactions`}>
      {REACTIONS.map((reaction) => (
        <Button
          key={reaction}
          bare
          label={say(REACTION_LABELS[reaction])}
          aria-disabled={resting}
          onClick={() => react(reaction)}
        >
          {REACTION_EMOJI[reaction]}
        </Button>
      ))}
    </div>
  );
}

/** A seat's reaction, which takes the place of its face for a moment. */
export function SeatReaction({ visit, seat }: { visit: Visit; seat: number }): JSX.Element | null {
  const reaction = visit.reactions.value[seat]?.reaction;
  if (!reaction) return null;
  const label = say(REACTION_LABELS[reaction]);
  return (
    <span key={reaction} class="room-reaction" role="img" aria-label={label}>
      {REACTION_EMOJI[reaction]}
    </span>
  );
}
