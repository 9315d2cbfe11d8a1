import { msg, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useEffect, useId, useState } from 'preact/hooks';
import { say } from '../platform/i18n.js';
import { announce } from './announcer.js';
import { reachOf } from '../platform/link.js';
import { Button } from './button.js';
import './share.css';

export const REACH_NOTES = {
  network: msg`Works only on this network.`,
  computer: msg`Works only on this computer.`,
};

const SHARE_ICON = 'M12 15V3.5M8 7l4-4 4 4M8 11H5v9h14v-9h-3';
const COPY_ICON = 'M9 9h11v11H9zM5.5 15H4V4h11v1.5';
const SAID_MS = 2500;

type Outcome = 'shared' | 'copied' | 'by-hand' | null;

interface ShareProps {
  label: string;
  /** A whole link: see `linkTo`. */
  url?: string;
  /** Goes before the link, or alone. */
  text?: string;
  primary?: boolean;
  /** Never opens the device's share sheet. */
  copyOnly?: boolean;
  /** The screen itself says that a link to a local address does not go far. */
  reachIsShown?: boolean;
  /** Called at the press, since a page cannot know whether what it offered was sent. */
  onShare?: () => void;
}

const DONE = {
  shared: msg`Shared!`,
  copied: msg`Copied!`,
};

/** The whole link to `#/to`, under whatever path the page is served. */
export function linkTo(to: string): string {
  return `${location.origin}${location.pathname}#/${to}`;
}

/** Opens a phone's share sheet, or else copies, or else shows the text to be copied by hand. */
export function ShareButton(props: ShareProps): JSX.Element {
  const { label, url, text, primary, copyOnly, reachIsShown } = props;
  const reach = url && !reachIsShown ? reachOf(new URL(url).hostname) : undefined;
  const reachId = useId();
  const [outcome, setOutcome] = useState<Outcome>(null);
  const whole = [text, url].filter(Boolean).join('\n');
  // A desktop's share sheet often has no way to copy, which is what people there want.
  const sheet = !copyOnly && 'share' in navigator && matchMedia('(pointer: coarse)').matches;
  const done = outcome === 'shared' || outcome === 'copied';

  useEffect(() => {
    if (!done) return;
    const timer = setTimeout(() => setOutcome(null), SAID_MS);
    return () => clearTimeout(timer);
  }, [done]);

  async function send(button: HTMLElement): Promise<Outcome> {
    props.onShare?.();
    if (sheet) {
      try {
        await navigator.share({ ...(text && { text }), ...(url && { url }) });
        return 'shared';
      } catch (error) {
        if (error instanceof Error && error.name === 'AbortError') return null;
      }
    }
    return (await copy(whole, button)) ? 'copied' : 'by-hand';
  }

  function report(next: Outcome): void {
    setOutcome(next);
    if (next === 'shared' || next === 'copied') announce(say(DONE[next]));
  }

  return (
    <>
      <Button
        primary={primary}
        icon={done ? 'check' : sheet ? SHARE_ICON : COPY_ICON}
        aria-describedby={reach && reachId}
        onClick={(event) => void send(event.currentTarget).then(report)}
      >
        <span>
          {done ? say(DONE[outcome]) : label}
          {reach && (
            <small id={reachId} class="share-reach" aria-hidden="true">
              {say(REACH_NOTES[reach])}
            </small>
          )}
        </span>
      </Button>
      {outcome === 'by-hand' && (
        <label class="share-by-hand">
          {t`This browser won’t copy for you. Select this and copy it:`}
          <textarea dir="auto" translate={false} readOnly rows={3} value={whole} ref={selectAll} />
        </label>
      )}
    </>
  );
}

function selectAll(field: HTMLTextAreaElement | null): void {
  field?.focus({ preventScroll: true });
  field?.setSelectionRange(0, field.value.length);
}

async function copy(text: string, button: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Plain HTTP has no clipboard API. The field goes by the button: outside a dialog all is inert.
    const field = Object.assign(document.createElement('textarea'), {
      value: text,
      readOnly: true,
      className: 'unseen',
    });
    button.after(field);
    selectAll(field);
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- Nothing else copies there.
    const copied = document.execCommand('copy');
    field.remove();
    button.focus({ preventScroll: true });
    return copied;
  }
}
