import type { Art } from '../../engine/view.ts';
import { picture } from '../picture.ts';

export const GOBLIN_BRUTE_ART: Art = picture`
  .........nnnn...         __..--(##)
  ....NNnnnnnnns..       o'  ___ 6--'
  ..gg.....NNNN...      (( <(>.<)>
  ..gg..eeee..s...       \\_(^-^)_
  .Ggg.egggggG..g.         (_\_\_)\
  .GggggyrgyrGggG.         _/   \_
  ..GggggggggGG...
  ...GgbkkkbgGss..
  ....nGGGGGGngg..
  ....gngggggGgg..
  ....NNnYnNNN....
  ...ggg....ggg...
`;

export const GOBLIN_SHAMAN_ART: Art = picture`
  .c.....r.y.u....    \ + /   \\|//
  cwc....ryyuu....     (*)  <\/"""\/>
  .c..g..YYYY...g.      |    ( o o )
  n.n.ggegggggggG.      |     \_-_/
  .n...gckgckgGG..      |o---/ v v \
  .n..gggggggGG...      |   /_/\_/\_\
  .n...ggkkggG....
  .n....pbpbp.....
  .ggppppbppPP....
  .n..p.pppPPg....
  .n...ppppPPP....
  .n...gg...gg....
`;

export const GOBLIN_DRUMMER_ART: Art = picture`
  .tt..........tt.    O     ___     O
  .tt...rrrr...tt.     \ <\(o o)/> /
  ..n.grrrrrRg.n..      \___\_O_/___/
  ..n.GgykgykG.n..       (_______)
  ..gg.ggggggGgg..       |\/\/\/\|
  ...gg.gkkkGgg...       (_______)
  ....BbbbbbbB....
  ...YBbbbbbbBY...
  ...rYYYYYYYYR...
  ...ryrryyrryR...
  ...rryyrryyRR...
  ..ggYYYYYYYYgg..
`;

export const GOBLIN_THIEF_ART: Art = picture`
  .........t.tn...       ___   _\/_
  ..........yY....    <\/___\/>/   \
  g...vvv...ttn...     (=o=o=)(  $  )
  gggvvvvvggtttn..      \_~_/_/\___/
  .GdwkdwkGtfyttn.    -+--(__)    o
  .gggggggGnyyYtn.       _/  \__  o
  ...gkwgGnntYtnn.
  l...GGvvg.ntnn..
  .lg.vvvvv..nn...
  ..ggvvvvv.......
  ....g...gg....y.
  ..ggg....gg.y...
`;

export const WOLF_ART: Art = picture`
  ................       /\/\
  ...s..s.........     _/o   \___  /)
  ...sssd.......l.    o__    /   \//
  ..lssssd.....ls.      ^^\       /
  .lsyksssdd...sd.         | /-\ (
  dlllsssssdddssd.        _|/  _\_\
  .brbsslssssssd..
  ..RRlllsssssd...
  .lll.llssdssd...
  .....lsdd.dssd..
  .....ls.d.d.sd..
  ....lls.d.d.ls..
`;

export const SPIDER_ART: Art = picture`
  ......PPP.......         .---.
  ..ss.PrrrP.ss...     /\ (  X  ) /\
  .s..sPprPPs..s..    / /\_\___/_/\ \
  s...sPrrrPs...s.     / /-(o"o)-\ \
  s.ss.PPPPP.ss.s.    | / / \v/ \ \ |
  .s..sppppps..s..      | |     | |
  s...pykpkyp...s.
  s.ssppppppPss.s.
  .s...PrPrP...s..
  .s.ss.b.b.ss.s..
  .s.s..B.B..s.s..
  .s.s.......s.s..
`;

export const TROLL_ART: Art = picture`
  .....r.or.o.....        _\\|//_
  ....rroooaa.....      <( o\ /o )>.
  ..a.aaaaaUaaU...      /(^(___)^)  \
  ..aaykaykUaaaU..     / /\_____/|\ |
  cccaaaaaaUcaaaU.    (##) |=====|(_)
  ccaabaaabUaaUaU.    (##)(__) (__)
  .a.UbkkkbUcaUaU.
  ...aUUUUUccUUaU.
  .ssaa.acccaU.aU.
  slssa.NnnnnN.aa.
  lssd..aaN.NU.BB.
  sddd.aaaU.aaU...
`;

