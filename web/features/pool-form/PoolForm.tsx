import { useEffect, type ReactNode } from 'react';
import { FormProvider, useWatch, type UseFormReturn } from 'react-hook-form';
import { formPartsOf } from '#web/mechanics/form-registry.ts';
import type { SettingsProps } from '#web/mechanics/screens.ts';
import { ScheduleContext, type NflSchedule } from './nfl-schedule.ts';
import { usePoolForm, type PoolValues } from './values.ts';

interface PoolFormProps {
  form: UseFormReturn<PoolValues>;
  schedule: NflSchedule;
  /** Whether faults show as they are typed. */
  checking: boolean;
  onSubmit: (values: PoolValues) => Promise<void>;
  children: ReactNode;
}

export function PoolForm({ form, schedule, checking, onSubmit, children }: PoolFormProps) {
  // One field's fault is often put right in another, so any change checks them all.
  useEffect(() => {
    if (!checking) return undefined;
    return form.subscribe({ formState: { values: true }, callback: () => void form.trigger() });
  }, [form, checking]);

  // A fault in the list of games has no input to take the focus.
  const showFault = () =>
    requestAnimationFrame(() => {
      document
        .querySelector('form [aria-invalid="true"], form [role="alert"]')
        ?.scrollIntoView({ block: 'center' });
    });
  const send = form.handleSubmit(onSubmit, showFault);

  return (
    <ScheduleContext value={schedule}>
      <FormProvider {...form}>
        <form noValidate className="space-y-5" onSubmit={(event) => void send(event)}>
          {children}
        </form>
      </FormProvider>
    </ScheduleContext>
  );
}

export function MechanicSettings({ frozen }: SettingsProps) {
  const poolType = useWatch({ control: usePoolForm().control, name: 'poolType' });
  const { SettingsFields } = formPartsOf({ poolType });
  return SettingsFields && <SettingsFields frozen={frozen} />;
}

export function MechanicSetup() {
  const poolType = useWatch({ control: usePoolForm().control, name: 'poolType' });
  const { SetupFields } = formPartsOf({ poolType });
  return SetupFields && <SetupFields key={poolType} />;
}
