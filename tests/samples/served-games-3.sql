BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('3');
CREATE TABLE "challenges" (
	id TEXT NOT NULL,
	kind TEXT NOT NULL,
	settings JSON NOT NULL,
	secret TEXT NOT NULL,
	created DATETIME NOT NULL,
	player TEXT,
	PRIMARY KEY (id)
);
INSERT INTO "challenges" VALUES('8f2cd54b8df2acdb2b80ea450f8c2af1','wordle','{"alphabet": {"lang": "fr", "accents": "fold", "letters": "ABCDEFGHIJKLMNOPQRSTUVWXYZ\u00c0\u00c2\u00c7\u00c9\u00c8\u00ca\u00cb\u00ce\u00cf\u00d4\u00d9\u00db\u00dc\u0178", "accented": "\u00c0\u00c2\u00c7\u00c9\u00c8\u00ca\u00cb\u00ce\u00cf\u00d4\u00d9\u00db\u00dc\u0178", "expansions": {"\u00c6": "AE", "\u0152": "OE"}}, "bundled": true, "game": "sutom", "gives_first": true, "length": 9, "mode": "normal", "turns": 6, "boards": 1, "absurdle": false}','MANOEUVRE','2026-12-31 16:21:59.531765',NULL);
INSERT INTO "challenges" VALUES('f4260f1399cbcb78457181d37ba48a5e','hangman','{"alphabet": {"lang": "fr", "accents": "fold", "letters": "ABCDEFGHIJKLMNOPQRSTUVWXYZ\u00c0\u00c2\u00c7\u00c9\u00c8\u00ca\u00cb\u00ce\u00cf\u00d4\u00d9\u00db\u00dc\u0178", "accented": "\u00c0\u00c2\u00c7\u00c9\u00c8\u00ca\u00cb\u00ce\u00cf\u00d4\u00d9\u00db\u00dc\u0178", "expansions": {"\u00c6": "AE", "\u0152": "OE"}}, "lives": 4}','COEUR D''ÉTÉ','2026-12-31 16:21:59.770043',NULL);
CREATE TABLE daily_words (
	series TEXT NOT NULL,
	day DATE NOT NULL,
	secret TEXT NOT NULL,
	PRIMARY KEY (series, day)
);
INSERT INTO "daily_words" VALUES('wordle lang=en length=5 boards=1','2026-12-31','EATER');
INSERT INTO "daily_words" VALUES('wordle lang=de length=5 boards=1 woerdl','2026-12-31','DOLLE');
INSERT INTO "daily_words" VALUES('hangman lang=nl length=6','2026-12-31','VROUWE');
CREATE TABLE "games" (
	id TEXT NOT NULL,
	kind TEXT NOT NULL,
	settings JSON NOT NULL,
	secret TEXT NOT NULL,
	rows JSON NOT NULL,
	status TEXT NOT NULL,
	hints JSON NOT NULL,
	daily DATE,
	challenge BOOLEAN NOT NULL,
	player TEXT,
	revision INTEGER NOT NULL,
	created DATETIME NOT NULL,
	challenge_token TEXT,
	own_challenge BOOLEAN DEFAULT 0 NOT NULL,
	saved DATETIME,
	PRIMARY KEY (id)
);
INSERT INTO "games" VALUES('49e17939324b1d7b9ae9415d8529e786','wordle','{"alphabet": {"lang": "en", "accents": "fold", "letters": "ABCDEFGHIJKLMNOPQRSTUVWXYZ"}, "bundled": true, "length": 5, "mode": "normal", "turns": 6, "boards": 1, "absurdle": false}','EATER','[{"guess": "CRANE", "feedback": "-YY-Y"}]','playing','["2:count"]','2026-12-31',0,NULL,2,'2026-12-31 16:21:59.922579',NULL,0,'2026-12-31 16:22:00.199640');
INSERT INTO "games" VALUES('5bcd0128c205fca7de019720a2834edd','wordle','{"alphabet": {"lang": "de", "accents": "fold", "letters": "ABCDEFGHIJKLMNOPQRSTUVWXYZ\u00c4\u00d6\u00dc\u1e9e\u00c9", "accented": "\u00c9", "expansions": {"\u00c4": "AE", "\u00d6": "OE", "\u00dc": "UE", "\u1e9e": "SS"}}, "bundled": true, "game": "woerdl", "length": 5, "mode": "normal", "turns": 6, "boards": 1, "absurdle": false}','DOLLE','[{"guess": "GRUEN", "feedback": "---Y-"}]','playing','[]','2026-12-31',0,NULL,1,'2026-12-31 16:22:00.437326',NULL,0,'2026-12-31 16:22:00.474838');
INSERT INTO "games" VALUES('d8699c09af1411587cc9feef59202012','wordle','{"alphabet": {"lang": "de", "accents": "fold", "letters": "ABCDEFGHIJKLMNOPQRSTUVWXYZ\u00c4\u00d6\u00dc\u1e9e\u00c9", "accented": "\u00c9", "expansions": {"\u1e9e": "SS"}}, "bundled": true, "length": 5, "mode": "normal", "turns": 6, "boards": 1, "absurdle": false}','MAFIA','[{"guess": "S\u00dcSSE", "feedback": "-----"}]','playing','[]',NULL,0,NULL,1,'2026-12-31 16:22:00.593734',NULL,0,'2026-12-31 16:22:00.608526');
INSERT INTO "games" VALUES('20a328d3c9212e8374bcee07f5c32d98','wordle','{"alphabet": {"lang": "tr", "accents": "fold", "letters": "ABC\u00c7DEFG\u011eHI\u0130JKLMNO\u00d6PRS\u015eTU\u00dcVYZ\u00c2\u00ce\u00db", "accented": "\u00c2\u00ce\u00db", "folds": {"\u00ce": "\u0130"}, "capitals": {"i": "\u0130"}}, "bundled": true, "length": 5, "mode": "hard", "turns": 6, "boards": 1, "absurdle": false}','KORSE','[{"guess": "G\u00dcNE\u015e", "feedback": "---Y-"}]','playing','[]',NULL,0,NULL,1,'2026-12-31 16:22:00.682833',NULL,0,'2026-12-31 16:22:00.704775');
INSERT INTO "games" VALUES('edb40b09985fcd20dd8fca58d52972ba','wordle','{"alphabet": {"lang": "ru", "accents": "exact", "letters": "\u0410\u0411\u0412\u0413\u0414\u0415\u0401\u0416\u0417\u0418\u0419\u041a\u041b\u041c\u041d\u041e\u041f\u0420\u0421\u0422\u0423\u0424\u0425\u0426\u0427\u0428\u0429\u042a\u042b\u042c\u042d\u042e\u042f", "accented": "\u0401"}, "bundled": true, "length": 5, "mode": "normal", "turns": 6, "boards": 1, "absurdle": false}','ПОКЕР','[{"guess": "\u0421\u041b\u041e\u0412\u041e", "feedback": "--Y--"}]','playing','["2:count"]',NULL,0,NULL,2,'2026-12-31 16:22:00.788356',NULL,0,'2026-12-31 16:22:00.843304');
INSERT INTO "games" VALUES('4b33723d82e57275f6f3e1a509ca4399','wordle','{"alphabet": {"lang": "fr", "accents": "fold", "letters": "ABCDEFGHIJKLMNOPQRSTUVWXYZ\u00c0\u00c2\u00c7\u00c9\u00c8\u00ca\u00cb\u00ce\u00cf\u00d4\u00d9\u00db\u00dc\u0178", "accented": "\u00c0\u00c2\u00c7\u00c9\u00c8\u00ca\u00cb\u00ce\u00cf\u00d4\u00d9\u00db\u00dc\u0178", "expansions": {"\u00c6": "AE", "\u0152": "OE"}}, "bundled": true, "game": "sutom", "gives_first": true, "length": 9, "mode": "normal", "turns": 6, "boards": 1, "absurdle": false}','MANOEUVRE','[{"guess": "MAGNIFIER", "feedback": "GG-Y---YY"}]','playing','[]',NULL,1,NULL,1,'2026-12-31 16:22:00.870015','8f2cd54b8df2acdb2b80ea450f8c2af1',0,'2026-12-31 16:22:00.885783');
INSERT INTO "games" VALUES('0b9cb059d100cc54f376110c6d02ad3a','wordle','{"alphabet": {"lang": "es", "accents": "exact", "letters": "ABCDEFGHIJKLMNOPQRSTUVWXYZ\u00c1\u00c9\u00cd\u00d1\u00d3\u00da\u00dc", "accented": "\u00c1\u00c9\u00cd\u00d3\u00da\u00dc"}, "bundled": true, "game": "tildes", "accented": true, "length": 5, "mode": "normal", "turns": 6, "boards": 1, "absurdle": false}','GUIÓN','[{"guess": "LIM\u00d3N", "feedback": "-Y-GG"}]','playing','[]',NULL,0,NULL,1,'2026-12-31 16:22:00.994486',NULL,0,'2026-12-31 16:22:01.010683');
INSERT INTO "games" VALUES('ec31a80f226c6f099c9113c5b2e730ae','hangman','{"alphabet": {"lang": "nl", "accents": "fold", "letters": "ABCDEFGHIJKLMNOPQRSTUVWXYZ\u00c1\u00c4\u00c7\u00c9\u00c8\u00ca\u00cb\u00cd\u00cf\u00d3\u00d6\u00da\u00dc", "accented": "\u00c1\u00c4\u00c7\u00c9\u00c8\u00ca\u00cb\u00cd\u00cf\u00d3\u00d6\u00da\u00dc", "expansions": {"\u0132": "IJ"}}, "lives": 6, "length": 6}','VROUWE','[{"guess": "E", "hit": true, "pattern": "_____E"}]','playing','[]','2026-12-31',0,NULL,1,'2026-12-31 16:22:01.133715',NULL,0,'2026-12-31 16:22:01.152895');
INSERT INTO "games" VALUES('8075419d581dbe1a5556fe6d5185f084','hangman','{"alphabet": {"lang": "fr", "accents": "fold", "letters": "ABCDEFGHIJKLMNOPQRSTUVWXYZ\u00c0\u00c2\u00c7\u00c9\u00c8\u00ca\u00cb\u00ce\u00cf\u00d4\u00d9\u00db\u00dc\u0178", "accented": "\u00c0\u00c2\u00c7\u00c9\u00c8\u00ca\u00cb\u00ce\u00cf\u00d4\u00d9\u00db\u00dc\u0178", "expansions": {"\u00c6": "AE", "\u0152": "OE"}}, "lives": 4}','COEUR D''ÉTÉ','[{"guess": "E", "hit": true, "pattern": "__E__ _''\u00c9_\u00c9"}, {"guess": "Z", "hit": false, "pattern": "__E__ _''\u00c9_\u00c9"}]','playing','["3:count"]',NULL,1,NULL,3,'2026-12-31 16:22:01.167646','f4260f1399cbcb78457181d37ba48a5e',0,'2026-12-31 16:22:01.311638');
CREATE INDEX games_by_player ON games (player, created) WHERE player IS NOT NULL;
COMMIT;
