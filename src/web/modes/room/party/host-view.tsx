import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { HostViewRow } from '../../../../match/party.js';
import type { SetName } from '../../../../rules/kumi.js';
import { parseLayout } from '../../../../rules/layout.js';
import { CardPlace } from '../../../play/table/card.js';
import { isolated } from '../../../play/table/names.js';
import { timeText } from '../../../play/table/summary.js';
import { Page } from '../../../ui/page.js';
import { LayoutPicture } from '../../../ui/pictures/layout.js';
import { tableWords } from '../../../ui/words.js';
import { RemovedPlayers } from '../parts/seat-controls.js';
import { roomWords } from '../parts/wording.js';
import { cardLine, Clock } from './clock.js';
import { HostBar } from './host-bar.js';
import { PlayerList } from './player-list.js';
import type { PartyProps, PlayProps } from './props.js';
import { nameOf, partyWords, personAt } from './words.js';

/** The host's own view: every cloth as it changes, and who seems stuck. */
export function HostView(props: PartyProps): JSX.Element {
  const t = partyWords.value;
  const { room, party, table } = props;
  const rows = new Map(party.desk?.map((row) => [row.seat, row]));
  const view = table?.view.value;
  return (
    <div class="party-desk" data-phase={view?.phase ?? 'lobby'}>
      <Page title={t.desk}>
        <section class="panel overview">
          {table ? (
            <Overview {...props} table={table} />
          ) : (
            <h2>{t.players(room.players.length)}</h2>
          )}
          <HostBar {...props} />
        </section>
        <PlayerList
          {...props}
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
                <Standing row={rows.get(player.seat)} />
              </>
            )
          }
        />
        <RemovedPlayers {...props} />
      </Page>
    </div>
  );
}

function Overview(props: PlayProps): JSX.Element {
  const t = partyWords.value;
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
        <h2>{cardLine(props)}</h2>
        <Clock {...props} />
        {(racing || view.result) && <p>{(racing ? t.builtSoFar : t.builtIt)(party.tally.built)}</p>}
        <p role="status" class={stuck.length > 0 ? 'room-fault' : 'quiet'}>
          {racing && (stuck.length > 0 ? t.stuckLine(stuck) : t.nobodyStuck)}
        </p>
        {view.card?.kind === 'mystery' && <p class="quiet">{t.clothsHidden}</p>}
      </div>
    </>
  );
}

/** With a hundred cloths on show, a move must redraw only its own. */
function Cloth({ layout, set, name }: { layout: string; set: SetName; name: string }): JSX.Element {
  const label = roomWords.value.clothOf(isolated(name));
  return useMemo(
    () => <LayoutPicture layout={parseLayout(layout, set)} whole label={label} />,
    [layout, set, label],
  );
}

function Standing({ row }: { row: HostViewRow | undefined }): JSX.Element | null {
  const t = partyWords.value;
  if (!row) return null;
  const { standing, stuck, time, wrongCalls, points } = row;
  const built =
    standing === 'built' && `✓ ${time === null ? tableWords.value.done : timeText(time)}`;
  const news = built || (standing === 'gave-up' ? t.gaveUp : stuck && t.stuck[stuck]);
  return (
    <p class="standing" data-standing={stuck ? 'stuck' : standing}>
      {news && <b>{news}</b>}
      <small>
        {[t.points(points), wrongCalls > 0 && t.wrongCalls(wrongCalls)].filter(Boolean).join(' · ')}
      </small>
    </p>
  );
}
