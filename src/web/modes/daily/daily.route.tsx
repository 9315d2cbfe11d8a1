import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { DAILY_NAMES } from '../../../cards/daily.js';
import { today } from '../../data/today.js';
import { say } from '../../platform/i18n.js';
import type { RouteProps } from '../../platform/navigation.js';
import { parseDate } from '../../play/solo/dates.js';
import { Button } from '../../ui/button.js';
import { DEAD_ENDS, Trouble } from '../../ui/screen.js';
import { CalendarScreen } from './calendar-screen.js';
import { DailyPage } from './daily-page.js';
import { DailyScreen } from './daily-screen.js';
import './todays-table.css';
import './daily.css';
import './calendar.css';

/**
 * `#/daily` is the day's page, `#/daily/NAME` one of today's cards, and `#/daily/NAME/DATE` another
 * day's. `#/daily/calendar` takes a date in the same way.
 */
export default function DailyRoute({ path }: RouteProps): JSX.Element {
  if (path === '') return <DailyPage />;
  const [first, date, more] = path.split('/');
  const name = DAILY_NAMES.find((one) => one === first);
  const day = date === undefined ? undefined : parseDate(date);
  if ((!name && first !== 'calendar') || (date && day === undefined) || more) {
    return <Trouble message={say(DEAD_ENDS.link)} />;
  }
  if (day !== undefined && (day > today() || day < Math.min(0, today() - 1))) {
    return (
      <Trouble
        message={
          day > today()
            ? t`That day’s cards aren’t out yet.`
            : t`The daily card hadn’t begun on that day.`
        }
      >
        <Button primary href="#/daily">
          {t`Today’s card`}
        </Button>
      </Trouble>
    );
  }
  return name ? <DailyScreen name={name} dated={day} /> : <CalendarScreen start={day ?? today()} />;
}
