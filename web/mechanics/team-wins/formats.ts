import type { ComponentType } from 'react';
import { byFormat, type Field, type Sheet } from '#domain/mechanics/one-sheet/rules.ts';
import type { Records } from '#domain/mechanics/team-wins/scoring.ts';
import { typeOf } from '#domain/pool-types/registry.ts';
import type { SheetProps } from '../one-sheet/SheetCard.tsx';
import { BetList } from './BetList.tsx';
import { OverUnderSheet } from './OverUnderSheet.tsx';
import { RankedSheet } from './RankedSheet.tsx';
import { ValueList } from './ValueList.tsx';

/** The teams and choices are `never` here, since only each format's own parts look inside them. */
interface Parts {
  Sheet: ComponentType<SheetProps<never, never, Records>>;
  List: ComponentType<{ board: Field<never, Records>; sheet?: Sheet<never> }>;
  /** Losses are asked for only where they are needed to work out a club's pace. */
  hasLosses: boolean;
}

const partsByType = byFormat<Parts>({
  'over-under': { Sheet: OverUnderSheet, List: BetList, hasLosses: true },
  ranked: { Sheet: RankedSheet, List: ValueList, hasLosses: false },
});

export const partsOf = (pool: { poolType: string }) => partsByType(typeOf(pool));
