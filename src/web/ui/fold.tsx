import type { ComponentChildren, JSX } from 'preact';

interface FoldProps {
  /** What shows while it is folded. */
  summary: ComponentChildren;
  class?: string;
  open?: boolean;
  children: ComponentChildren;
}

/** Something that few people need, folded away under one line. */
export function Fold({ summary, children, ...attributes }: FoldProps): JSX.Element {
  return (
    <details {...attributes}>
      <summary>{summary}</summary>
      {children}
    </details>
  );
}
