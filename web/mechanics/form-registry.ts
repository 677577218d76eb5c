import type { ComponentType } from 'react';
import type { MechanicId } from '#domain/mechanics/registry.ts';
import { typeOf } from '#domain/pool-types/registry.ts';
import BracketField from './bracket/SetupFields.tsx';
import SurvivorSettings from './elimination/SettingsFields.tsx';
import LineupSettings from './lineup/SettingsFields.tsx';
import PredictionSettings from './score-prediction/SettingsFields.tsx';
import type { SettingsProps } from './screens.ts';
import SeriesScoring from './series-prediction/SettingsFields.tsx';
import TeamWinsField from './team-wins/SetupFields.tsx';
import PickemSettings from './winner-pick/SettingsFields.tsx';

/** A mechanic's part of the create and edit forms. Not lazy, or the form would jump as each arrived. */
interface FormParts {
  SettingsFields?: ComponentType<SettingsProps>;
  /** Edits the form's `setup`. Unlike the settings, an administrator may change it too. */
  SetupFields?: ComponentType;
}

const FORM_PARTS: Record<MechanicId, FormParts> = {
  'winner-pick': { SettingsFields: PickemSettings },
  elimination: { SettingsFields: SurvivorSettings },
  'score-prediction': { SettingsFields: PredictionSettings },
  'series-prediction': { SettingsFields: SeriesScoring },
  bracket: { SetupFields: BracketField },
  'team-wins': { SetupFields: TeamWinsField },
  lineup: { SettingsFields: LineupSettings },
};

export const formPartsOf = (pool: { poolType: string }) => FORM_PARTS[typeOf(pool).mechanic];
