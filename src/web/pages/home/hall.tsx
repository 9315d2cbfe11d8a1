import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import { say } from '../../platform/i18n.js';
import { Button } from '../../ui/button.js';
import { Page } from '../../ui/page.js';
import { Emblem } from '../../ui/pictures/emblem.js';
import { ROUTE_EMBLEMS } from '../../ui/route-emblems.js';
import { ROUTE_LABELS } from '../../ui/route-labels.js';
import { Door, type DoorProps } from './door.js';
import './hall.css';

interface Sign {
  about: MessageDescriptor;
  /** Something to read or use, not a way to play. */
  page?: true;
  primary?: true;
}

const SIGNS = {
  journey: { primary: true, about: msg`Learn it all, and light the tower’s windows` },
  practice: { about: msg`Fill your album, with hints if you like` },
  sprint: { about: msg`How many cards in three minutes?` },
  together: { about: msg`Share a tablet, or take turns` },
  party: { about: msg`A class or a big family, up to 100` },
  lessons: { about: msg`Nine ideas, each ready to teach`, page: true },
  reports: { about: msg`Who needs help with what`, page: true },
  dealer: { about: msg`Big cards, for real pieces or a class`, page: true },
  print: { about: msg`Cards and Kumi for a real table`, page: true },
  privacy: { about: msg`What is stored, and who can see it`, page: true },
  rules: { about: msg`How to play, and what is allowed`, page: true },
  workshop: { about: msg`Make your own cards and decks`, page: true },
  progress: { about: msg`Times, wins, and a file to keep them in`, page: true },
} satisfies Record<string, Sign>;

type Place = keyof typeof SIGNS;

interface HallProps {
  title: string;
  places: readonly Place[];
  /** Above the doors. */
  before?: ComponentChildren;
  /** A door that comes before those of `places`. */
  first?: ComponentChildren;
  /** Doors that follow those of `places`. */
  children?: ComponentChildren;
  /** Under the doors. */
  after?: ComponentChildren;
}

/** What lies behind one of the home screen's doors: places that no other menu leads to. */
export function Hall({ title, places, before, first, children, after }: HallProps): JSX.Element {
  return (
    <Page title={title} wide class="hall">
      {before}
      <nav class="doors">
        {first}
        {places.map((place) => (
          <Door key={place} {...doorTo(place)} />
        ))}
        {children}
      </nav>
      {after}
    </Page>
  );
}

/** A place that is looked up seldom, and so has a line under the doors. */
export function HallLink({ place }: { place: Place }): JSX.Element {
  const { to, pattern, name, status } = doorTo(place);
  return (
    <Button class="hall-link" href={`#/${to}`}>
      <Emblem pattern={pattern} />
      <span>
        {name} <small class="quiet">{status}</small>
      </span>
    </Button>
  );
}

function doorTo(place: Place): DoorProps {
  const { about, ...sign } = SIGNS[place];
  return {
    to: place,
    ...sign,
    pattern: ROUTE_EMBLEMS[place],
    name: say(ROUTE_LABELS[place]),
    status: say(about),
  };
}
