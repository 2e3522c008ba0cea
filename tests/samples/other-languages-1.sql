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
INSERT INTO "challenges" VALUES('9a91ee848ba709b95f4c0a4bfb03c9fd','wordle','{"lang": "fi", "accents": "fold", "length": 5, "mode": "normal", "turns": 6, "boards": 1, "absurdle": false}','cf423f354bbab463758562460809640d','PÖYTÄ','2026-12-25 15:01:19.556176');
INSERT INTO "challenges" VALUES('27e2396cf075fc3fe7dcb161d56fd31f','wordle','{"lang": "tr", "accents": "fold", "length": 5, "mode": "normal", "turns": 6, "boards": 1, "absurdle": false}','649bac416c943f7dda74676e4697c373','ŞAHİN','2026-12-25 15:01:20.207286');
INSERT INTO "challenges" VALUES('12b03c96723c29c1eee3dee415fc3b96','wordle','{"lang": "de", "accents": "fold", "length": 5, "mode": "normal", "turns": 6, "boards": 1, "absurdle": false}','8c5ca175452d3a122f8708551a74d05f','GRÖẞE','2026-12-25 15:01:30.753864');
INSERT INTO "challenges" VALUES('beb0c105f1bb8e3e059ebcc476076140','wordle','{"lang": "fr", "accents": "fold", "length": 5, "mode": "normal", "turns": 6, "boards": 1, "absurdle": false}','c993b8bd401b46ab1320a461e8114253','CŒURS','2026-12-25 15:01:34.640832');
INSERT INTO "challenges" VALUES('83606f3e6191be6116acef93ce1318f6','wordle','{"lang": "he", "accents": "fold", "length": 5, "mode": "normal", "turns": 6, "boards": 1, "absurdle": false}','d42cda62563ee0f5008d911dfb6a81ba','שמירה','2026-12-25 15:01:52.009159');
INSERT INTO "challenges" VALUES('5c530aff453e808beda56aa2f059c2ac','hangman','{"lang": "fi", "accents": "fold", "total_lives": 6}','cf423f354bbab463758562460809640d','PÖYTÄ','2026-12-25 15:01:52.136855');
INSERT INTO "challenges" VALUES('15316ae813af879db4a23065ea030bb8','hangman','{"lang": "tr", "accents": "fold", "total_lives": 6}','649bac416c943f7dda74676e4697c373','GÜNEŞ','2026-12-25 15:01:52.208762');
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
	created DATETIME NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "games" VALUES('eae5d113909a205356259bc6034dd9cf','wordle','{"lang": "fi", "accents": "fold", "length": 5, "mode": "normal", "turns": 6, "boards": 1, "absurdle": false}','cf423f354bbab463758562460809640d','PÖYTÄ','[{"guess": "PAITA", "feedback": "G--GG"}]','playing','[]',NULL,1,NULL,1,'2026-12-25 15:01:19.593504');
INSERT INTO "games" VALUES('ce4bef1e8c1e1364339cb86307c869b9','wordle','{"lang": "tr", "accents": "fold", "length": 5, "mode": "normal", "turns": 6, "boards": 1, "absurdle": false}','649bac416c943f7dda74676e4697c373','ŞAHİN','[{"guess": "SAH\u0130L", "feedback": "GGGG-"}]','playing','[]',NULL,1,NULL,1,'2026-12-25 15:01:20.213170');
INSERT INTO "games" VALUES('0858e3ee4486683429680118233a416e','wordle','{"lang": "de", "accents": "fold", "length": 5, "mode": "normal", "turns": 6, "boards": 1, "absurdle": false}','8c5ca175452d3a122f8708551a74d05f','GRÖẞE','[{"guess": "GR\u00dc\u1e9eE", "feedback": "GG-GG"}]','playing','[]',NULL,1,NULL,1,'2026-12-25 15:01:30.755670');
INSERT INTO "games" VALUES('2574939c2114e870125e7dc693d5da5d','wordle','{"lang": "fr", "accents": "fold", "length": 5, "mode": "normal", "turns": 6, "boards": 1, "absurdle": false}','c993b8bd401b46ab1320a461e8114253','CŒURS','[{"guess": "S\u0152URS", "feedback": "-GGGG"}]','playing','[]',NULL,1,NULL,1,'2026-12-25 15:01:34.642582');
INSERT INTO "games" VALUES('544d31e64c10992ddf6c4db6c8dbd98a','wordle','{"lang": "he", "accents": "fold", "length": 5, "mode": "normal", "turns": 6, "boards": 1, "absurdle": false}','d42cda62563ee0f5008d911dfb6a81ba','שמירה','[{"guess": "\u05db\u05dc\u05d1\u05d9\u05dd", "feedback": "---Y-"}]','playing','[]',NULL,1,NULL,1,'2026-12-25 15:01:52.010719');
INSERT INTO "games" VALUES('08d85c5b2f12c678bae4779fe5c072b1','hangman','{"lang": "fi", "accents": "fold", "total_lives": 6}','cf423f354bbab463758562460809640d','PÖYTÄ','[{"guess": "A", "hit": true, "pattern": "____\u00c4"}]','playing','[]',NULL,1,NULL,1,'2026-12-25 15:01:52.138504');
INSERT INTO "games" VALUES('80d619b19849a256d1315ccb75a18d34','hangman','{"lang": "tr", "accents": "fold", "total_lives": 6}','649bac416c943f7dda74676e4697c373','GÜNEŞ','[{"guess": "S", "hit": true, "pattern": "____\u015e"}]','playing','[]',NULL,1,NULL,1,'2026-12-25 15:01:52.210158');
CREATE INDEX games_by_player ON games (player, created) WHERE player IS NOT NULL;
COMMIT;
