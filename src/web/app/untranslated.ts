import { h, options, type ComponentChildren, type VNode } from 'preact';

/** A name inside a sentence stands between Unicode's isolate marks. */
const NAME = /(\u2068[^\u2069]*\u2069)/;
/** These hold plain text only, or are the wrappers that are made here. */
const PLAIN = /^(option|textarea|title|text|tspan|bdi|kumi-.*)$/;

/** Tells page translators to leave users' own words alone: in `<bdi>`, and inside sentences. */
export function keepNamesUntranslated(): void {
  const next = options.vnode?.bind(options);
  options.vnode = (vnode: VNode<{ translate?: boolean }>) => {
    const { type, props } = vnode;
    if (type === 'bdi') props.translate ??= false;
    const children: unknown[] = Array.isArray(props.children) ? props.children : [props.children];
    if (typeof type === 'string' && children.some(hasName) && !PLAIN.test(type)) {
      props.children = children.map((child) => (hasName(child) ? marked(child) : child));
    }
    next?.(vnode);
  };
}

function hasName(child: unknown): child is string {
  return typeof child === 'string' && child.includes('\u2068');
}

/** Elements of our own, which no style matches. The outer one keeps a sentence one flex item. */
function marked(sentence: string): ComponentChildren {
  const parts = sentence
    .split(NAME)
    .map((part, i) => (i % 2 === 1 ? h('kumi-name', { translate: false }, part) : part));
  return h('kumi-sentence', null, ...parts);
}
