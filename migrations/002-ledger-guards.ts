export default /* sql */ `
create function ledger_refuse_change() returns trigger language plpgsql as $$
begin
  raise exception 'The ledger is append-only';
end $$;

create trigger append_only before update or delete or truncate on ledger_entries
  for each statement execute function ledger_refuse_change();

create trigger append_only before update or delete or truncate on ledger_transfers
  for each statement execute function ledger_refuse_change();

create function ledger_check_sums() returns trigger language plpgsql as $$
begin
  if exists (select from added group by transfer_id having sum(amount) <> 0) then
    raise exception 'A transfer must sum to zero';
  end if;
  return null;
end $$;

create trigger sums_to_zero after insert on ledger_entries referencing new table as added
  for each statement execute function ledger_check_sums();
`;
