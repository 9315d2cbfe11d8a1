import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { Button } from '../ui/button.js';

const PRINTER = 'M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z';

export function PrintButton({ disabled }: { disabled?: boolean }): JSX.Element {
  return (
    <Button primary icon={PRINTER} disabled={disabled} onClick={() => print()}>{t`Print`}</Button>
  );
}
