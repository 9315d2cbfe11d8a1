// A page translator swaps text nodes for `<font>` elements of its own. Preact goes on writing to the
// nodes that it made, so a clock would stand still. Each node is therefore put back, empty, beside
// its translation. Once Preact touches it, the translation goes, and the translator starts afresh.

/** For an element whose text is translated: its emptied nodes, with what they said. */
const emptied = new WeakMap<Node, Map<Text, string>>();

/** Keeps changing text true under a page translator. Call it once, before the first screen. */
export function surviveTranslators(): void {
  const observer = new MutationObserver((changes) => {
    const translated = new Set(
      changes.filter(({ addedNodes }) => [...addedNodes].some(isTranslation)).map(parentOf),
    );
    const written = new Set(changes.map(({ target }) => target));
    for (const change of changes.reverse()) {
      const parent = parentOf(change);
      if (parent && translated.has(parent)) putBack(change, parent);
    }
    for (const change of changes) {
      const parent = parentOf(change);
      if (parent && !translated.has(parent)) untranslate(parent, written);
    }
    observer.takeRecords();
  });
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
}

function parentOf({ type, target }: MutationRecord): Node | null {
  return type === 'characterData' ? target.parentNode : target;
}

function isTranslation(node: Node): boolean {
  return node.nodeName === 'FONT';
}

function putBack({ removedNodes, nextSibling }: MutationRecord, parent: Node): void {
  for (const node of removedNodes) {
    if (!(node instanceof Text) || node.parentNode) continue;
    const texts = emptied.get(parent) ?? new Map<Text, string>();
    emptied.set(parent, texts.set(node, node.data || (texts.get(node) ?? '')));
    node.data = '';
    parent.insertBefore(node, nextSibling?.parentNode === parent ? nextSibling : null);
  }
}

/** A translator may reorder the parts of a sentence, so all of them go back together. */
function untranslate(parent: Node, written: ReadonlySet<Node>): void {
  const texts = emptied.get(parent);
  if (!texts) return;
  emptied.delete(parent);
  for (const node of [...parent.childNodes].filter(isTranslation)) node.remove();
  for (const [node, text] of texts) {
    if (!written.has(node)) node.data = text;
  }
}
