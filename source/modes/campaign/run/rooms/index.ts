import { Table } from '../../content/catalog.ts';
import { GIFT } from '../gift.ts';
import type { Scene } from '../offers.ts';
import { BOSS } from './boss.ts';
import { CAMP } from './camp.ts';
import { ELITE } from './elite.ts';
import { EVENT } from './event.ts';
import { FIGHT, HOARD } from './fight.ts';
import type { RoomKind } from './room.ts';
import { SHOP } from './shop.ts';

export const roomKinds = new Table<RoomKind>([FIGHT, HOARD, ELITE, EVENT, SHOP, CAMP, BOSS]);
export const scenes = new Table<Scene>([GIFT, ...roomKinds.all.flatMap((kind) => kind.scenes ?? [])]);
