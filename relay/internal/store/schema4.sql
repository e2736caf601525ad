-- Takes the tables of format 3 to format 4, in which a row can be of any kind. Relays of
-- earlier formats that still run can go on using them.

alter table reversi_rooms add column kind smallint not null default 0;

drop index reversi_rooms_open;
create index reversi_rooms_open on reversi_rooms (kind, slow) where not closed;
