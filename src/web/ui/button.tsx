import type { AnchorHTMLAttributes, ButtonHTMLAttributes, JSX, Ref, Signalish } from 'preact';
import { Icon } from './icon.js';
import { usePress } from './press.js';

type Attributes = ButtonHTMLAttributes & Pick<AnchorHTMLAttributes, 'target'>;

interface ButtonProps extends Omit<Attributes, 'ref' | 'onClick'> {
  ref?: Ref<HTMLElement> | undefined;
  onClick?: ((event: MouseEvent) => void) | undefined;
  /** Makes it a link. */
  href?: string | undefined;
  /** The main thing to do on its screen. */
  primary?: boolean | undefined;
  /** A circle, for an icon alone. */
  round?: boolean;
  /** Without the look of a button, for a card, a tile or a link in a sentence. */
  bare?: boolean;
  /** Drawn before the children. */
  icon?: string;
  /** The name and tooltip of a button that shows no words. */
  label?: string;
  /** Works while other fingers are on the screen. Not for a form's submit button. */
  multiTouch?: boolean;
  /** Never held against a second press, for a button that is meant to be pressed in a hurry. */
  instant?: boolean;
}

/** Every button and link. It submits a form only if it is given `type="submit"`. */
export function Button(props: ButtonProps): JSX.Element {
  const { primary, round, bare, icon, label, multiTouch, instant, children, ...attributes } = props;
  const press = usePress(multiTouch ? props.onClick : undefined);
  const Tag = (props.href === undefined ? 'button' : 'a') as 'button';
  return (
    <Tag
      type={props.href === undefined ? 'button' : undefined}
      aria-label={label}
      title={label}
      data-instant={instant}
      {...(attributes as ButtonHTMLAttributes<HTMLButtonElement>)}
      {...(multiTouch && press)}
      class={classOf(props)}
    >
      {icon && <Icon icon={icon} />}
      {children}
    </Tag>
  );
}

function classOf({ bare, round, primary, class: own }: ButtonProps): Signalish<string | undefined> {
  if (bare) return own;
  return ['button', round && 'round', primary && 'primary', own].filter(Boolean).join(' ');
}
