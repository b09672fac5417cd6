-- Layout 1 kept a table's value in its own row, and wrote it with every update.
CREATE TABLE table_values (
  table_id INTEGER PRIMARY KEY,
  seq INTEGER NOT NULL,
  value BLOB NOT NULL
);
INSERT INTO table_values SELECT id, seq, value FROM tables;
ALTER TABLE tables DROP COLUMN value;

CREATE TRIGGER value_removed AFTER DELETE ON tables BEGIN
  DELETE FROM table_values WHERE table_id = old.id;
END;
