import type { ComponentChildren, JSX } from 'preact';

interface IntroProps {
  /** An emoji or a face. */
  sign: ComponentChildren;
  heading: string;
  children: ComponentChildren;
}

/** Lies on the cloth until the card is turned over, and says what is to come. */
export function Intro({ sign, heading, children }: IntroProps): JSX.Element {
  return (
    <div class="cloth-note solo-intro">
      <div>
        <span aria-hidden="true">{sign}</span>
        <h2>{heading}</h2>
        {children}
      </div>
    </div>
  );
}
