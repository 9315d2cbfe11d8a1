export default {
  mayBeErased: 'This browser may erase your decks and progress after a week without a visit.',
  saveCopy: 'Save a copy',
};
