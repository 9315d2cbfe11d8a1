import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { excerpt } from '../../../cards/deck-fault.js';
import { decodeText, ENCODING_NAMES } from '../../../cards/encoding.js';

/** A file that is not sound Unicode, and the encoding that it is being read in. */
export interface Guessed {
  readonly bytes: Uint8Array;
  readonly encoding: string;
}

type EncodingChoiceProps = Guessed & { onChange: (encoding: string) => void };

/** Few people know a file's encoding, so each choice shows how a name in the file would read. */
export function EncodingChoice({ bytes, encoding, onChange }: EncodingChoiceProps): JSX.Element {
  const line = useMemo(() => firstLineBeyondAscii(bytes), [bytes]);
  return (
    <label class="panel stack">
      {t`This file’s encoding is unclear, so it was read as ${{ name: ENCODING_NAMES[encoding] ?? encoding }}. If the names look wrong, pick the line that reads right.`}
      <select
        class="field"
        translate={false}
        value={encoding}
        onChange={(event) => onChange(event.currentTarget.value)}
      >
        {Object.entries(ENCODING_NAMES).map(([label, name]) => (
          <option key={label} value={label}>
            {`${excerpt(
              decodeText(line, label)
                .replace(/^\w+\s*:/, '')
                .trim(),
            )} (${name})`}
          </option>
        ))}
      </select>
    </label>
  );
}

function firstLineBeyondAscii(bytes: Uint8Array): Uint8Array {
  const isLineEnd = (byte: number): boolean => byte === 0x0a || byte === 0x0d;
  const first = bytes.findIndex((byte) => byte > 0x7f);
  const start = bytes.subarray(0, first).findLastIndex(isLineEnd) + 1;
  const rest = bytes.subarray(start, start + 200);
  const end = rest.findIndex(isLineEnd);
  return end < 0 ? rest : rest.subarray(0, end);
}
