export default {
  lay: 'Copy the card! Drag a Kumi onto the cloth.',
  turn: 'To turn a Kumi, tap it.',
  mix: 'Stack two Kumi, and their colours mix!',
  six: 'Use all six Kumi, then call.',
  call: 'Think it matches the card? Press “Kumi Kumi!”',
  spoken: 'Or choose a Kumi, then two cells side by side.',
};
