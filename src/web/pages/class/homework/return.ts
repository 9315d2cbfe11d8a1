import { backTarget, goBack } from '../../../platform/back.js';
import { navigate } from '../../../platform/navigation.js';

/** Leaves for the class page, wherever the teacher came from. Back does not lead here again. */
export function returnToClass(id: string): void {
  const hash = `#/class/${id}`;
  if (backTarget(hash).hash === hash) goBack(hash);
  else navigate(`class/${id}`, true);
}
