BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('1');
CREATE TABLE challenges (
	id TEXT NOT NULL,
	kind TEXT NOT NULL,
	settings JSON NOT NULL,
	word_list TEXT NOT NULL,
	secret TEXT NOT NULL,
	created DATETIME NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "challenges" VALUES('22222222222222222222222222222222','wordle','{"lang": "en", "accents": "fold", "length": 5, "mode": "normal", "turns": 6, "boards": 1, "absurdle": false}','d4fd1ac0599847b0742ae483a65d5a8e','CRANE','2026-12-25 06:30:47.479532');
CREATE TABLE daily_words (
	series TEXT NOT NULL,
	day DATE NOT NULL,
	secret TEXT NOT NULL,
	PRIMARY KEY (series, day)
);
INSERT INTO "daily_words" VALUES('wordle lang=en length=5 boards=1','2026-12-25','ABIDE');
CREATE TABLE games (
	id TEXT NOT NULL,
	kind TEXT NOT NULL,
	settings JSON NOT NULL,
	word_list TEXT NOT NULL,
	secret TEXT NOT NULL,
	rows JSON NOT NULL,
	status TEXT NOT NULL,
	hints JSON NOT NULL,
	daily DATE,
	challenge BOOLEAN NOT NULL,
	player TEXT,
	revision INTEGER NOT NULL,
	created DATETIME NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "games" VALUES('11111111111111111111111111111111','wordle','{"lang": "en", "accents": "fold", "length": 5, "mode": "normal", "turns": 6, "boards": 1, "absurdle": false}','d4fd1ac0599847b0742ae483a65d5a8e','ABIDE','[{"guess": "SPEED", "feedback": "--Y-Y"}]','playing','["2:count"]','2026-12-25',0,NULL,2,'2026-12-25 06:30:46.969536');
CREATE INDEX games_by_player ON games (player, created) WHERE player IS NOT NULL;
COMMIT;
