import type { ComponentProps } from 'react';
import { PRACTICE_DOMAIN, UNREACHABLE_PRACTICE_NAME } from '#domain/money/withdrawals.ts';
import { useSite } from '#web/live/site.ts';
import { TextField } from '#web/ui/fields.tsx';

export function AddressField(props: ComponentProps<typeof TextField>) {
  const practice = useSite()?.practice;
  return (
    <TextField
      inputMode="email"
      autoCapitalize="none"
      autoComplete="off"
      spellCheck={false}
      placeholder={`you@${practice ? PRACTICE_DOMAIN : 'example.com'}`}
      hint={
        practice &&
        `Any name at ${PRACTICE_DOMAIN} works. The name "${UNREACHABLE_PRACTICE_NAME}" shows a failure.`
      }
      {...props}
    />
  );
}
