export default {
  letterKeys: 'Letter and digit keys',
  keyList: {
    move: ['Arrows', 'Move over the cloth'],
    take: ['1 – 6', 'Take that Kumi from the tray'],
    layTowards: ['Shift + arrow', 'Lay it that way, or with an empty hand slide the layout'],
    turn: ['R', 'Turn a Kumi'],
    lay: ['Enter', 'Lay it, or pick one up'],
    lower: ['Shift + Enter', 'Pick up the lower one'],
    putBack: ['Delete', 'Put it back in the tray'],
    cancel: ['Esc', 'Let go'],
    undo: ['Z, X', 'Undo, clear'],
    call: ['K', 'Call “Kumi Kumi!”'],
    next: ['N', 'Turn over the next card'],
    describe: ['D, C', 'Hear the whole card, or its colour at this cell'],
    look: ['L', 'Hold to look at a Memory card again'],
    menu: ['P, M, ?', 'Pause, menu, this list'],
  },
};
