import { msg, plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { PARTY_LIMITS, SCORINGS } from '../../../../match/party.js';
import { leavesTime } from '../../../../match/setup.js';
import { partySettings, type PartySettings } from '../../../../protocol/party.js';
import type { RoomView } from '../../../../protocol/room.js';
import { formatList } from '../../../platform/format.js';
import { formatTime } from '../../../platform/format.js';
import { say } from '../../../platform/i18n.js';
import { isolated } from '../../../play/table/names.js';
import { Choice, Switch } from '../../../ui/choice.js';
import { RoomCards } from '../parts/cards.js';
import type { PartyProps } from './props.js';
import { nameOf } from './words.js';

const SCORING_LABELS = {
  race: msg`Race`,
  teams: msg`Teams`,
  together: msg`One goal`,
};

const SCORING_DESCRIPTIONS = {
  race: msg`Points for a right call, and more for a quick one. Only the leaders are shown.`,
  teams: msg`Each team scores the average of its players.`,
  together: msg`Every card built counts toward one goal. No points, no ranks.`,
};

const TIME_LIMITS = [30, 60, 90, 120, 180, 300, null];
const EMBLEMS = { race: '🏁', teams: '🚀', together: '🤝' };

function range({ min, max }: { min: number; max: number }): number[] {
  return Array.from({ length: max - min + 1 }, (_, i) => min + i);
}

function limitText(seconds: number | null): string {
  return seconds === null ? t`No limit` : formatTime(1000 * seconds, 0);
}

/** "8 cards · 1 min 30 s · Race" */
export function summaryOf(room: RoomView): string {
  const { cards, timeLimit, scoring } = partySettings(room.settings);
  return [
    plural(cards, { one: '# card', other: '# cards' }),
    limitText(timeLimit),
    say(SCORING_LABELS[scoring]),
  ].join(' · ');
}

/** The host's choices. Once the party has begun, only those that can still change. */
export function SetUp(props: PartyProps): JSX.Element {
  const { visit, room, table } = props;
  const { cards, autoTurn, scoring, teams, rising, names } = partySettings(room.settings);
  const choose = (change: Partial<PartySettings>): void =>
    visit.ask({ type: 'settings', ...change });
  return (
    <fieldset class="party-set-up stack" disabled={!visit.connection.online}>
      {!table && (
        <>
          <div>
            <Choice
              label={t`Scoring`}
              options={SCORINGS}
              value={scoring}
              show={(option) => (
                <>
                  <span class="emblem" aria-hidden="true">
                    {EMBLEMS[option]}
                  </span>
                  {say(SCORING_LABELS[option])}
                </>
              )}
              onChange={(scoring) => choose({ scoring })}
            />
            <p class="quiet">{say(SCORING_DESCRIPTIONS[scoring])}</p>
          </div>
          {scoring === 'teams' && (
            <Choice
              label={t`Number of teams`}
              options={range(PARTY_LIMITS.teams)}
              value={teams}
              show={String}
              onChange={(teams) => choose({ teams })}
            />
          )}
          <label class="switch">
            {t`Number of cards`}
            <select
              class="field"
              value={cards}
              onChange={({ currentTarget }) => choose({ cards: Number(currentTarget.value) })}
            >
              {range(PARTY_LIMITS.cards).map((count) => (
                <option key={count} value={count}>
                  {count}
                </option>
              ))}
            </select>
          </label>
        </>
      )}
      <TimeLimit {...props} />
      <Switch
        label={t`Cards follow by themselves`}
        on={autoTurn}
        onChange={(autoTurn) => choose({ autoTurn })}
      />
      <Switch
        label={t`Players may type their names`}
        on={names === 'typed'}
        onChange={(typed) => choose({ names: typed ? 'typed' : 'generated' })}
      />
      {!table && (
        <>
          <Switch
            label={t`Easy cards first, hard ones last`}
            on={rising}
            onChange={(rising) => choose({ rising })}
          />
          <RoomCards visit={visit} room={room} />
        </>
      )}
    </fieldset>
  );
}

/**
 * A limit must be longer than every late start. Only the host's view may show who has one (P6), so
 * other windows offer every limit, and the server refuses one that is too short.
 */
function TimeLimit({ visit, room, party }: PartyProps): JSX.Element {
  const { timeLimit } = partySettings(room.settings);
  const limits = TIME_LIMITS.includes(timeLimit) ? TIME_LIMITS : [timeLimit, ...TIME_LIMITS];
  const late = room.players.filter(
    ({ handicap }) => party.role === 'desk' && limits.some((limit) => !leavesTime(handicap, limit)),
  );
  const refused = visit.notice.value?.reason === 'lock-too-long';
  return (
    <div>
      <Choice
        label={t`Time for each card`}
        options={limits.filter(
          (limit) =>
            limit === timeLimit || late.every(({ handicap }) => leavesTime(handicap, limit)),
        )}
        value={timeLimit}
        show={limitText}
        onChange={(timeLimit) => visit.ask({ type: 'settings', timeLimit })}
      />
      {late.length > 0 && (
        <p class="quiet">{t`A shorter time would be over before these late starts: ${{ names: formatList(late.map((player) => isolated(nameOf(player)))) }}`}</p>
      )}
      {refused && <p class="room-fault">{t`The time limit has not changed.`}</p>}
    </div>
  );
}
