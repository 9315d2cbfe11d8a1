import { t } from '@lingui/core/macro';
import { computed, type ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { kindOf, type Halves } from '../../../rules/kumi.js';
import { Button } from '../../ui/button.js';
import { KumiPicture } from '../../ui/pictures/kumi.js';
import { Ground } from '../../ui/pictures/layout.js';
import type { Hand } from './hand.js';
import { kumiName } from './speech.js';
import './tray.css';

/** Each Kumi of the pack has a fixed place, so that hands learn where to go. */
export function Tray({ hand }: { hand: Hand }): JSX.Element {
  return (
    <div class="tray" data-tray="" role="group" aria-label={t`Your Kumi`}>
      <Ground />
      <div>
        {hand.pack.map((tints, id) => (
          <Slot key={id} {...{ hand, tints, id }} />
        ))}
      </div>
    </div>
  );
}

/** It renders only when its Kumi comes, goes or turns. The rest is written straight to the button. */
function Slot({ hand, tints, id }: { hand: Hand; tints: Halves; id: number }): JSX.Element {
  const { placed, turns, classes, pressed, disabled } = useMemo(
    () => stateOf(hand, id),
    [hand, id],
  );
  if (placed.value) return <span class="slot" />;
  return (
    <Button
      bare
      instant
      class={classes}
      data-kumi={kindOf(tints)}
      data-slot={id}
      aria-label={kumiName(tints)}
      aria-pressed={pressed}
      aria-disabled={disabled}
      style={{ '--turns': turns.value }}
    >
      <KumiPicture tints={tints} />
      {hand.keyed.value && <kbd aria-hidden="true">{id + 1}</kbd>}
    </Button>
  );
}

interface SlotState {
  readonly placed: ReadonlySignal<boolean>;
  /** For a selected Kumi, its quarter turns. */
  readonly turns: ReadonlySignal<number>;
  readonly classes: ReadonlySignal<string>;
  readonly pressed: ReadonlySignal<boolean>;
  readonly disabled: ReadonlySignal<boolean>;
}

function stateOf(hand: Hand, id: number): SlotState {
  const pressed = computed(() => hand.inHand.value === id);
  const taken = computed(() => hand.handled.value === id && hand.lifted.value !== undefined);
  // A place keeps its look while its Kumi is carried, so that the drag's first move paints nothing.
  let kept: number | undefined;
  const selected = computed(() => {
    if (!taken.value) kept = pressed.value ? hand.turnsOf(id) : undefined;
    return kept;
  });
  const classes = computed(() => {
    const turns = selected.value;
    const names = [
      'slot',
      turns !== undefined && (turns % 2 ? 'selected upright' : 'selected'),
      taken.value && 'taken',
    ];
    return names.filter(Boolean).join(' ');
  });
  return {
    placed: computed(() => hand.placed(id) !== undefined),
    turns: computed(() => selected.value ?? 0),
    classes,
    pressed,
    disabled: computed(() => !hand.enabled.value),
  };
}
