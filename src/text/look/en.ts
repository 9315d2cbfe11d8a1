export default {
  title: 'Face and colour',
  face: 'Face',
  colour: 'Colour',
  colours: {
    coral: 'Coral',
    mint: 'Mint',
    lilac: 'Lilac',
    sand: 'Sand',
    denim: 'Denim',
    olive: 'Olive',
  },
};
