import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { FilePanel } from './file-panel.js';
import { Invitation } from './invitation.js';
import { PlayerBanner } from './player-banner.js';
import './progress.css';
import { isEmpty } from '../../data/progress/progress.js';
import { SlowestIdea } from './slowest-idea.js';
import { Times } from './times.js';
import { Totals } from './totals.js';
import { useProgress } from '../../data/progress/use-progress.js';
import { Page } from '../../ui/page.js';

export default function ProgressScreen(): JSX.Element {
  const progress = useProgress();
  const empty = isEmpty(progress);
  return (
    <Page title={t`Your progress`} back="#/more" class="progress-page" wide>
      <PlayerBanner progress={progress} />
      <div class="progress-panels">
        {empty && <Invitation />}
        <Totals progress={progress} />
        {!empty && <SlowestIdea progress={progress} />}
        {!empty && <Times progress={progress} />}
      </div>
      <FilePanel empty={empty} />
    </Page>
  );
}
