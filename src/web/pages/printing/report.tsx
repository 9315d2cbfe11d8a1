import type { JSX } from 'preact';
import { describeWarning } from '../../../print/options.js';
import type { Printout } from '../../../print/pdf.js';
import { reloadFresh } from '../../platform/offline/update.js';
import { Button } from '../../ui/button.js';
import type { Job } from './job.js';
import { paperWords, printingWords } from './words.js';

interface ReportProps {
  job: Job;
  backs: boolean;
  online: boolean;
}

/** How the making of the PDF is going, or how it went. */
export function Report({ job, backs, online }: ReportProps): JSX.Element | null {
  const t = printingWords.value;
  switch (job.stage) {
    case 'idle':
      return null;
    case 'loading':
      return (
        <label>
          {t.loading}
          <progress />
        </label>
      );
    case 'drawing':
      return (
        <label>
          {t.drawing}
          <progress value={job.done} max={job.total} aria-valuetext={t.page(job.done, job.total)} />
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
          <p class="printing-fault">{t[job.stage]}</p>
          {job.stage === 'offline' && (
            <Button disabled={!online} onClick={() => void reloadFresh()}>
              {t.retry}
            </Button>
          )}
        </>
      );
  }
}

function Contents(
  props: Omit<Printout, 'bytes'> & { backs: boolean; downloaded: boolean },
): JSX.Element {
  const [t, paper] = [printingWords.value, paperWords.value];
  const { sections, warnings, backs } = props;
  return (
    <>
      <div>
        <h2>{props.downloaded ? t.ready : t.made}</h2>
        <p>{t.actualSize}</p>
      </div>
      <dl>
        {sections.map(({ part, first, last }) => (
          <div key={part}>
            <dt>{t.pages(first, last)}</dt>
            <dd>{part === 'cards' && backs ? t.twoSided(paper.parts[part]) : paper.parts[part]}</dd>
          </div>
        ))}
      </dl>
      {warnings.length > 0 && (
        <div>
          <h3 class="printing-fault">{t.warnings}</h3>
          <ul>
            {warnings.map((warning, i) => (
              <li key={i}>{describeWarning(paper, warning)}</li>
            ))}
          </ul>
        </div>
      )}
    </>
  );
}
