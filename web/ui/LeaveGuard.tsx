import { useBlocker } from '@tanstack/react-router';
import { Confirm } from './Dialog.tsx';

const pageOf = ({ pathname, search }: { pathname: string; search: object }) =>
  pathname + JSON.stringify(search);

export function LeaveGuard({ when }: { when: boolean }) {
  const leaving = useBlocker({
    // The query counts, since it names the pool and the week whose results are being typed.
    shouldBlockFn: ({ current, next }) => pageOf(current) !== pageOf(next),
    disabled: !when,
    withResolver: true,
  });
  return (
    leaving.status === 'blocked' && (
      <Confirm
        danger
        title="Leave without saving?"
        description="Changes count only once they are submitted."
        action="Leave"
        dismiss="Stay"
        onConfirm={leaving.proceed}
        onClose={leaving.reset}
      />
    )
  );
}
