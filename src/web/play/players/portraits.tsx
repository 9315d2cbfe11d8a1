import type { ComponentChildren, JSX } from 'preact';
import { Button } from '../../ui/button.js';
import { Icon } from '../../ui/icon.js';
import './portraits.css';

export const PLUS = 'M12 5v14M5 12h14';
export const PENCIL = 'M4 20l1-4.5L16 4.5l3.5 3.5-11 11zM13.5 7l3.5 3.5';

/** Each item holds a `Button` of the class `portrait-button`, around an upright `PlayerTile`. */
export function Portraits({ children }: { children: ComponentChildren }): JSX.Element {
  return <ul class="portraits">{children}</ul>;
}

export function VacantPortrait(props: { label: string; onClick: () => void }): JSX.Element {
  return (
    <li>
      <Button bare class="portrait-button vacant" onClick={props.onClick}>
        <Icon icon={PLUS} />
        {props.label}
      </Button>
    </li>
  );
}
