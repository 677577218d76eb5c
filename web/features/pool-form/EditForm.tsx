import { useNavigate } from '@tanstack/react-router';
import { useState } from 'react';
import { useForm } from 'react-hook-form';
import { mechanicOf } from '#domain/mechanics/registry.ts';
import { FROZEN_REASON } from '#domain/pools/frozen-terms.ts';
import { parse } from '#domain/protocol/parse.ts';
import { poolEdit } from '#domain/protocol/pool-input.ts';
import { countOf, formatNumber } from '#domain/text.ts';
import { api, messageOf } from '#web/live/api.ts';
import type { PoolState } from '#web/live/hooks.ts';
import { MechanicFields } from '#web/mechanics/FormFields.tsx';
import { Button } from '#web/ui/Button.tsx';
import { resolveWith, showServerFaults } from '#web/ui/forms.ts';
import { Notice } from '#web/ui/Notice.tsx';
import { toast, toastFailure } from '#web/ui/toast.ts';
import { OptionsSection } from './OptionsSection.tsx';
import { RoundsSection } from './RoundsSection.tsx';
import { checkBodySize } from './body-size.ts';
import { withFormRowNumbers, editRequest } from './edit-request.ts';
import { valuesOf } from './edit-values.ts';
import { EditBasics } from './EditBasics.tsx';
import { EndingNotice } from './EndingNotice.tsx';
import { formFaults } from './faults.ts';
import { GamesSection } from './GamesSection.tsx';
import { JoiningSection } from './JoiningSection.tsx';
import type { NflSchedule } from './nfl-schedule.ts';
import { PoolForm } from './PoolForm.tsx';
import { PrizeSection } from './PrizeSection.tsx';
import { RunningSection } from './RunningSection.tsx';
import { UpdateBar } from './UpdateBar.tsx';
import { useEditBaseline } from './use-edit-baseline.ts';
import { useGameLimits } from './use-game-limits.ts';
import { useHeldEdit } from './use-held-edit.tsx';
import { toGameValues, toPayload, type PoolValues } from './values.ts';

interface EditFormProps {
  state: PoolState;
  schedule: NflSchedule;
  maxPoolSize: number;
}

export function EditForm({ state, schedule, maxPoolSize }: EditFormProps) {
  const { pool } = state;
  const navigate = useNavigate();
  const [defaultValues] = useState(() => valuesOf(state));
  const form = useForm({
    defaultValues,
    reValidateMode: 'onSubmit',
    resolver: resolveWith((values: PoolValues) =>
      formFaults(values, { form: 'edit', maxPoolSize, stored: state.games.map(toGameValues) }, () =>
        parse(poolEdit, toPayload(values)),
      ),
    ),
  });
  const { baseline, stale, startAgain, mergeLatest } = useEditBaseline(form, state);
  const { limitOn, saved } = useGameLimits(state);
  const entered = pool.currentParticipants > 0;
  const mayEditTerms = state.may.includes('edit_terms');
  const frozen = entered ? FROZEN_REASON : undefined;

  async function save(values: PoolValues, keepPicks: boolean) {
    const body = { ...editRequest(values, baseline), keepPicks };
    try {
      checkBodySize(body, values.games);
      const updated = await api('PUT /api/pools/:id', { params: { id: pool.id }, body });
      await navigate({ to: '/pools/$id', params: { id: pool.id }, ignoreBlocker: true });
      toast('Pool Updated Successfully', `${updated.pool.name} has been updated.`);
    } catch (error) {
      if (heldEdit.asksAbout(error)) return;
      showServerFaults(form, withFormRowNumbers(error, body.games ?? [], values.games));
      toastFailure(
        'Error Updating Pool',
        messageOf(error, 'Failed to update pool. Please try again.'),
      );
    }
  }
  const saveAnyway = form.handleSubmit((values) => save(values, false));
  const heldEdit = useHeldEdit(mergeLatest, saveAnyway);

  return (
    <PoolForm form={form} schedule={schedule} checking onSubmit={(values) => save(values, true)}>
      {stale && !form.formState.isSubmitting && (
        <Notice tone="yellow" announce>
          <p>
            The pool has changed since you opened this form. Those changes are not shown here, and
            saving sends only your own.
          </p>
          <Button size="small" className="mt-2" onClick={startAgain}>
            Discard My Changes
          </Button>
        </Notice>
      )}
      {mayEditTerms && (
        <>
          {!entered && pool.openGifts > 0 && (
            <Notice tone="yellow">
              {countOf(pool.openGifts, 'gift entry is', 'gift entries are')} unclaimed. A new entry
              fee ends every gift's link, and gives back what was paid.
            </Notice>
          )}
          <EditBasics pool={baseline.pool} frozen={frozen} />
          <JoiningSection sizes={`2 to ${formatNumber(maxPoolSize)}.`} frozen={frozen} />
          <RunningSection frozen={frozen} />
          <MechanicFields part="Settings" frozen={frozen} />
          <RoundsSection frozen={frozen} />
        </>
      )}
      <MechanicFields part="Setup" />
      {entered && mechanicOf(pool).usesGames && (
        <Notice>
          Participants are told of every change to the games. Changing a game's teams clears the
          picks on it.
        </Notice>
      )}
      {mechanicOf(pool).usesGames && <GamesSection limitOn={limitOn} saved={saved} />}
      {mayEditTerms && (
        <PrizeSection frozen={frozen} prizeWeeks={entered ? pool.weeklyPrizes.length : undefined} />
      )}
      {mayEditTerms && <OptionsSection frozen={frozen} />}
      {!entered && <EndingNotice />}
      <UpdateBar />
      {heldEdit.dialog()}
    </PoolForm>
  );
}
