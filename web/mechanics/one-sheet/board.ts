import type { BoardView } from '#domain/mechanics/one-sheet/rules.ts';
import { typeOf } from '#domain/pool-types/registry.ts';
import type { PoolState } from '#web/live/hooks.ts';
import type { SlotView } from '../screens.ts';

export const boardIn = <Team, Results>({ board }: PoolState) =>
  board as BoardView<Team, Results> | null;

export const onlySlot = (state: PoolState, decided: boolean): SlotView[] =>
  boardIn(state) ? [{ key: state.pool.id, week: typeOf(state.pool).gameWeek ?? '', decided }] : [];
