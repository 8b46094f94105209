import type { Scenery } from '../../engine/view.ts';

/** Willows and reeds about still pools, with wisps in a green haze. */
export const MARSH_SCENERY: Scenery = {
  colours: {
    k: 16,
    a: 232,
    b: 233,
    c: 234,
    d: 235,
    T: 23, // haze and water
    U: 29, // bright haze
    L: 22, // willow leaves
    O: 58, // reeds and mud
    P: 101, // lit bank
    Y: 179, // lit window
    W: 158, // wisp
    X: 79, // wisp trail
    Q: 30, // ripple
  },
  backdrop: [
    'bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb',
    'bbbbbaLLOOOOLLaabbbbbbbbbbbbbbbbbbbTTTTbbbbbbbbbbbbbbbbbaLLOOOOLLaabbbbbbbbbbbbb',
    'bbaLOOLLaLaLLLOOOaabbbbbbbbbbTTTTTTTTTTTTTTbbbbbbbbbbaLOOLLaLaLLLOOOaabbbbbbbbbb',
    'aLLOaLaLaLaLaOaLLLLaabbbbbTTTTTTTTTTTTTTTTTTTTTQTTbaLLOaLaLaLaLaOaLLLLaabbbbbbbb',
    'aLaOaLaLaLaLaOaLaLaOaaTTbbbbbbQTTTTTTTTTTTTTTTTXTTaaLaOaLaLaLaLaOaLaLaOaaTTTTTTa',
    'aLaOaLaLaLaLaOaLaLaOaLTTTTTTTTXTTTTTTTTTTTaTTbXWXbLaLaOaLaLaLaaaOaLaLaOaLTTTQTTL',
    'aLaOaLaLaaaLaLaLaLaOaLaTTTTTTXWXTTTTTTTTaaaTTTTXTTLaLaOaLaLaLaaaLaLaLaOaLaTTXTTL',
    'aLaLaLaLaaaaaLaLaLaOaLaTTTTTTUXUUUUUUUUaaaaTTTTTTTLaLaLaLaLaaaaaLaLaLaOaLaTXWXTL',
    'aLaLaLaaaaaaaLaLaLaLaLaTUcUUUUUUUUUUUUaaYYaaUUUUUULaLaLaLaLaaaaaaaLaLaLULaUUXUUL',
    'ULaLTLaaaaaaaaaLaLTLaLUUUcUcUUUUUUUUaaaaaaaaaaUUUULaLTLaLaaaaaaaaaLTLaLULaUUUUUL',
    'TLaLTLTTTkkkTTTLTTTLaLTTTTcTTTTTTTTTTTaaaaaaTTTTTTLTTTLaLTTTkkkTTTLTLaLTLTcccTTL',
    'TLaTcLcckkkTTTTLTTTLaLcccccTTTTTTTTTTTaaaaaacccTTTLTTTLTLcccckkkcTTTLaTTLccccccL',
    'cLcccLcckkkccccLcccLccccccccccccccccccaaaaaaccccccLcccLcccccckkkccccLcccLccccccc',
    'cLcccccckkkccccccccLccccccccccccccccaaaaaaaaaaccccccccLcccccckkkccccLccccccccccc',
    'cLcccccckkkcccccccdLddddddddddddccccccaccccaccccccccccccccccckkkccccLdddddddddcc',
    'cccccccckkkkccccccccccccccccccccccccccaccccaccddddddddddddcckkkkcccccccccccccccc',
    'ObbbbbbbbkkkbbbbbObbbbbbbbbbbbbbbbbbbbabbbbabbbbbbbObbbbbbbbkkkbbbbbbbbbbbbbbbbb',
    'ObbbbbbbbkkkbbbbbObbbbbbTTTTTTTTTTbbbbabbbbabbbbbbbObbbbbbbbkkkbbbbbbbbbbbbbbbbb',
    'dbbbbbbbbkkkkccccdccObTTTTTTTTTTTTTTTbbbbbbbbbbbObbdbbbbbbbkkkkbbbbbTTTTTTTTbObb',
    'dbObbbbbkkkkkbbObdbbObbbbbTTTTTTTTbbbbbbbbbbbbbbObbdbObbbbckkkkkcccbbbTTTTbbbObb',
    'dcOccccckkkkkkbObdbbdbbbbbbbbbbbbbbbbbccccccccccdcbdbObbbbkkkkkkbbbbbbbbbbbbbdbb',
    'dbdbbbbkkbkkbkkdbdbdbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdbdbdbbbkkbkkbkkbbbbbbbbbbbbbdb',
    'ddbbbbkkbbkbbbkbddbdbbccccccccccccccbbbbbbbbbbbbbdbddbbbbkbbbkbbkkbbbbbbbbbbbbdb',
    'ddbbbbkbbbkbbbkbddddbbbbbbbbbbbbbbbbbbbbbbbbbbbbbddddbbbbkbbbkbbbkbbbbbbbbbbbbdd',
  ],
  ground: [
    'PPPPOOOOOPPPPPPPPPPPPPPPOOOOOOOOOPPPPPPPPPPPPPOOOOPPPPPPPPPPPPOOOOOOOOOPPPPPPPPP',
    'OOOOOOOOOOOOOOOOOOOOOTTTTTTTTTTTTTTTOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOTTTTTTTTTOOOOO',
    'TTTTTTTTOOOOOOOOOOTTTTTTTQQQXXQQTTTTTTTTTTTTLLTTTTOOOOOOOOOOOOTTTTTTQQQQTTTTTTTT',
    'QQQQTTTTTTTOOOOTTTTTTTTTTTTTTTTTTTLLLTTQQQQQQTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTLLLTT',
  ],
  sketch: '~~-.|/~~.-~',
};
