import { Link } from '@tanstack/react-router';
import { ArrowLeft } from 'lucide-react';
import { buttonClass } from '#web/ui/Button.tsx';

export const BackToPool = ({ id }: { id: string }) => (
  <Link to="/pools/$id" params={{ id }} className={buttonClass({ size: 'small' })}>
    <ArrowLeft /> Back to Pool
  </Link>
);
