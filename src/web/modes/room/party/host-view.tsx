import { msg, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { HostViewRow } from '../../../../match/party.js';
import type { SetName } from '../../../../rules/kumi.js';
import { parseLayout } from '../../../../rules/layout.js';
import { formatList, lineOf } from '../../../platform/format.js';
import { say } from '../../../platform/i18n.js';
import { CardPlace } from '../../../play/table/card.js';
import { isolated } from '../../../play/table/names.js';
import { timeText } from '../../../play/table/summary.js';
import { Page } from '../../../ui/page.js';
import { LayoutPicture } from '../../../ui/pictures/layout.js';
import { usePartyClicker } from './clicker.js';
import { cardLine, Clock } from './clock.js';
import { HostBar } from './host-bar.js';
import { useNamedRoom } from './named-room.js';
import { FormerPlayers, PlayerList } from './player-list.js';
import type { PartyProps, PlayProps } from './props.js';
import { endingLine } from './scores.js';
import {
  builtSoFarLine,
  nameOf,
  outcomeLine,
  personAt,
  playersLine,
  pointsLine,
  wrongCallsLine,
} from './words.js';

const STUCK_LABELS = {
  idle: msg`Not moving`,
  'wrong-calls': msg`Keeps calling wrong`,
  'many-moves': msg`Going in circles`,
};

/** The host's own view: every cloth as it changes, and who seems stuck. */
export function HostView(given: PartyProps): JSX.Element {
  const props = { ...given, room: useNamedRoom(given) };
  const { room, party, table } = props;
  const rows = new Map(party.desk?.map((row) => [row.seat, row]));
  const view = table?.view.value;
  const question = usePartyClicker(props);
  return (
    <div class="host-view" data-phase={view?.phase ?? 'lobby'}>
      <Page title={t`Host’s view`}>
        <section class="panel overview">
          {table ? (
            <Overview {...props} table={table} />
          ) : (
            <h2>{playersLine(room.players.length)}</h2>
          )}
          <HostBar {...props} question={question} />
        </section>
        <PlayerList
          {...props}
          isPrivate
          extra={(player) =>
            table && (
              <>
                {table.view.value.card?.kind !== 'mystery' && (
                  <Cloth
                    layout={table.cloths.value[player.seat] ?? ''}
                    set={table.view.value.set}
                    name={nameOf(player)}
                  />
                )}
                <Standing
                  row={rows.get(player.seat)}
                  scored={room.settings.scoring !== 'together'}
                />
              </>
            )
          }
        />
        <FormerPlayers {...props} isPrivate />
      </Page>
    </div>
  );
}

function Overview(props: PlayProps): JSX.Element {
  const { room, party, table } = props;
  const view = table.view.value;
  const racing = view.phase === 'racing';
  const stuck = (party.desk ?? [])
    .filter((row) => row.stuck)
    .map(({ seat }) => isolated(nameOf(personAt(room, seat))));
  return (
    <>
      <CardPlace view={view} keep mayLook />
      <div>
        <h2>
          {view.phase === 'over' && party.board
            ? endingLine({ room, board: party.board })
            : cardLine(props)}
        </h2>
        <Clock {...props} />
        {(racing || view.result) && (
          <p>{racing ? builtSoFarLine(party.tally.built) : outcomeLine(props)}</p>
        )}
        <p role="status" class={stuck.length > 0 ? 'room-fault' : 'quiet'}>
          {stuck.length > 0
            ? t`May need help: ${{ names: formatList(stuck) }}`
            : racing && t`Nobody seems stuck.`}
        </p>
        {view.card?.kind === 'mystery' && (
          <p class="quiet">{t`Cloths are hidden while a Mystery card is in play.`}</p>
        )}
      </div>
    </>
  );
}

/** With a hundred cloths on show, a move must redraw only its own. */
function Cloth({ layout, set, name }: { layout: string; set: SetName; name: string }): JSX.Element {
  const label = t`${{ name: isolated(name) }}’s cloth`;
  return useMemo(
    () => <LayoutPicture layout={parseLayout(layout, set)} whole label={label} />,
    [layout, set, label],
  );
}

function Standing({
  row,
  scored,
}: {
  row: HostViewRow | undefined;
  scored: boolean;
}): JSX.Element | null {
  if (!row) return null;
  const { standing, stuck, time, wrongCalls, points } = row;
  const built = standing === 'built' && `✓ ${time === null ? t`Done` : timeText(time)}`;
  const news = built || (standing === 'gave-up' ? t`Gave up` : stuck && say(STUCK_LABELS[stuck]));
  return (
    <p class="standing" data-standing={stuck ? 'stuck' : standing}>
      {news && <b>{news}</b>}
      <small>
        {lineOf([scored && pointsLine(points), wrongCalls > 0 && wrongCallsLine(wrongCalls)])}
      </small>
    </p>
  );
}
