import { nwcBackend } from './nwc/backend.ts';
import { z } from 'zod';
import { oneOf, parseVariables, type Settings, type Variables } from '#server/platform/settings.ts';
import { lndBackend } from './lnd/backend.ts';
import type { LightningBackend } from './node.ts';
import { practiceBackend } from './practice/practice-node.ts';

const BACKENDS = { practice: practiceBackend, lnd: lndBackend, nwc: nwcBackend };

const NAMES = Object.keys(BACKENDS) as (keyof typeof BACKENDS)[];
const choice = z.object({ LIGHTNING_BACKEND: oneOf(...NAMES).default('practice') });

/** Returns the backend that the environment names, with its own settings checked. */
export function chooseBackend(variables: Variables) {
  const name = parseVariables(choice, variables).LIGHTNING_BACKEND;
  const backend: LightningBackend = BACKENDS[name];
  return { ...backend, name, settings: parseVariables(backend.settings, variables) };
}

export type ChosenBackend = ReturnType<typeof chooseBackend>;

export type SettingsWithBackend = Settings & { lightning: ChosenBackend };
