import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { LEVELS } from '../../../cards/card.js';
import { navigate, type RouteProps } from '../../platform/navigation.js';
import { appWords } from '../../platform/words.js';
import { Button } from '../../ui/button.js';
import { tableWords } from '../../ui/words.js';
import { botChoices, chooseBots, planFor } from '../../play/local/plan.js';
import {
  rematch,
  startLocalMatch,
  useLocalMatch,
  type LocalMatch,
} from '../../play/local/use-local-match.js';
import { useBuilder } from '../../play/table/builder.js';
import { TableScreen } from '../../play/table/table-screen.js';
import { Trouble } from '../../ui/page.js';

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
  const table = match.tableFor(1);
  const { phase, champion } = table.view.value;
  return (
    <TableScreen
      builder={useBuilder(table)}
      title={appWords.value.againstBots}
      afterRound={phase === 'over' && champion === 1 && <StepUp match={match} />}
    />
  );
}

/** After a win: the next level of cards while there is one, and then the journey. */
function StepUp({ match }: { match: LocalMatch }): JSX.Element {
  const t = tableWords.value.stepUp;
  const plan = match.notes;
  const level = plan.deck ? undefined : LEVELS.find((_, i) => LEVELS[i - 1] === plan.level);
  const stepUp = (): void => {
    if (level) {
      chooseBots({ level });
      void rematch(match, { ...plan, level });
    } else navigate('journey');
  };
  return (
    <Button icon="up" onClick={stepUp}>
      {level ? t.cards(appWords.value.levels[level]) : t.journey}
    </Button>
  );
}
