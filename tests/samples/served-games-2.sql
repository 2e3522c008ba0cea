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
INSERT INTO "challenges" VALUES('3433ba9e3b1036efc42c67b1aac351be','wordle','{"lang": "fr", "accents": "fold", "spelling": "standard", "length": 9, "mode": "normal", "turns": 6, "boards": 1, "absurdle": false, "game": "sutom", "accented": false}','0578e3ed21d74a9cbeabb0b3107ce664','MANOEUVRE','2026-12-31 16:21:46.118781',NULL);
INSERT INTO "challenges" VALUES('90ea9be6fef68b5371b66a402dd92cab','hangman','{"lang": "fr", "accents": "fold", "spelling": "standard", "total_lives": 4}','78b3ac3799a6152db7fa978b1027eab6','COEUR D''ÉTÉ','2026-12-31 16:21:47.027019',NULL);
CREATE TABLE daily_words (
	series TEXT NOT NULL,
	day DATE NOT NULL,
	secret TEXT NOT NULL,
	PRIMARY KEY (series, day)
);
INSERT INTO "daily_words" VALUES('wordle lang=en length=5 boards=1','2026-12-31','TROOP');
INSERT INTO "daily_words" VALUES('wordle lang=de length=5 boards=1 woerdl','2026-12-31','STELL');
INSERT INTO "daily_words" VALUES('hangman lang=nl length=6','2026-12-31','GEMEEN');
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
INSERT INTO "games" VALUES('5c305e2310e1843fb9778a881e23d0cc','wordle','{"lang": "en", "accents": "fold", "length": 5, "mode": "normal", "turns": 6, "boards": 1, "absurdle": false}','f61b21be8e7ceae106a3d9e37a6e8466','TROOP','[{"guess": "CRANE", "feedback": "-G---"}]','playing','["2:count"]','2026-12-31',0,NULL,2,'2026-12-31 16:21:47.138456',NULL,0,'2026-12-31 16:21:47.337993');
INSERT INTO "games" VALUES('a004ec75967319a7357c13bad4ec993c','wordle','{"lang": "de", "accents": "fold", "spelling": "digraphs", "length": 5, "mode": "normal", "turns": 6, "boards": 1, "absurdle": false, "game": "woerdl", "accented": false}','917ab0f5a526967e692714c7845c0374','STELL','[{"guess": "GRUEN", "feedback": "---Y-"}]','playing','[]','2026-12-31',0,NULL,1,'2026-12-31 16:21:47.513565',NULL,0,'2026-12-31 16:21:47.525762');
INSERT INTO "games" VALUES('1de6197fd20764ad889b77c032613091','wordle','{"lang": "de", "accents": "fold", "spelling": "ss", "length": 5, "mode": "normal", "turns": 6, "boards": 1, "absurdle": false}','cd6abfc3a3de8f3a4e9ebd5e52af6d66','DRAMA','[{"guess": "S\u00dcSSE", "feedback": "-----"}]','playing','[]',NULL,0,NULL,1,'2026-12-31 16:21:47.612515',NULL,0,'2026-12-31 16:21:47.625695');
INSERT INTO "games" VALUES('caf88ef8873617082a6d6bf01cc04f84','wordle','{"lang": "tr", "accents": "fold", "spelling": "standard", "length": 5, "mode": "hard", "turns": 6, "boards": 1, "absurdle": false}','f56da4ee66bb67654df88267a1a7a14b','ISSIZ','[{"guess": "G\u00dcNE\u015e", "feedback": "-----"}]','playing','[]',NULL,0,NULL,1,'2026-12-31 16:21:47.685683',NULL,0,'2026-12-31 16:21:47.705792');
INSERT INTO "games" VALUES('649184c973cff12b3e7361d04f2a629c','wordle','{"lang": "ru", "accents": "exact", "spelling": "standard", "length": 5, "mode": "normal", "turns": 6, "boards": 1, "absurdle": false}','fd4f632d4e42a0a4fcb739cbb7dd0fb6','ТАНЕЦ','[{"guess": "\u0421\u041b\u041e\u0412\u041e", "feedback": "-----"}]','playing','["2:count"]',NULL,0,NULL,2,'2026-12-31 16:21:47.809909',NULL,0,'2026-12-31 16:21:47.849666');
INSERT INTO "games" VALUES('1fabab0f5db8317dd40375451770516f','wordle','{"lang": "fr", "accents": "fold", "spelling": "standard", "length": 9, "mode": "normal", "turns": 6, "boards": 1, "absurdle": false, "game": "sutom", "accented": false}','0578e3ed21d74a9cbeabb0b3107ce664','MANOEUVRE','[{"guess": "MAGNIFIER", "feedback": "GG-Y---YY"}]','playing','[]',NULL,1,NULL,1,'2026-12-31 16:21:47.865223','3433ba9e3b1036efc42c67b1aac351be',0,'2026-12-31 16:21:47.889665');
INSERT INTO "games" VALUES('263fbbde926d37b2caadb472a23e1e5d','wordle','{"lang": "es", "accents": "exact", "length": 5, "mode": "normal", "turns": 6, "boards": 1, "absurdle": false, "game": "tildes", "accented": true}','f384660029316026b5d98f23f71ca683','ÉTICA','[{"guess": "LIM\u00d3N", "feedback": "-Y---"}]','playing','[]',NULL,0,NULL,1,'2026-12-31 16:21:47.981703',NULL,0,'2026-12-31 16:21:47.991720');
INSERT INTO "games" VALUES('62f0fc71b3fe9a57c3b736f4103643f5','hangman','{"lang": "nl", "accents": "fold", "spelling": "standard", "total_lives": 6, "length": 6}','fedc11da408c0dee41b71a3e156334d8','GEMEEN','[{"guess": "E", "hit": true, "pattern": "_E_EE_"}]','playing','[]','2026-12-31',0,NULL,1,'2026-12-31 16:21:48.117564',NULL,0,'2026-12-31 16:21:48.133775');
INSERT INTO "games" VALUES('5bdfbe480864cc05320837972bd509a5','hangman','{"lang": "fr", "accents": "fold", "spelling": "standard", "total_lives": 4}','78b3ac3799a6152db7fa978b1027eab6','COEUR D''ÉTÉ','[{"guess": "E", "hit": true, "pattern": "__E__ _''\u00c9_\u00c9"}, {"guess": "Z", "hit": false, "pattern": "__E__ _''\u00c9_\u00c9"}]','playing','["3:count"]',NULL,1,NULL,3,'2026-12-31 16:21:48.149816','90ea9be6fef68b5371b66a402dd92cab',0,'2026-12-31 16:21:48.330763');
CREATE INDEX games_by_player ON games (player, created) WHERE player IS NOT NULL;
COMMIT;
