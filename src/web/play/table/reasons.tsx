import { onDemand } from '../../ui/on-demand.js';
import { Check, CheckMarks } from '../../ui/pictures/check.js';
import { PatternPicture } from '../../ui/pictures/pattern.js';
import type { CallProps, CardProps, ResultProps } from './reason-pictures.js';

// The pictures of a wrong call's reason are fetched at the first one. Without them, it still has
// its words, and a cross on each cell at fault.

const pictures = (): Promise<typeof import('./reason-pictures.js')> =>
  import('./reason-pictures.js');

export const ReasonOnCloth = onDemand<CallProps>(
  async () => (await pictures()).OnCloth,
  ({ builder, call }) => <CheckMarks layout={builder.hand.pieces.value} judgement={call} secret />,
);

export const ReasonInNote = onDemand<CallProps>(
  async () => (await pictures()).InNote,
  () => null,
);

export const CardInResult = onDemand<CardProps>(
  async () => (await pictures()).CardAsMarked,
  PatternPicture,
);

export const ReasonInResult = onDemand<ResultProps>(async () => (await pictures()).InResult, Check);
