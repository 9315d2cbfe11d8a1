import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { habitsOf, hardestCards } from '../../../../../protocol/report-insights.js';
import type { Report, ReportPlayer } from '../../../../../protocol/report.js';
import { deleteReport } from '../../../../data/reports.js';
import { navigate } from '../../../../platform/navigation.js';
import { language } from '../../../../platform/words.js';
import { cardName } from '../../../../play/table/names.js';
import { timeText } from '../../../../play/table/summary.js';
import { Button } from '../../../../ui/button.js';
import { Confirm } from '../../../../ui/confirm.js';
import { Dialog } from '../../../../ui/dialog.js';
import { Page } from '../../../../ui/page.js';
import { PatternPicture } from '../../../../ui/pictures/pattern.js';
import { PlayerTile } from '../../../../ui/player-tile.js';
import { tableWords } from '../../../../ui/words.js';
import { downloadCsv } from '../saved-report.js';
import { lookOf, nameOf, partyWords } from '../words.js';
import { Grid } from './grid.js';
import './report.css';
import { dateOf, reportWords, sizeOf } from './words.js';

const HARDEST = 3;
/** Once is chance. */
const LEAST_CASES = 2;

/** What a party showed, for its host to read, print or take to a spreadsheet. */
export function ReportPage({ report }: { report: Report }): JSX.Element {
  const t = reportWords.value;
  const [deleting, setDeleting] = useState(false);
  const players = useMemo(() => {
    const order = new Intl.Collator(language.value, { numeric: true });
    return [...report.players].sort((a, b) => order.compare(nameOf(a), nameOf(b)));
  }, [report, language.value]);
  return (
    <Page title={t.title} back="#/reports" class="party-report">
      <p>
        <b>{dateOf(report)}</b> · {sizeOf(report)}
      </p>
      <div class="row">
        <Button primary onClick={() => print()}>
          {t.print}
        </Button>
        <Button onClick={() => downloadCsv(report)}>{partyWords.value.download}</Button>
        <Button onClick={() => setDeleting(true)}>{t.delete}</Button>
      </div>
      <Findings report={report} players={players} />
      <Hardest report={report} />
      <Grid report={report} players={players} />
      {deleting && <Deletion id={report.id} onClose={() => setDeleting(false)} />}
    </Page>
  );
}

function Deletion({ id, onClose }: { id: string; onClose: () => void }): JSX.Element {
  const t = reportWords.value;
  const [failed, setFailed] = useState(false);
  const remove = (): void => {
    deleteReport(id).then(
      () => navigate('reports', true),
      () => setFailed(true),
    );
  };
  return (
    <Dialog title={t.delete} onClose={onClose}>
      <Confirm
        text={failed ? t.unreadable : t.deleteWarning}
        yes={t.delete}
        no={t.keep}
        onYes={remove}
        onNo={onClose}
      />
    </Dialog>
  );
}

function findingsOf(report: Report, player: ReportPlayer): string[] {
  const t = reportWords.value;
  const { colours } = tableWords.value;
  const habits = habitsOf(report, player).map((found) => {
    if (found.habit === 'colours')
      return t.colours(colours[found.colours[0]], colours[found.colours[1]], found.count);
    return found.habit === 'mirror' ? t.mirror(found.count) : t.hiddenStack(found.count);
  });
  // Someone who never dares to call has no habits, and may need help most of all.
  const there = player.attempts.filter(({ result }) => result !== 'absent');
  const missed = there.filter(({ result }) => result !== 'correct').length;
  const struggles = missed >= LEAST_CASES && missed > there.length / 2;
  return struggles ? [...habits, t.unbuilt(missed, there.length)] : habits;
}

function Findings({ report, players }: { report: Report; players: ReportPlayer[] }): JSX.Element {
  const t = reportWords.value;
  const found = useMemo(
    () =>
      players
        .map((player) => ({ player, lines: findingsOf(report, player) }))
        .filter(({ lines }) => lines.length > 0),
    [players],
  );
  return (
    <section class="panel stack">
      <h2>{t.findings}</h2>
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
      <p class="quiet">{found.length > 0 ? t.aboutFindings : t.noFindings}</p>
    </section>
  );
}

function Hardest({ report }: { report: Report }): JSX.Element {
  const t = reportWords.value;
  return (
    <section class="panel stack">
      <h2>{t.hardest}</h2>
      <ol class="hardest">
        {hardestCards(report)
          .slice(0, HARDEST)
          .map(({ index, card, there, built, wrongCalls, medianTime }) => (
            <li key={index}>
              <PatternPicture pattern={card.pattern} />
              <p>
                <b>
                  {t.card(index + 1)} <bdi>{card.name !== null && `· ${cardName(card)}`}</bdi>
                </b>
                <span>{t.builtBy(built, there)}</span>
                <span>{partyWords.value.wrongCalls(wrongCalls)}</span>
                {medianTime !== null && <span>{t.median(timeText(medianTime))}</span>}
              </p>
            </li>
          ))}
      </ol>
    </section>
  );
}
