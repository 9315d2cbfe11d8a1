export default {
  copied: 'Copied!',
  shared: 'Shared!',
  reach: {
    network: 'Works only on this network.',
    computer: 'Works only on this computer.',
  },
  byHand: 'This browser won’t copy for you. Select this and copy it:',
};
