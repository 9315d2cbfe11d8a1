import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { DECK_LIMITS, type Problem } from '../../../cards/deck-fault.js';
import { refusedFile } from '../../../cards/deck-file.js';
import { splitLines } from '../../../cards/deck-line.js';
import { readingsOf, type EncodingReading, type FileContent } from '../../../text/deck-readings.js';
import { language } from '../../platform/i18n.js';
import { Button } from '../../ui/button.js';
import { Fold } from '../../ui/fold.js';
import { Icon } from '../../ui/icon.js';
import { Page } from '../../ui/page.js';
import { Emblem } from '../../ui/pictures/emblem.js';
import { reveal } from '../../ui/reveal.js';
import { EncodingChoice, EncodingQuestion } from './encoding-choice.js';
import { ICONS } from './icons.js';
import { ImportReport } from './import-report.js';
import { readInBackground, type Reading } from './reader.js';
import './import-screen.css';

/** A longer file is not put in the text box, where each key would take too long. */
const EDITABLE_LENGTH = 100_000;
/** The key of the typed text in `sessionStorage`, so that each tab keeps its own. */
const TEXT_KEY = 'kumi.import-text.1';
const FISH = ['.GY.', 'MVGY', '..VM'];
const EXAMPLE = ['name: Fish', ...FISH].join('\n');

/** Takes a deck file or pasted text, and shows what is in it before anything is stored. */
export function ImportScreen(): JSX.Element {
  const [text, setText] = useState(keptText);
  const [source, setSource] = useState<{ text: string } | { problem: Problem } | null>(null);
  const [fileName, setFileName] = useState('');
  const [reading, setReading] = useState<Reading | 'unopened' | null>(null);
  const [encodings, setEncodings] = useState<readonly EncodingReading[]>([]);
  const box = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (source && 'text' in source) return readInBackground(source.text, setReading);
    if (source) setReading({ state: 'read', file: refusedFile(source.problem) });
    return undefined;
  }, [source]);
  useLayoutEffect(() => keepText(text), [text]);

  async function open(file: File | undefined): Promise<void> {
    if (!file) return;
    const found = await contentOf(file).catch(() => null);
    setFileName(file.name.replace(/\.\w+$/, ''));
    setEncodings(found && 'readings' in found ? found.readings : []);
    setReading(found ? null : 'unopened');
    setSource(found && 'problem' in found ? found : null);
    if (found && 'text' in found) read(found.text);
    else if (found) setText('');
  }

  function read(content: string): void {
    setText(content.length <= EDITABLE_LENGTH ? content : '');
    setSource({ text: content });
  }

  function type(typed: string): void {
    setText(typed);
    setSource(null);
    // Another encoding would read the file again, and undo what has been typed.
    setEncodings([]);
    if (!hasFaults(reading)) setReading(null);
  }

  function showLine(line: number): void {
    const field = box.current;
    if (!field) return;
    const lines = splitLines(field.value);
    const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
    field.focus();
    field.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    field.scrollTop = (field.scrollHeight * (line - 1)) / lines.length - field.clientHeight / 2;
  }

  return (
    <Page title={t`Import a deck`} back="#/workshop" wide class="workshop">
      <div class="import">
        <div class="panel stack">
          <Button primary={!reading} icon={ICONS.import} onClick={() => picker.current?.click()}>
            {t`Choose a file`}
          </Button>
          <input
            ref={picker}
            type="file"
            hidden
            onChange={({ currentTarget }) => {
              void open(currentTarget.files?.[0]);
              // So that the same file, once mended, can be chosen again.
              currentTarget.value = '';
            }}
          />
          <label class="stack">
            {t`Or paste or type the cards here`}
            <textarea
              ref={box}
              class="field"
              dir="ltr"
              rows={7}
              wrap="off"
              spellcheck={false}
              autocapitalize="off"
              placeholder={EXAMPLE}
              value={text}
              onInput={(event) => type(event.currentTarget.value)}
            />
          </label>
          <p class="quiet">{t`M magenta, C cyan, Y yellow, V violet, G green, O orange, and a dot for an empty cell. Leave an empty line between cards. Cells from a spreadsheet work too.`}</p>
          <Button disabled={text.trim() === ''} onClick={() => setSource({ text })}>
            {t`Read the cards`}
          </Button>
        </div>
        <div class="stack">
          {reading === 'unopened' ? (
            <p role="alert">{t`This file could not be opened. Choose it again.`}</p>
          ) : reading?.state === 'failed' ? (
            <p role="alert">{t`Part of the game did not load. Check your connection.`}</p>
          ) : reading?.state === 'busy' ? (
            <label class="panel reading" ref={reveal}>
              <span role="status">{t`Reading the cards…`}</span>
              <progress value={reading.share} />
            </label>
          ) : !reading && encodings.length > 0 ? (
            <EncodingQuestion readings={encodings} onChoose={read} />
          ) : !reading ? (
            <Example />
          ) : (
            <ImportReport
              file={reading.file}
              fileName={fileName}
              onLine={text ? showLine : undefined}
              onSaved={() => keepText('')}
              stale={source === null}
            >
              {encodings.length > 1 && (
                <Fold summary={t`Do the names look wrong?`}>
                  <EncodingChoice readings={encodings} onChoose={read} />
                </Fold>
              )}
            </ImportReport>
          )}
        </div>
      </div>
    </Page>
  );
}

/** The letters of a card, and the card that they make. */
function Example(): JSX.Element {
  return (
    <div class="panel import-example" aria-hidden="true">
      <pre translate={false}>{FISH.join('\n')}</pre>
      <Icon icon="forward" />
      <Emblem pattern={FISH.join('/')} />
    </div>
  );
}

async function contentOf(file: File): Promise<FileContent> {
  const limit = DECK_LIMITS.bytes;
  if (file.size > limit) return { problem: { code: 'file-too-large', limit } };
  const bytes = new Uint8Array(await file.arrayBuffer());
  return readingsOf(bytes, [language.peek(), ...navigator.languages]);
}

function hasFaults(reading: Reading | 'unopened' | null): boolean {
  return reading !== 'unopened' && reading?.state === 'read' && reading.file.faults.length > 0;
}

function keptText(): string {
  try {
    return sessionStorage.getItem(TEXT_KEY) ?? '';
  } catch {
    return '';
  }
}

function keepText(text: string): void {
  try {
    sessionStorage.setItem(TEXT_KEY, text);
  } catch {
    // Blocked or full. The text is still in its box, and only a reload would lose it.
  }
}
