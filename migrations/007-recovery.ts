export default /* sql */ `
alter table users add column recovery_codes text[] not null default '{}';
alter table users add constraint users_have_a_way_in
  check (password is not null or lightning_pubkey is not null);
`;
