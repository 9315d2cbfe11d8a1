import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { useGuard } from './second-press.js';

interface FoldProps {
  /** What shows while it is folded. */
  summary: ComponentChildren;
  class?: string;
  open?: boolean;
  children: ComponentChildren;
}

/** Something that few people need, folded away under one line. */
export function Fold({ summary, children, ...attributes }: FoldProps): JSX.Element {
  const line = useRef<HTMLElement>(null);
  const [held, guard] = useGuard(line);
  return (
    <details {...attributes}>
      <summary ref={line} aria-disabled={held} {...guard}>
        {summary}
      </summary>
      {children}
    </details>
  );
}
