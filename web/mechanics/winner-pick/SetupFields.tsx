import { FORMATS } from '#domain/mechanics/bracket/formats.ts';
import { setupOf } from '#domain/mechanics/registry.ts';
import { FollowField } from '#web/features/pool-form/FollowField.tsx';
import { usePoolValue } from '#web/features/pool-form/values.ts';
import { FieldCard } from '#web/mechanics/bracket/FieldCard.tsx';

export default function SetupFields() {
  if (!setupOf({ poolType: usePoolValue('poolType') })) return null;
  return (
    <FollowField>
      <FieldCard format={FORMATS.nfl} withoutDeadline />
    </FollowField>
  );
}
