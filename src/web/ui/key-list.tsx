import type { JSX } from 'preact';
import './key-list.css';

/** Each row is some keys, and what they do. */
export function KeyList({ rows }: { rows: readonly (readonly string[])[] }): JSX.Element {
  return (
    <dl class="key-list">
      {rows.map(([keys, effect]) => (
        <div key={keys}>
          <dt>
            <kbd dir="ltr">{keys}</kbd>
          </dt>
          <dd>{effect}</dd>
        </div>
      ))}
    </dl>
  );
}
