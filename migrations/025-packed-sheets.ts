// Packed sheets only repeat the picks, and are made again at a pool's next result if they are missing.
export default /* sql */ `
create table packed_sheets (
  id bigserial primary key,
  pool_id uuid not null,
  entry_ids uuid[] not null,
  sheets bytea not null
);
create index packed_sheets_pool_id_index on packed_sheets (pool_id);
alter table packed_sheets alter column entry_ids set storage external,
  alter column sheets set storage external;
`;
