-- Layout 3 left most rooms' expiry to each start's --keep-days. `layouts.py` fills in the value.
UPDATE tables SET kept_until = :undated_expiry WHERE kept_until IS NULL;

DROP INDEX tables_kept;
DROP INDEX tables_swept;
ALTER TABLE tables RENAME COLUMN swept_at TO sweep_at;
UPDATE tables SET sweep_at = kept_until;
CREATE INDEX tables_sweep ON tables (sweep_at);

CREATE TRIGGER expiry_shortened AFTER UPDATE OF kept_until ON tables
WHEN new.kept_until < new.sweep_at BEGIN
  UPDATE tables SET sweep_at = new.kept_until WHERE id = new.id;
END;
