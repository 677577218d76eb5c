export default /* sql */ `
create table prize_periods (
  id uuid not null default gen_random_uuid(),
  pool_id uuid not null,
  name text not null,
  paid boolean not null default false,
  constraint prize_periods_pkey primary key (id),
  constraint prize_periods_pool_id_name_unique unique (pool_id, name),
  constraint prize_periods_pool_id_foreign foreign key (pool_id) references pools (id)
);
create table prize_awards (
  id uuid not null default gen_random_uuid(),
  period_id uuid not null,
  entry_id uuid not null,
  sats bigint not null,
  constraint prize_awards_pkey primary key (id),
  constraint prize_awards_period_id_entry_id_unique unique (period_id, entry_id),
  constraint prize_awards_period_id_foreign foreign key (period_id) references prize_periods (id),
  constraint prize_awards_entry_id_foreign foreign key (entry_id) references pool_participants (id)
);
create index prize_awards_entry_id_index on prize_awards (entry_id);

insert into prize_periods (pool_id, name, paid) select id, 'season', status = 'completed' from pools;
-- The ledger's key for a prize names its award, and the keys of these name the entry.
insert into prize_awards (id, period_id, entry_id, sats)
select e.id, period.id, e.id, e.prize_sats
from pool_participants e join prize_periods period using (pool_id) where e.prize_sats > 0;
alter table pool_participants drop column prize_sats;

alter table lightning_payments add column entry_id uuid null;
update lightning_payments paid set entry_id = e.id from pool_participants e
where paid.type = 'rebuy' and e.pool_id = paid.pool_id and e.user_id = paid.user_id;
`;
