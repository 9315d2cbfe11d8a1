import type { JSX } from 'preact';
import { LEVELS, type Level } from '../../../cards/card.js';
import { packOf, SET_NAMES, type SetName } from '../../../rules/kumi.js';
import { appWords } from '../../platform/words.js';
import { KumiPicture } from '../pictures/kumi.js';
import { Choice } from '../choice.js';
import './choices.css';

interface Props<T> {
  value: T;
  onChange: (value: T) => void;
  disabled?: boolean;
}

export function SetChoice(props: Props<SetName>): JSX.Element {
  const t = appWords.value;
  const show = (set: SetName): JSX.Element => (
    <>
      <span class="pack">
        {packOf(set).map((tints, i) => (
          <KumiPicture key={i} tints={tints} />
        ))}
      </span>
      {t.sets[set]}
    </>
  );
  return <Choice label={t.pieces} options={SET_NAMES} show={show} {...props} />;
}

export function LevelChoice(props: Props<Level | 'mixed'>): JSX.Element {
  const t = appWords.value;
  return (
    <Choice
      label={t.cards}
      options={[...LEVELS, 'mixed']}
      show={(level) => t.levels[level]}
      {...props}
    />
  );
}
