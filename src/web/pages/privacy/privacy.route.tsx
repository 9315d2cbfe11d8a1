import type { JSX } from 'preact';
import { say } from '../../platform/i18n.js';
import { PrintButton } from '../../reports/print-button.js';
import { Page } from '../../ui/page.js';
import '../../ui/paper.css';
import { Emblem } from '../../ui/pictures/emblem.js';
import { ROUTE_EMBLEMS } from '../../ui/route-emblems.js';
import { ROUTE_LABELS } from '../../ui/route-labels.js';
import { GAME_NAME } from '../../ui/screen.js';
import './privacy.css';
import { LIMITS, OPENING, PLACES, QUESTIONS, ROOMS } from './text.js';

/** A rack, a laptop, a phone and a sheet of paper. */
const EMBLEMS: Record<keyof typeof PLACES, string> = {
  server: 'VVVGV/...../VVVGV/...../VVVYV',
  teacher: '.VVV./.VCV./.VVV./MMMMM',
  pupil: 'MMM/MCM/MCM/MMM/MYM',
  copies: 'YYY./YOOY/YYYY/YOOY/YYYY',
};

const keysOf = <T extends object>(object: T): (keyof T)[] => Object.keys(object) as (keyof T)[];

/** Prints on one sheet. */
export default function Privacy(): JSX.Element {
  return (
    <Page
      title={say(ROUTE_LABELS.privacy)}
      back="#/teach"
      wide
      class="privacy printable"
      corner={<PrintButton />}
    >
      <div class="privacy-opening">
        <Emblem pattern={ROUTE_EMBLEMS.privacy} />
        <p>
          {say(OPENING)}
          <small class="quiet" dir="ltr" translate={false}>
            {GAME_NAME} · {location.origin + location.pathname}
          </small>
        </p>
      </div>
      <div class="privacy-parts">
        {keysOf(PLACES).map((place) => (
          <section key={place} class="panel">
            <h2>
              <Emblem pattern={EMBLEMS[place]} />
              {say(PLACES[place].heading)}
            </h2>
            <dl>
              {keysOf(QUESTIONS).map((question) => (
                <div key={question}>
                  <dt>{say(QUESTIONS[question])}</dt>
                  <dd>{say(PLACES[place][question])}</dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
        <section class="panel privacy-across">
          <h2>{say(LIMITS.heading)}</h2>
          <ul>
            {LIMITS.points.map((point) => (
              <li key={point.id}>{say(point)}</li>
            ))}
          </ul>
        </section>
        <section class="panel privacy-across">
          <h2>{say(ROOMS.heading)}</h2>
          <p>{say(ROOMS.text)}</p>
        </section>
      </div>
    </Page>
  );
}
