import { useState } from 'react';
import { SwitchField } from '#web/ui/fields.tsx';
import { Notice } from '#web/ui/Notice.tsx';

/**
 * This holds back results that are possible but look like a slip, until whoever typed them says
 * that they are meant. A different warning has to be acknowledged afresh.
 */
export function useDoubt(doubt: string | false, answer: string) {
  const [accepted, setAccepted] = useState<string>();
  if (!doubt) return {};
  const meant = accepted === doubt;
  return {
    fault: meant ? undefined : `Check the warning, and turn on "${answer}" if you mean it`,
    question: (
      <>
        <Notice tone="yellow" announce>
          {doubt}
        </Notice>
        <SwitchField
          label={answer}
          checked={meant}
          onChange={({ target }) => setAccepted(target.checked ? doubt : undefined)}
        />
      </>
    ),
  };
}
