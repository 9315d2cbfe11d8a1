import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { MAX_SEATS } from '../../../../match/setup.js';
import { MAX_NAME, nameFault, tidy, type NameFault } from '../../../../protocol/name.js';
import type { RoomView } from '../../../../protocol/room.js';
import { present } from '../../../data/players/players.js';
import { isSameName } from '../../../play/room/bot-name.js';
import { keptName } from '../../../play/room/kept-name.js';
import { isolated, numberedName } from '../../../play/table/names.js';
import { Button } from '../../../ui/button.js';
import { LookField } from '../../../ui/fields/look-field.js';
import type { RoomProps } from './props.js';
import { explain, lookOf, playerName } from './wording.js';

/** A name is saved on Enter, and on leaving the field, since many never press the button. */
export function NameForm({
  visit,
  room,
  unfolded,
}: RoomProps & { unfolded?: boolean }): JSX.Element | null {
  const own = room.players.find(({ seat }) => seat === room.you);
  const [draft, setDraft] = useState<string>();
  const [fault, setFault] = useState<NameFault | 'name-taken' | null>(null);
  const id = useId();
  const rescue = useRef<() => void>(undefined);
  // The match may start, or the menu or the page close, while a name is still being typed.
  useLayoutEffect(() => {
    const onHide = (): void => rescue.current?.();
    addEventListener('pagehide', onHide);
    return () => {
      removeEventListener('pagehide', onHide);
      onHide();
    };
  }, []);
  if (!own) return null;
  const wish = visit.wish.value;
  const saved = wish.name ?? own.name;

  const save = (text: string): typeof fault => {
    const name = tidy(text);
    const found = nameFault(text) ?? (name !== saved && isTaken(name, room) ? 'name-taken' : null);
    if (!found && name !== saved) visit.rename(name);
    return found;
  };
  const submit = (): void => {
    const found = save(draft ?? saved ?? '');
    setFault(found);
    if (!found) setDraft(undefined);
  };
  rescue.current = () => {
    const reason = draft && save(shortened(draft));
    if (reason) visit.notice.value = { reason };
  };
  return (
    <>
      <form
        class="room-form"
        onSubmit={(event) => {
          event.preventDefault();
          submit();
        }}
      >
        <label for={id}>{t`Your name`}</label>
        <input
          class="field"
          id={id}
          dir="auto"
          translate={false}
          autocomplete="nickname"
          enterkeyhint="done"
          placeholder={playerName({ ...own, name: null }, room)}
          value={draft ?? saved ?? ''}
          aria-invalid={fault !== null}
          aria-describedby={fault ? `${id}-fault` : undefined}
          onInput={(event) => setDraft(event.currentTarget.value)}
          onBlur={draft ? submit : undefined}
        />
        <Button type="submit">{t({ message: 'Save', context: 'a name' })}</Button>
        {!draft && <KnownName visit={visit} room={room} onChosen={() => setFault(null)} />}
        {fault && (
          <p id={`${id}-fault`} class="room-fault" role="alert">
            {explain({ reason: fault })}
          </p>
        )}
        {!fault && (wish.name ?? wish.look) && !visit.connection.online && (
          <p role="status">{t`Saved. The others will see it once you’re back online.`}</p>
        )}
      </form>
      <LookField
        open={unfolded}
        value={wish.look ?? lookOf(own)}
        onChange={(look) => visit.wear(look)}
      />
    </>
  );
}

/** Offers someone with no name here the one that this device knows, if the room would take it. */
export function KnownName(props: RoomProps & { onChosen?: () => void }): JSX.Element | null {
  const { visit, room, onChosen } = props;
  const own = room.players.find(({ seat }) => seat === room.you);
  if (!own || (visit.wish.value.name ?? own.name) !== null) return null;
  const name = tidy(keptName.read()?.name ?? present.value.name);
  if (nameFault(name) || isTaken(name, room)) return null;
  const choose = (): void => {
    visit.rename(name);
    onChosen?.();
  };
  return (
    <Button class="room-last-name" onClick={choose}>
      {t`I’m ${{ name: isolated(name) }}`}
    </Button>
  );
}

/** The server cannot know the names that the page gives to bots and to people who have none. */
function isTaken(name: string, room: RoomView): boolean {
  const seats = Array.from({ length: MAX_SEATS }, (_, i) => i + 1);
  return [
    ...room.players.filter(({ seat }) => seat !== room.you).map((other) => playerName(other, room)),
    ...seats.filter((seat) => seat !== room.you).map(numberedName),
  ].some((other) => isSameName(other, name));
}

/** Cuts a name to the limit. It is for a form that is closing, and can no longer show an error. */
function shortened(text: string): string {
  const letters = Array.from(text.slice(0, 16 * MAX_NAME));
  while (nameFault(letters.join('')) === 'name-too-long') letters.pop();
  return letters.join('');
}
