import type { JSX } from 'preact';
import { appWords } from '../app/words.js';
import { FilePanel } from '../progress/file-panel.js';
import { Invitation } from '../progress/invitation.js';
import '../progress/progress.css';
import { isEmpty } from '../progress/progress.js';
import { Times } from '../progress/times.js';
import { Totals } from '../progress/totals.js';
import { useProgress } from '../progress/use-progress.js';
import { Page } from '../ui/page.js';

export default function ProgressScreen(): JSX.Element {
  const progress = useProgress();
  const empty = isEmpty(progress);
  return (
    <Page
      title={appWords.value.more.progress.name}
      back="#/more"
      class={empty ? 'progress-page' : 'progress-page filled'}
    >
      {empty ? (
        <Invitation />
      ) : (
        <div class="progress-panels">
          <Totals progress={progress} />
          <Times progress={progress} />
        </div>
      )}
      <FilePanel empty={empty} />
    </Page>
  );
}
