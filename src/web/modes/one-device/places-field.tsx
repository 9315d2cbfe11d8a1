import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { MAX_SEATS } from '../../../match/setup.js';
import { lineOf } from '../../platform/format.js';
import { say } from '../../platform/i18n.js';
import { Portraits, VacantPortrait } from '../../play/players/portraits.js';
import { numberedName } from '../../play/table/names.js';
import { Button } from '../../ui/button.js';
import { PRESET_LABELS } from '../../ui/fields/handicap-choice.js';
import { usableName } from '../../ui/fields/name-field.js';
import { presetOf } from '../../ui/fields/presets.js';
import { PlayerTile } from '../../ui/player-tile.js';
import { PlaceDialog } from './place-dialog.js';
import { placesOf, seatingOf, type Place, type Seating } from './places.js';
import { nameAtTable } from './sitters.js';

const FEWEST = 2;

interface PlacesFieldProps {
  value: Seating;
  onChange: (change: Partial<Seating>) => void;
}

/** The people at the table, as faces. A tap on one changes who it is. */
export function PlacesField({ value, onChange }: PlacesFieldProps): JSX.Element {
  const places = placesOf(value);
  const [openSeat, open] = useState(0);
  const opened = places[openSeat - 1];
  const title = useId();

  /** A player who moves here swaps places with whoever sat here. */
  function change(next: Place, before: Place): void {
    const isMoved = ({ player }: Place): boolean => !!player && player.id === next.player?.id;
    const changed = places.map((one) =>
      one === before ? next : isMoved(one) ? { ...before, isReleased: false } : one,
    );
    onChange(seatingOf(changed, value.people));
  }

  function remove(gone: Place): void {
    const { people } = seatingOf([...places.filter((one) => one !== gone), gone], value.people);
    open(0);
    onChange({ people, count: value.count - 1 });
  }

  return (
    <div class="panel stack places" role="group" aria-labelledby={title}>
      <b id={title}>{t`Who’s playing?`}</b>
      <Portraits>
        {places.map((place) => (
          <li key={place.seat}>
            <Button
              bare
              class="portrait-button"
              aria-haspopup="dialog"
              onClick={() => open(place.seat)}
            >
              <PlayerTile
                as="span"
                upright
                face={place.look}
                name={nameOf(place)}
                status={statusOf(place)}
              />
            </Button>
          </li>
        ))}
        {value.count < MAX_SEATS && (
          <VacantPortrait
            label={t`One more`}
            onClick={() => onChange({ count: value.count + 1 })}
          />
        )}
      </Portraits>
      <p class="quiet">{t`Tap a face to change who it is, or their handicap.`}</p>
      {opened && (
        <PlaceDialog
          place={opened}
          onChange={(next) => change(next, opened)}
          onRemove={value.count > FEWEST ? () => remove(opened) : undefined}
          onClose={() => open(0)}
        />
      )}
    </div>
  );
}

function nameOf({ name, player, seat }: Place): string {
  return usableName(name) || (player && nameAtTable(player)) || numberedName(seat);
}

function statusOf({ player, handicap }: Place): string {
  const preset = presetOf(handicap);
  const help = preset ? preset !== 'grown-up' && say(PRESET_LABELS[preset]) : t`Handicaps`;
  return lineOf([!player && t`Guest`, help]);
}
