-- Takes the tables of formats 1 and 2 to format 3. Relays of those formats that
-- still run can go on using them.

alter table reversi_meta add column secret bytea;

alter table reversi_relays add column retired boolean not null default false;

-- A move changes none of the indexed values, so it rewrites its row in place.
alter table reversi_rooms
    add column slow boolean not null default false,
    add column due bigint generated always as (case when host_relay = 0 and guest_relay = 0 then deadline end) stored;

create index reversi_rooms_due on reversi_rooms (due) where due is not null;
create index reversi_rooms_attended on reversi_rooms (host_relay, guest_relay) where due is null;
create index reversi_rooms_open on reversi_rooms (slow) where not closed;
