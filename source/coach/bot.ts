import type { Dice } from '../engine/dice.ts';

export const BOT_NAMES = ['random', 'attack', 'reader', 'greedy', 'planner'] as const;
export type BotName = (typeof BOT_NAMES)[number];

/**
 * A bot picks a legal choice. It sees only what a player sees, and `botDice` is never the game's own dice.
 */
export type Bot<Known = object> = (known: Known, botDice: Dice) => string;
