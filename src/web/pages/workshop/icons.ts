/** Paths for `Icon`. */
export const ICONS = {
  add: 'M12 5v14M5 12h14',
  brush: 'M20 4L10.5 13.5M10.5 13.5c-4-2-3.5 4-6.5 5.5 4.5 2 9-1.5 6.5-5.5',
  edit: 'M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5',
  export: 'M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14',
  import: 'M3.5 19V5.5h6l2 2.5h9v11zM12 11v5M9.5 13.5h5',
  kumi: 'M3 8h18v8H3zM12 8v8',
  rubber: 'M9 20l-5.5-5.5L14 4l7 7-9 9zM8.5 9.5l7 7M9 20h11',
  send: 'M21 3L3 10.5l7.5 3 3 7.5zM21 3L10.5 13.5',
  wand: 'M4 20L15 9M17 2.5v2M21.5 7h-2M20.5 3.5l-1 1M11 4l1 1.5M20 13l-1.5-1',
  warning: 'M12 3.5L2.5 20h19zM12 10v4M12 17h.01',
};
