import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { RouteProps } from '../../platform/navigation.js';
import { botChoices, planFor } from '../../play/local/plan.js';
import { NoMatch } from '../../play/local/no-match.js';
import {
  startLocalMatch,
  useLocalMatch,
  type LocalMatch,
} from '../../play/local/use-local-match.js';
import { useUntimed } from '../../play/solo/untimed.js';
import type { RoundAction } from '../../play/table/action.js';
import { useBuilder } from '../../play/table/builder.js';
import { TableScreen } from '../../play/table/table-screen.js';
import { onDemand } from '../../ui/on-demand.js';
import { Trouble } from '../../ui/screen.js';

const StepUp = onDemand(
  async () => (await import('./step-up.js')).StepUp,
  () => null,
);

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
  return match ? <AgainstBots match={match} /> : <NoMatch />;
}

function AgainstBots({ match }: { match: LocalMatch }): JSX.Element {
  const table = useUntimed(match.tableFor(1));
  const { phase, champion } = table.view.value;
  const [offer, setOffer] = useState<RoundAction>();
  // The last verdict gives it time to arrive.
  useLayoutEffect(() => {
    if (champion === 1) void StepUp.load();
  }, [champion]);
  return (
    <TableScreen
      builder={useBuilder(table)}
      title={t`Against bots`}
      afterRound={phase === 'over' && champion === 1 && <StepUp match={match} onOffer={setOffer} />}
      action={offer}
    />
  );
}
