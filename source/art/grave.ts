import type { Art } from '../engine/view.ts';
import { picture } from './picture.ts';

/** The grave stands on the stage in the hero's place after a death. */
export const GRAVE_ART: Art = picture`
  ....yY..........        o
  ....nN..........      ==+==~
  ....nN..........        |   .--.
  .yyyyYYY...rrr..        |   |==|
  ....ls....rRRrr.      .-|---|__|.
  ....ls...slls.R.     /_._:__._:__\
  ....ls..slwlls..
  ....ls..skkkks..
  ...tlsn.slklsd..
  ..ttnnnnslklsd..
  .tnnnNnnnNNNNN..
  nnNnnnnNnnnNnNN.
`;
