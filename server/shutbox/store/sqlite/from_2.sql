-- Layout 3 added each room's own expiry, the directory of lobbies, and packed histories.
ALTER TABLE tables ADD COLUMN kept_until INTEGER;
CREATE INDEX tables_kept ON tables (kept_until) WHERE kept_until IS NOT NULL;

CREATE TABLE directory (name TEXT PRIMARY KEY, rank INTEGER NOT NULL);
CREATE INDEX directory_ranks ON directory (rank);

CREATE TABLE packed_history (table_id INTEGER PRIMARY KEY, updates BLOB NOT NULL);

CREATE TRIGGER packed_history_removed AFTER DELETE ON tables BEGIN
  DELETE FROM packed_history WHERE table_id = old.id;
END;
