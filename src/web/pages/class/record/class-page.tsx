import { t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import { ideaNamed, type Idea } from '../../../../cards/ideas.js';
import { navigate } from '../../../platform/navigation.js';
import type { OpenClass } from '../../../play/classes/open.js';
import { classFaultLine, classTitle } from '../../../play/classes/words.js';
import { Button } from '../../../ui/button.js';
import { Page } from '../../../ui/page.js';
import { Emblem } from '../../../ui/pictures/emblem.js';
import { ROUTE_EMBLEMS } from '../../../ui/route-emblems.js';
import { DEAD_ENDS, Trouble } from '../../../ui/screen.js';
import { say } from '../../../platform/i18n.js';
import { HomeworkForm } from '../homework/homework-form.js';
import { HomeworkList, LatestHomework } from '../homework/homework-list.js';
import { usePupils, type ShownPupil } from '../homework/pupils.js';
import { longDate } from '../homework/words.js';
import { ClassGrid } from './class-grid.js';
import './class-page.css';
import { Needs } from './needs.js';
import { usePlace } from './place.js';
import { PupilPanel } from './pupil-panel.js';
import { SheetForHome } from './sheet.js';

interface ClassPageProps {
  opened: OpenClass;
  reload: () => Promise<void>;
  /** What follows `#/class/ID/`: nothing, `homework[/IDEA]`, `pupil/N[/IDEA]` or `sheet/N`. */
  path: string;
  /** Goes under the title. */
  notice: ComponentChildren;
  /** Goes at the end of the title's row. */
  menu: ComponentChildren;
}

export function ClassPage({ path, ...props }: ClassPageProps): JSX.Element {
  const { opened, reload, notice } = props;
  const pupils = usePupils(opened);
  const [screen = '', second, third] = path.split('/');
  if (screen === '') return <Overview {...props} pupils={pupils} />;
  if (screen === 'homework') return <HomeworkForm {...props} idea={ideaNamed(second)} />;

  const isOfPupil = screen === 'pupil' || screen === 'sheet';
  const pupil = pupils.find(({ number }) => String(number) === second);
  if (!isOfPupil || !pupil) {
    return (
      <Trouble message={isOfPupil ? classFaultLine('no-such-pupil') : say(DEAD_ENDS.link)}>
        <Button primary href={`#/class/${opened.id}`}>{t`Back to the class`}</Button>
      </Trouble>
    );
  }
  if (screen === 'sheet')
    return <SheetForHome key={pupil.number} {...{ opened, reload, pupil, notice }} />;
  return <Overview {...props} pupils={pupils} pupil={pupil} idea={ideaNamed(third)} />;
}

interface OverviewProps extends Omit<ClassPageProps, 'path'> {
  pupils: readonly ShownPupil[];
  /** Whose panel is open, and at which idea. */
  pupil?: ShownPupil;
  idea?: Idea | undefined;
}

function Overview({
  opened,
  reload,
  notice,
  menu,
  pupils,
  pupil,
  idea,
}: OverviewProps): JSX.Element {
  const { id } = opened;
  const parts = { opened, reload, pupils };
  usePlace(id, pupil !== undefined);
  return (
    <Page
      title={classTitle(opened)}
      back={pupil ? `#/class/${id}` : '#/class'}
      wide
      class={pupil ? 'class-page with-panel' : 'class-page'}
      corner={menu}
    >
      {notice}
      <div class="class-bar">
        <LatestHomework {...parts} />
        <div class="row">
          <Button onClick={() => navigate(`class/${id}/passes`)}>{t`Passes`}</Button>
          <Button onClick={() => navigate(`party/class/${id}`)}>{t`Host a party`}</Button>
          <Button
            primary={!pupil}
            onClick={() => navigate(`class/${id}/homework`)}
          >{t`Set homework`}</Button>
        </div>
      </div>
      <div class="class-body">
        {!pupil && (pupils.some(({ tried }) => tried > 0) ? <Needs {...parts} /> : <FirstSteps />)}
        <ClassGrid id={id} pupils={pupils} current={pupil} />
        {pupil ? <PupilPanel {...{ opened, reload, pupil, idea }} /> : <HomeworkList {...parts} />}
      </div>
      <p class="class-kept quiet">
        {t`This class is kept until ${{ date: longDate(opened.keptUntil) }}. Each time you open it, that date moves on.`}{' '}
        <Button bare href="#/privacy">{t`What is stored`}</Button>
      </p>
    </Page>
  );
}

function FirstSteps(): JSX.Element {
  const steps = [
    [ROUTE_EMBLEMS.print, t`Print the passes, and give each pupil their own.`],
    [ROUTE_EMBLEMS.party, t`Host a party in class, or set homework.`],
    [ROUTE_EMBLEMS.reports, t`As results arrive, this page shows who needs help with what.`],
  ] as const;
  return (
    <section class="panel class-needs">
      <h2>{t`No results yet`}</h2>
      <ol>
        {steps.map(([pattern, words]) => (
          <li key={pattern} class="class-need">
            <Emblem pattern={pattern} />
            <p>{words}</p>
          </li>
        ))}
      </ol>
    </section>
  );
}
