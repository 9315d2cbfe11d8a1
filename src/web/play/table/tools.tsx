import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { formatLayout } from '../../../rules/layout.js';
import type { Hand } from '../cloth/hand.js';
import { Button } from '../../ui/button.js';
import type { Sheet } from './table-keys.js';

interface ToolProps {
  icon: string;
  label: string;
  /** Without it, the tool is disabled. */
  onPress: (() => void) | undefined;
  pressed?: boolean;
  /** It is the thing to press next. */
  inviting?: boolean;
}

export function Tool({ icon, label, onPress, pressed, inviting }: ToolProps): JSX.Element {
  return (
    <Button
      class={inviting ? 'tool inviting' : 'tool'}
      icon={icon}
      disabled={!onPress}
      aria-pressed={pressed}
      multiTouch
      onClick={onPress}
    >
      <span>{label}</span>
    </Button>
  );
}

export function HandTools({ hand }: { hand: Hand }): JSX.Element {
  const when = (useful: boolean, run: () => void): (() => void) | undefined =>
    hand.enabled.value && useful ? run : undefined;
  return (
    <>
      <Tool
        icon="clear"
        label={t`Clear`}
        onPress={when(hand.layout.value !== formatLayout(hand.headStart), () => hand.clear())}
      />
      <Tool
        icon="undo"
        label={t({ message: 'Undo', context: 'small button' })}
        onPress={when(hand.past.value.length > 0, () => hand.undo())}
      />
    </>
  );
}

export function TableTools({ open }: { open: (sheet: Sheet) => void }): JSX.Element {
  return (
    <>
      <Tool icon="menu" label={t`Menu`} onPress={() => open('menu')} />
      <Tool icon="mixes" label={t`Mixes`} onPress={() => open('mixes')} />
    </>
  );
}
