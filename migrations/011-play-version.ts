export default /* sql */ `
alter table pools add column play_version int not null default 0;
`;
