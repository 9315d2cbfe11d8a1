import { areNeighbours } from '../../src/rules/cell.js';
import { sizeOf, spotsOf } from '../../src/rules/pattern.js';

/** Splits items into the groups that `linked` holds together. */
function groupsOf(items, linked) {
  const groups = [];
  for (const start of items) {
    if (groups.flat().includes(start)) continue;
    const group = [start];
    for (const item of group)
      group.push(...items.filter((o) => !group.includes(o) && linked(item, o)));
    groups.push(group);
  }
  return groups;
}

export const isConnected = (pattern) => groupsOf(spotsOf(pattern), areNeighbours).length === 1;

export const sideOf = (pattern) => Math.max(...Object.values(sizeOf(pattern)));
