import type { TargetedEvent, TargetedPointerEvent } from 'preact';
import { useRef } from 'preact/hooks';

export type PressEvent = TargetedEvent<HTMLElement>;

interface PressHandlers {
  onPointerDown: (event: PointerEvent) => void;
  onPointerUp: (event: TargetedPointerEvent<HTMLElement>) => void;
  onTouchEnd: (event: TouchEvent) => void;
  onClick: (event: PressEvent) => void;
}

/**
 * Handlers for a button that must work while other fingers are on the screen, when browsers send
 * no click. Both the press and the release must be on the button.
 */
export function usePress(action: ((event: PressEvent) => void) | undefined): PressHandlers {
  const touch = useRef({ id: NaN, handled: false }).current;
  return {
    onPointerDown({ pointerType, pointerId }) {
      touch.id = pointerType === 'touch' && action ? pointerId : NaN;
      touch.handled = false;
    },
    onPointerUp(event) {
      const { pointerId, clientX, clientY, currentTarget } = event;
      if (pointerId !== touch.id) return;
      touch.id = NaN;
      touch.handled = true;
      const under = document.elementFromPoint(clientX, clientY);
      if (currentTarget.contains(under)) action?.(event);
    },
    onTouchEnd(event) {
      // Otherwise a click follows, on whatever the action has put under the finger.
      if (!touch.handled || !event.cancelable) return;
      event.preventDefault();
      touch.handled = false;
    },
    onClick(event) {
      if (!touch.handled) action?.(event);
      touch.handled = false;
    },
  };
}
