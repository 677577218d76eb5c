import { ArrowLeft } from 'lucide-react';
import { ButtonLink } from '#web/ui/Button.tsx';

export const BackToPool = ({ id }: { id: string }) => (
  <ButtonLink to="/pools/$id" params={{ id }} size="small">
    <ArrowLeft /> Back to Pool
  </ButtonLink>
);
