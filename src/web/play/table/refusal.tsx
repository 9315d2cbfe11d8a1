import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { say } from '../../platform/i18n.js';
import { tell } from './commentary.js';
import './notes.css';
import { REFUSALS } from './refusal-labels.js';
import type { Table } from './table.js';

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
