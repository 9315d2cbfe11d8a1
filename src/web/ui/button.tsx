import type { AnchorHTMLAttributes, ButtonHTMLAttributes, JSX, Ref } from 'preact';
import { useCallback, useRef } from 'preact/hooks';
import { Icon } from './icon.js';
import { usePress, type PressEvent } from './press.js';
import { useGuard } from './second-press.js';

type Attributes = ButtonHTMLAttributes & Pick<AnchorHTMLAttributes, 'target' | 'rel'>;

interface ButtonProps extends Omit<Attributes, 'ref' | 'onClick'> {
  ref?: Ref<HTMLElement> | undefined;
  onClick?: ((event: PressEvent) => void) | undefined;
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
  /** The call button. It is never held, and a call that comes after it has gone is ignored. */
  call?: boolean;
}

/** Every button and link. It submits a form only if it is given `type="submit"`. */
export function Button(props: ButtonProps): JSX.Element {
  const { primary, round, bare, icon, label, multiTouch, instant, call, ref, ...attributes } =
    props;
  const Tag = (props.href === undefined ? 'button' : 'a') as 'button';
  const element = useRef<HTMLElement | null>(null);
  const [held, guard] = useGuard(element, call ? 'call' : instant ? 'instant' : 'plain', Tag);
  const attach = useCallback(
    (node: HTMLElement | null) => {
      element.current = node;
      if (typeof ref === 'function') ref(node);
      else if (ref) ref.current = node;
    },
    [ref],
  );
  const press = usePress(multiTouch ? props.onClick : undefined);
  const look = ['button', round && 'round', primary && 'primary', props.class];
  return (
    <Tag
      {...guard}
      type={props.href === undefined ? 'button' : undefined}
      aria-label={label}
      title={label}
      {...attributes}
      {...(multiTouch && press)}
      ref={attach}
      class={bare ? props.class : look.filter((name) => typeof name === 'string').join(' ')}
      aria-disabled={held ?? props['aria-disabled']}
    >
      {icon && <Icon icon={icon} />}
      {props.children}
    </Tag>
  );
}
