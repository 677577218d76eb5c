import { useState } from 'react';
import { SwitchField } from '#web/ui/fields.tsx';
import { Notice } from '#web/ui/Notice.tsx';

/**
 * This holds back results that are possible but look like a slip, until whoever typed them says
 * that they are meant. A different warning has to be acknowledged afresh.
 */
export function useAcknowledgedWarning(warning: string | false, answer: string) {
  const [accepted, setAccepted] = useState<string>();
  if (!warning) return {};
  const meant = accepted === warning;
  return {
    fault: meant ? undefined : `Check the warning, and turn on "${answer}" if you mean it`,
    question: (
      <>
        <Notice tone="yellow" announce>
          {warning}
        </Notice>
        <SwitchField
          label={answer}
          checked={meant}
          onChange={({ target }) => setAccepted(target.checked ? warning : undefined)}
        />
      </>
    ),
  };
}
