BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('2');
CREATE TABLE challenges (
	id TEXT NOT NULL,
	kind TEXT NOT NULL,
	settings JSON NOT NULL,
	word_list TEXT NOT NULL,
	secret TEXT NOT NULL,
	created DATETIME NOT NULL, player TEXT,
	PRIMARY KEY (id)
);
INSERT INTO "challenges" VALUES('22222222222222222222222222222222','wordle','{"lang": "en", "accents": "fold", "length": 5, "mode": "normal", "turns": 6, "boards": 1, "absurdle": false}','0ff07360ebf36214472e404ef13887a0','CRANE','2026-12-25 11:41:16.485723','terminal');
CREATE TABLE daily_words (
	series TEXT NOT NULL,
	day DATE NOT NULL,
	secret TEXT NOT NULL,
	PRIMARY KEY (series, day)
);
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
	created DATETIME NOT NULL, challenge_token TEXT, own_challenge BOOLEAN DEFAULT 0 NOT NULL, saved DATETIME,
	PRIMARY KEY (id)
);
INSERT INTO "games" VALUES('11111111111111111111111111111111','wordle','{"lang": "en", "accents": "fold", "length": 5, "mode": "normal", "turns": 6, "boards": 1, "absurdle": false}','0ff07360ebf36214472e404ef13887a0','CRANE','[{"guess": "SPEED", "feedback": "--Y--"}]','playing','["2:coach"]',NULL,1,'terminal',2,'2026-12-25 11:41:16.499475','22222222222222222222222222222222',1,'2026-12-25 11:41:18.696199');
CREATE INDEX games_by_player ON games (player, created) WHERE player IS NOT NULL;
COMMIT;
