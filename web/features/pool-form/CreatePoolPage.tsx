import { HomeLink } from '../shell/NotFound.tsx';
import { useCurrentUser } from '#web/live/current-user.ts';
import { largestNewPool, mayCreatePools, ONLY_APPROVED_CREATORS } from '#domain/site-rules.ts';
import { useNavigate } from '@tanstack/react-router';
import { ShieldX, SlidersHorizontal, Zap } from 'lucide-react';
import { useState } from 'react';
import { flushSync } from 'react-dom';
import { useForm, useWatch } from 'react-hook-form';
import { mechanicOf } from '#domain/mechanics/registry.ts';
import { typeOf } from '#domain/pool-types/registry.ts';
import { planNewPool } from '#domain/pools/new-pool.ts';
import { parse } from '#domain/protocol/parse.ts';
import { poolCreation } from '#domain/protocol/pool-input.ts';
import type { SiteView } from '#domain/protocol/site.ts';
import type { TournamentView } from '#domain/protocol/tournaments.ts';
import { countOf, formatNumber } from '#domain/text.ts';
import { api, messageOf } from '#web/live/api.ts';
import { serverNow } from '#web/live/clock.ts';
import { useAccount, usePool, type PoolState } from '#web/live/hooks.ts';
import { useSite } from '#web/live/site.ts';
import { MechanicFields } from '#web/mechanics/FormFields.tsx';
import { Button } from '#web/ui/Button.tsx';
import { focusPage } from '#web/ui/focus.ts';
import { resolveWith, showServerFaults } from '#web/ui/forms.ts';
import { PageHeader } from '#web/ui/Page.tsx';
import { Awaiting, Empty, Loading } from '#web/ui/states.tsx';
import { SubmitButton } from '#web/ui/submit.tsx';
import { toast, toastFailure } from '#web/ui/toast.ts';
import { openCheckout } from '../payments/checkout.ts';
import { OccasionCards } from './OccasionCards.tsx';
import { OptionsSection } from './OptionsSection.tsx';
import { QuickStart } from './QuickStart.tsx';
import { RoundsSection } from './RoundsSection.tsx';
import { checkBodySize } from './body-size.ts';
import { CreateBasics } from './CreateBasics.tsx';
import { blankPool } from './defaults.ts';
import { EndingNotice } from './EndingNotice.tsx';
import { formFaults } from './faults.ts';
import { FeeNotice } from './FeeNotice.tsx';
import { GamesSection } from './GamesSection.tsx';
import { JoiningSection } from './JoiningSection.tsx';
import { useLoadedSchedule, type NflSchedule } from './nfl-schedule.ts';
import { PoolForm } from './PoolForm.tsx';
import { PrizeSection } from './PrizeSection.tsx';
import { occasionsOn } from './occasions.ts';
import { runAgainValues } from './run-again.ts';
import { RunningSection } from './RunningSection.tsx';
import { useTournaments } from './tournaments.ts';
import { useOccasion } from './use-occasion.tsx';
import { toPayload, type PoolValues } from './values.ts';

function sizesInWords(now: number, onEdit: number) {
  const later = ` Edit the pool afterwards to allow up to ${formatNumber(onEdit)}.`;
  return `2 to ${formatNumber(now)}.${onEdit > now ? later : ''}`;
}

interface CreateFormProps {
  tournaments: TournamentView[];
  site: SiteView;
  schedule: NflSchedule;
  /** This is the pool that is being run again, if there is one. */
  original: PoolState | undefined;
}

