import { useEffect, useState, type ReactNode } from 'react';
import { create } from 'zustand';
import { POOL_TYPES } from '#domain/pool-types/registry.ts';
import { Options, SelectField, TextField } from '#web/ui/fields.tsx';
import { SearchResults } from './SearchResults.tsx';

const TYPING_PAUSE_MS = 250;

const NO_FILTERS = { search: '', poolType: '', fee: '', stage: '' };

/** The store outlives the page, so that coming back from a pool finds the search as it was left. */
const filterStore = create(() => NO_FILTERS);

const STAGES: Record<string, object> = {
  joinable: { joinable: 'true' },
  active: { status: 'active' },
  completed: { status: 'completed' },
};

function useDebounced(text: string) {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return text && settled;
}

/** The children are shown until something is searched for. */
export function PoolSearch({ children }: { children: ReactNode }) {
  const filters = filterStore();
  const search = useDebounced(filters.search.replaceAll(/\s+/g, ' ').trim());
  const { poolType, fee, stage } = filters;
  const query = {
    ...(search && { search }),
    ...(poolType && { poolType }),
    ...(fee && { fee }),
    ...STAGES[stage],
  };
  const bound = (name: keyof typeof NO_FILTERS) => ({
    value: filters[name],
    onChange: ({ target }: { target: { value: string } }) =>
      filterStore.setState({ [name]: target.value }),
  });

  return (
    <>
      <search className="grid grid-cols-3 gap-2 sm:gap-3 lg:grid-cols-6">
        <TextField
          label="Search pools"
          type="search"
          placeholder="Name or creator"
          maxLength={100}
          className="col-span-3"
          {...bound('search')}
        />
        <SelectField label="Type" {...bound('poolType')}>
          <option value="">Any</option>
          <Options of={Object.entries(POOL_TYPES).map(([id, { name }]) => [id, name])} />
        </SelectField>
        <SelectField label="Entry" {...bound('fee')}>
          <option value="">Any</option>
          <option value="free">Free</option>
          <option value="paid">Paid</option>
        </SelectField>
        <SelectField label="Stage" {...bound('stage')}>
          <option value="">Any</option>
          <option value="joinable">Open to join</option>
          <option value="active">In play</option>
          <option value="completed">Finished</option>
        </SelectField>
      </search>
      {Object.keys(query).length === 0 ? (
        children
      ) : (
        <SearchResults
          key={JSON.stringify(query)}
          query={query}
          onClear={() => filterStore.setState(NO_FILTERS)}
        />
      )}
    </>
  );
}
