export default {
  copied: 'Copied!',
  shared: 'Shared!',
  byHand: 'This browser won’t copy for you. Select this and copy it:',
};
