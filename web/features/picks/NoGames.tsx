import { CalendarOff } from 'lucide-react';
import { Empty } from '#web/ui/states.tsx';

export const NoGames = () => (
  <Empty icon={CalendarOff} title="No Games Available">
    The pool's creator has not added any games yet.
  </Empty>
);
