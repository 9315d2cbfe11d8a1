import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import { say } from '../../platform/i18n.js';
import { Page } from '../../ui/page.js';
import { Door, type DoorProps } from './door.js';

interface Sign {
  emoji: string;
  name: MessageDescriptor;
  about: MessageDescriptor;
  /** Something to read or use, not a way to play. */
  page?: true;
}

const SIGNS = {
  setup: { emoji: '🤖', name: msg`Against bots`, about: msg`Choose your rivals and your cards` },
  practice: { emoji: '🎯', name: msg`Practice`, about: msg`One card at a time, with hints` },
  sprint: { emoji: '⚡️', name: msg`Sprint`, about: msg`How many cards in three minutes?` },
  journey: {
    emoji: '🗺️',
    name: msg`Journey`,
    about: msg`Learn it all, from your first card to expert`,
  },
  room: { emoji: '🌍', name: msg`Create room`, about: msg`Invite up to three friends by link` },
  party: { emoji: '🎉', name: msg`Host a party`, about: msg`A class or a big family, up to 100` },
  reports: {
    emoji: '📋',
    name: msg`Party reports`,
    about: msg`Who needs help with what`,
    page: true,
  },
  join: { emoji: '🔑', name: msg`Join a room`, about: msg`Type the code that a friend gave you` },
  together: { emoji: '📱', name: msg`One device`, about: msg`Share a tablet, or take turns` },
  rules: {
    emoji: '📖',
    name: msg`Rules`,
    about: msg`How to play, and what is allowed`,
    page: true,
  },
  progress: {
    emoji: '🏆',
    name: msg`Your progress`,
    about: msg`Times, wins, and a file to keep them in`,
    page: true,
  },
  workshop: {
    emoji: '🎨',
    name: msg`Workshop`,
    about: msg`Make your own cards and decks`,
    page: true,
  },
  print: {
    emoji: '✂️',
    name: msg`Print and play`,
    about: msg`Cards and Kumi for a real table`,
    page: true,
  },
  dealer: {
    emoji: '📺',
    name: msg`Dealer screen`,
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
}

/** What lies behind one of the home screen's doors: a list of places, each named by its route. */
export function Hall({ title, places, children }: HallProps): JSX.Element {
  return (
    <Page title={title} class="hall">
      <nav class="doors">
        {children}
        {places.map((to) => (
          <Door key={to} to={to} {...inWords(SIGNS[to])} />
        ))}
      </nav>
    </Page>
  );
}

function inWords({ name, about, ...sign }: Sign): Omit<DoorProps, 'to'> {
  return { ...sign, name: say(name), status: say(about) };
}
