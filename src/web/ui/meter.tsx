import type { JSX } from 'preact';
import './meter.css';

/** A bar, filled to a share from 0 to 1. Screen readers skip it, so its figure must stand beside it. */
export function Meter({ share }: { share: number }): JSX.Element {
  return (
    <span class="meter">
      <i style={{ '--share': Math.max(0, Math.min(1, share)) }} />
    </span>
  );
}
