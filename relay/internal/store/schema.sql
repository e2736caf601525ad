-- The tables of formats 1 and 2, which the numbered files extend.
-- Times are nanoseconds on the service clock.

create table reversi_meta (
    only_row   boolean primary key default true check (only_row),
    format     integer not null,
    last_relay bigint not null,
    clock      bigint not null,
    beat_at    timestamptz not null
);
insert into reversi_meta values (true, 1, 0, 0, now());

create table reversi_relays (
    relay bigint primary key,
    seen  bigint not null
);

-- Pages keep spare room, so that a move rewrites its row in place.
create table reversi_rooms (
    code        text collate "C" primary key,
    revision    bigint not null,
    deadline    bigint not null,
    host_relay  bigint not null,
    guest_relay bigint not null,
    closed      boolean not null,
    data        bytea not null
) with (fillfactor = 70);
