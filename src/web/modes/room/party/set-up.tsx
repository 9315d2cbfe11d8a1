import { msg, plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { PARTY_LIMITS, SCORINGS } from '../../../../match/party.js';
import { leavesTime } from '../../../../match/setup.js';
import { partySettings, type PartySettings } from '../../../../protocol/party.js';
import type { RoomView } from '../../../../protocol/room.js';
import { formatList, lineOf, type Words } from '../../../platform/format.js';
import { formatTime } from '../../../platform/format.js';
import { say } from '../../../platform/i18n.js';
import { isolated } from '../../../play/table/names.js';
import { Choice, Switch } from '../../../ui/choice.js';
import { Emblem } from '../../../ui/pictures/emblem.js';
import { RoomCards } from '../parts/cards.js';
import { CardsLine } from '../parts/match-settings.js';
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

/** A podium, two sides, and a heart. */
const SCORING_PICTURES = {
  race: '.Y./CY./CYM',
  teams: 'MM.CC/MM.CC',
  together: 'MM.MM/MOMOM/.MOM./..M..',
};

function range({ min, max }: { min: number; max: number }): number[] {
  return Array.from({ length: max - min + 1 }, (_, i) => min + i);
}

function limitText(seconds: number | null): string {
  return seconds === null ? t`No limit` : formatTime(1000 * seconds, 0);
}

/** What a party's fold holds, beyond the cards: "8 cards", "1 min 30 s". */
function wordsFor(room: RoomView): Words {
  const { cards, timeLimit } = partySettings(room.settings);
  return [plural(cards, { one: '# card', other: '# cards' }), limitText(timeLimit)];
}

/** "Easy · Classic · 8 cards · 1 min 30 s · Race" */
export function PartySummary({ room }: { room: RoomView }): JSX.Element {
  const { scoring } = partySettings(room.settings);
  return (
    <>
      <CardsLine room={room} /> · {lineOf([...wordsFor(room), say(SCORING_LABELS[scoring])])}
    </>
  );
}

/** The host's choices. Once the party has begun, only those that can still change. */
export function SetUp(props: PartyProps): JSX.Element {
  const { visit, room, table } = props;
  const { cards, autoTurn, scoring, teams, rising, names } = partySettings(room.settings);
  const choose = (change: Partial<PartySettings>): void =>
    visit.ask({ type: 'settings', ...change });
  const isLesson = room.deck?.lesson !== undefined;
  const atAnyTime = (
    <>
      <TimeLimit {...props} />
      <Switch
        label={t`Cards follow by themselves`}
        on={autoTurn}
        onChange={(autoTurn) => choose({ autoTurn })}
      />
      {!room.class && (
        <Switch
          label={t`Players may type their names`}
          on={names === 'typed'}
          onChange={(typed) => choose({ names: typed ? 'typed' : 'generated' })}
        />
      )}
    </>
  );
  return (
    <fieldset class="party-set-up stack" disabled={!visit.connection.online}>
      {table ? (
        atAnyTime
      ) : (
        <RoomCards
          visit={visit}
          room={room}
          beside={<ScoringField value={scoring} onChange={(scoring) => choose({ scoring })} />}
          chosen={[
            ...wordsFor(room),
            scoring === 'teams' && plural(teams, { one: '# team', other: '# teams' }),
            rising && !isLesson && t`Easy cards first, hard ones last`,
            autoTurn && t`Cards follow by themselves`,
            names === 'typed' && t`Players may type their names`,
          ]}
        >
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
          {!isLesson && (
            <Switch
              label={t`Easy cards first, hard ones last`}
              on={rising}
              onChange={(rising) => choose({ rising })}
            />
          )}
          {atAnyTime}
        </RoomCards>
      )}
    </fieldset>
  );
}

interface ScoringFieldProps {
  value: PartySettings['scoring'];
  onChange: (scoring: PartySettings['scoring']) => void;
}

function ScoringField({ value, onChange }: ScoringFieldProps): JSX.Element {
  return (
    <div class="pictured party-scoring">
      <Choice
        label={t`Scoring`}
        options={SCORINGS}
        value={value}
        show={(option) => (
          <>
            <Emblem pattern={SCORING_PICTURES[option]} />
            {say(SCORING_LABELS[option])}
          </>
        )}
        onChange={onChange}
      />
      <p class="quiet">{say(SCORING_DESCRIPTIONS[value])}</p>
    </div>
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
    <div class="party-time">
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
