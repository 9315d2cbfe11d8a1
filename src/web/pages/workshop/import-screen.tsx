import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { DECK_LIMITS } from '../../../cards/deck-fault.js';
import { decodeText, guessEncoding } from '../../../cards/encoding.js';
import { Button } from '../../ui/button.js';
import { Page } from '../../ui/page.js';
import { reveal } from '../../ui/reveal.js';
import { EncodingChoice, type Guessed } from './encoding-choice.js';
import { ICONS } from './icons.js';
import { ImportReport } from './import-report.js';
import { readInBackground, type Reading } from './reader.js';

/** A longer file is not put in the text box, where each key would take too long. */
const EDITABLE_BYTES = 100_000;
/** The key of the typed text in `sessionStorage`, so that each tab keeps its own. */
const TEXT_KEY = 'kumi.import-text.1';
const EXAMPLE = 'name: Fish\n.GY.\nMVGY\n..VM';

/** Takes a deck file or pasted text, and shows what is in it before anything is stored. */
export function ImportScreen(): JSX.Element {
  const [text, setText] = useState(keptText);
  const [source, setSource] = useState<{ content: string | Uint8Array } | null>(null);
  const [fileName, setFileName] = useState('');
  const [reading, setReading] = useState<Reading | 'unopened' | null>(null);
  const [guessed, setGuessed] = useState<Guessed | null>(null);
  const box = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  useLayoutEffect(
    () => (source ? readInBackground(source.content, setReading) : undefined),
    [source],
  );
  useLayoutEffect(() => keepText(text), [text]);

  async function open(file: File | undefined): Promise<void> {
    if (!file) return;
    try {
      // One byte over the limit is enough for the reader to refuse it.
      const content = new Uint8Array(await file.slice(0, DECK_LIMITS.bytes + 1).arrayBuffer());
      const { encoding, isSure } = guessEncoding(content);
      setFileName(file.name.replace(/\.\w+$/, ''));
      read({ bytes: content, encoding }, isSure);
    } catch {
      setSource(null);
      setReading('unopened');
    }
  }

  function read({ bytes, encoding }: Guessed, isSure = false): void {
    const isTooLarge = bytes.length > DECK_LIMITS.bytes;
    const decoded = isTooLarge ? '' : decodeText(bytes, encoding);
    const isText = !isTooLarge && !decoded.includes('\0');
    setText(isText && bytes.length <= EDITABLE_BYTES ? decoded : '');
    setGuessed(isText && !isSure ? { bytes, encoding } : null);
    setSource({ content: isTooLarge ? bytes : decoded });
  }

  function type(typed: string): void {
    setText(typed);
    setSource(null);
    // Another encoding would read the file again, and undo what has been typed.
    setGuessed(null);
    if (!hasFaults(reading)) setReading(null);
  }

  function showLine(line: number): void {
    const field = box.current;
    if (!field) return;
    const lines = field.value.split('\n');
    const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
    field.focus();
    field.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    field.scrollTop = (field.scrollHeight * (line - 1)) / lines.length - field.clientHeight / 2;
  }

  return (
    <Page title={t`Import a deck`} back="#/workshop" class="workshop">
      <div class="panel stack">
        <Button primary icon={ICONS.import} onClick={() => picker.current?.click()}>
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
        <Button disabled={text.trim() === ''} onClick={() => setSource({ content: text })}>
          {t`Read the cards`}
        </Button>
      </div>
      {reading === 'unopened' ? (
        <p role="alert">{t`This file could not be opened. Choose it again.`}</p>
      ) : reading?.state === 'failed' ? (
        <p role="alert">{t`Part of the game did not load. Check your connection.`}</p>
      ) : reading?.state === 'busy' ? (
        <label class="panel reading" ref={reveal}>
          <span role="status">{t`Reading the cards…`}</span>
          <progress value={reading.share} />
        </label>
      ) : (
        reading && (
          <ImportReport
            file={reading.file}
            fileName={fileName}
            onLine={text ? showLine : undefined}
            onAdded={() => keepText('')}
            stale={source === null}
          >
            {guessed && (
              <EncodingChoice
                {...guessed}
                onChange={(encoding) => read({ ...guessed, encoding })}
              />
            )}
          </ImportReport>
        )
      )}
    </Page>
  );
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
