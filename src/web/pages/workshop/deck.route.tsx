import type { JSX } from 'preact';
import type { RouteProps } from '../../platform/navigation.js';
import { LinkScreen } from './link-screen.js';
import './workshop.css';

/** `#/deck/LINK` shows the cards that the link itself holds. */
export default function SharedDeck({ path }: RouteProps): JSX.Element {
  return <LinkScreen link={path} />;
}
