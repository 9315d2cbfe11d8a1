import type { JSX } from 'preact';
import type { RouteProps } from '../../platform/navigation.js';
import { KeptReport, Shelf } from '../../reports/shelf.js';

/** `#/reports` lists the party reports that this browser keeps, and `#/reports/ID` is one. */
export default function Reports({ path }: RouteProps): JSX.Element {
  return path === '' ? <Shelf /> : <KeptReport key={path} id={path} />;
}
