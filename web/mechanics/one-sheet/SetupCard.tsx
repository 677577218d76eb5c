import { useState, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import type { RowProblem } from '#domain/files/table.ts';
import { countOf } from '#domain/text.ts';
import { usePoolForm } from '#web/features/pool-form/values.ts';
import { api } from '#web/live/api.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { Card } from '#web/ui/Card.tsx';
import { TextField } from '#web/ui/fields.tsx';
import { FileImport, RowProblems } from '#web/ui/FileImport.tsx';
import { bind } from '#web/ui/forms.ts';
import { Notice } from '#web/ui/Notice.tsx';

export function useTeams<Team extends object>() {
  const form = usePoolForm();
  const teams = (useWatch({ control: form.control, name: 'setup.teams' }) ?? []) as Team[];
  return [
    teams,
    (next: Team[]) => form.setValue('setup.teams', next, { shouldDirty: true }),
  ] as const;
}

/** A fault in one team's row has no input of its own to show it. */
function firstMessage(errors: unknown): string | undefined {
  if (typeof errors !== 'object' || errors === null) return undefined;
  if ('message' in errors && typeof errors.message === 'string') return errors.message;
  return Object.values(errors).map(firstMessage).find(Boolean);
}

interface SetupCardProps {
  title: string;
  hint: string;
  placeholder: string;
  children: ReactNode;
}

export function SetupCard({ title, hint, placeholder, children }: SetupCardProps) {
  const form = usePoolForm();
  const [teams, setTeams] = useTeams();
  const [problems, setProblems] = useState<RowProblem[]>([]);
  const fault = firstMessage(form.getFieldState('setup.teams', form.formState).error);

  async function read(file: Blob) {
    const query = { poolType: form.getValues('poolType') };
    const found = await api('POST /api/setups/preview', { query, file });
    if (found.teams.length > 0) setTeams(found.teams);
    setProblems(found.problems);
  }

  return (
    <Card title={title} aside={<Badge>{countOf(teams.length, 'team')}</Badge>}>
      <FileImport
        label="Paste the teams"
        hint={`${hint} A CSV or .xlsx file works too. You can also add them later.`}
        placeholder={placeholder}
        onFile={read}
      />
      <RowProblems problems={problems} />
      {children}
      {fault && (
        <Notice tone="red" announce>
          {fault}
        </Notice>
      )}
      <TextField
        label="Pick Deadline (ET)"
        type="datetime-local"
        hint="Every pick locks then, so set it no later than the first game that counts."
        {...bind(form, 'setup.pickDeadline')}
      />
    </Card>
  );
}
