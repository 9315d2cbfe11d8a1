import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { NamedCard } from './subject-picture.js';

const pictures = signal<typeof import('./subject-picture.js') | null>(null);

function loadPictures(): void {
  import('./subject-picture.js')
    .then(async (module) => {
      await module.loadBuiltInCards();
      pictures.value = module;
    })
    // A card plays just as well without its picture, and the next card asks again.
    .catch(() => undefined);
}

export interface SubjectProps {
  card: NamedCard;
  /** Moves as its subject would, for a card that has been won. */
  alive?: boolean;
}

/** A picture, 1em square, of what a built-in card shows. Any other card has none. */
export function Subject(props: SubjectProps): JSX.Element | null {
  const [loaded, { name }] = [pictures.value, props.card];
  useEffect(() => {
    if (name && !loaded) loadPictures();
  }, [name]);
  return loaded && <loaded.SubjectPicture {...props} />;
}
