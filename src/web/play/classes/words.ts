import { msg, t } from '@lingui/core/macro';
import { CLASS_LIMITS, type Topic } from '../../../protocol/class.js';
import { LEVEL_LABELS } from '../../../text/labels.js';
import { say } from '../../platform/i18n.js';
import { CHAPTER_LABELS } from '../../ui/journey-labels.js';
import type { Reason } from '../room/api.js';
import type { KeyFault } from './key.js';

const { days, pupils, homework, results } = CLASS_LIMITS;
const NO_ANSWER = msg`The server can’t be reached just now. Nothing is lost: try again soon.`;
const TOO_MUCH = msg`Too much has come from this network at once. Try again later.`;

const FAULTS = {
  'no-key': msg`This device doesn’t have that class’s key. Open the key’s link here.`,
  'key-cut': msg`This key has been cut short. Copy the whole link, or scan its QR code.`,
  'key-mistyped': msg`This key has a mistake in it. Copy the link again, or scan its QR code.`,
  'key-newer': msg`There is a new version of the game. Update to carry on.`,
  outdated: msg`There is a new version of the game. Update to carry on.`,
  'no-such-class': msg`This server has no class with this key. It may be the key of a class on another server.`,
  'key-replaced': msg`This key has been replaced. Open the class with its new key.`,
  'class-erased': msg`This class has been erased.`,
  'class-expired': msg`This class has been erased, since it was not opened for ${{ days }} days.`,
  'list-damaged': msg`The class’s list is damaged on the server. Import the class’s file, or ask whoever runs the server for a backup.`,
  'no-such-pass': msg`This pass isn’t known here. Check each letter, or ask your teacher.`,
  'pass-replaced': msg`This pass has been replaced. Ask your teacher for your new one.`,
  'pass-erased': msg`This pass is no longer in a class. Ask your teacher.`,
  'no-such-pupil': msg`That pupil is no longer in the class.`,
  'too-many-pupils': msg`A class holds up to ${{ pupils }} pupils.`,
  'too-much-homework': msg`A class holds up to ${{ homework }} homeworks. Export it, and make a new one.`,
  'too-many-results': msg`A pupil’s record holds up to ${{ results }} cards. Export the class, and make a new one.`,
  'too-many-classes': msg`Too many classes have been made from this network today. Try again later.`,
  'too-fast': TOO_MUCH,
  'too-many-guesses': TOO_MUCH,
  'too-many-rooms': TOO_MUCH,
  'server-full': msg`The server is full just now.`,
  'not-allowed': msg`This server keeps no classes.`,
  'no-server': msg`Classes need a server.`,
  intercepted: msg`Something else is answering in place of the game’s server.`,
  unreachable: NO_ANSWER,
  unavailable: NO_ANSWER,
} satisfies Partial<Record<Reason | KeyFault, unknown>>;

export function classFaultLine(reason: Reason | KeyFault): string {
  return reason in FAULTS
    ? say(FAULTS[reason as keyof typeof FAULTS])
    : t`The server couldn’t do that.`;
}

export function classTitle({ title }: { readonly title: string }): string {
  return title || t`My class`;
}

export function topicName(topic: Topic): string {
  if (topic.kind === 'lesson') return say(CHAPTER_LABELS[topic.idea]);
  return topic.kind === 'level' ? say(LEVEL_LABELS[topic.level]) : t`The teacher’s own cards`;
}
