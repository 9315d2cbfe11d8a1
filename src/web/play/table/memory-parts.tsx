import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { MEMORY_SHOWN } from '../../../cards/card.js';
import { announce } from '../../ui/announcer.js';
import { Button } from '../../ui/button.js';
import { cue } from '../../ui/cue.js';
import { Icon } from '../../ui/icon.js';
import { Timer } from '../../ui/timer.js';
import { keyName } from '../cloth/keys.js';
import { countdown } from './clock.js';
import './memory.css';
import { fuseOf, looking, useCardInSight, useFuse, type CardView } from './memory.js';

const LOOK_KEY = 'l';

interface MemoryPartsProps {
  view: CardView;
  /**
   * False on a screen with no cloth to lock, where a look would be free for everyone who sees it.
   */
  mayLook: boolean;
}

/** Over a Memory card: a countdown while it shows, and then the controls to look at it again. */
export function MemoryParts({ view, mayLook }: MemoryPartsProps): JSX.Element {
  const down = !useFuse(view);
  const inSight = useCardInSight(view) !== null;
  useLayoutEffect(() => {
    if (!down) return;
    announce(
      mayLook
        ? `${t`The card is face down.`} ${t`Hold L, or press “Look at the card”, to see it again.`}`
        : t`The card is face down.`,
    );
    cue('turned');
  }, [down]);
  return (
    <div class="memory">
      {down ? (
        !inSight && (
          <p aria-hidden="true">
            <Icon icon="eye" />
            {mayLook ? t`Hold to look` : t`Remember it!`}
          </p>
        )
      ) : (
        <Timer
          class="memory-fuse"
          clock={countdown(view, fuseOf(view))}
          total={MEMORY_SHOWN}
          format={String}
          label={(seconds) => t`Face down in ${seconds} s`}
        />
      )}
      {mayLook && <Looks down={down} />}
    </div>
  );
}

/** A look lasts while any finger or the key holds it. One begun early starts as the card turns. */
function Looks({ down }: { down: boolean }): JSX.Element {
  const holders = useSignal<readonly (number | string)[]>([]);
  const set = (holder: number | string, holds: boolean): void => {
    const others = holders.peek().filter((other) => other !== holder);
    holders.value = holds ? [...others, holder] : others;
  };
  const looks = down && holders.value.length > 0;
  useLayoutEffect(() => {
    looking.value = looks;
    return () => (looking.value = false);
  }, [looks]);

  useLayoutEffect(() => {
    const stop = new AbortController();
    const { signal } = stop;
    const onKeyDown = (event: KeyboardEvent): void => {
      if (keyName(event) !== LOOK_KEY || document.querySelector('dialog[open]')) return;
      if (!(event.target as Element).closest('input, select, textarea')) set(event.code, true);
    };
    addEventListener('keydown', onKeyDown, { signal });
    addEventListener('keyup', ({ code }) => set(code, false), { signal });
    // The release of a key goes to whichever window has the focus by then.
    addEventListener('blur', () => (holders.value = []), { signal });
    return () => stop.abort();
  }, []);

  const latched = holders.value.includes('button');
  return (
    <>
      <div
        class="memory-hold"
        onPointerDown={({ button, pointerId, currentTarget }) => {
          if (button !== 0) return;
          currentTarget.setPointerCapture(pointerId);
          set('button', false);
          set(pointerId, true);
        }}
        onPointerUp={({ pointerId }) => set(pointerId, false)}
        onPointerCancel={({ pointerId }) => set(pointerId, false)}
        onContextMenu={(event) => event.preventDefault()}
      />
      {/* Not everyone can hold, as with a screen reader, so here one press looks and one stops. */}
      {down && (
        <Button
          bare
          instant
          icon={latched ? 'close' : 'eye'}
          label={t`Look at the card`}
          aria-pressed={latched}
          onClick={() => set('button', !latched)}
        />
      )}
    </>
  );
}
