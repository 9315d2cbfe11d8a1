import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { keepClass, keptClass } from '../../data/classes/kept.js';
import { navigate, type RouteProps } from '../../platform/navigation.js';
import { readKey } from '../../play/classes/key.js';
import { openWithKey } from '../../play/classes/open.js';
import { isShutOut } from '../../play/classes/refusals.js';
import { classFaultLine } from '../../play/classes/words.js';
import { faultOf, type Reason } from '../../play/room/api.js';
import { Button } from '../../ui/button.js';
import { Trouble } from '../../ui/screen.js';
import { Opening } from './opening.js';

/** A key's link. The class takes its place, so that the key does not stay in the address bar. */
export default function Key({ path }: RouteProps): JSX.Element {
  const read = readKey(path);
  return 'key' in read ? (
    <Unlock classKey={read.key} />
  ) : (
    <Trouble message={classFaultLine(read.fault)} />
  );
}

function Unlock({ classKey: key }: { classKey: string }): JSX.Element {
  const [fault, setFault] = useState<Reason | null>(null);
  useLayoutEffect(() => {
    if (fault) return;
    let wanted = true;
    openWithKey(key).then(
      ({ id, title }) => {
        if (!wanted) return;
        // A key that has come from elsewhere is saved there.
        if (keptClass(id)?.key !== key)
          keepClass({ id, key, title, nextKey: undefined, isUnsaved: false });
        navigate(`class/${id}`, true);
      },
      (error: unknown) => setFault(faultOf(error).reason),
    );
    return () => (wanted = false);
  }, [fault]);
  if (!fault) return <Opening />;
  return (
    <Trouble message={classFaultLine(fault)}>
      {!isShutOut(fault) && <Button primary onClick={() => setFault(null)}>{t`Try again`}</Button>}
    </Trouble>
  );
}
