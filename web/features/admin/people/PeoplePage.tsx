import { PageHeader } from '#web/ui/Page.tsx';
import { Link } from '@tanstack/react-router';
import { CARD } from '#web/ui/Card.tsx';
import { clsx } from 'clsx';
import { adminOnly } from '../AdminOnly.tsx';
import { PeopleSearch, PERSON_ROW } from './PeopleSearch.tsx';

const People = () => (
  <>
    <PageHeader title="People">The newest accounts come first.</PageHeader>
    <div className={clsx(CARD, 'max-w-3xl space-y-4')}>
      <PeopleSearch
        perPage={25}
        row={({ id }, summary) => (
          <Link to="/admin/people/$id" params={{ id }} className={PERSON_ROW}>
            {summary}
          </Link>
        )}
      />
    </div>
  </>
);

export const PeoplePage = adminOnly(People);
