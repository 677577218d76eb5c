export default /* sql */ `
create index pool_participants_pool_id_seat_index on pool_participants (pool_id, seat);
create index weekly_picks_week_pick_index on weekly_picks (week, pick);
alter table broadcasts add column after_user uuid null;

create table queued_notices (id bigserial primary key, notices jsonb not null);

create table sheet_choices (
  id bigserial primary key,
  pool_id uuid not null,
  key text not null,
  choice jsonb not null,
  points int not null,
  possible int null,
  seats bigint[] not null
);
create index sheet_choices_pool_id_index on sheet_choices (pool_id);
alter table sheet_choices alter column seats set storage external;

create table survivor_gradings (pool_id uuid primary key, digest text not null, results jsonb not null);
`;
