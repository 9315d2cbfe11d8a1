import type { JSX } from 'preact';
import type { RouteProps } from '../../platform/navigation.js';
import { OneDevice } from './one-device.js';

export default function Together({ path }: RouteProps): JSX.Element {
  return <OneDevice route="together" path={path} />;
}
