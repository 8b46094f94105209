// The names and texts of revision 1. Its logs are told in these, so they never change.

export const HEROES = { rogue: 'Rogue', paladin: 'Paladin', jackie: 'Jackie Chan' } as const;
export const SKILLS = { rogue: 'Backstab', paladin: 'Smite', jackie: 'Dragon Kick' } as const;
export const REGIONS = { forest: 'The Forest', graveyard: 'The Graveyard', castle: 'The Castle' } as const;
export const ROOMS = {
  fight: 'Fight',
  elite: 'Elite',
  camp: 'Camp',
  event: 'Event',
  boss: 'The Wizard',
} as const;
export const STATS = {
  maxHealth: 'Maximum health',
  strength: 'Strength',
  weapon: 'Weapon damage',
  guard: "Defend's block",
} as const;

export const MONSTERS = {
  goblin: 'Goblin',
  'goblin-brute': 'Goblin Brute',
  'goblin-shaman': 'Goblin Shaman',
  'goblin-drummer': 'Goblin Drummer',
  'goblin-thief': 'Goblin Thief',
  wolf: 'Wolf',
  spider: 'Spider',
  troll: 'Troll',
  skeleton: 'Skeleton',
  'bone-archer': 'Bone Archer',
  ghoul: 'Ghoul',
  wraith: 'Wraith',
  'bone-knight': 'Bone Knight',
  'shield-guard': 'Shield Guard',
  gargoyle: 'Gargoyle',
  'iron-golem': 'Iron Golem',
  wizard: 'The Evil Wizard',
  'wizard-unbound': 'Wizard Unbound',
  'wizard-undying': 'Wizard Undying',
} as const;

/** What the log said when a monster's rule took effect. `#` stands for the amount. */
export const TRICKS: Readonly<Partial<Record<keyof typeof MONSTERS, string>>> = {
  goblin: 'Goblin flies into a rage: blows +#.',
  'goblin-shaman': 'Goblin Shaman chants, and the one in front heals #.',
  'goblin-drummer': 'Goblin Drummer drums up the one in front: blows +#.',
  'goblin-thief': 'Goblin Thief gets away with your potion!',
  spider: "Spider's fangs leave # venom in the wound.",
  troll: 'Troll regrows # health while you shelter.',
  skeleton: 'Skeleton reassembles at the back with # health.',
  ghoul: 'Ghoul feeds on the fallen and gains # health.',
  gargoyle: 'Gargoyle swoops to the front!',
  'wizard-undying': 'Wizard Undying gathers power: blows +#.',
};

export const RELICS = {
  whetstone: ['Whetstone', 'Your weapon deals 1 more.'],
  'troll-heart': ['Troll Heart', '+7 maximum health.'],
  'glass-dagger': ['Glass Dagger', '+3 Strength, but -7 maximum health.'],
  'seers-eye': ["Seer's Eye", 'See the exact blow. Defend blocks 1 more.'],
  'iron-bracers': ['Iron Bracers', 'Attack blocks 1 more.'],
  'spiked-buckler': ['Spiked Buckler', 'Defend deals 2 more.'],
  'duelists-glove': ["Duelist's Glove", 'Attack deals 5 more straight after Defend.'],
  'berserkers-mask': ["Berserker's Mask", 'Deal 3 more while at half health or less.'],
  'headsmans-hood': ["Headsman's Hood", 'A foe that you leave with 4 health or less dies.'],
  'plague-censer': ['Plague Censer', 'The first foe has 1 poison. Kills pass on 20%.'],
  'war-horn': ['War Horn', 'Every monster starts a fight 2 health down.'],
  'skull-drum': ['Skull Drum', 'Overkill of 6 or more earns 1 Focus.'],
  'herb-pouch': ['Herb Pouch', 'Heal 2 after every fight.'],
  'alchemists-belt': ["Alchemist's Belt", 'Gain a potion. Using a potion blocks 8.'],
  hourglass: ['Hourglass', "The monsters' fury is 1 lower."],
  'rune-primer': ['Rune Primer', 'Learn 1 clue. Guessing a rune blocks 2.'],
  'ring-of-strength': ['Ring of Strength', '+2 Strength.'],
  'mashers-maul': ["Masher's Maul", 'Overkill hits the next monster 2 times as hard.'],
  'mirror-shield': ['Mirror Shield', 'Block a blow in full to reflect 50% of it.'],
  'tower-shield': ['Tower Shield', 'Defend blocks 2 more. Attack blocks 1 less.'],
  'viper-fang': ['Viper Fang', 'Attack adds 1 poison, which bites every round.'],
  'vampire-tooth': ['Vampire Tooth', 'Heal 3 when your skill kills a monster.'],
  'prayer-beads': ['Prayer Beads', 'Start every fight with 1 more Focus.'],
  'phoenix-feather': ['Phoenix Feather', 'Once, rise from death with 6 health.'],
} as const;

export const POTIONS = {
  'healing-potion': 'Healing Potion',
  'fire-flask': 'Fire Flask',
  'smoke-bomb': 'Smoke Bomb',
  elixir: 'Battle Elixir',
} as const;

export const EVENTS = {
  shrine: 'Blood Shrine',
  chest: 'Trapped Chest',
  well: 'Whispering Well',
  pedlar: 'Hooded Pedlar',
  forge: 'Abandoned Forge',
  library: 'Lost Library',
} as const;

export const DIFFICULTIES = [
  ['Wanderer', 'The usual rules.'],
  ['Champions', 'Elites and the Wizard have 30% more health.'],
  ['Cold Camps', 'A rest heals 30% of your health, not 60%.'],
  ['Short Tempers', 'Fury rises every 4 rounds, not every 5.'],
  ['Thick Hides', 'Ordinary monsters have 20% more health.'],
  ['Sharp Steel', "Every monster's blows are 1 stronger."],
] as const;
