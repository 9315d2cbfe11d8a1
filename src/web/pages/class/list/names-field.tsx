import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { CLASS_LIMITS } from '../../../../protocol/class.js';
import { Switch, Tick } from '../../../ui/choice.js';
import { Poster } from '../../../ui/poster.js';
import { ROUTE_EMBLEMS } from '../../../ui/route-emblems.js';
import './names-field.css';
import { columnsIn } from './pasted.js';
import type { Names } from './use-names.js';

/** As much of a cell as says which column or line it is. */
const SAMPLE = 24;

export function NamesField({ names }: { names: Names }): JSX.Element {
  const id = useId();
  return (
    <div class="class-field">
      <label for={id}>{t`Pupils’ names`}</label>
      <small id={`${id}-hint`} class="quiet">
        {t`One to a line, or paste from a spreadsheet. First names are enough.`}
      </small>
      {/* A browser's spelling check may send what is typed to its maker. */}
      <textarea
        id={id}
        class="field"
        rows={8}
        dir="auto"
        translate={false}
        spellcheck={false}
        autocomplete="off"
        autocapitalize="words"
        aria-describedby={`${id}-hint`}
        aria-invalid={names.fault !== null}
        value={names.text}
        onInput={({ currentTarget }) => names.setText(currentTarget.value)}
      />
    </div>
  );
}

/** What was understood of the list, with the ways to put it right. */
export function NamesPreview({ names: list }: { names: Names }): JSX.Element {
  const { names, table, fault } = list;
  if (table.length === 0 && !fault) {
    return (
      <div class="names-awaited">
        <Poster pattern={ROUTE_EMBLEMS.class}>
          <p>{t`The pupils appear here, for you to check before they are kept.`}</p>
        </Poster>
      </div>
    );
  }
  return (
    <section class="panel stack names-preview">
      <h2 aria-live="polite">
        {plural({ pupils: names.length }, { one: '# pupil', other: '# pupils' })}
      </h2>
      {fault && (
        <p class="class-fault" role="alert">
          {fault}
        </p>
      )}
      {table.length > 0 && <Corrections list={list} />}
      <ol>
        {names.slice(0, CLASS_LIMITS.pupils).map(({ name, isShared, isTooLong }, i) => (
          <li key={i}>
            <span class="quiet">{i + 1}</span>
            <span>
              <bdi translate={false} class={isTooLong ? 'class-fault' : undefined}>
                {isTooLong ? shortened(name) : name}
              </bdi>{' '}
              {isShared && <small>{t`same name`}</small>}
            </span>
          </li>
        ))}
      </ol>
      {names.some(({ isShared }) => isShared) && (
        <p class="quiet">{t`Pupils of one name are all kept, each with a different face.`}</p>
      )}
    </section>
  );
}

function Corrections({ list: { table, reading, correct } }: { list: Names }): JSX.Element {
  const { skip, columns, byCell } = reading;
  const used = columnsIn(table);
  const top = table.slice(0, Math.max(1, skip)).flat().filter(Boolean).join(' ');
  const sampleOf = (column: number): string =>
    table.slice(Math.max(0, skip - 1)).find((row) => row[column])?.[column] ?? String(column + 1);
  const toggled = (column: number): number[] =>
    used.filter((i) => columns.includes(i) !== (i === column));
  return (
    <div class="names-corrections">
      <Switch
        label={t`“${{ heading: `\u2068${shortened(top)}\u2069` }}” is a heading`}
        on={skip > 0}
        onChange={(on) => correct({ skip: Number(on) })}
      />
      {used.length > 1 && (
        <Switch
          label={t`Each cell is a pupil`}
          on={byCell}
          onChange={(on) => correct({ byCell: on, ...(on && { columns: used }) })}
        />
      )}
      {used.length > 1 && (table.length > 1 || !byCell) && (
        <fieldset>
          <legend>{t`Columns to keep`}</legend>
          {used.map((column) => (
            <Tick
              key={column}
              checked={columns.includes(column)}
              onChange={() => correct({ columns: toggled(column) })}
              after={<bdi translate={false}>{shortened(sampleOf(column))}</bdi>}
            />
          ))}
        </fieldset>
      )}
    </div>
  );
}

function shortened(text: string): string {
  const signs = Array.from(text.slice(0, 4 * SAMPLE));
  return signs.length > SAMPLE ? `${signs.slice(0, SAMPLE).join('')}…` : text;
}
