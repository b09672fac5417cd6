-- Rooms of every kind.
CREATE TABLE tables (
  id INTEGER PRIMARY KEY,
  code TEXT NOT NULL UNIQUE,
  seq INTEGER NOT NULL,
  token BLOB NOT NULL,
  due INTEGER,
  latest INTEGER,  -- its latest row of history
  -- These three are by the store's own time, which clock.py explains.
  changed_at INTEGER NOT NULL,
  -- When the sweeper next looks at the room, at or before kept_until. Every move changes
  -- kept_until, so indexing that instead would cost each move an index update.
  sweep_at INTEGER NOT NULL,
  kept_until INTEGER NOT NULL
);
CREATE INDEX tables_due ON tables (due) WHERE due IS NOT NULL;
CREATE INDEX tables_sweep ON tables (sweep_at);

CREATE TRIGGER expiry_shortened AFTER UPDATE OF kept_until ON tables
WHEN new.kept_until < new.sweep_at BEGIN
  UPDATE tables SET sweep_at = new.kept_until WHERE id = new.id;
END;

-- Most writes have no value. Kept apart, the values don't fill the pages that every move rewrites.
CREATE TABLE table_values (
  table_id INTEGER PRIMARY KEY,
  seq INTEGER NOT NULL,
  value BLOB NOT NULL
);

-- Every room's updates in the order that they came, so that moves stored together share a page.
-- Each row points to its room's previous one. Indexing every row would cost each move an eighth more
-- CPU. So only every 64th is indexed, and a reader walks back from one of those or from the latest.
CREATE TABLE history (
  id INTEGER PRIMARY KEY,
  previous INTEGER,
  table_id INTEGER NOT NULL,
  seq INTEGER NOT NULL,
  token BLOB NOT NULL,
  frame BLOB NOT NULL
);
CREATE INDEX history_marks ON history (table_id, seq) WHERE seq % 64 = 0;

CREATE TABLE listings (
  code TEXT PRIMARY KEY,
  lobby TEXT NOT NULL,
  section INTEGER NOT NULL,
  made_at INTEGER NOT NULL,
  maker TEXT NOT NULL,
  quick_seats INTEGER NOT NULL,
  row BLOB NOT NULL,
  until INTEGER
);
CREATE INDEX listings_shown ON listings (lobby, section, made_at) WHERE until IS NOT NULL;
CREATE INDEX listings_until ON listings (until) WHERE until IS NOT NULL;
CREATE INDEX listings_quick ON listings (lobby, quick_seats) WHERE quick_seats > 0;

CREATE TABLE directory (name TEXT PRIMARY KEY, rank INTEGER NOT NULL);
CREATE INDEX directory_ranks ON directory (rank);

CREATE TABLE notes (name TEXT PRIMARY KEY, value BLOB NOT NULL);
INSERT INTO notes VALUES ('address_key', randomblob(32));

CREATE TRIGGER table_removed AFTER DELETE ON tables BEGIN
  DELETE FROM history WHERE id IN (
    WITH RECURSIVE back (id) AS (
      SELECT old.latest UNION SELECT previous FROM history JOIN back USING (id)
    )
    SELECT id FROM back
  );
  DELETE FROM listings WHERE code = old.code;
END;

CREATE TRIGGER value_removed AFTER DELETE ON tables BEGIN
  DELETE FROM table_values WHERE table_id = old.id;
END;

-- A finished room's updates, compressed, except the latest. They replace its rows of history.
CREATE TABLE packed_history (table_id INTEGER PRIMARY KEY, updates BLOB NOT NULL);

CREATE TRIGGER packed_history_removed AFTER DELETE ON tables BEGIN
  DELETE FROM packed_history WHERE table_id = old.id;
END;
