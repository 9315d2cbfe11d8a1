import type { JSX } from 'preact';
import { DAILY_NAMES, dayOf } from '../../../cards/daily.js';
import type { RouteProps } from '../../platform/navigation.js';
import { appWords } from '../../platform/words.js';
import { soloWords } from '../../play/solo/words.js';
import { Button } from '../../ui/button.js';
import { Trouble } from '../../ui/page.js';
import { CalendarScreen } from './calendar-screen.js';
import { DailyScreen } from './daily-screen.js';
import './daily.css';
import { parseDate } from './dates.js';

/**
 * `#/daily` is today's classic card, `#/daily/NAME` any of today's, and `#/daily/NAME/DATE` another
 * day's. `#/daily/calendar` takes a date in the same way.
 */
export default function DailyRoute({ path }: RouteProps): JSX.Element {
  const t = soloWords.value.daily;
  const [first, date, more] = (path || 'classic').split('/');
  const name = DAILY_NAMES.find((one) => one === first);
  const day = date === undefined ? undefined : parseDate(date);
  if ((!name && first !== 'calendar') || (date && day === undefined) || more) {
    return <Trouble message={appWords.value.unknownLink} />;
  }
  const today = dayOf(new Date());
  if (day !== undefined && (day > today || day < Math.min(0, today - 1))) {
    return (
      <Trouble message={day > today ? t.notYet : t.tooEarly}>
        <Button primary href="#/daily">
          {t.today}
        </Button>
      </Trouble>
    );
  }
  return name ? <DailyScreen name={name} dated={day} /> : <CalendarScreen start={day ?? today} />;
}
