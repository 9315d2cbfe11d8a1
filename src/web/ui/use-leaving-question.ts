import { useLayoutEffect } from 'preact/hooks';

/** Has the browser ask before the tab is closed. */
export function useLeavingQuestion(isOn: boolean): void {
  useLayoutEffect(() => {
    if (!isOn) return;
    const ask = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', ask);
    return () => removeEventListener('beforeunload', ask);
  }, [isOn]);
}
