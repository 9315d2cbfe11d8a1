// Teams are kept even by counting those who are connected: a phone that has gone keeps its seat.
import { partySettings } from '../../../protocol/party.js';
import { presentIn } from '../../room/connections.js';
import type { Draft } from '../../room/draft.js';
import { amended, type Member } from '../../room/roster.js';
import { playersOf } from './roster.js';

/** A newcomer's team: their `own` if they have one, or else the smallest. */
export function teamFor(draft: Draft, own?: number): number | undefined {
  const { scoring, teams } = partySettings(draft.roster.settings);
  if (scoring !== 'teams') return undefined;
  if (own !== undefined && own <= teams) return own;
  const sizes = teamsIn(draft).map(({ length }) => length);
  return sizes.indexOf(Math.min(...sizes)) + 1;
}

/** Deals the players out to the teams in turn, or takes their teams away. */
export function inTeams(draft: Draft): Draft {
  const { roster } = draft;
  const { scoring, teams } = partySettings(roster.settings);
  const here = presentPlayers(draft);
  const line = [...here, ...playersOf(roster).filter((player) => !here.includes(player))];
  const members = roster.members.map((member) => {
    const place = scoring === 'teams' ? line.indexOf(member) : -1;
    return { ...member, team: place < 0 ? undefined : (place % teams) + 1 };
  });
  return { ...draft, roster: { ...roster, members, teamsChosen: false } };
}

/** Before a start: evens the teams with as few moves as it can, unless the host has chosen them. */
export function withEvenTeams(draft: Draft): Draft {
  const { roster } = draft;
  if (roster.settings.scoring !== 'teams') return draft;
  const teams = teamsIn(draft);
  if (roster.teamsChosen) {
    const isOneTeam = new Set(playersOf(roster).map(({ team }) => team)).size === 1;
    return isOneTeam ? inTeams(draft) : draft;
  }
  const sizes = teams.map(({ length }) => length);
  const [fewest, most] = [Math.min(...sizes), Math.max(...sizes)];
  const mover = most - fewest > 1 && teams[sizes.indexOf(most)]?.at(-1);
  if (!mover) return draft;
  const team = sizes.indexOf(fewest) + 1;
  return withEvenTeams({ ...draft, roster: amended(roster, mover.seat, { team }) });
}

function teamsIn(draft: Draft): Member[][] {
  const here = presentPlayers(draft);
  const { teams } = partySettings(draft.roster.settings);
  return Array.from({ length: teams }, (_, i) => here.filter(({ team }) => team === i + 1));
}

function presentPlayers({ roster, context }: Draft): Member[] {
  const present = new Set(presentIn(roster, context.connections));
  return playersOf(roster).filter(({ seat }) => present.has(seat));
}
