/** The columns and the side of the largest square cells that fit `count` into a box. */
export function pack(
  count: number,
  width: number,
  height: number,
): { columns: number; side: number } {
  let best = { columns: 1, side: 0 };
  for (let columns = 1; columns <= count; columns++) {
    const side = Math.min(width / columns, height / Math.ceil(count / columns));
    if (side > best.side) best = { columns, side };
  }
  return best;
}
