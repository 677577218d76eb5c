import { useNavigate } from '@tanstack/react-router';
import { useState } from 'react';
import { useForm } from 'react-hook-form';
import { mechanicOf } from '#domain/mechanics/registry.ts';
import { FROZEN_REASON } from '#domain/pools/frozen-terms.ts';
import { parse } from '#domain/protocol/parse.ts';
import { poolEdit } from '#domain/protocol/pool-input.ts';
import type { UserView } from '#domain/protocol/accounts.ts';
import { formatNumber } from '#domain/text.ts';
import { api, messageOf } from '#web/live/api.ts';
import { useLocks } from '#web/live/clock.ts';
import type { PoolState } from '#web/live/hooks.ts';
import { resolveWith, showServerFaults } from '#web/ui/forms.ts';
import { Notice } from '#web/ui/Notice.tsx';
import { toast, toastFailure } from '#web/ui/toast.ts';
import { checkBodySize } from './body-size.ts';
import { editPayload, valuesOf } from './edit-values.ts';
import { EditBasics } from './EditBasics.tsx';
import { formFaults } from './faults.ts';
import { GamesSection } from './GamesSection.tsx';
import { JoiningSection } from './JoiningSection.tsx';
import type { NflSchedule } from './nfl-schedule.ts';
import { MechanicSettings, MechanicSetup, PoolForm } from './PoolForm.tsx';
import { PrizeSection } from './PrizeSection.tsx';
import { RunningSection } from './RunningSection.tsx';
import { UpdateBar } from './UpdateBar.tsx';
import { toPayload, type GameValues, type PoolValues } from './values.ts';

interface EditFormProps {
  state: PoolState;
  user: UserView;
  schedule: NflSchedule;
  maxPoolSize: number;
}

export function EditForm({ state, user, schedule, maxPoolSize }: EditFormProps) {
  const { pool, games } = state;
  const navigate = useNavigate();
  const [opened] = useState(() => ({ stored: state, values: valuesOf(state) }));
  const form = useForm({
    defaultValues: opened.values,
    reValidateMode: 'onSubmit',
    resolver: resolveWith((values: PoolValues) =>
      formFaults(values, { form: 'edit', maxPoolSize }, () => parse(poolEdit, toPayload(values))),
    ),
  });
  const isLocked = useLocks(
    pool,
    games.map(({ locksAt }) => locksAt),
  );
  const entered = pool.currentParticipants > 0;
  const isCreator = user.id === pool.creatorId;
  const frozen = entered ? FROZEN_REASON : undefined;

  function whyFixed({ gameId }: GameValues) {
    const game = games.find((stored) => stored.gameId === gameId);
    if (!game || !entered || user.isAdmin) return undefined;
    if (isLocked(game.locksAt)) return 'Locked';
    return isLocked(pool.startDate) ? 'Play has begun' : undefined;
  }

  async function save(values: PoolValues) {
    try {
      const { games: sentGames, setup, ...terms } = editPayload(values, opened.stored);
      // What is untouched is left out, so that an open form cannot undo someone else's change to it.
      const edited = (part: 'games' | 'setup') =>
        JSON.stringify(values[part]) !== JSON.stringify(opened.values[part]);
      const body = {
        ...(isCreator && terms),
        ...(edited('games') && { games: sentGames }),
        ...(edited('setup') && { setup }),
      };
      checkBodySize(body, values.games);
      const saved = await api('PUT /api/pools/:id', { params: { id: pool.id }, body });
      await navigate({ to: '/pools/$id', params: { id: pool.id }, ignoreBlocker: true });
      toast('Pool Updated Successfully', `${saved.pool.name} has been updated.`);
    } catch (error) {
      showServerFaults(form, error);
      toastFailure(
        'Error Updating Pool',
        messageOf(error, 'Failed to update pool. Please try again.'),
      );
    }
  }

  return (
    <PoolForm form={form} schedule={schedule} checking onSubmit={save}>
      {isCreator && (
        <>
          <EditBasics pool={pool} frozen={frozen} />
          <JoiningSection sizes={`2 to ${formatNumber(maxPoolSize)}.`} frozen={frozen} />
          <RunningSection frozen={frozen} />
          <MechanicSettings frozen={frozen} />
        </>
      )}
      <MechanicSetup />
      {entered && mechanicOf(pool).usesGames && (
        <Notice>
          Entrants are told of every change to the games. Changing a game's teams clears the picks
          on it.
        </Notice>
      )}
      {mechanicOf(pool).usesGames && (
        <GamesSection whyFixed={whyFixed} saved={{ pool, games, byAdmin: user.isAdmin }} />
      )}
      {isCreator && <PrizeSection frozen={frozen} />}
      <UpdateBar />
    </PoolForm>
  );
}
