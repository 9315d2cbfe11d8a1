import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { describeWarning, PART_LABELS } from '../../../print/options.js';
import type { Printout } from '../../../print/pdf.js';
import { say } from '../../platform/i18n.js';
import { reloadFresh } from '../../platform/offline/update.js';
import { Button } from '../../ui/button.js';
import type { Job } from './job.js';

interface ReportProps {
  job: Job;
  backs: boolean;
  online: boolean;
}

/** How the making of the PDF is going, or how it went. */
export function Report({ job, backs, online }: ReportProps): JSX.Element | null {
  switch (job.stage) {
    case 'idle':
      return null;
    case 'loading':
      return (
        <label>
          {t`Getting ready…`}
          <progress />
        </label>
      );
    case 'drawing':
      return (
        <label>
          {t`Drawing the pages…`}
          <progress
            value={job.done}
            max={job.total}
            aria-valuetext={t`Page ${{ done: job.done }} of ${{ total: job.total }}`}
          />
        </label>
      );
    case 'ready':
      return <Contents {...job} backs={backs} />;
    case 'offline':
    case 'failed':
      // A browser remembers a script that failed to load until the page is loaded again, and
      // loading it offline could leave the player with no game at all.
      return (
        <>
          <p class="printing-fault">
            {job.stage === 'offline'
              ? online
                ? t`Part of the game did not load. Check your connection.`
                : t`Printing needs a connection. Go online, then try again.`
              : t`The PDF could not be made. Try again with fewer parts.`}
          </p>
          {job.stage === 'offline' && (
            <Button disabled={!online} onClick={() => void reloadFresh()}>
              {t({ message: 'Try again', context: 'printing' })}
            </Button>
          )}
        </>
      );
  }
}

function Contents(
  props: Omit<Printout, 'bytes'> & { backs: boolean; downloaded: boolean },
): JSX.Element {
  const { sections, warnings, backs } = props;
  return (
    <>
      <div>
        <h2>{props.downloaded ? t`Your PDF is in your downloads` : t`Your PDF is ready`}</h2>
        <p>{t`Print it at 100% (actual size).`}</p>
      </div>
      <dl>
        {sections.map(({ part, first, last }) => (
          <div key={part}>
            <dt>{first === last ? t`Page ${first}` : t`Pages ${first}–${last}`}</dt>
            <dd>
              {part === 'cards' && backs
                ? t`${{ part: say(PART_LABELS[part]) }}, two-sided`
                : say(PART_LABELS[part])}
            </dd>
          </div>
        ))}
      </dl>
      {warnings.length > 0 && (
        <div>
          <h3 class="printing-fault">{t`Some names are not printed exactly`}</h3>
          <ul>
            {warnings.map((warning, i) => (
              <li key={i}>{describeWarning(say, warning)}</li>
            ))}
          </ul>
        </div>
      )}
    </>
  );
}
