import { t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import type { Look } from '../../../protocol/face.js';
import type { Player } from '../../data/players/players.js';
import { isWorn } from './roster.js';
import { LookField } from '../../ui/fields/look-field.js';
import { NameField, usableName } from '../../ui/fields/name-field.js';
import { lookName } from '../../ui/look-name.js';
import { playerName } from '../../ui/player-name.js';
import { isolated } from '../table/names.js';

export interface Person {
  /** As typed. */
  readonly name: string;
  readonly look: Look;
}

interface PersonFieldsProps {
  value: Person;
  onChange: (person: Person) => void;
  /** Those who must not be mistaken for this person. */
  others: readonly Player[];
  /** What they are called with no name. By default, after their look. */
  fallback?: string | undefined;
  /** Shows the faces without a tap. */
  open?: boolean;
  /** Stands above the faces, which fill a phone's screen. */
  children?: ComponentChildren;
}

/** A name and a face, for a player or a guest. */
export function PersonFields(props: PersonFieldsProps): JSX.Element {
  const { value, onChange, others, fallback = lookName(value.look), open } = props;
  const twin = others.find((other) => isWorn(value.look, [other]));
  const hasNamesake = others.some(({ name }) => name !== '' && name === usableName(value.name));
  return (
    <>
      <div>
        <b aria-hidden="true">{t`Name (optional)`}</b>
        <NameField
          fallback={fallback}
          value={value.name}
          onChange={(name) => onChange({ ...value, name })}
        />
        <p role="status">
          {hasNamesake && t`Another player has that name. Their faces tell them apart.`}
        </p>
      </div>
      {props.children}
      <LookField open={open} value={value.look} onChange={(look) => onChange({ ...value, look })} />
      {twin && (
        <p role="alert">
          <b>{t`${{ name: isolated(playerName(twin)) }} has that face and colour. Choose another.`}</b>
        </p>
      )}
    </>
  );
}
