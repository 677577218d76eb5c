import type { MechanicId } from '#domain/mechanics/registry.ts';
import type { Engine } from './engine.ts';
import { winnerPickEngine } from './winner-pick/engine.ts';

export const ENGINES: Record<MechanicId, Engine> = {
  'winner-pick': winnerPickEngine,
};
