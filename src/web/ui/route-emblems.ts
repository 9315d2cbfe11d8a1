/** The picture of a mode or a page, by its route: on its door, and again on its own screen. */
export const ROUTE_EMBLEMS = {
  journey: '..M../.MMM./.VYV./.VVV./GVOVG',
  practice: 'MM.MM/MYVYM/.CVC./CC.CC',
  sprint: 'VVVVV/.YYY./..O../.CYC./VVVVV',
  together: 'VVVV/VMMV/VYYV/VCCV/VVVV',
  party: 'Y.Y.Y/C.C.C/MMMMM/OOOOO/MMMMM',
  class: 'M.Y.C/M.Y.C/...../G.V.O/G.V.O',
  reports: '...G/..CG/.YCG/MYCG',
  lessons: '.YYY./YYOYY/YYOYY/.YOY./.VVV.',
  privacy: '.CCC./.C.C./YYYYY/YYVYY/YYYYY',
  dealer: 'VVVVV/VCYMV/VVVVV/..O../.OOO.',
  print: 'C...C/.C.C./..V../MM.MM/MM.MM',
  rules: '.VVV./V...V/..VV./...../..M..',
  workshop: '...MM/..YOM/.YOY./OOY../VO...',
  progress: 'OYYYO/OYYYO/.YYY./..O../.VVV.',
  race: 'OVYVY/OYVYV/OVYVY/O..../O....',
  join: 'OOO.../O.OYYY/OOO..Y',
};
