import { msg, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { formatPass } from '../../../protocol/pass.js';
import { directionOf } from '../../../text/direction.js';
import { amendClass } from '../../data/classes/kept.js';
import { language, say } from '../../platform/i18n.js';
import { wordingOf, type Wording } from '../../platform/other-language.js';
import type { NamedPupil, OpenClass } from '../../play/classes/open.js';
import { languageFor, LanguageWait } from '../../play/classes/pupil-language.js';
import { useInfo } from '../../play/room/info.js';
import { linkFor, NetworkChoice } from '../../play/room/network-choice.js';
import { PrintButton } from '../../reports/print-button.js';
import { Button } from '../../ui/button.js';
import { lookNameIn } from '../../ui/look-name.js';
import { Page } from '../../ui/page.js';
import '../../ui/paper.css';
import { PlayerTile } from '../../ui/player-tile.js';
import { QrCode } from '../../ui/qr-code.js';
import { GAME_NAME } from '../../ui/screen.js';
import { REACH_NOTES, ShareButton } from '../../ui/share.js';
import './passes.css';

interface PassesProps {
  opened: OpenClass;
  /** Pupils' numbers with dots between them, or empty for everyone. */
  only: string;
  notice: JSX.Element | null;
}

/** Cards to print and cut out (K3). */
export function Passes({ opened, only, notice }: PassesProps): JSX.Element {
  const info = useInfo();
  useLayoutEffect(() => {
    if (!only) amendClass(opened.id, { hasNewPasses: false });
  }, [only]);
  const pupils = opened.pupils.filter(
    ({ number }) => !only || only.split('.').includes(String(number)),
  );
  const wordings = pupils.map((pupil) => wordingOf(languageFor(pupil)));
  const wait = (['failed', 'loading'] as const).find((state) => wordings.includes(state));
  return (
    <Page
      title={t`Passes`}
      back={`#/class/${opened.id}`}
      wide
      class="printable class-passes"
      corner={<PrintButton disabled={wait !== undefined} />}
    >
      <div class="on-screen stack">
        {notice}
        <p>
          {t`Print them, cut them out, and give each pupil their own. A pass opens only that pupil’s homework.`}{' '}
          <Button bare href={`#/class/${opened.id}/list`}>{t`Replace a lost pass`}</Button>
        </p>
        {info && info.reach !== 'anywhere' && (
          <p class="panel">
            <b>{say(REACH_NOTES[info.reach])}</b>{' '}
            {t`Pupils fetch homework there, can play it anywhere on the same device, and send it when they are back.`}
          </p>
        )}
        {info && <NetworkChoice info={info} />}
      </div>
      {wait && <LanguageWait state={wait} />}
      {!wait && info !== undefined && (
        <ul>
          {pupils.map((pupil, i) => (
            <Pass
              key={pupil.number}
              pupil={pupil}
              wording={wordings[i] as Wording}
              link={linkFor(info, `pass/${pupil.pass}`)}
            />
          ))}
        </ul>
      )}
    </Page>
  );
}

interface PassProps {
  pupil: NamedPupil;
  /** The pupil's, for all but the teacher's button. */
  wording: Wording;
  link: string;
}

function Pass({ pupil: { name, look, pass }, wording, link }: PassProps): JSX.Element {
  const address = link.replace(/^https:\/\/|\/?#.*/g, '');
  return (
    <li
      class="class-pass"
      data-pass={link}
      lang={wording.language}
      dir={directionOf(wording.language)}
    >
      <small class="pass-game" lang="en" translate={false}>
        <bdi>{GAME_NAME}</bdi>
      </small>
      <PlayerTile as="div" face={look} name={name} status={lookNameIn(wording.say, look)} />
      <QrCode text={link} label={wording.say(msg`QR code of the pass`)} />
      <b class="pass-code" dir="ltr" translate={false}>
        {formatPass(pass)}
      </b>
      <small class="pass-steps">
        {wording.say(msg`Scan the picture, or press Join and type the code at:`)}{' '}
        <bdi dir="ltr" translate={false}>
          {address}
        </bdi>
      </small>
      <div class="row" lang={language.value} dir={directionOf(language.value)}>
        <ShareButton label={t`Link to this pass`} url={link} reachIsShown />
      </div>
    </li>
  );
}
