import type { JSX } from 'preact';
import type { SetName } from '../../../rules/kumi.js';
import type { Pattern } from '../../../rules/pattern.js';
import { describePattern } from '../../play/cloth/speech.js';
import { HowToBuild } from '../../play/how-to-build.js';
import { noteHelp } from '../../play/local/help.js';
import { findingOn } from './finding.js';
import { MarkedPicture } from './marked-picture.js';
import './card-facts.css';

interface CardFactsProps {
  card: { readonly pattern: Pattern };
  set: SetName;
  /** More to say about it. */
  remark?: string | undefined;
}

/** One card, large, with how to build it or why that cannot be done. */
export function CardFacts({ card, set, remark }: CardFactsProps): JSX.Element {
  const { pattern } = card;
  const { headline, detail, faults } = findingOn(pattern, set);
  return (
    <>
      <div class="large-card">
        <MarkedPicture marked={faults} pattern={pattern} label={describePattern(pattern)} />
      </div>
      <p>
        <strong>{headline}</strong> {detail} {remark}
      </p>
      <HowToBuild card={card} set={set} onHelp={() => noteHelp(set, pattern)} />
    </>
  );
}
