-- Each `checksum` is filled in by the program: see _checksums.py. It stays the last column.

-- A code can be used again, so a pupil's game also names its class, and a class has a date.
ALTER TABLE sessions ADD COLUMN class_id TEXT;
ALTER TABLE classes ADD COLUMN day TEXT;
UPDATE sessions SET class_id = (
    SELECT iif(count(*) = 1, max(class_id), NULL) FROM classes WHERE code = sessions.class_code
) WHERE class_code IS NOT NULL;

-- Whose visit a game was, and what they were asked. All are unknown for a game of format 1.
ALTER TABLE sessions ADD COLUMN visit_id TEXT;
ALTER TABLE sessions ADD COLUMN language TEXT;
ALTER TABLE sessions ADD COLUMN attempt INTEGER;
ALTER TABLE sessions ADD COLUMN played_before INTEGER;
ALTER TABLE sessions ADD COLUMN consent TEXT;
ALTER TABLE sessions ADD COLUMN consent_version TEXT;

-- The columns of these three tables are explained in _attendance.py.
CREATE TABLE visits (
    changed INTEGER NOT NULL,
    visit_id TEXT NOT NULL UNIQUE,
    revision INTEGER NOT NULL,
    kiosk_id TEXT NOT NULL,
    kiosk TEXT NOT NULL,
    started_utc TEXT NOT NULL,
    utc_offset_min INTEGER NOT NULL,
    clock_trusted INTEGER NOT NULL,
    duration_s REAL NOT NULL,
    language TEXT NOT NULL,
    options TEXT NOT NULL,
    games INTEGER NOT NULL,
    games_finished INTEGER NOT NULL,
    answers INTEGER NOT NULL,
    pages_read INTEGER NOT NULL,
    ending TEXT NOT NULL,
    ended_on TEXT NOT NULL,
    checksum INTEGER,
    day TEXT AS (iif(clock_trusted, date(started_utc, utc_offset_min || ' minutes'), NULL))
) STRICT;
CREATE INDEX visits_by_day ON visits (day);
CREATE INDEX visits_by_change ON visits (changed);

CREATE TABLE uptime (
    changed INTEGER NOT NULL,
    stretch_id TEXT NOT NULL UNIQUE,
    revision INTEGER NOT NULL,
    kiosk_id TEXT NOT NULL,
    kiosk TEXT NOT NULL,
    started_utc TEXT NOT NULL,
    utc_offset_min INTEGER NOT NULL,
    clock_trusted INTEGER NOT NULL,
    duration_s REAL NOT NULL,
    checksum INTEGER,
    day TEXT AS (iif(clock_trusted, date(started_utc, utc_offset_min || ' minutes'), NULL))
) STRICT;

CREATE TABLE study_texts (
    consent_version TEXT NOT NULL UNIQUE, file TEXT NOT NULL, text TEXT NOT NULL, checksum INTEGER
) STRICT;

ALTER TABLE facts ADD COLUMN checksum INTEGER;
ALTER TABLE sessions ADD COLUMN checksum INTEGER;
ALTER TABLE players ADD COLUMN checksum INTEGER;
ALTER TABLE classes ADD COLUMN checksum INTEGER;

-- What staff have erased: a 'player' by its id, or the 'posting' of a game by its session's id.
CREATE TABLE erasures (
    kind TEXT NOT NULL, key TEXT NOT NULL, checksum INTEGER, UNIQUE (kind, key)
) STRICT;

-- The key of every game, visit, name and class, on other pages than its row. It tells what damage took.
CREATE TABLE roll (kind TEXT NOT NULL, key TEXT NOT NULL, checksum INTEGER) STRICT;
INSERT INTO roll (kind, key) SELECT 'sessions', session_id FROM sessions NOT INDEXED;
INSERT INTO roll (kind, key) SELECT 'players', player_id FROM players NOT INDEXED;
INSERT INTO roll (kind, key) SELECT 'classes', class_id FROM classes NOT INDEXED;

-- Entries of the roll whose rows no copy could mend, and results that were 'refused'.
CREATE TABLE set_aside (
    kind TEXT NOT NULL, key TEXT NOT NULL, checksum INTEGER, UNIQUE (kind, key)
) STRICT;

-- When a game leaves the leaderboard, its player's bests are worked out from the games that stay.
CREATE TRIGGER best_unposted AFTER UPDATE OF player_id ON sessions
WHEN new.player_id IS NULL AND EXISTS (
    SELECT 1 FROM bests WHERE (player_id, task) = (old.player_id, old.task)
        AND (session = old.id OR top_points = old.points)
) BEGIN
    DELETE FROM bests WHERE player_id = old.player_id;
    INSERT INTO posting SELECT player_id, task, age_band, span, points, id
    FROM sessions WHERE player_id = old.player_id ORDER BY id;
END;

-- A name with no game on a board, and no code to bring its owner back, is not kept.
CREATE TRIGGER last_unposted AFTER UPDATE OF player_id ON sessions
WHEN new.player_id IS NULL AND old.player_id IS NOT NULL BEGIN
    DELETE FROM players WHERE player_id = old.player_id AND code IS NULL
        AND NOT EXISTS (SELECT 1 FROM sessions WHERE player_id = old.player_id);
END;
