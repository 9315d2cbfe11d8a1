import type { JSX } from 'preact';
import type { RouteProps } from '../app/router.js';
import { OneDevice } from '../together/one-device.js';

export default function Turns({ path }: RouteProps): JSX.Element {
  return <OneDevice route="turns" path={path} />;
}
