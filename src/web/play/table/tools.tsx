import type { JSX } from 'preact';
import type { Hand } from '../cloth/hand.js';
import { Button } from '../../ui/button.js';
import { tableWords } from '../../ui/words.js';
import type { Sheet } from './sheets.js';

interface ToolProps {
  icon: string;
  label: string;
  /** Without it, the tool is disabled. */
  onPress: (() => void) | undefined;
  pressed?: boolean;
}

export function Tool({ icon, label, onPress, pressed }: ToolProps): JSX.Element {
  return (
    <Button
      class="tool"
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
  const t = tableWords.value;
  const when = (count: number, run: () => void): (() => void) | undefined =>
    hand.enabled.value && count > 0 ? run : undefined;
  return (
    <>
      <Tool
        icon="clear"
        label={t.clear}
        onPress={when(hand.pieces.value.length, () => hand.clear())}
      />
      <Tool icon="undo" label={t.undo} onPress={when(hand.past.value.length, () => hand.undo())} />
    </>
  );
}

export function TableTools({ open }: { open: (sheet: Sheet) => void }): JSX.Element {
  const t = tableWords.value;
  return (
    <>
      <Tool icon="menu" label={t.menu} onPress={() => open('menu')} />
      <Tool icon="mixes" label={t.mixes} onPress={() => open('mixes')} />
    </>
  );
}
