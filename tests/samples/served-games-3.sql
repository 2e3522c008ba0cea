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
INSERT INTO "challenges" VALUES('937d54b04366ac51d8f3f1ba04dccd55','wordle','{"alphabet": {"lang": "fr", "accents": "fold", "letters": "ABCDEFGHIJKLMNOPQRSTUVWXYZ\u00c0\u00c2\u00c7\u00c9\u00c8\u00ca\u00cb\u00ce\u00cf\u00d4\u00d9\u00db\u00dc\u0178", "accented": "\u00c0\u00c2\u00c7\u00c9\u00c8\u00ca\u00cb\u00ce\u00cf\u00d4\u00d9\u00db\u00dc\u0178", "expansions": {"\u00c6": "AE", "\u0152": "OE"}}, "bundled": true, "game": "sutom", "gives_first": true, "length": 6, "mode": "normal", "turns": 6, "boards": 1, "absurdle": false}','MAISON','2026-12-31 23:23:02.649927',NULL);
INSERT INTO "challenges" VALUES('625dfc54d3c4ced8bc032b3288fd607a','hangman','{"alphabet": {"lang": "fr", "accents": "fold", "letters": "ABCDEFGHIJKLMNOPQRSTUVWXYZ\u00c0\u00c2\u00c7\u00c9\u00c8\u00ca\u00cb\u00ce\u00cf\u00d4\u00d9\u00db\u00dc\u0178", "accented": "\u00c0\u00c2\u00c7\u00c9\u00c8\u00ca\u00cb\u00ce\u00cf\u00d4\u00d9\u00db\u00dc\u0178", "expansions": {"\u00c6": "AE", "\u0152": "OE"}}, "lives": 4}','COEUR D''ÉTÉ','2026-12-31 23:23:03.397740',NULL);
INSERT INTO "challenges" VALUES('e4b75f6d3ae23fe3cbf115640a633609','wordle','{"alphabet": {"lang": "en", "accents": "fold", "letters": "ABCDEFGHIJKLMNOPQRSTUVWXYZ"}, "bundled": true, "length": 5, "mode": "normal", "turns": 6, "boards": 1, "absurdle": false}','THOSE','2026-12-31 23:23:03.644855',NULL);
CREATE TABLE daily_words (
	series TEXT NOT NULL,
	day DATE NOT NULL,
	secret TEXT NOT NULL,
	PRIMARY KEY (series, day)
);
INSERT INTO "daily_words" VALUES('wordle lang=en length=5 boards=1','2026-12-31','CHOCK');
INSERT INTO "daily_words" VALUES('wordle lang=de length=5 boards=1 woerdl','2026-12-31','AKTIV');
INSERT INTO "daily_words" VALUES('hangman lang=nl length=6','2026-12-31','ROEDEL');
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
INSERT INTO "games" VALUES('57934ff97b8e3e8f49e9767c1e48d0ba','wordle','{"alphabet": {"lang": "en", "accents": "fold", "letters": "ABCDEFGHIJKLMNOPQRSTUVWXYZ"}, "any_length": true, "length": 5, "mode": "normal", "turns": 6, "boards": 1, "absurdle": false}','OTTER','[]','playing','[]',NULL,0,NULL,0,'2026-12-31 23:22:52.823592',NULL,0,NULL);
INSERT INTO "games" VALUES('2a67c7d0701412841bbc79f822cd2e3e','hangman','{"alphabet": {"lang": "en", "accents": "fold", "letters": "ABCDEFGHIJKLMNOPQRSTUVWXYZ"}, "lives": 6}','WEASEL','[{"guess": "E", "hit": true, "pattern": "_E__E_"}]','playing','[]',NULL,0,NULL,1,'2026-12-31 23:22:52.981548',NULL,0,'2026-12-31 23:22:53.063645');
INSERT INTO "games" VALUES('e47b124e6c273ff57f96dd20efa8c86e','wordle','{"alphabet": {"lang": "en", "accents": "fold", "letters": "ABCDEFGHIJKLMNOPQRSTUVWXYZ"}, "bundled": true, "length": 5, "mode": "normal", "turns": 6, "boards": 1, "absurdle": false}','CHOCK','[{"guess": "CRANE", "feedback": "G----"}]','playing','["2:count"]','2026-12-31',0,NULL,2,'2026-12-31 23:22:57.214151',NULL,0,'2026-12-31 23:22:57.417807');
INSERT INTO "games" VALUES('8b668788ccb2c7f10df1701cf9efa0c3','wordle','{"alphabet": {"lang": "de", "accents": "fold", "letters": "ABCDEFGHIJKLMNOPQRSTUVWXYZ\u00c4\u00d6\u00dc\u1e9e\u00c9", "accented": "\u00c9", "expansions": {"\u00c4": "AE", "\u00d6": "OE", "\u00dc": "UE", "\u1e9e": "SS"}}, "bundled": true, "game": "woerdl", "length": 5, "mode": "normal", "turns": 6, "boards": 1, "absurdle": false}','AKTIV','[{"guess": "GRUEN", "feedback": "-----"}]','playing','[]','2026-12-31',0,NULL,1,'2026-12-31 23:22:58.163542',NULL,0,'2026-12-31 23:22:58.227016');
INSERT INTO "games" VALUES('253560e1912de17d7229b39fa7b0ad89','wordle','{"alphabet": {"lang": "de", "accents": "fold", "letters": "ABCDEFGHIJKLMNOPQRSTUVWXYZ\u00c4\u00d6\u00dc\u1e9e\u00c9", "accented": "\u00c9", "expansions": {"\u1e9e": "SS"}}, "bundled": true, "length": 5, "mode": "normal", "turns": 6, "boards": 1, "absurdle": false}','INDES','[{"guess": "S\u00dcSSE", "feedback": "Y---Y"}]','playing','[]',NULL,0,NULL,1,'2026-12-31 23:22:58.478718',NULL,0,'2026-12-31 23:22:58.521826');
INSERT INTO "games" VALUES('2183b29b2fda6fb14ccf8c0a747abf1a','wordle','{"alphabet": {"lang": "tr", "accents": "fold", "letters": "ABC\u00c7DEFG\u011eHI\u0130JKLMNO\u00d6PRS\u015eTU\u00dcVYZ\u00c2\u00ce\u00db", "accented": "\u00c2\u00ce\u00db", "folds": {"\u00ce": "\u0130"}, "capitals": {"i": "\u0130"}}, "bundled": true, "length": 5, "mode": "hard", "turns": 6, "boards": 1, "absurdle": false}','DÜĞME','[{"guess": "M\u0130LAT", "feedback": "Y----"}]','playing','["1:suggestion"]',NULL,0,NULL,2,'2026-12-31 23:23:01.801732',NULL,0,'2026-12-31 23:23:01.926016');
INSERT INTO "games" VALUES('fba93adb95f786015589e5308b87f84b','wordle','{"alphabet": {"lang": "ru", "accents": "exact", "letters": "\u0410\u0411\u0412\u0413\u0414\u0415\u0401\u0416\u0417\u0418\u0419\u041a\u041b\u041c\u041d\u041e\u041f\u0420\u0421\u0422\u0423\u0424\u0425\u0426\u0427\u0428\u0429\u042a\u042b\u042c\u042d\u042e\u042f", "accented": "\u0401"}, "bundled": true, "length": 5, "mode": "normal", "turns": 6, "boards": 1, "absurdle": false}','ИСТОК','[{"guess": "\u041a\u041e\u0420\u041c\u0410", "feedback": "YY---"}]','playing','["1:suggestion"]',NULL,0,NULL,2,'2026-12-31 23:23:02.060891',NULL,0,'2026-12-31 23:23:02.324960');
INSERT INTO "games" VALUES('cbad0e3692d59ab12b6108020c5097e9','wordle','{"alphabet": {"lang": "fr", "accents": "fold", "letters": "ABCDEFGHIJKLMNOPQRSTUVWXYZ\u00c0\u00c2\u00c7\u00c9\u00c8\u00ca\u00cb\u00ce\u00cf\u00d4\u00d9\u00db\u00dc\u0178", "accented": "\u00c0\u00c2\u00c7\u00c9\u00c8\u00ca\u00cb\u00ce\u00cf\u00d4\u00d9\u00db\u00dc\u0178", "expansions": {"\u00c6": "AE", "\u0152": "OE"}}, "bundled": true, "game": "sutom", "gives_first": true, "length": 6, "mode": "normal", "turns": 6, "boards": 1, "absurdle": false}','MAISON','[{"guess": "MANGER", "feedback": "GGY---"}]','playing','[]',NULL,1,NULL,1,'2026-12-31 23:23:02.677660','937d54b04366ac51d8f3f1ba04dccd55',0,'2026-12-31 23:23:02.711091');
INSERT INTO "games" VALUES('974f0a6993fb88a8457a7ab73b3e86a1','wordle','{"alphabet": {"lang": "es", "accents": "exact", "letters": "ABCDEFGHIJKLMNOPQRSTUVWXYZ\u00c1\u00c9\u00cd\u00d1\u00d3\u00da\u00dc", "accented": "\u00c1\u00c9\u00cd\u00d3\u00da\u00dc"}, "bundled": true, "game": "tildes", "accented": true, "length": 5, "mode": "normal", "turns": 6, "boards": 1, "absurdle": false}','IRANÍ','[{"guess": "LIM\u00d3N", "feedback": "-Y--Y"}]','playing','[]',NULL,0,NULL,1,'2026-12-31 23:23:02.929974',NULL,0,'2026-12-31 23:23:02.985852');
INSERT INTO "games" VALUES('0d887532f87ead77df51c2cac019b3a5','hangman','{"alphabet": {"lang": "nl", "accents": "fold", "letters": "ABCDEFGHIJKLMNOPQRSTUVWXYZ\u00c1\u00c4\u00c7\u00c9\u00c8\u00ca\u00cb\u00cd\u00cf\u00d3\u00d6\u00da\u00dc", "accented": "\u00c1\u00c4\u00c7\u00c9\u00c8\u00ca\u00cb\u00cd\u00cf\u00d3\u00d6\u00da\u00dc", "expansions": {"\u0132": "IJ"}}, "lives": 6, "length": 6}','ROEDEL','[{"guess": "E", "hit": true, "pattern": "__E_E_"}]','playing','[]','2026-12-31',0,NULL,1,'2026-12-31 23:23:03.194310',NULL,0,'2026-12-31 23:23:03.224076');
INSERT INTO "games" VALUES('95f677e1104f302f1f6c96ac1c2ecbda','hangman','{"alphabet": {"lang": "fr", "accents": "fold", "letters": "ABCDEFGHIJKLMNOPQRSTUVWXYZ\u00c0\u00c2\u00c7\u00c9\u00c8\u00ca\u00cb\u00ce\u00cf\u00d4\u00d9\u00db\u00dc\u0178", "accented": "\u00c0\u00c2\u00c7\u00c9\u00c8\u00ca\u00cb\u00ce\u00cf\u00d4\u00d9\u00db\u00dc\u0178", "expansions": {"\u00c6": "AE", "\u0152": "OE"}}, "lives": 4}','COEUR D''ÉTÉ','[{"guess": "E", "hit": true, "pattern": "__E__ _''\u00c9_\u00c9"}]','playing','[]',NULL,1,NULL,1,'2026-12-31 23:23:03.426788','625dfc54d3c4ced8bc032b3288fd607a',0,'2026-12-31 23:23:03.449270');
INSERT INTO "games" VALUES('be1104b427eb7f0f2f80db5bf86a834a','wordle','{"alphabet": {"lang": "en", "accents": "fold", "letters": "ABCDEFGHIJKLMNOPQRSTUVWXYZ"}, "bundled": true, "game": "absurdle", "length": 5, "mode": "normal", "turns": 0, "boards": 1, "absurdle": true}','BOOST','[{"guess": "CRANE", "feedback": "-----"}]','playing','[]',NULL,0,NULL,1,'2026-12-31 23:23:03.484999',NULL,0,'2026-12-31 23:23:03.507555');
INSERT INTO "games" VALUES('490724f6350283ce07e6dca7e2f48975','wordle','{"alphabet": {"lang": "en", "accents": "fold", "letters": "ABCDEFGHIJKLMNOPQRSTUVWXYZ"}, "bundled": true, "game": "dordle", "length": 5, "mode": "normal", "turns": 0, "boards": 2, "absurdle": false}','OCEAN,WHISK','[{"guess": "CRANE", "feedback": "Y-YYY,-----"}]','playing','["2:list"]',NULL,0,NULL,2,'2026-12-31 23:23:03.532306',NULL,0,'2026-12-31 23:23:03.605410');
INSERT INTO "games" VALUES('ffb6ca23e36b8a1e4206f413157b205b','wordle','{"alphabet": {"lang": "en", "accents": "fold", "letters": "ABCDEFGHIJKLMNOPQRSTUVWXYZ"}, "bundled": true, "length": 5, "mode": "normal", "turns": 6, "boards": 1, "absurdle": false}','THOSE','[{"guess": "GEESE", "feedback": "---GG"}]','lost','[]',NULL,1,NULL,2,'2026-12-31 23:23:03.682283','e4b75f6d3ae23fe3cbf115640a633609',1,'2026-12-31 23:23:03.748935');
INSERT INTO "games" VALUES('0d1991cd0f5651fa4d86de010b0a4098','wordle','{"alphabet": {"lang": "en", "accents": "fold", "letters": "ABCDEFGHIJKLMNOPQRSTUVWXYZ"}, "bundled": true, "practice": 2, "length": 5, "mode": "normal", "turns": 6, "boards": 1, "absurdle": false}','MATCH','[{"guess": "BATCH", "feedback": "-GGGG"}]','playing','[]',NULL,0,NULL,0,'2026-12-31 23:23:03.792934',NULL,0,NULL);
INSERT INTO "games" VALUES('dcdea77ea0224330a868a34855072045','wordle','{"alphabet": {"lang": "es", "accents": "fold", "letters": "ABCDEFGHIJKLMNOPQRSTUVWXYZ\u00c1\u00c9\u00cd\u00d1\u00d3\u00da\u00dc", "accented": "\u00c1\u00c9\u00cd\u00d3\u00da\u00dc"}, "entry": {"set": "731c29bc", "index": 0, "word": "gato", "clue": "cat", "hints": true, "letters": "AEGLMOPSTU", "accepted": ["GATO", "PUMA"]}, "length": 4, "mode": "normal", "turns": 6, "boards": 1, "absurdle": false}','GATO','[{"guess": "PUMA", "feedback": "---Y"}]','playing','["2:letter"]',NULL,0,NULL,2,'2026-12-31 23:23:03.884906',NULL,0,'2026-12-31 23:23:03.942556');
INSERT INTO "games" VALUES('e98df9eb5ab2c2d145ba8264e3105fd8','hangman','{"alphabet": {"lang": "es", "accents": "fold", "letters": "ABCDEFGHIJKLMNOPQRSTUVWXYZ\u00c1\u00c9\u00cd\u00d1\u00d3\u00da\u00dc", "accented": "\u00c1\u00c9\u00cd\u00d3\u00da\u00dc"}, "lives": 6, "entry": {"set": "731c29bc", "index": 2, "word": "el oso", "clue": "the bear", "hints": true, "letters": "AEGLMOPSTU", "accepted": []}}','EL OSO','[{"guess": "E", "hit": true, "pattern": "E_ ___"}]','playing','[]',NULL,0,NULL,1,'2026-12-31 23:23:04.029279',NULL,0,'2026-12-31 23:23:04.074643');
CREATE INDEX games_by_player ON games (player, created) WHERE player IS NOT NULL;
COMMIT;
