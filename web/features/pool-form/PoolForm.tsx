import { useEffect, type ReactNode } from 'react';
import { FormProvider, type UseFormReturn } from 'react-hook-form';
import { LeaveGuard } from '#web/ui/LeaveGuard.tsx';
import { ScheduleContext, type NflSchedule } from './nfl-schedule.ts';
import type { PoolValues } from './values.ts';

/** Checking a season's games takes too long to do between two keys. */
const TYPING_PAUSE_MS = 200;

/** A fault in a list has no input to take the focus, so it is scrolled to. */
export const showFault = () =>
  requestAnimationFrame(() => {
    const fault = document.querySelector<HTMLElement>(
      'form [aria-invalid="true"], form [role="alert"]',
    );
    fault?.focus({ preventScroll: true });
    fault?.scrollIntoView({ block: 'center' });
  });

interface PoolFormProps {
  form: UseFormReturn<PoolValues>;
  schedule: NflSchedule;
  /** Faults show as they are typed if this is true, and otherwise only on submission. */
  checking: boolean;
  onSubmit: (values: PoolValues) => Promise<void>;
  children: ReactNode;
}

export function PoolForm({ form, schedule, checking, onSubmit, children }: PoolFormProps) {
  // One field's fault is often put right in another, so any change checks them all.
  useEffect(() => {
    if (!checking) return undefined;
    let pause: ReturnType<typeof setTimeout> | undefined;
    const stop = form.subscribe({
      formState: { values: true },
      callback() {
        clearTimeout(pause);
        pause = setTimeout(() => void form.trigger(), TYPING_PAUSE_MS);
      },
    });
    return () => {
      stop();
      clearTimeout(pause);
    };
  }, [form, checking]);

  const send = form.handleSubmit(onSubmit, showFault);

  return (
    <ScheduleContext value={schedule}>
      <FormProvider {...form}>
        <form noValidate className="space-y-5" onSubmit={(event) => void send(event)}>
          {/* A disabled first button stops Enter or Go from paying for half a form. */}
          <input type="submit" disabled hidden />
          {children}
        </form>
        <LeaveGuard when={form.formState.isDirty} />
      </FormProvider>
    </ScheduleContext>
  );
}
