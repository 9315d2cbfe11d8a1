import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { presentId, type Player } from '../../data/players/players.js';
import { daysOf, streakOf } from '../../data/progress/progress.js';
import { starsIn } from '../../data/progress/stars.js';
import { readProgress } from '../../data/progress/store.js';
import { today } from '../../data/today.js';
import { lineOf } from '../../platform/format.js';
import { useSchoolbag } from '../../play/homework/use-schoolbag.js';
import { homeworkLine } from '../../play/homework/words.js';
import { isolated } from '../../play/table/names.js';
import { PENCIL } from '../../play/players/portraits.js';
import { Button } from '../../ui/button.js';
import { playerName } from '../../ui/player-name.js';
import { PlayerTile } from '../../ui/player-tile.js';

interface PortraitProps {
  player: Player;
  onChoose: () => void;
  onEdit: (() => void) | undefined;
}

/** A face large enough for a child to find, with its player's homework or how far they have come. */
export function Portrait({ player, onChoose, onEdit }: PortraitProps): JSX.Element {
  const name = playerName(player);
  const progress = useMemo(() => readProgress(player.id), [player]);
  const { stars } = starsIn(progress);
  const days = streakOf(daysOf(progress), today());
  const status = [
    stars > 0 && plural(stars, { one: '# star', other: '# stars' }),
    days > 0 && plural({ days }, { 1: '1 day so far', other: '# days in a row' }),
  ].filter(Boolean);
  const left = useSchoolbag(player.id).toDo.length;
  return (
    <li>
      <Button
        bare
        class="portrait-button"
        data-profile={player.id}
        aria-current={player.id === presentId.value || undefined}
        onClick={onChoose}
      >
        <PlayerTile
          as="span"
          upright
          face={player.look}
          name={name}
          status={left > 0 ? homeworkLine(left) : lineOf(status)}
        />
      </Button>
      {onEdit && (
        <Button
          round
          icon={PENCIL}
          label={t`Change ${{ name: isolated(name) }}`}
          onClick={onEdit}
        />
      )}
    </li>
  );
}
