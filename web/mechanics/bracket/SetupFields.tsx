import { formatOf } from '#domain/mechanics/bracket/formats.ts';
import { typeOf } from '#domain/pool-types/registry.ts';
import { FollowField } from '#web/features/pool-form/FollowField.tsx';
import { usePoolValue } from '#web/features/pool-form/values.ts';
import { FieldCard } from './FieldCard.tsx';

export default function SetupFields() {
  const format = formatOf(typeOf({ poolType: usePoolValue('poolType') }));
  return (
    <FollowField>
      <FieldCard format={format} />
    </FollowField>
  );
}
