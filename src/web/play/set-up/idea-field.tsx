import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { CARD_IDEAS, type CardIdea } from '../../../cards/card.js';
import { IDEA_LABELS } from '../../../text/labels.js';
import { say } from '../../platform/i18n.js';
import { Choice } from '../../ui/choice.js';
import { CHAPTER_LESSONS } from '../../ui/chapter-lessons.js';
import { IDEA_EMBLEMS } from '../../ui/idea-emblems.js';
import { Emblem } from '../../ui/pictures/emblem.js';

const ANY = 'M.C/.O./Y.G';

interface IdeaFieldProps {
  value: CardIdea | null;
  onChange: (idea: CardIdea | null) => void;
}

/** One of the journey's ideas, which every card is to need. */
export function IdeaField({ value, onChange }: IdeaFieldProps): JSX.Element {
  return (
    <div class="pictured ideas">
      <Choice
        label={t`Idea`}
        options={[null, ...CARD_IDEAS]}
        value={value}
        show={(idea) => (
          <>
            <Emblem pattern={idea ? IDEA_EMBLEMS[idea] : ANY} />
            {idea ? say(IDEA_LABELS[idea]) : t({ message: 'Any', context: 'idea' })}
          </>
        )}
        onChange={onChange}
      />
      <p class="quiet" aria-live="polite">
        {value ? say(CHAPTER_LESSONS[value]) : t`Choose one, and every card will need it.`}
      </p>
    </div>
  );
}
