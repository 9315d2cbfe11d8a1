import type { MessageDescriptor } from '@lingui/core';
import { t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import { say } from '../../platform/i18n.js';
import { Icon } from '../../ui/icon.js';

interface SectionProps {
  heading: MessageDescriptor;
  text?: MessageDescriptor;
  wide?: boolean;
  children: ComponentChildren;
}

export function Section({ heading, text, wide, children }: SectionProps): JSX.Element {
  return (
    <section class={wide ? 'panel stack across' : 'panel stack'}>
      <h2>{say(heading)}</h2>
      {text && <p>{say(text)}</p>}
      {children}
    </section>
  );
}

/** A picture with its caption, and with a tick or a cross if it is a right or a wrong example. */
export function Figure(props: {
  caption: ComponentChildren;
  right?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <figure>
      {props.children}
      {props.right !== undefined && <Stamp right={props.right} />}
      <figcaption>{props.caption}</figcaption>
    </figure>
  );
}

export function Stamp({ right }: { right: boolean }): JSX.Element {
  const name = right ? 'right' : 'wrong';
  return (
    <span
      class={`rule-stamp is-${name}`}
      role="img"
      aria-label={right ? t({ message: 'Right', context: 'example' }) : t`Wrong`}
    >
      <Icon icon={right ? 'check' : 'close'} />
    </span>
  );
}
