import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { navigate, type RouteProps } from '../../platform/navigation.js';
import { classFaultLine } from '../../play/classes/words.js';
import { useInfo } from '../../play/room/info.js';
import { Trouble } from '../../ui/screen.js';
import { ClassScreens } from './class-screens.js';
import './class.css';
import { Classes } from './classes.js';
import { NewClassScreen } from './list/new-class.js';
import { Opening } from './opening.js';
import { useKeptClasses } from './use-class.js';

/**
 * `#/class` lists this device's classes, `#/class/new` makes one, and `#/class/homework/IDEA` finds
 * one for a lesson. Anything else starts with a class's id.
 */
export default function Class({ path }: RouteProps): JSX.Element {
  const [first = '', ...rest] = path.split('/');
  if (['', 'new', 'homework'].includes(first)) return <WithServer path={path} />;
  return <ClassScreens id={first} path={rest.join('/')} />;
}

function WithServer({ path }: RouteProps): JSX.Element {
  const info = useInfo();
  const classes = useKeptClasses();
  const only = path.startsWith('homework') && classes.length === 1 ? classes[0] : undefined;
  useLayoutEffect(() => only && navigate(`class/${only.id}/${path}`, true), [only?.id]);
  if (only || info === undefined) return <Opening />;
  if (info && !info.classes) return <Trouble message={classFaultLine('not-allowed')} />;
  if (!info && classes.length === 0)
    return <Trouble message={t`Classes need a server, and none is answering.`} />;
  return path === 'new' ? <NewClassScreen /> : <Classes then={path} />;
}