export const BOAR_ART: Art = picture`
  ................         /\^^^^^.
  .......d.d.d....     , _/o       \@
  ....n.dddddd....    (\/   ,      |
  ....nndNdNddd.t.    (:)__/)      /
  ...NnnnNnnnNNNt.        \ |--\ |'
  ..nykNnnNnnnnN..        /_|  /_|
  .nnnnnnnNnnnnN..
  ffnbnnnNnnnnNN..
  ftnbnnNNnnnNNN..
  .NNbbNnNNNNnN...
  .....nN.N.N.nN..
  ....dd..d.d.dd..
`;

export const PUFFBALL_ART: Art = picture`
  .e....e.Y..e....     . * \ : / * .
  ...Y.e.e.e...Y..     * .-'\^/6-.  *
  e...rro.orR.....      / o     O \
  ..rrrrroorbbR.e.     (___________)
  .rbbrrrrrrbbRR..     .  | \ / |  *
  rrbbrrbbrrrrRRR.       (_/"""\_)
  RRRRRRRRRRRRRRR.
  ...BkbbbbkBB....
  ...bkrbbrkbB..e.
  e..bbbbbbbbB....
  ...BbkkkkbBB....
  ..BBBbbbbBBBB...
`;

export const HORNET_ART: Art = picture`
  .......cc...cc..     \ \   (\  /)
  dd.d..cllc.cllc.      \_\_  \\//
  ..d.d.cllccllc..     (@ @ )=(%)-.
  ..yyy..clcllc...      6vv'  //(==)
  .rryyY.occ......             (==/
  .rrRyYooondyd...          <---'
  .yyyY.oonydydy..
  .n.n..nn.ydydyY.
  .....d.d..dydyY.
  ....d..d...ddd..
  ..........yyY...
  .......lssd.....
`;

export const PACK_LEADER_ART: Art = picture`
  ..dll...........    ( ( /\
  ...lls...s......     ( \ x\/|
  l..blsRsssd...l.        \    >^. /)
  lb.RskyRsd...ll.        >  //   V/
  .lRRlsssRvv..ls.         \ | /-\ \
  ..llllssvvvv.ls.         /_|/  /_/
  ...bllssvv.vvsd.
  ..bbblsvvvvvvd..
  ...bblsRsRsssd..
  ....blssRsRssd..
  ....lsdd..dssd..
  ...lls.d.dd.lsd.
`;

export const GOBLIN_KING_ART: Art = picture`
  .....y.y.y.y....     .   \^/^\^/
  .y...yyyyyyY....    (*) <\=====/>
  yry..yrycyrY....     |   (>. .<)
  .yg..egggggG..g.     |  .%\v-v/%.
  .YgggykggykGgGG.     o-/ (  $  ) \
  .Y.GgggggggGGG..     |/___\_^_/___\
  .Y..gwkkkwgG....
  .YrbdbGGGGbdbR..
  ggrrbeeyeebrRR..
  .YrrbeeeegbrRRR.
  .Y.RbnnYnNbRRRR.
  ...Rggg.gggRRRR.
`;

export const BROOD_MOTHER_ART: Art = picture`
  .........bb.....         ()()()()
  ..s...bbGeBGbb..     /\ ()()()()()
  .s.s..eBGGGGeB..    / /(::::)()()\
  s..s.PGGbbGbbGP.    |/ (o""o)\-'\ \
  s...sPPGeBGeBPP.    ||  V  V \ \ ||
  s.rrrrrPPPPPPPP.    ||  ()() | | ||
  .rykrykrRPPPPP..
  srrrrrrrRssPss..
  s.ryryrRs..s..s.
  s.bRRRb.s..s..s.
  s.b...b.s..s..s.
  s..B.B..s..s..s.
`;

export const SPIDERLING_ART: Art = picture`
  .......s........           |
  .......s........           |
  .......s........           |
  .......s........        /\(_)/\
  .......s........       //(o.o)\\
  ......rRR.......        / '"' \
  ...s.rrrRR.s....
  ..s.srrrrRs.s...
  ....rykrykR.....
  ..ssrrrrrRRss...
  .s..sbRRbRs..s..
  ...s.......s....
`;

export const MAGPIE_ART: Art = picture`
  .......vvv....a.         .-.     //
  ......vdddv...U.    .-.<( o )   //
  ..YYYYdykdv..aa.    |o|  )##\__//
  sssss.ddddv..aU.    '-' (  \###/
  skwwsYYdddvvaaU.         6-.__/
  swkws.vdlwwldU..          _/ _\
  swwks.vdwuuuUv..
  sssss.lwwUuuuU..
  ......lwwwUUUUU.
  .......llllv....
  ........Y..Y....
  ......YYY.YY....
`;
