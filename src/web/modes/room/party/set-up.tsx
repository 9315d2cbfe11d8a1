import type { JSX } from 'preact';
import { PARTY_LIMITS, SCORINGS } from '../../../../match/party.js';
import { partySettings, type PartySettings } from '../../../../protocol/party.js';
import type { RoomView } from '../../../../protocol/room.js';
import { Choice, Switch } from '../../../ui/choice.js';
import { tableWords } from '../../../ui/words.js';
import { MoreCards, RoomCards, useShortfall } from '../parts/cards.js';
import type { PartyProps } from './props.js';
import { partyWords } from './words.js';

const TIME_LIMITS = [30, 60, 90, 120, 180, 300, null];
const EMBLEMS = { race: '🏁', teams: '🚀', together: '🤝' };

function range({ min, max }: { min: number; max: number }): number[] {
  return Array.from({ length: max - min + 1 }, (_, i) => min + i);
}

function limitText(seconds: number | null): string {
  return seconds === null ? partyWords.value.noLimit : tableWords.value.seconds(String(seconds));
}

/** "8 cards · 90 s · Race" */
export function summaryOf(room: RoomView): string {
  const t = partyWords.value;
  const { cards, timeLimit, scoring } = partySettings(room.settings);
  return [t.summary(cards), limitText(timeLimit), t.scorings[scoring]].join(' · ');
}

/** The host's choices. Once the party has begun, only those that can still change. */
export function SetUp({ visit, room, table }: PartyProps): JSX.Element {
  const t = partyWords.value;
  const { cards, timeLimit, autoTurn, scoring, teams, rising, names } = partySettings(
    room.settings,
  );
  const needed = useShortfall(room);
  const choose = (change: Partial<PartySettings>): void =>
    visit.ask({ type: 'settings', ...change });
  return (
    <fieldset class="party-set-up stack" disabled={!visit.connection.online}>
      {!table && (
        <>
          <div>
            <Choice
              label={t.scoring}
              options={SCORINGS}
              value={scoring}
              show={(option) => (
                <>
                  <span class="emblem" aria-hidden="true">
                    {EMBLEMS[option]}
                  </span>
                  {t.scorings[option]}
                </>
              )}
              onChange={(scoring) => choose({ scoring })}
            />
            <p class="quiet">{t.aboutScoring[scoring]}</p>
          </div>
          {scoring === 'teams' && (
            <Choice
              label={t.teamCount}
              options={range(PARTY_LIMITS.teams)}
              value={teams}
              show={String}
              onChange={(teams) => choose({ teams })}
            />
          )}
          <label class="switch">
            {t.cardCount}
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
      <Choice
        label={t.timeLimit}
        options={TIME_LIMITS.includes(timeLimit) ? TIME_LIMITS : [timeLimit, ...TIME_LIMITS]}
        value={timeLimit}
        show={limitText}
        onChange={(timeLimit) => choose({ timeLimit })}
      />
      <Switch label={t.autoTurn} on={autoTurn} onChange={(autoTurn) => choose({ autoTurn })} />
      <Switch
        label={t.typedNames}
        on={names === 'typed'}
        onChange={(typed) => choose({ names: typed ? 'typed' : 'generated' })}
      />
      {!table && (
        <>
          <Switch label={t.rising} on={rising} onChange={(rising) => choose({ rising })} />
          <RoomCards visit={visit} room={room} />
          {room.deck && needed !== null && <MoreCards visit={visit} room={room} needed={needed} />}
        </>
      )}
    </fieldset>
  );
}
