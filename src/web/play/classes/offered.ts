import { useInfo } from '../room/info.js';

/** Whether the server keeps classes, or `null` until it has answered. A static host keeps none. */
export function useClassesOffered(): boolean | null {
  const info = useInfo();
  return info === undefined ? null : info?.classes === true;
}
