import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CODE_LENGTH, formatCode } from '../../../protocol/code.js';
import { PASS_LENGTH } from '../../../protocol/pass.js';
import { dateLocale, lineOf } from '../../platform/format.js';
import { navigate } from '../../platform/navigation.js';
import { useClassesOffered } from '../../play/classes/offered.js';
import { takeMistyped } from '../../play/homework/mistyped.js';
import { recentSeats } from '../../play/room/kept.js';
import { useSeats } from '../../play/room/use-seats.js';
import './room.css';
import { Button } from '../../ui/button.js';
import { Page } from '../../ui/page.js';
import { Poster } from '../../ui/poster.js';
import { ROUTE_EMBLEMS } from '../../ui/route-emblems.js';
import './join.css';
import { readTyped, type TypingFault } from './typed-code.js';

const MOST_SEATS = 3;
const CLOCK_TIME = { timeStyle: 'short' } as const;

/**
 * The code last typed. It is kept after the screen closes, so that a typing mistake can be mended.
 * A pass or a key is not, since the next child at the device would find it there.
 */
let lastTyped = '';

/** `noCode` is for a link to a room that has none, as an invite that was cut short. */
export function Join({ noCode }: { noCode?: boolean }): JSX.Element {
  const [text, setText] = useState(() => takeMistyped() || lastTyped);
  const [fault, setFault] = useState<TypingFault>();
  const { seats } = useSeats(() => recentSeats().slice(0, MOST_SEATS));
  const hasClasses = useClassesOffered() === true;

  function join(event: Event): void {
    event.preventDefault();
    const target = readTyped(text);
    setFault('fault' in target ? target.fault : undefined);
    lastTyped = 'route' in target && target.route.startsWith('room/') ? text : '';
    if ('route' in target) navigate(target.route);
  }

  return (
    <Page title={t`Join a room`} wide class="room-join">
      {noCode && (
        <p class="room-remark">{t`This link has no room code. It may have been cut short.`}</p>
      )}
      <Poster pattern={ROUTE_EMBLEMS.join}>
        <form onSubmit={join}>
          <label for="code">{hasClasses ? t`Room code or pass` : t`Room code`}</label>
          <input
            id="code"
            dir="ltr"
            class={text.length > CODE_LENGTH + 3 ? 'field room-code long' : 'field room-code'}
            autocomplete="off"
            autocapitalize="characters"
            autocorrect="off"
            spellcheck={false}
            enterkeyhint="go"
            value={text}
            aria-invalid={fault !== undefined}
            aria-describedby="code-help"
            onInput={(event) => setText(event.currentTarget.value)}
          />
          <Button type="submit" primary>
            {t({ message: 'Join', context: 'after typing a code' })}
          </Button>
          <p id="code-help" class={fault ? 'room-fault' : 'quiet'} role="status">
            {helpLine(fault, hasClasses)}
          </p>
        </form>
        {seats.length > 0 && (
          <section>
            <h2>{t`Back to your seat`}</h2>
            {seats.map(({ code, at }) => (
              <Button key={code} href={`#/room/${code}`} translate={false}>
                {lineOf([
                  formatCode(code),
                  new Date(at).toLocaleTimeString(dateLocale(), CLOCK_TIME),
                ])}
              </Button>
            ))}
          </section>
        )}
        {noCode && <Button onClick={() => navigate('room/new', true)}>{t`Create room`}</Button>}
      </Poster>
    </Page>
  );
}

function helpLine(fault: TypingFault | undefined, hasClasses: boolean): string {
  if (fault === 'keyboard') {
    return t`Your keyboard is set to another script. Switch it to ABC, and type the code again.`;
  }
  if (fault === 'no-pass' && hasClasses) {
    return t`A room’s code has ${{ letters: CODE_LENGTH }} letters and a pass has ${{ more: PASS_LENGTH }}, with no digits or vowels. Check it again.`;
  }
  if (fault) {
    return t`A code has ${{ letters: CODE_LENGTH }} letters, with no digits or vowels. Check it again.`;
  }
  return hasClasses
    ? t`Ask the friend who made the room. A pupil types the code on their pass.`
    : t`Ask the friend who made the room. It’s on their screen.`;
}
