import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { HOST_VIEW_LINK_LIFE } from '../../../../protocol/party.js';
import { Button } from '../../../ui/button.js';
import { useSeconds, type TimeSource } from '../../../ui/clock.js';
import { reveal } from '../../../ui/reveal.js';
import { ShareButton } from '../../../ui/share.js';
import { Timer } from '../../../ui/timer.js';
import { useInfo } from '../../../play/room/info.js';
import { linkFor } from '../../../play/room/network-choice.js';
import { QrCode } from '../../../ui/qr-code.js';
import type { PartyProps } from './props.js';

/** The ways to the host's view: a second window, and a code for one other device. */
export function HostViewLinks(props: PartyProps): JSX.Element {
  return (
    <>
      <p>
        <b>{t`Host’s view`}</b>{' '}
        <span class="quiet">{t`Every cloth, who seems stuck, handicaps and removed players. Keep it off the big screen.`}</span>
      </p>
      <Button href={`#/party/desk/${props.room.code ?? ''}`} target="_blank" rel="opener">
        {t`Open in a second window`}
      </Button>
      {!props.party.device && <DeviceCode {...props} />}
    </>
  );
}

/** It is forgotten when it goes off the screen, as it does once a device has used it. */
function DeviceCode({ visit, room }: PartyProps): JSX.Element {
  const info = useInfo(visit.connection.online);
  const transfer = visit.hostViewLink.value;
  useLayoutEffect(() => () => (visit.hostViewLink.value = null), []);
  // By the wall clock, which runs on while this device sleeps, as the server's does.
  const life = useMemo((): TimeSource | null => {
    const end = Date.now() + HOST_VIEW_LINK_LIFE;
    return transfer === null
      ? null
      : { read: () => end - Date.now(), counts: 'down', stopped: false };
  }, [transfer]);
  const left = useSeconds(life);
  const link = linkFor(info, `party/desk/${room.code ?? ''}/${transfer ?? ''}`);
  return (
    <div class="host-view-link stack">
      <p role="status">
        {left === 0 && t`That code has run out.`}
        {Boolean(left) &&
          t`The code works once, for whoever scans it first, until its time runs out.`}
      </p>
      {left ? (
        <div class="stack" ref={reveal}>
          <QrCode text={link} label={t`QR code of the host’s view`} />
          <p>
            {t`Time left`} <Timer clock={life} />
          </p>
          <ShareButton label={t`Link to the host’s view`} url={link} />
        </div>
      ) : (
        <Button onClick={() => visit.ask({ type: 'desk-link' })}>
          {t`Open on another device`}
        </Button>
      )}
    </div>
  );
}

/** Tells the host that another device has their view, and lets them take it back. */
export function OtherDevice({ visit, party: { device } }: PartyProps): JSX.Element {
  return (
    <div class="party-device" role="status">
      {device && !device.you && (
        <>
          <p>
            {device.connected
              ? t`Another device has the host’s view.`
              : t`Another device has the host’s view, but is not connected.`}
          </p>
          <Button onClick={() => visit.ask({ type: 'desk-unlink' })}>{t`Cut it off`}</Button>
        </>
      )}
    </div>
  );
}
