import { msg } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { say } from '../../platform/i18n.js';
import { tell } from './commentary.js';
import './notes.css';
import type { Table } from './table.js';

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

const SHOWN_FOR = 3_000;

/** No command is dropped in silence: a refusal is shown for a moment, and said. */
export function RefusalNote({ table }: { table: Table }): JSX.Element | null {
  const refusal = table.refusal.value;
  const [past, setPast] = useState(refusal);
  const text = refusal && refusal !== past ? say(REFUSALS[refusal.reason]) : null;
  useEffect(() => {
    if (!text) return;
    tell(text);
    const timer = setTimeout(() => setPast(refusal), SHOWN_FOR);
    return () => clearTimeout(timer);
  }, [refusal]);
  return text ? <p class="refusal">{text}</p> : null;
}
