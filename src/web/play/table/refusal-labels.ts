import { msg } from '@lingui/core/macro';

export const REFUSALS = {
  'too-late': msg`Too late: that round is over.`,
  'too-early': msg`Not yet.`,
  'not-seated': msg`You have no seat in this match.`,
  'not-allowed': msg`That’s not yours to do just now.`,
  'already-final': msg`You have already called or given up.`,
  'bad-layout': msg`That layout could not be read.`,
  paused: msg`The match is paused.`,
  locked: msg`Your cloth is still locked.`,
};
