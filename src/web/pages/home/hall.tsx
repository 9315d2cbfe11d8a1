import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import { say } from '../../platform/i18n.js';
import { Page } from '../../ui/page.js';
import { ROUTE_LABELS } from '../../ui/route-labels.js';
import { Door, type DoorProps } from './door.js';

interface Sign {
  emoji: string;
  about: MessageDescriptor;
  /** Something to read or use, not a way to play. */
  page?: true;
  primary?: true;
  /** Its route, where that is not its name. */
  to?: string;
}

const SIGNS = {
  setup: { emoji: '🤖', about: msg`Choose your rivals and your cards` },
  practice: { emoji: '🎯', about: msg`One card at a time, with hints` },
  sprint: { emoji: '⚡️', about: msg`How many cards in three minutes?` },
  journey: {
    emoji: '🗺️',
    primary: true,
    about: msg`Learn it all, from your first card to expert`,
  },
  room: { emoji: '🌍', about: msg`Invite up to three friends by link`, to: 'room/new' },
  party: { emoji: '🎉', about: msg`A class or a big family, up to 100` },
  reports: {
    emoji: '📋',
    about: msg`Who needs help with what`,
    page: true,
  },
  join: { emoji: '🔑', about: msg`Type the code that a friend gave you` },
  together: { emoji: '📱', about: msg`Share a tablet, or take turns` },
  rules: {
    emoji: '📖',
    about: msg`How to play, and what is allowed`,
    page: true,
  },
  progress: {
    emoji: '🏆',
    about: msg`Times, wins, and a file to keep them in`,
    page: true,
  },
  workshop: {
    emoji: '🎨',
    about: msg`Make your own cards and decks`,
    page: true,
  },
  print: {
    emoji: '✂️',
    about: msg`Cards and Kumi for a real table`,
    page: true,
  },
  dealer: {
    emoji: '📺',
    about: msg`Big cards, for real pieces or a class`,
    page: true,
  },
} satisfies Record<string, Sign>;

type Place = keyof typeof SIGNS;

interface HallProps {
  title: string;
  places: readonly Place[];
  /** Doors that go before those. */
  children?: ComponentChildren;
  /** Under the doors. */
  after?: ComponentChildren;
}

/** What lies behind one of the home screen's doors: a list of places, each named by its route. */
export function Hall({ title, places, children, after }: HallProps): JSX.Element {
  return (
    <Page title={title} class="hall">
      <nav class="doors">
        {children}
        {places.map((place) => (
          <Door key={place} {...doorTo(place)} />
        ))}
      </nav>
      {after}
    </Page>
  );
}

function doorTo(place: Place): DoorProps {
  const { about, ...sign } = SIGNS[place];
  return { to: place, ...sign, name: say(ROUTE_LABELS[place]), status: say(about) };
}
