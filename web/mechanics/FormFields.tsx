import type { ComponentType } from 'react';
import { typeOf } from '#domain/pool-types/registry.ts';
import { usePoolValue } from '#web/features/pool-form/values.ts';
import type { SettingsProps } from './screens.ts';

// A mechanic adds to the create and edit forms by having either of these files in its folder. They
// are not in the registry: it is part of a first screen, and lazy fields would make the form jump.
const FIELDS = import.meta.glob<ComponentType<SettingsProps>>(
  ['./*/SettingsFields.tsx', './*/SetupFields.tsx'],
  { eager: true, import: 'default' },
);

/** Only the creator may change `Settings`. An administrator may also change the `Setup`. */
export function MechanicFields({ part, frozen }: SettingsProps & { part: 'Settings' | 'Setup' }) {
  const poolType = usePoolValue('poolType');
  const Fields = FIELDS[`./${typeOf({ poolType }).mechanic}/${part}Fields.tsx`];
  return Fields && <Fields key={poolType} frozen={frozen} />;
}
