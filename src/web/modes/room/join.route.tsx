import type { JSX } from 'preact';
import { Join } from './join.js';

export default function JoinRoute(): JSX.Element {
  return <Join />;
}
