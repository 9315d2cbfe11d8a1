import { t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Language } from '../../../text/language.js';
import { chooseLanguage, languageOfPlayer } from '../../data/preferences.js';
import { players, type Player } from '../../data/players/players.js';
import { switchPlayer } from '../../data/players/presence.js';
import { addPlayer, freeLook, isWorn, removePlayer } from '../../play/players/roster.js';
import { formatProgressFile } from '../../data/progress/file.js';
import { readProgress } from '../../data/progress/store.js';
import { download } from '../../platform/download.js';
import { fileDate } from '../../platform/format.js';
import { language } from '../../platform/i18n.js';
import { useSchoolbag } from '../../play/homework/use-schoolbag.js';
import { unsentWarning } from '../../play/homework/words.js';
import { FileNewsLine, OUT, type FileNews } from '../../play/players/file-news.js';
import { chooseHandicap, handicapOf } from '../../play/players/handicap.js';
import { PersonFields, type Person } from '../../play/players/person-fields.js';
import { restyle } from '../../play/players/restyle.js';
import { traitsOf } from '../../play/players/traits.js';
import { isChild } from '../../play/solo/child.js';
import { ChildField } from '../../play/solo/child-switch.js';
import { isolated } from '../../play/table/names.js';
import { Button } from '../../ui/button.js';
import { Confirm } from '../../ui/confirm.js';
import { Dialog } from '../../ui/dialog.js';
import { Face } from '../../ui/face.js';
import { usableName } from '../../ui/fields/name-field.js';
import { PRESETS } from '../../ui/fields/presets.js';
import { playerName } from '../../ui/player-name.js';
import { PlayerLanguage } from './player-language.js';

export function AddPlayer({ onClose }: { onClose: () => void }): JSX.Element {
  function add({ name, look }: Person, child: boolean, chosen: Language | undefined): void {
    const player = addPlayer({ name: usableName(name), look });
    if (player && child) chooseHandicap(player.id, PRESETS.child.handicap);
    if (player && chosen) chooseLanguage(player.id, chosen);
    onClose();
    if (player) switchPlayer(player.id);
  }
  return (
    <Dialog title={t`A new player`} onClose={onClose}>
      <PlayerForm onDone={add} />
    </Dialog>
  );
}

export function EditPlayer(props: { player: Player; onClose: () => void }): JSX.Element {
  const { player, onClose } = props;
  const { id } = player;
  const name = isolated(playerName(player));
  const [removing, setRemoving] = useState(false);
  const [news, setNews] = useState<FileNews>();
  const { unsent } = useSchoolbag(id);

  function save(person: Person, child: boolean, chosen: Language | undefined): void {
    restyle(player, person);
    if (chosen) chooseLanguage(id, chosen);
    if (child !== isChild(handicapOf(id))) {
      chooseHandicap(id, child ? PRESETS.child.handicap : {});
    }
    onClose();
  }

  /** Decks and reports are the device's, and a report names other children. */
  function exportPlayer(): void {
    const words = playerName(player).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [player.look.face];
    const file = ['kumi-player', ...words, `${fileDate()}.json`].join('-');
    const text = formatProgressFile(readProgress(id), [], [], traitsOf(player));
    if (download(file, text, 'application/json') === 'downloaded') setNews({ exported: file });
  }

  const exportButton = (
    <Button icon={OUT} onClick={exportPlayer}>
      {t`Export`}
    </Button>
  );
  const newsLine = <div role="status">{news && <FileNewsLine news={news} />}</div>;
  return (
    <Dialog title={t`Player`} onClose={onClose}>
      {removing ? (
        <Confirm
          text={t`Remove ${name} from this device? Their stars, streak and unfinished games go too, for good. Export first to keep a copy.`}
          yes={t`Remove`}
          no={t`Cancel`}
          onYes={() => removePlayer(id)}
          onNo={() => setRemoving(false)}
        >
          {unsent > 0 && <strong role="alert">{unsentWarning(unsent)}</strong>}
          {exportButton}
          {newsLine}
        </Confirm>
      ) : (
        <PlayerForm player={player} onDone={save}>
          <div class="row">
            {exportButton}
            {players.value.length > 1 && (
              <Button icon="clear" onClick={() => setRemoving(true)}>
                {t`Remove`}
              </Button>
            )}
          </div>
          {newsLine}
        </PlayerForm>
      )}
    </Dialog>
  );
}

interface PlayerFormProps {
  /** Absent for a new one. */
  player?: Player;
  /** With no language if none was chosen. */
  onDone: (person: Person, child: boolean, chosen: Language | undefined) => void;
  children?: ComponentChildren;
}

function PlayerForm({ player, onDone, children }: PlayerFormProps): JSX.Element {
  const [person, setPerson] = useState<Person>(() => player ?? { name: '', look: freeLook() });
  const [child, setChild] = useState(() => (player ? isChild(handicapOf(player.id)) : false));
  const [chosen, setChosen] = useState<Language>();
  const others = players.value.filter(({ id }) => id !== player?.id);
  return (
    <form
      class="stack player-form"
      onSubmit={(event) => {
        event.preventDefault();
        if (!isWorn(person.look, others)) onDone(person, child, chosen);
      }}
    >
      <Face of={person.look} />
      <PersonFields open={!player} value={person} others={others} onChange={setPerson}>
        <PlayerLanguage
          value={chosen ?? (player ? languageOfPlayer(player.id) : language.value)}
          onChange={setChosen}
        />
      </PersonFields>
      <ChildField on={child} onChange={setChild} />
      {children}
      <Button type="submit" primary>
        {t({ message: 'Done', context: 'close a form' })}
      </Button>
    </form>
  );
}
