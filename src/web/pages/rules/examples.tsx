import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { EXAMPLE_CARD, MATCHING_EXAMPLES, STACKING_EXAMPLES } from '../../../art/examples.js';
import { solve } from '../../../cards/solve.js';
import { overstackedCells, stacksOf, type Layout } from '../../../rules/layout.js';
import type { Pattern } from '../../../rules/pattern.js';
import { RULES } from '../../../text/rules.js';
import { say } from '../../platform/i18n.js';
import { cellName, describePattern } from '../../play/cloth/speech.js';
import { LayoutPicture } from '../../ui/pictures/layout.js';
import { PatternPicture } from '../../ui/pictures/pattern.js';
import { Figure, Section, Stamp } from './figure.js';

const build = (pattern: Pattern): Layout => solve(pattern, 'classic')[0] ?? [];
const BUILT = build(EXAMPLE_CARD);
const MATCHES = MATCHING_EXAMPLES.map((example) => ({
  ...example,
  layout: build(example.pattern),
}));

export function Round(): JSX.Element {
  const pictures = {
    turn: <PatternPicture pattern={EXAMPLE_CARD} />,
    build: <LayoutPicture layout={BUILT} />,
    call: (
      <div class="called" aria-hidden="true">
        {t`Kumi Kumi!`}
      </div>
    ),
  };
  return (
    <Section heading={RULES.round.heading}>
      <ol class="rule-steps">
        {(['turn', 'build', 'call'] as const).map((step) => (
          <li key={step}>
            {pictures[step]}
            <p>
              <b>{say(RULES.round.steps[step].heading)}</b>
              {say(RULES.round.steps[step].text)}
            </p>
          </li>
        ))}
      </ol>
      {(['right', 'wrong'] as const).map((name) => (
        <div key={name} class="outcome">
          <Stamp right={name === 'right'} />
          <p>
            <b>{say(RULES.round[name].heading)}</b> {say(RULES.round[name].text)}
          </p>
        </div>
      ))}
    </Section>
  );
}

export function Stacking(): JSX.Element {
  const describe = (layout: Layout): string =>
    stacksOf(layout)
      .map((stack) => cellName(layout, stack))
      .join(', ');
  return (
    <Section {...RULES.stacking}>
      <div class="figures">
        {STACKING_EXAMPLES.map(({ name, right, layout }) => (
          <Figure key={name} caption={say(RULES.captions[name])} right={right}>
            <LayoutPicture
              layout={layout}
              faults={overstackedCells(layout)}
              // Three tints make no colour that has a name.
              label={right ? describe(layout) : t`Three Kumi lie on one cell.`}
            />
          </Figure>
        ))}
      </div>
    </Section>
  );
}

export function Matching(): JSX.Element {
  return (
    <Section {...RULES.matching}>
      <div class="figures">
        <Figure caption={say(RULES.captions.card)}>
          <PatternPicture pattern={EXAMPLE_CARD} label={describePattern(EXAMPLE_CARD)} />
        </Figure>
        {MATCHES.map(({ name, right, pattern, layout }) => (
          <Figure key={name} caption={say(RULES.captions[name])} right={right}>
            <LayoutPicture layout={layout} label={describePattern(pattern)} />
          </Figure>
        ))}
      </div>
    </Section>
  );
}
