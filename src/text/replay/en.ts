export default {
  round: (number: number, of: number): string => `Round ${number} of ${of}`,
  earlier: 'Previous round',
  later: 'Next round',
  play: 'Play',
  pause: 'Pause',
  time: 'Time in the round',
  speed: 'Speed',
  calls: (name: string, verdict: string): string => `${name}: “Kumi Kumi!” ${verdict}.`,
};
