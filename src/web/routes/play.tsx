import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { RouteProps } from '../app/router.js';
import { appWords } from '../app/words.js';
import { tableWords } from '../cloth/speech.js';
import type { LocalMatch } from '../local/local-match.js';
import { botChoices, chooseBots, planFor, stepUp } from '../local/plan.js';
import { startLocalMatch, useLocalMatch } from '../local/use-local-match.js';
import { usePlayer } from '../table/player.js';
import { TableScreen } from '../table/table-screen.js';
import { Icon } from '../ui/icon.js';
import { Trouble } from '../ui/page.js';

/** `#/play` deals a match against bots, and `#/play/ID` plays it. */
export default function Play({ path }: RouteProps): JSX.Element | null {
  return path === '' ? <Dealing /> : <Saved id={path} />;
}

function Dealing(): JSX.Element | null {
  const [failed, setFailed] = useState(false);
  useLayoutEffect(() => {
    startLocalMatch('play', planFor(botChoices()), true).catch(() => setFailed(true));
  }, []);
  return failed ? <Trouble message={appWords.value.notLoaded} /> : null;
}

function Saved({ id }: { id: string }): JSX.Element {
  const match = useLocalMatch('play', id);
  return match ? <AgainstBots match={match} /> : <Trouble message={appWords.value.noSuchMatch} />;
}

function AgainstBots({ match }: { match: LocalMatch }): JSX.Element {
  const table = useMemo(() => match.tableFor(1), [match]);
  const { phase, champion } = table.view.value;
  return (
    <TableScreen
      player={usePlayer(table)}
      title={appWords.value.againstBots}
      afterRound={phase === 'over' && champion === 1 && <StepUp match={match} />}
    />
  );
}

function StepUp({ match }: { match: LocalMatch }): JSX.Element | null {
  const [t, app] = [tableWords.value.stepUp, appWords.value];
  const { plan } = match;
  const next = stepUp(plan);
  if (!next) return null;
  const label =
    next.level !== plan.level
      ? t.cards(app.levels[next.level])
      : next.bots < plan.seats.length
        ? t.bot(app.bots[next.botLevel])
        : t.bots(next.bots);
  return (
    <button class="button" onClick={() => void match.rematch(planFor(chooseBots(next)))}>
      <Icon icon="up" />
      {label}
    </button>
  );
}
