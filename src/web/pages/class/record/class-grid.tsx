import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import type { Idea } from '../../../../cards/ideas.js';
import type { Share } from '../../../../protocol/class.js';
import { ideasMet, isNeed, isStanding, STANDING } from '../../../../reports/record.js';
import { lineOf } from '../../../platform/format.js';
import { Button } from '../../../ui/button.js';
import { Icon } from '../../../ui/icon.js';
import { IDEA_EMBLEMS } from '../../../ui/idea-emblems.js';
import { Meter } from '../../../ui/meter.js';
import { Emblem } from '../../../ui/pictures/emblem.js';
import { PlayerTile } from '../../../ui/player-tile.js';
import { wordWidthOf, WrappedName } from '../../../ui/wrapped-name.js';
import type { ShownPupil } from '../homework/pupils.js';
import { ideaName, pupilsLine, shareLine } from '../homework/words.js';
import './class-grid.css';
import { openPupil } from './place.js';
import { builtLine } from './words.js';

/** In letters: one line of a phone, in class-grid.css, and the least that an idea takes of it. */
const [ACROSS_PHONE, LEAST_COLUMN] = [43, 8];

function fitAcrossPhone(ideas: readonly Idea[]): boolean {
  const column = Math.max(LEAST_COLUMN, ...ideas.map((idea) => wordWidthOf(ideaName(idea))));
  return ideas.length * column <= ACROSS_PHONE;
}

interface GridProps {
  id: string;
  pupils: readonly ShownPupil[];
  /** Whose panel is open. */
  current: ShownPupil | undefined;
}

function hooksOf({ name, built, number }: ShownPupil): Record<string, string | number> {
  return { 'data-pupil': name, 'data-built': built, 'data-number': number };
}

/** Each pupil by each idea that the class has met, in the list's order (K7). */
export function ClassGrid({ id, pupils, current }: GridProps): JSX.Element {
  const ideas = ideasMet(pupils);
  const name = (pupil: ShownPupil): JSX.Element => (
    <Button
      bare
      class="pupil-name"
      aria-current={pupil === current}
      onClick={() => openPupil(id, pupil.number)}
    >
      <PlayerTile
        as="span"
        face={pupil.look}
        name={pupil.label}
        status={
          pupil.tried > 0 &&
          lineOf([
            builtLine(pupil.built),
            pupil.handicap.outlines === true && t`has outlines in parties`,
          ])
        }
      />
    </Button>
  );
  if (ideas.length === 0) {
    return (
      <section class="panel class-grid">
        <h2>{pupilsLine(pupils.length)}</h2>
        <ul>
          {pupils.map((pupil) => (
            <li key={pupil.number} {...hooksOf(pupil)}>
              {name(pupil)}
            </li>
          ))}
        </ul>
      </section>
    );
  }
  return (
    <section class="panel class-grid">
      <table
        class={fitAcrossPhone(ideas) ? undefined : 'many'}
        style={{ '--ideas': ideas.length }}
        aria-label={t`Built alone, at the first call`}
      >
        <thead>
          <tr>
            <th scope="col">{t`Built alone, at the first call`}</th>
            {ideas.map((idea) => (
              <th key={idea} scope="col">
                <div>
                  <Emblem pattern={IDEA_EMBLEMS[idea]} />
                  <WrappedName name={ideaName(idea)} />
                </div>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {pupils.map((pupil) => (
            <tr key={pupil.number} {...hooksOf(pupil)}>
              <th scope="row">{name(pupil)}</th>
              {pupil.tried === 0 ? (
                <td class="no-cards" colSpan={ideas.length}>
                  <div class="standing">{t`No cards yet`}</div>
                </td>
              ) : (
                ideas.map((idea) => (
                  // A short cut for a pointer. The panel that the name opens has every idea.
                  <td key={idea} onClick={() => openPupil(id, pupil.number, idea)}>
                    <Standing idea={idea} share={pupil.standings[idea]} />
                  </td>
                ))
              )}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="class-legend quiet">
        {t`Of a pupil’s last ${{ cards: STANDING.cards }} cards that need the idea, those built at the first call with no hint or outlines. Fewer than ${{ fewest: STANDING.fewest }} cards are too few to say.`}{' '}
        <span>
          <NeedSign /> {t`Fewer than half were built alone.`}
        </span>
      </p>
    </section>
  );
}

export function NeedSign(): JSX.Element {
  return (
    <span class="need-sign" role="img" aria-label={t`Needs help`}>
      <Icon icon="M12 5v8M12 18.5v.1" />
    </span>
  );
}

function Standing({ idea, share }: { idea: Idea; share: Share | undefined }): JSX.Element {
  const isLow = isNeed(share);
  return (
    <div class={isLow ? 'standing need' : 'standing'}>
      <small>
        <WrappedName name={ideaName(idea)} />
      </small>
      {isStanding(share) ? (
        <>
          <Meter share={share.alone / share.of} />
          <b>{shareLine(share)}</b>
          {isLow && <NeedSign />}
        </>
      ) : (
        <span>{t`too few`}</span>
      )}
    </div>
  );
}
