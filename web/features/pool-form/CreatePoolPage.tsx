import { useNavigate } from '@tanstack/react-router';
import { Zap } from 'lucide-react';
import { FormProvider, useForm, useWatch } from 'react-hook-form';
import { mechanicOf } from '#domain/mechanics/registry.ts';
import { formatSats } from '#domain/money/sats.ts';
import { DEFAULT_POOL_TYPE } from '#domain/pool-types/registry.ts';
import { planNewPool } from '#domain/pools/new-pool.ts';
import { parse } from '#domain/protocol/parse.ts';
import { poolCreation } from '#domain/protocol/pool-input.ts';
import type { SiteView } from '#domain/protocol/site.ts';
import { countOf } from '#domain/text.ts';
import { api, messageOf } from '#web/live/api.ts';
import { serverNow } from '#web/live/clock.ts';
import { useAccount } from '#web/live/hooks.ts';
import { useSite } from '#web/live/site.ts';
import { Button } from '#web/ui/Button.tsx';
import { resolveWith, showServerFaults } from '#web/ui/forms.ts';
import { Notice } from '#web/ui/Notice.tsx';
import { PageHeader } from '#web/ui/Page.tsx';
import { Loading } from '#web/ui/states.tsx';
import { toast, toastFailure } from '#web/ui/toast.ts';
import { openCheckout } from '../payments/checkout.ts';
import { CreateBasics } from './CreateBasics.tsx';
import { formFaults } from './faults.ts';
import { GamesSection } from './GamesSection.tsx';
import { PrizeSection } from './PrizeSection.tsx';
import { toPayload, usePoolForm, type PoolValues } from './values.ts';

const DEFAULTS: PoolValues = {
  poolType: DEFAULT_POOL_TYPE,
  name: '',
  week: 'Week 1',
  lastWeek: '',
  sponsoredPool: false,
  sponsoredPrizeAmount: 1000,
  entryFee: 1000,
  maxParticipants: 16,
  entryDeadline: '',
  tiebreakerQuestion: '',
  rebuyEnabled: false,
  rebuyDeadlineWeek: 10,
  scoring: {},
  games: [],
  firstPlacePercent: 100,
  secondPlacePercent: 0,
  thirdPlacePercent: 0,
};

function FeeNotice({ site, balance }: { site: SiteView; balance: number }) {
  const { control } = usePoolForm();
  const [sponsored, prize] = useWatch({ control, name: ['sponsoredPool', 'sponsoredPrizeAmount'] });
  const total = site.poolCreationFee + (sponsored ? prize : 0);
  const otherwise = site.practice
    ? 'The practice wallet pays it.'
    : 'You pay it by Lightning invoice next.';
  return (
    <Notice tone="orange">
      <strong>Pool creation fee: {formatSats(site.poolCreationFee)}.</strong>{' '}
      {sponsored && `With the sponsored prize, that is ${formatSats(total)}. `}
      {total > 0 && (balance >= total ? 'It comes from your balance.' : otherwise)} There is no
      other fee.
    </Notice>
  );
}

function CreateForm({ site, balance }: { site: SiteView; balance: number }) {
  const navigate = useNavigate();
  const maxPoolSize = site.maxPoolSizeOnCreate;
  const form = useForm({
    defaultValues: DEFAULTS,
    resolver: resolveWith((values: PoolValues) =>
      formFaults(values, { form: 'create', maxPoolSize }, () => {
        const input = parse(poolCreation, toPayload(values));
        planNewPool(input, { poolType: values.poolType, maxPoolSize, now: new Date(serverNow()) });
      }),
    ),
  });
  const poolType = useWatch({ control: form.control, name: 'poolType' });

  const send = form.handleSubmit(async (values) => {
    try {
      const body = toPayload(values);
      const { pool, payment } = await api('POST /api/pools', { body });
      await navigate({ to: '/pools/$id', params: { id: pool.id } });
      if (payment) openCheckout({ type: 'pool_funding', pool, payment });
      else
        toast(
          "Pick 'Em Pool Created Successfully",
          `${pool.name} is open, with ${countOf(body.games.length, 'game')}.`,
        );
    } catch (error) {
      showServerFaults(form, error);
      toastFailure(
        'Error Creating Pool',
        messageOf(error, 'Failed to create pool. Please try again.'),
      );
    }
  });

  return (
    <FormProvider {...form}>
      <form noValidate className="space-y-5" onSubmit={(event) => void send(event)}>
        <CreateBasics site={site} />
        {mechanicOf({ poolType }).usesGames && <GamesSection />}
        <PrizeSection />
        <FeeNotice site={site} balance={balance} />
        <Button
          type="submit"
          variant="primary"
          className="w-full"
          busy={form.formState.isSubmitting && 'Creating Pool...'}
        >
          <Zap /> Create Lightning Pool
        </Button>
      </form>
    </FormProvider>
  );
}

export function CreatePoolPage() {
  const site = useSite();
  const user = useAccount().state?.user;
  return (
    <div className="mx-auto max-w-3xl space-y-5">
      <PageHeader title="Create a Pool">
        Set the stakes and the games. The whole pot goes to players.
      </PageHeader>
      {site && user ? (
        <CreateForm site={site} balance={user.balance} />
      ) : (
        <Loading>Loading user data...</Loading>
      )}
    </div>
  );
}
