export default /* sql */ `
alter table users add column time_zone text null;
alter table broadcasts add column recap_of text null;
`;
