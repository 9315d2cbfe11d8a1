import type { ComponentChildren, JSX } from 'preact';
import type { OpenClass } from '../../../play/classes/open.js';
import { classTitle } from '../../../play/classes/words.js';
import { Page } from '../../../ui/page.js';

export interface ClassPageProps {
  opened: OpenClass;
  reload: () => Promise<void>;
  /** What follows `#/class/ID/`. */
  path: string;
  /** Goes under the title. */
  notice: ComponentChildren;
  /** Goes at the end of the title's row. */
  menu: ComponentChildren;
}

export function ClassPage({ opened, notice, menu }: ClassPageProps): JSX.Element {
  return (
    <Page title={classTitle(opened)} back="#/class" wide corner={menu}>
      {notice}
    </Page>
  );
}
