import { msg } from '@lingui/core/macro';
import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Shortcut } from '../../data/shortcuts.js';
import { say } from '../../platform/i18n.js';
import { prefersStillness } from '../../platform/motion.js';
import { readAloud } from '../aloud/read-aloud.js';
import type { Hand } from '../cloth/hand.js';
import { FILMS, type Film } from './films.js';
import { GesturePicture } from './gesture-picture.js';
import { placeOfShortcut } from './place.js';

const SENTENCES = {
  hold: msg`Quicker: hold a Kumi on the line, and it turns.`,
  strokes: msg`Quicker: tap one Kumi, then swipe, swipe, swipe!`,
  next: msg`Swipe to lay the next Kumi. Tap an empty square to put it back.`,
};

/** How long each moment of a film lasts, in milliseconds. */
const MOMENT = 550;
/** After so many plays, a film rests on its still picture. */
const PLAYS = 4;

interface ShortcutTipProps {
  shortcut: Shortcut;
  hand: Hand;
  /** Others are building on this screen, so it is still and silent. */
  shared: boolean;
}

/** It is about pointers, so screen readers are told nothing of it. */
export function ShortcutTip({ shortcut, hand, shared }: ShortcutTipProps): JSX.Element {
  const place = useMemo(() => computed(() => placeOfShortcut(hand)), [hand]);
  const sentence = say(SENTENCES[shortcut]);
  useLayoutEffect(() => (shared ? undefined : readAloud(sentence)), []);
  const film = FILMS[shortcut];
  return (
    <div class="first-tip shortcut" style={place} aria-hidden="true">
      <p data-tip={shortcut}>
        {shared || prefersStillness() ? (
          <GesturePicture {...film.still} />
        ) : (
          <Playing film={film} hand={hand} />
        )}
        {sentence}
      </p>
    </div>
  );
}

/** It waits while the player's own finger is at work. */
function Playing({ film: { moments, still }, hand }: { film: Film; hand: Hand }): JSX.Element {
  const [count, setCount] = useState(0);
  const over = count >= PLAYS * moments.length;
  useLayoutEffect(() => {
    if (over) return undefined;
    const timer = setInterval(() => {
      if (!hand.pressed.peek()) setCount((n) => n + 1);
    }, MOMENT);
    return () => clearInterval(timer);
  }, [over]);
  const play = Math.floor(count / moments.length);
  return <GesturePicture key={play} {...((!over && moments[count % moments.length]) || still)} />;
}
