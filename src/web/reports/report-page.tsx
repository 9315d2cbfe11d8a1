import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Report, ReportPlayer } from '../../protocol/report.js';
import { habitsOf } from '../../reports/habits.js';
import { hardestCards } from '../../reports/hardest.js';
import { COLOUR_LABELS } from '../../text/labels.js';
import { deleteReport } from '../data/reports.js';
import { navigate } from '../platform/navigation.js';
import { language, say } from '../platform/i18n.js';
import { cardName } from '../play/table/names.js';
import { timeText } from '../play/table/summary.js';
import { Button } from '../ui/button.js';
import { Confirm } from '../ui/confirm.js';
import { Dialog } from '../ui/dialog.js';
import { lookOf, nameOf } from '../ui/look-name.js';
import { Page } from '../ui/page.js';
import { PatternPicture } from '../ui/pictures/pattern.js';
import { PlayerTile } from '../ui/player-tile.js';
import { downloadCsv } from './csv.js';
import { Grid } from './grid.js';
import './report.css';
import { cardTitle, dateOf, sizeOf, wrongCallsLine } from './words.js';

const HARDEST = 3;
/** A mistake counts as a habit only when it is made this often. */
const LEAST_CASES = 2;

/** What a party showed, for its host to read, print or take to a spreadsheet. */
export function ReportPage({ report }: { report: Report }): JSX.Element {
  const [deleting, setDeleting] = useState(false);
  const players = useMemo(() => {
    const order = new Intl.Collator(language.value, { numeric: true });
    return [...report.players].sort((a, b) => order.compare(nameOf(a), nameOf(b)));
  }, [report, language.value]);
  return (
    <Page title={t`Party report`} back="#/reports" class="party-report">
      <p>
        <b>{dateOf(report)}</b> · {sizeOf(report)}
      </p>
      <div class="row">
        <Button primary onClick={() => print()}>
          {t`Print`}
        </Button>
        <Button onClick={() => downloadCsv(report)}>{t`Download CSV`}</Button>
        <Button onClick={() => setDeleting(true)}>
          {t({ message: 'Delete', context: 'report' })}
        </Button>
      </div>
      <Findings report={report} players={players} />
      <Hardest report={report} />
      <Grid report={report} players={players} />
      {deleting && <Deletion id={report.id} onClose={() => setDeleting(false)} />}
    </Page>
  );
}

function Deletion({ id, onClose }: { id: string; onClose: () => void }): JSX.Element {
  const [failed, setFailed] = useState(false);
  const remove = (): void => {
    deleteReport(id).then(
      () => navigate('reports', true),
      () => setFailed(true),
    );
  };
  return (
    <Dialog title={t({ message: 'Delete', context: 'report' })} onClose={onClose}>
      <Confirm
        text={
          failed
            ? t`This browser won’t open the kept reports.`
            : t`This deletes the report for good.`
        }
        yes={t({ message: 'Delete', context: 'report' })}
        no={t`Keep it`}
        onYes={remove}
        onNo={onClose}
      />
    </Dialog>
  );
}

function findingsOf(report: Report, player: ReportPlayer): string[] {
  const habits = habitsOf(report, player).map((found) => {
    if (found.habit === 'colours')
      return t`Mixes up ${{ one: say(COLOUR_LABELS[found.colours[0]]) }} and ${{ other: say(COLOUR_LABELS[found.colours[1]]) }} (${{ calls: found.count }} calls).`;
    return found.habit === 'mirror'
      ? t`Builds mirror images (${{ calls: found.count }} calls).`
      : t`Misses hidden stacks (${{ calls: found.count }} calls).`;
  });
  // Someone who never dares to call has no habits, and may need help most of all.
  const there = player.attempts.filter(({ result }) => result !== 'absent');
  const missed = there.filter(({ result }) => result !== 'correct').length;
  const struggles = missed >= LEAST_CASES && missed > there.length / 2;
  return struggles
    ? [...habits, t`Did not finish ${missed} of ${{ there: there.length }} cards.`]
    : habits;
}

function Findings({ report, players }: { report: Report; players: ReportPlayer[] }): JSX.Element {
  const found = useMemo(
    () =>
      players
        .map((player) => ({ player, lines: findingsOf(report, player) }))
        .filter(({ lines }) => lines.length > 0),
    [players],
  );
  return (
    <section class="panel stack">
      <h2>{t`Who needs help with what`}</h2>
      {found.length > 0 && (
        <ul class="findings">
          {found.map(({ player, lines }) => (
            <PlayerTile
              key={player.seat}
              face={lookOf(player)}
              name={nameOf(player)}
              status={lines.join(' ')}
            />
          ))}
        </ul>
      )}
      <p class="quiet">
        {found.length > 0
          ? t`Only what happened at least twice is listed.`
          : t`Nobody made the same kind of mistake twice.`}
      </p>
    </section>
  );
}

function Hardest({ report }: { report: Report }): JSX.Element {
  return (
    <section class="panel stack">
      <h2>{t`The hardest cards`}</h2>
      <ol class="hardest">
        {hardestCards(report)
          .slice(0, HARDEST)
          .map(({ index, card, there, built, wrongCalls, medianTime }) => (
            <li key={index}>
              <PatternPicture pattern={card.pattern} />
              <p>
                <b>
                  {cardTitle(index + 1)} <bdi>{card.name !== null && `· ${cardName(card)}`}</bdi>
                </b>
                <span>{t`${built} of ${there} built it`}</span>
                <span>{wrongCallsLine(wrongCalls)}</span>
                {medianTime !== null && (
                  <span>{t`Median time: ${{ time: timeText(medianTime) }}`}</span>
                )}
              </p>
            </li>
          ))}
      </ol>
    </section>
  );
}
