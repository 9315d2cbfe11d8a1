import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { isLook } from '../../../protocol/face.js';
import { players, present, type Player } from '../../data/players/players.js';
import { MOST_PLAYERS } from './roster.js';
import type { Contents } from '../../data/progress/file.js';
import { openProgressFile } from '../../data/progress/import.js';
import { Button } from '../../ui/button.js';
import { Dialog } from '../../ui/dialog.js';
import { usableName } from '../../ui/fields/name-field.js';
import { playerName } from '../../ui/player-name.js';
import { PlayerTile } from '../../ui/player-tile.js';
import { IN, type FileNews } from './file-news.js';
import { importPlayer } from './import-player.js';
import { isAbout, mayBeAnothers } from './traits.js';

interface ImportButtonProps {
  label: string;
  /** Otherwise a file goes to the present player, unless it may be someone else's. */
  alwaysAsks?: boolean;
  onNews: (news: FileNews | undefined) => void;
}

/** Picks a progress file, and imports it as a new player or into one who is here (H4). */
export function ImportButton({ label, alwaysAsks, onNews }: ImportButtonProps): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const [waiting, setWaiting] = useState<Contents>();

  async function take(contents: Contents, into: Player | null): Promise<void> {
    setWaiting(undefined);
    onNews(await importPlayer(contents, into));
  }

  async function open(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    onNews(undefined);
    const contents = await openProgressFile(file);
    // Clears the input, or choosing the same file again would fire no event.
    input.value = '';
    if (typeof contents === 'string') onNews({ fault: contents });
    else if (alwaysAsks || mayBeAnothers(contents, present.peek())) setWaiting(contents);
    else await take(contents, present.peek());
  }

  return (
    <>
      <Button icon={IN} onClick={() => picker.current?.click()}>
        {label}
      </Button>
      <input ref={picker} type="file" hidden onChange={(e) => void open(e.currentTarget)} />
      {waiting && (
        <Dialog title={t`Whose progress is this?`} onClose={() => setWaiting(undefined)}>
          <Whose contents={waiting} onChoose={(into) => void take(waiting, into)} />
        </Dialog>
      )}
    </>
  );
}

interface WhoseProps {
  contents: Contents;
  onChoose: (into: Player | null) => void;
}

function Whose({ contents, onChoose }: WhoseProps): JSX.Element {
  const all = players.value;
  const likely = all.find((player) => isAbout(contents, player));
  const { name = '', look } = contents.player ?? {};
  return (
    <>
      {isLook(look) && (
        <PlayerTile as="div" face={look} name={playerName({ name: usableName(name), look })} />
      )}
      {all.length < MOST_PLAYERS && (
        <Button primary={!likely} onClick={() => onChoose(null)}>
          {t`A new player’s`}
        </Button>
      )}
      <p>{t`Or add it to a player who is here. That cannot be undone.`}</p>
      {all.map((player) => (
        <Button key={player.id} primary={player === likely} onClick={() => onChoose(player)}>
          <PlayerTile as="span" face={player.look} name={playerName(player)} />
        </Button>
      ))}
    </>
  );
}
