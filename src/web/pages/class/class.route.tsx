import type { JSX } from 'preact';
import type { RouteProps } from '../../platform/navigation.js';
import { ClassPage } from './record/class-page.js';
import { useClass } from './use-class.js';

export default function Class({ path }: RouteProps): JSX.Element | null {
  const [id = '', ...rest] = path.split('/');
  const { opened, reload } = useClass(id);
  return (
    opened && <ClassPage {...{ opened, reload }} path={rest.join('/')} notice={null} menu={null} />
  );
}
