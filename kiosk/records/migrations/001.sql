CREATE TABLE facts (name TEXT PRIMARY KEY, value ANY) STRICT;
CREATE TABLE sessions (
    id INTEGER PRIMARY KEY,
    changed INTEGER NOT NULL,
    session_id TEXT NOT NULL UNIQUE,
    revision INTEGER NOT NULL,
    kiosk_id TEXT NOT NULL,
    sequence INTEGER NOT NULL,
    kiosk TEXT NOT NULL,
    task TEXT NOT NULL,
    started_utc TEXT NOT NULL,
    utc_offset_min INTEGER NOT NULL,
    clock_trusted INTEGER NOT NULL,
    duration_s REAL NOT NULL,
    ending TEXT NOT NULL,
    span INTEGER,
    correct INTEGER NOT NULL,
    counted INTEGER NOT NULL,
    voided INTEGER NOT NULL,
    voided_timing INTEGER NOT NULL,
    points INTEGER,
    score_percent INTEGER,
    seeded INTEGER NOT NULL,
    rank_score INTEGER,
    timing_grade TEXT,
    refresh_hz REAL,
    worst_onset_error_ms REAL,
    void_on TEXT,
    conditions TEXT NOT NULL,
    voids TEXT NOT NULL,
    tallies TEXT NOT NULL,
    details TEXT NOT NULL,
    age_band TEXT,
    player_id TEXT,
    class_code TEXT,
    seat INTEGER,
    class_condition TEXT,
    discarded INTEGER NOT NULL,
    record TEXT,
    day TEXT AS (iif(clock_trusted, date(started_utc, utc_offset_min || ' minutes'), NULL))
) STRICT;
CREATE INDEX sessions_by_change ON sessions (changed);
CREATE INDEX sessions_by_day ON sessions (day);
CREATE INDEX ranked_by_task ON sessions (task) WHERE rank_score IS NOT NULL;
CREATE INDEX posted_by_player ON sessions (player_id) WHERE player_id IS NOT NULL;
CREATE INDEX sessions_by_class ON sessions (class_code) WHERE class_code IS NOT NULL;
CREATE INDEX full_records_by_day ON sessions (day) WHERE record IS NOT NULL;

-- Kept by triggers, so that a result screen reads a few rows however many games there are.
CREATE TABLE score_counts (
    task TEXT, conditions TEXT, score INTEGER, games INTEGER NOT NULL,
    PRIMARY KEY (task, conditions, score)
) STRICT, WITHOUT ROWID;
CREATE TRIGGER count_added AFTER INSERT ON sessions WHEN new.rank_score IS NOT NULL BEGIN
    INSERT INTO score_counts VALUES (new.task, new.conditions, new.rank_score, 1)
    ON CONFLICT DO UPDATE SET games = games + 1;
END;
CREATE TRIGGER count_changed AFTER UPDATE OF rank_score ON sessions BEGIN
    UPDATE score_counts SET games = games - 1
    WHERE (task, conditions, score) = (old.task, old.conditions, old.rank_score);
    INSERT INTO score_counts SELECT new.task, new.conditions, new.rank_score, 1
    WHERE new.rank_score IS NOT NULL ON CONFLICT DO UPDATE SET games = games + 1;
END;

CREATE TABLE players (
    player_id TEXT PRIMARY KEY,
    revision INTEGER NOT NULL,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL,
    age_band TEXT,
    code TEXT UNIQUE
) STRICT;
CREATE INDEX players_by_name ON players (name_key);

-- Each player's best game of each task, and under the task 'total' the sum of their top points.
CREATE TABLE bests (
    player_id TEXT, task TEXT, age_band TEXT NOT NULL,
    span INTEGER NOT NULL, points INTEGER NOT NULL, session INTEGER NOT NULL,
    top_points INTEGER NOT NULL,
    PRIMARY KEY (player_id, task)
) STRICT, WITHOUT ROWID;
CREATE INDEX bests_in_order ON bests (task, span DESC, points DESC, session);

-- Inserting into this view posts a game. It is the one body that two triggers share.
CREATE VIEW posting AS SELECT player_id, task, age_band, span, points, session FROM bests;
CREATE TRIGGER post INSTEAD OF INSERT ON posting WHEN new.span IS NOT NULL BEGIN
    INSERT INTO bests VALUES (
        new.player_id, new.task, coalesce(new.age_band, ''),
        new.span, new.points, new.session, new.points
    ) ON CONFLICT DO UPDATE SET top_points = max(top_points, new.points);
    UPDATE bests SET span = new.span, points = new.points, session = new.session,
        age_band = coalesce(new.age_band, '')
    WHERE (player_id, task) = (new.player_id, new.task)
        AND (new.span, new.points, -new.session) > (span, points, -session);
    INSERT INTO bests SELECT new.player_id, 'total', '', 0, sum(top_points), new.session, 0
    FROM bests WHERE player_id = new.player_id
    ON CONFLICT DO UPDATE SET points = excluded.points, session = excluded.session
    WHERE excluded.points > points;
END;
CREATE TRIGGER post_added AFTER INSERT ON sessions WHEN new.player_id IS NOT NULL BEGIN
    INSERT INTO posting VALUES (new.player_id, new.task, new.age_band, new.span, new.points, new.id);
END;
CREATE TRIGGER post_changed AFTER UPDATE OF points ON sessions WHEN new.player_id IS NOT NULL BEGIN
    INSERT INTO posting VALUES (new.player_id, new.task, new.age_band, new.span, new.points, new.id);
END;

CREATE TABLE best_counts (
    task TEXT, age_band TEXT, span INTEGER, points INTEGER, players INTEGER NOT NULL,
    PRIMARY KEY (task, age_band, span, points)
) STRICT, WITHOUT ROWID;
CREATE TRIGGER best_added AFTER INSERT ON bests BEGIN
    INSERT INTO best_counts VALUES (new.task, new.age_band, new.span, new.points, 1)
    ON CONFLICT DO UPDATE SET players = players + 1;
END;
CREATE TRIGGER best_removed AFTER DELETE ON bests BEGIN
    UPDATE best_counts SET players = players - 1
    WHERE (task, age_band, span, points) = (old.task, old.age_band, old.span, old.points);
END;
CREATE TRIGGER best_changed AFTER UPDATE OF points ON bests BEGIN
    UPDATE best_counts SET players = players - 1
    WHERE (task, age_band, span, points) = (old.task, old.age_band, old.span, old.points);
    INSERT INTO best_counts VALUES (new.task, new.age_band, new.span, new.points, 1)
    ON CONFLICT DO UPDATE SET players = players + 1;
END;

-- One class on one kiosk. `hands` holds a whole class's counts, in the order of its series.
CREATE TABLE classes (
    class_id TEXT PRIMARY KEY,
    changed INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    code TEXT NOT NULL,
    plan TEXT NOT NULL,
    hands TEXT NOT NULL
) STRICT;
