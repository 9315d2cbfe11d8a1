import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { Challenge } from '../../play/solo/challenge.js';
import type { Daily } from '../../play/solo/daily.js';
import { formatDate } from '../../play/solo/dates.js';
import type { Ghost } from '../../play/solo/ghost-link.js';
import { linkTo, ShareButton } from '../../ui/share.js';
import { resultText } from './result-text.js';

interface ShareDayProps {
  daily: Daily;
  /** An imported result has no recorded moves for a ghost, so its link only opens the card. */
  run: Ghost | null;
  primary?: boolean;
}

export function ShareDay({ daily, run, primary }: ShareDayProps): JSX.Element {
  const text = resultText(daily, run);
  if (run) return <Challenge ghost={run} text={text} primary={primary} />;
  const url = linkTo(`daily/${daily.name}/${formatDate(daily.day)}`);
  return <ShareButton label={t`Challenge a friend`} text={text} url={url} primary={primary} />;
}
