import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { navigate } from '../../platform/navigation.js';
import { classTitle } from '../../play/classes/words.js';
import { Button } from '../../ui/button.js';
import { Page } from '../../ui/page.js';
import { Emblem } from '../../ui/pictures/emblem.js';
import { Poster } from '../../ui/poster.js';
import { ROUTE_EMBLEMS } from '../../ui/route-emblems.js';
import { ImportButton } from './file/import-button.js';
import { useKeptClasses } from './use-class.js';

/** The classes of this device. Each leads to its own page, or to `then` within it. */
export function Classes({ then = '' }: { then?: string }): JSX.Element {
  const classes = useKeptClasses();
  return (
    <Page
      title={then && classes.length > 0 ? t`Homework for which class?` : t`Classes`}
      back="#/teach"
      wide
    >
      {classes.length > 0 && (
        <ul class="class-shelf">
          {classes.map((kept) => (
            <li key={kept.id}>
              <Button href={`#/class/${kept.id}${then && `/${then}`}`}>
                <Emblem pattern={ROUTE_EMBLEMS.class} />
                <span>
                  <bdi translate={false}>{classTitle(kept)}</bdi>
                  {kept.isUnsaved && (
                    <small class="class-fault">{t`Its key is not saved yet`}</small>
                  )}
                </span>
              </Button>
            </li>
          ))}
        </ul>
      )}
      <Poster pattern={ROUTE_EMBLEMS.reports}>
        {then && classes.length === 0 && <h2>{t`Homework needs a class. Make one first.`}</h2>}
        <p>{t`Paste your list and print the passes. Then set homework, host parties, and see who needs what. Nobody needs an account.`}</p>
        <div class="row">
          <Button primary onClick={() => navigate('class/new')}>{t`New class`}</Button>
          <ImportButton />
        </div>
        <p class="quiet">
          {t`For a class that you made on another device, open its key here.`}{' '}
          <Button bare href="#/privacy">{t`Privacy`}</Button>
        </p>
      </Poster>
    </Page>
  );
}