function CreateForm({ site, schedule, tournaments, original }: CreateFormProps) {
  const navigate = useNavigate();
  const { practice } = site;
  const maxPoolSize = largestNewPool(site, original?.pool);
  const form = useForm({
    defaultValues: original
      ? runAgainValues(original, schedule, new Date(serverNow()))
      : blankPool(schedule),
    reValidateMode: 'onSubmit',
    resolver: resolveWith((values: PoolValues) =>
      formFaults(values, { form: 'create', maxPoolSize }, () => {
        const context = {
          poolType: values.poolType,
          maxPoolSize,
          practice,
          now: new Date(serverNow()),
        };
        planNewPool(parse(poolCreation, toPayload(values)), context);
      }),
    ),
  });
  const poolType = useWatch({ control: form.control, name: 'poolType' });

  const { occasion, choose, question, fetching, leave } = useOccasion(
    form,
    schedule,
    site.scoreFeed,
  );
  const [occasions] = useState(() =>
    occasionsOn({ now: new Date(serverNow()), schedule, tournaments, hasFeed: site.scoreFeed }),
  );
  // A fault must not be left in a field that is not shown.
  const hidesFault = Object.keys(form.formState.errors).some(
    (field) => !['name', 'entryFee', occasion?.alsoAsks].includes(field),
  );
  if (occasion && hidesFault) leave();

  function showAllSettings() {
    flushSync(leave);
    form.setFocus('name');
  }
  function chooseAnother() {
    flushSync(leave);
    focusPage();
    scrollTo(0, 0);
  }

  async function create(values: PoolValues) {
    try {
      const body = toPayload(values);
      checkBodySize(body, values.games);
      const { pool, payment } = await api('POST /api/pools', { body });
      await navigate({ to: '/pools/$id', params: { id: pool.id }, ignoreBlocker: true });
      if (pool.status === 'awaiting_funding')
        return openCheckout({ type: 'pool_funding', pool, payment });
      const games = mechanicOf(pool).usesGames
        ? `, with ${countOf(body.games.length, 'game')}`
        : '';
      toast(
        `${typeOf(pool).family ?? "Pick 'Em Pool"} Created Successfully`,
        `${pool.name} is open${games}.`,
      );
    } catch (error) {
      showServerFaults(form, error);
      toastFailure(
        'Error Creating Pool',
        messageOf(error, 'Failed to create pool. Please try again.'),
      );
    }
  }

  return (
    <PoolForm
      form={form}
      schedule={schedule}
      checking={form.formState.isSubmitted}
      onSubmit={create}
    >
      {fetching && <Loading>Fetching the games...</Loading>}
      {!original && !occasion && !fetching && (
        <OccasionCards occasions={occasions} onChoose={choose} />
      )}
      {occasion ? (
        <QuickStart occasion={occasion} />
      ) : (
        <>
          <CreateBasics />
          <JoiningSection
            offersSponsoring
            sizes={sizesInWords(maxPoolSize, site.maxPoolSizeOnEdit)}
          />
          <RunningSection />
          <MechanicFields part="Settings" />
          <RoundsSection />
          <MechanicFields part="Setup" />
          {mechanicOf({ poolType }).usesGames && <GamesSection />}
          <PrizeSection />
          <OptionsSection />
        </>
      )}
      <EndingNotice />
      <FeeNotice site={site} />
      <SubmitButton form={form} className="w-full" busy="Creating Pool...">
        <Zap /> Create Lightning Pool
      </SubmitButton>
      {occasion && (
        <div className="grid gap-2 sm:grid-cols-2">
          <Button onClick={showAllSettings}>
            <SlidersHorizontal /> All Settings
          </Button>
          <Button variant="quiet" onClick={chooseAnother}>
            Choose Another Pool
          </Button>
        </div>
      )}
      {question}
    </PoolForm>
  );
}

export function CreatePoolPage({ again }: { again: string | undefined }) {
  const { state: original, refusal } = usePool(again);
  const site = useSite();
  const user = useCurrentUser();
  const schedule = useLoadedSchedule();
  const fields = useTournaments();
  // The account's snapshot brings the server's time, which the form checks locks against.
  const ready = useAccount().state !== undefined && (!again || original || refusal);
  if (site && user && !mayCreatePools(user, site)) {
    return (
      <Empty icon={ShieldX} as="h1" title="Ask the operator first" action={<HomeLink />}>
        {ONLY_APPROVED_CREATORS}.{site.contact && ` Contact: ${site.contact}`}
      </Empty>
    );
  }
  return (
    <div className="mx-auto max-w-3xl space-y-5">
      <PageHeader title={original ? 'Run It Again' : 'Create a Pool'}>
        {original
          ? `Everyone who played ${original.pool.name} will be invited${original.pool.coCommissioners.length > 0 ? ', and so will its staff' : ''}.`
          : 'Set the stakes and the games. The whole prize pool goes to players.'}
      </PageHeader>
      {site && ready && schedule.data && (fields.data ?? fields.error) ? (
        <CreateForm
          tournaments={fields.data?.tournaments ?? []}
          site={site}
          schedule={schedule.data}
          original={original}
          key={original?.pool.id}
        />
      ) : (
        <Awaiting load={schedule}>Loading user data...</Awaiting>
      )}
    </div>
  );
}
