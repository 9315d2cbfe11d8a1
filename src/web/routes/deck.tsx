import type { JSX } from 'preact';
import type { RouteProps } from '../app/router.js';
import { LinkScreen } from '../workshop/link-screen.js';
import '../workshop/workshop.css';

/** `#/deck/LINK` shows the cards that the link itself holds. */
export default function SharedDeck({ path }: RouteProps): JSX.Element {
  return <LinkScreen link={path} />;
}
