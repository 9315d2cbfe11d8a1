import type { MessageDescriptor } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Level } from '../../../cards/card.js';
import { say } from '../../platform/i18n.js';
import { navigate, type RouteProps } from '../../platform/navigation.js';
import { Button } from '../../ui/button.js';
import { botChoices, chooseBots, planFor } from '../../play/local/plan.js';
import {
  rematch,
  startLocalMatch,
  useLocalMatch,
  type LocalMatch,
} from '../../play/local/use-local-match.js';
import { useUntimed } from '../../play/solo/untimed.js';
import { useBuilder } from '../../play/table/builder.js';
import { TableScreen } from '../../play/table/table-screen.js';
import { DEAD_ENDS, Trouble } from '../../ui/screen.js';

/** The level after each, and the button that leads there. */
const STEPS_UP: Partial<Record<string, { level: Level; label: MessageDescriptor }>> = {
  easy: { level: 'medium', label: msg`Next: medium cards` },
  medium: { level: 'hard', label: msg`Next: hard cards` },
};

/** `#/play` deals a match against bots, and `#/play/ID` plays it. */
export default function Play({ path }: RouteProps): JSX.Element | null {
  return path === '' ? <Dealing /> : <Saved id={path} />;
}

function Dealing(): JSX.Element | null {
  const [failed, setFailed] = useState(false);
  useLayoutEffect(() => {
    startLocalMatch('play', planFor(botChoices()), true).catch(() => setFailed(true));
  }, []);
  return failed ? (
    <Trouble message={t`Part of the game did not load. Check your connection.`} />
  ) : null;
}

function Saved({ id }: { id: string }): JSX.Element {
  const match = useLocalMatch('play', id);
  return match ? <AgainstBots match={match} /> : <Trouble message={say(DEAD_ENDS.match)} />;
}

function AgainstBots({ match }: { match: LocalMatch }): JSX.Element {
  const table = useUntimed(match.tableFor(1));
  const { phase, champion } = table.view.value;
  return (
    <TableScreen
      builder={useBuilder(table)}
      title={t`Against bots`}
      afterRound={phase === 'over' && champion === 1 && <StepUp match={match} />}
    />
  );
}

/** After a win: the next level of cards while there is one, and then the journey. */
function StepUp({ match }: { match: LocalMatch }): JSX.Element {
  const plan = match.notes;
  const next = plan.deck ? undefined : STEPS_UP[plan.level];
  const stepUp = (): void => {
    if (next) {
      const { level } = next;
      chooseBots({ level });
      void rematch(match, { ...plan, level });
    } else navigate('journey');
  };
  return (
    <Button icon="up" onClick={stepUp}>
      {next ? say(next.label) : t`Next: the journey`}
    </Button>
  );
}
