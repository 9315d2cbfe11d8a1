import { msg, plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { boundsOf } from '../../../rules/cell.js';
import { language, say } from '../../platform/i18n.js';
import { announce } from '../../ui/announcer.js';
import { navigate } from '../../platform/navigation.js';
import { Cloth } from '../../play/cloth/cloth.js';
import { Button } from '../../ui/button.js';
import { describeMove } from '../../play/cloth/speech.js';
import { InHand } from '../../play/cloth/in-hand.js';
import { Tray } from '../../play/cloth/tray.js';
import { readDeck } from '../../data/decks/store.js';
import { cue } from '../../ui/cue.js';
import { PatternPicture } from '../../ui/pictures/pattern.js';
import { usePointers } from '../../play/table/builder.js';
import { Choice } from '../../ui/choice.js';
import { Dialog } from '../../ui/dialog.js';
import { Icon } from '../../ui/icon.js';
import { Page } from '../../ui/page.js';
import { Emblem } from '../../ui/pictures/emblem.js';
import { useEditorKeys } from './editor-keys.js';
import './editor.css';
import { CardEditor } from './card-editor.js';
import { CardFacts } from './card-facts.js';
import { cardToShow } from './card-grid.js';
import { readDraft, saveDraft, writeDraft, type Draft, type EditMethod } from './drafts.js';
import { PaintGrid, Paints } from './paint-grid.js';
import { findingOn, repeatLine, repeatOf, type Finding } from './finding.js';
import { ICONS } from './icons.js';
import { TextField } from './text-field.js';
import { useStored } from '../../data/decks/use-stored.js';

const TOOL_HINTS = {
  lay: msg`Make any picture you like. Overlap them to mix colours!`,
  paint: msg`Pick a colour, then touch the cells.`,
};

const TOOL_LABELS = {
  lay: msg`Lay Kumi`,
  paint: msg`Paint`,
};

const TOOL_KEYS = {
  lay: msg`Keys: arrows move, 1–6 take a Kumi, R turns it, Enter lays it or picks it up, Delete puts it back, Z undoes.`,
  paint: msg`Keys: arrows move, 1–6 paint a colour, Delete rubs out, Z undoes.`,
};

/** With fewer cells than this, a painting has too little shape to keep. */
const MENDABLE_FROM = 4;

/** Where a card is made. Every change is stored as it happens. */
export function EditorScreen({ id }: { id: string }): JSX.Element | null {
  const stored = useStored(() => readDraft(id));
  const [editor, setEditor] = useState(() => stored && new CardEditor(stored));
  useLayoutEffect(() => {
    // Back, after saving, leads to a draft that has ended.
    if (!editor) navigate('workshop', true);
    // The same draft in another tab is followed, so that neither undoes the other's work.
    else if (stored && !sameWork(stored, editor.draft.peek())) setEditor(new CardEditor(stored));
  }, [stored]);
  return editor ? <Working editor={editor} /> : null;
}

function sameWork(a: Draft, b: Draft): boolean {
  return a.layout === b.layout && a.painting === b.painting && a.name === b.name && a.way === b.way;
}

function Working({ editor }: { editor: CardEditor }): JSX.Element {
  const { hand } = editor;
  const draft = editor.draft.value;
  const { way: method, original } = draft;
  const deck = useStored(() => readDeck(draft.deck.id));
  const [isHelping, setHelping] = useState(false);
  const root = usePointers<HTMLDivElement>(hand);
  useEditorKeys(root, editor);
  useLayoutEffect(() => {
    const opened = editor.draft.peek();
    // So that Back leads to the card, however far down its deck it lies.
    cardToShow.value = opened.original?.id ?? null;
    const stops = [
      editor.draft.subscribe((now) => now !== opened && writeDraft(now)),
      hand.listen((event) => {
        cue(event.type);
        announce(describeMove(hand, event));
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }, [editor]);

  const [spots, shown, missing] = [editor.spots.value, editor.pattern.value, editor.missing.value];
  const pattern = missing === 0 ? shown : null;
  const finding = useMemo(
    () => pattern && findingOn(pattern, draft.deck.set, boundsOf(spots)),
    [pattern, spots, language.value],
  );
  const cards = deck?.cards ?? [];
  const repeat =
    pattern &&
    repeatOf(
      pattern,
      cards,
      cards.findIndex(({ id }) => id === original?.id),
    );
  const said: Finding = finding ?? {
    buildable: false,
    headline:
      method === 'lay'
        ? plural({ kumi: missing }, { 6: 'Lay all six Kumi', other: '# more Kumi to lay' })
        : t`Paint a picture`,
    detail: say(TOOL_HINTS[method]),
    faults: [],
  };

  function save(event: Event): void {
    event.preventDefault();
    if (!pattern) return;
    cardToShow.value = saveDraft(draft, pattern).id;
    cue(said.buildable ? 'right' : 'laid');
    announce(t`Card saved.`);
    navigate(`workshop/deck/${draft.deck.id}`, true);
  }

  return (
    <Page
      title={original ? t`Edit card` : t`New card`}
      back={deck ? `#/workshop/deck/${deck.id}` : '#/workshop'}
      class="workshop editor-page"
    >
      <div ref={root} class="editor">
        <div class="ways">
          <Choice<EditMethod>
            label={t`How to make it`}
            options={['lay', 'paint']}
            value={method}
            show={(option) => (
              <>
                <Icon icon={option === 'lay' ? ICONS.kumi : ICONS.brush} />
                {say(TOOL_LABELS[option])}
              </>
            )}
            onChange={(next) => editor.switchTo(next)}
          />
        </div>
        {method === 'lay' ? (
          <>
            <Cloth hand={hand} />
            <InHand hand={hand} />
          </>
        ) : (
          <PaintGrid editor={editor} faults={said.faults} />
        )}
        {method === 'lay' ? <Tray hand={hand} /> : <Paints editor={editor} />}
        <div class="editor-tools">
          <Tool icon="undo" label={t`Undo`} on={editor.mayUndo} run={() => editor.undo()} />
          <Tool icon="clear" label={t`Clear`} on={spots.length > 0} run={() => editor.clear()} />
        </div>
        <div class={said.buildable ? 'finding panel buildable' : 'finding panel'}>
          <div class="finding-card">
            {shown ? <PatternPicture pattern={shown} /> : <Emblem pattern={EXAMPLE} />}
          </div>
          <p role="status">
            <strong>{said.headline}</strong> {said.detail}{' '}
            {repeat && <em>{repeatLine(cards, repeat)}</em>}
          </p>
          {said.buildable && (
            <Button round icon="hint" label={t`How to build it`} onClick={() => setHelping(true)} />
          )}
        </div>
        <form onSubmit={save}>
          {finding && !finding.buildable && spots.length >= MENDABLE_FROM && (
            <Button primary class="mend" icon={ICONS.wand} onClick={() => mend(editor)}>
              {t`Fix it for me`}
            </Button>
          )}
          <TextField
            label={t`Name your card`}
            value={draft.name}
            onChange={(name) => (editor.name.value = name)}
          />
          <Button type="submit" primary={said.buildable} icon="check" disabled={!pattern}>
            {t`Save`}
          </Button>
        </form>
        <p class="editor-keys quiet">{say(TOOL_KEYS[method])}</p>
      </div>
      {isHelping && pattern && (
        <Dialog title={t`How to build it`} onClose={() => setHelping(false)}>
          <CardFacts card={{ pattern }} set={draft.deck.set} />
        </Dialog>
      )}
    </Page>
  );
}

/** A fish, which stands in the preview until there is something to show. */
const EXAMPLE = '.GY./MVGY/..VM';

function mend(editor: CardEditor): void {
  editor.mend();
  cue('reveal');
  // The button that had the focus is about to go.
  document.querySelector<HTMLElement>('.paint-grid [tabindex="0"]')?.focus({ preventScroll: true });
}

function Tool(props: { icon: string; label: string; on: boolean; run: () => void }): JSX.Element {
  const { icon, label, on, run } = props;
  return <Button round icon={icon} label={label} disabled={!on} onClick={run} />;
}
