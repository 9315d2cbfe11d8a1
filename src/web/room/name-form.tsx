import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { nameFault, tidy, type NameFault } from '../../protocol/name.js';
import { tableWords } from '../cloth/speech.js';
import type { RoomProps } from './props.js';
import { explain, roomWords } from './wording.js';

/** A name is sent on Enter, and on leaving the field, since many never press the button. */
export function NameForm({ visit, room }: RoomProps): JSX.Element | null {
  const t = roomWords.value;
  const own = room.players.find(({ seat }) => seat === room.you);
  const [draft, setDraft] = useState<string>();
  const [fault, setFault] = useState<NameFault | null>(null);
  const id = useId();
  const typed = useRef<() => void>(undefined);
  // The match may start, or the menu close, under the fingers of someone who is still typing.
  useLayoutEffect(() => () => typed.current?.(), []);
  if (!own) return null;
  const text = draft ?? own.name ?? '';

  const save = (): void => {
    const found = nameFault(text);
    setFault(found);
    if (!found && tidy(text) !== own.name) visit.ask({ type: 'name', name: tidy(text) });
  };
  typed.current = draft ? save : undefined;
  return (
    <form
      class="room-form"
      onSubmit={(event) => {
        event.preventDefault();
        save();
      }}
    >
      <label for={id}>{t.yourName}</label>
      <input
        class="field"
        id={id}
        dir="auto"
        autocomplete="nickname"
        enterkeyhint="done"
        placeholder={tableWords.value.player(own.seat)}
        value={text}
        aria-invalid={fault !== null}
        aria-describedby={fault ? `${id}-fault` : undefined}
        onInput={(event) => setDraft(event.currentTarget.value)}
        onBlur={typed.current}
      />
      <button class="button">{t.save}</button>
      {fault && (
        <p id={`${id}-fault`} class="room-fault" role="alert">
          {explain({ reason: fault })}
        </p>
      )}
    </form>
  );
}
