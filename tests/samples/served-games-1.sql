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
INSERT INTO "challenges" VALUES('2d1e55b32db117736027e3c09ba84541','wordle','{"lang": "en", "accents": "fold", "length": 5, "mode": "hard", "turns": 6, "boards": 1, "absurdle": false}','0ff07360ebf36214472e404ef13887a0','THOSE','2026-12-25 19:03:55.485297');
INSERT INTO "challenges" VALUES('fa955e0c5f2a5ab207dcc5487ed63582','wordle','{"lang": "pt", "accents": "fold", "length": 5, "mode": "normal", "turns": 7, "boards": 2, "absurdle": false}','edb5e8dde05a886505f67953ff708714','IRMÃO,LIMÃO','2026-12-25 19:03:55.894684');
INSERT INTO "challenges" VALUES('900ee45b73d390e905f3af47a85d2c70','hangman','{"lang": "en", "accents": "fold", "total_lives": 4}','51602cc313976a984f070567f6c32543','ICE-CREAM VAN','2026-12-25 19:03:59.739132');
CREATE TABLE daily_words (
	series TEXT NOT NULL,
	day DATE NOT NULL,
	secret TEXT NOT NULL,
	PRIMARY KEY (series, day)
);
INSERT INTO "daily_words" VALUES('wordle lang=en length=5 boards=1','2026-12-25','BALLY');
INSERT INTO "daily_words" VALUES('wordle lang=en length=5 boards=2','2026-12-25','COVEN,THIGH');
INSERT INTO "daily_words" VALUES('wordle lang=es length=5 boards=1 accented=True','2026-12-25','TITÁN');
INSERT INTO "daily_words" VALUES('hangman lang=pt','2026-12-25','PROFUNDO');
INSERT INTO "daily_words" VALUES('hangman lang=en length=7','2026-12-25','KEEPING');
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
INSERT INTO "games" VALUES('1d228da6117d2ef62822e2e4cc1ef5f6','wordle','{"lang": "en", "accents": "fold", "length": 5, "mode": "normal", "turns": 6, "boards": 1, "absurdle": false}','0ff07360ebf36214472e404ef13887a0','FOIST','[{"guess": "CRANE", "feedback": "-----"}]','playing','["2:count"]',NULL,0,NULL,2,'2026-12-25 19:03:59.861088');
INSERT INTO "games" VALUES('ecbd8edf6880ec615f42554d48da3b4a','wordle','{"lang": "en", "accents": "fold", "length": 5, "mode": "normal", "turns": 6, "boards": 1, "absurdle": false}','0ff07360ebf36214472e404ef13887a0','BALLY','[{"guess": "SLATE", "feedback": "-YY--"}]','playing','[]','2026-12-25',0,NULL,1,'2026-12-25 19:04:00.494770');
INSERT INTO "games" VALUES('20ec7e4959cab18058cb7b464ee28e74','wordle','{"lang": "en", "accents": "fold", "length": 5, "mode": "hard", "turns": 0, "boards": 1, "absurdle": false}','0ff07360ebf36214472e404ef13887a0','SCOUT','[{"guess": "ABIDE", "feedback": "-----"}]','playing','[]',NULL,0,NULL,1,'2026-12-25 19:04:00.606461');
INSERT INTO "games" VALUES('95415effdf19b20e9723159517ed2413','wordle','{"lang": "en", "accents": "fold", "length": 5, "mode": "normal", "turns": 0, "boards": 1, "absurdle": true, "game": "absurdle", "accented": false}','0ff07360ebf36214472e404ef13887a0','BUILD','[{"guess": "CRANE", "feedback": "-----"}]','playing','["2:count"]',NULL,0,NULL,2,'2026-12-25 19:04:00.717398');
INSERT INTO "games" VALUES('3e83095f58fffe46812b2a6773992269','wordle','{"lang": "en", "accents": "fold", "length": 5, "mode": "normal", "turns": 7, "boards": 2, "absurdle": false, "game": "dordle", "accented": false}','0ff07360ebf36214472e404ef13887a0','COVEN,THIGH','[{"guess": "CRANE", "feedback": "G--YY,-----"}]','playing','[]','2026-12-25',0,NULL,1,'2026-12-25 19:04:00.942287');
INSERT INTO "games" VALUES('80dfc38bf7074a0e759c7d5f31978a83','wordle','{"lang": "es", "accents": "fold", "length": 5, "mode": "normal", "turns": 6, "boards": 1, "absurdle": false}','b7408d627cbacbab5309d83fae3ed6b1','NADIE','[{"guess": "SUE\u00d1O", "feedback": "--Y--"}]','playing','[]',NULL,0,NULL,1,'2026-12-25 19:04:01.371534');
INSERT INTO "games" VALUES('d36e5b291256218c23de2811f6fb02bf','wordle','{"lang": "es", "accents": "exact", "length": 5, "mode": "normal", "turns": 6, "boards": 1, "absurdle": false, "game": "tildes", "accented": true}','bcc1c5570729e4f851ab9abb5b153f4c','TITÁN','[{"guess": "\u00c1RBOL", "feedback": "Y----"}]','playing','["2:count"]','2026-12-25',0,NULL,2,'2026-12-25 19:04:01.820745');
INSERT INTO "games" VALUES('95f061b9822ff84cc69fd381fad9cc52','wordle','{"lang": "pt", "accents": "fold", "length": 5, "mode": "hard", "turns": 6, "boards": 1, "absurdle": false, "game": "termo", "accented": false}','edb5e8dde05a886505f67953ff708714','CORTE','[{"guess": "A\u00c7\u00d5ES", "feedback": "-YYY-"}]','playing','[]',NULL,0,NULL,1,'2026-12-25 19:04:01.968714');
INSERT INTO "games" VALUES('9512639fb0415f211404adecdf36f2a8','wordle','{"lang": "ro", "accents": "exact", "length": 6, "mode": "normal", "turns": 6, "boards": 1, "absurdle": false}','9556d44a00c4123234d8d194e42ee30b','ORFANĂ','[{"guess": "\u0218COAL\u0102", "feedback": "--YG-G"}]','playing','[]',NULL,0,NULL,1,'2026-12-25 19:04:02.557624');
INSERT INTO "games" VALUES('72ab42c4df07ed55c1c916cd16758306','hangman','{"lang": "en", "accents": "fold", "total_lives": 6}','51602cc313976a984f070567f6c32543','BATMAN','[{"guess": "E", "hit": false, "pattern": "______"}]','playing','["2:count"]',NULL,0,NULL,2,'2026-12-25 19:04:02.647274');
INSERT INTO "games" VALUES('b2f8de2d2fc877c4d4081294454376be','hangman','{"lang": "pt", "accents": "fold", "total_lives": 6}','f324e2feba7ec41d4f9455c8507a5ca7','PROFUNDO','[{"guess": "A", "hit": false, "pattern": "________"}]','playing','[]','2026-12-25',0,NULL,1,'2026-12-25 19:04:10.056286');
INSERT INTO "games" VALUES('2697df781f5a8f2821a14b7eafef3f9a','hangman','{"lang": "en", "accents": "fold", "total_lives": 6, "length": 7}','a333884847a53a5694b8665a3d975c5e','KEEPING','[{"guess": "E", "hit": true, "pattern": "_EE____"}]','playing','[]','2026-12-25',0,NULL,1,'2026-12-25 19:04:10.130461');
INSERT INTO "games" VALUES('657dc9988c7c306bbef41b7a53d2c5b7','wordle','{"lang": "en", "accents": "fold", "length": 5, "mode": "hard", "turns": 6, "boards": 1, "absurdle": false}','0ff07360ebf36214472e404ef13887a0','THOSE','[{"guess": "GEESE", "feedback": "---GG"}]','playing','["2:count"]',NULL,1,NULL,2,'2026-12-25 19:04:10.198857');
INSERT INTO "games" VALUES('2058a6c7881875c9d3b2ac5ecaf1886b','wordle','{"lang": "pt", "accents": "fold", "length": 5, "mode": "normal", "turns": 7, "boards": 2, "absurdle": false}','edb5e8dde05a886505f67953ff708714','IRMÃO,LIMÃO','[{"guess": "IRM\u00c3O", "feedback": "GGGGG,Y-GGG"}]','playing','[]',NULL,1,NULL,1,'2026-12-25 19:04:10.411134');
INSERT INTO "games" VALUES('4d73d1e5525e236e5e899211b82fdc85','hangman','{"lang": "en", "accents": "fold", "total_lives": 4}','51602cc313976a984f070567f6c32543','ICE-CREAM VAN','[{"guess": "Z", "hit": false, "pattern": "___-_____ ___"}]','playing','[]',NULL,1,NULL,1,'2026-12-25 19:04:10.524329');
INSERT INTO "games" VALUES('d053f67f6b32ab0c7b4db3d00ac526c8','wordle','{"lang": "en", "accents": "fold", "length": 5, "mode": "normal", "turns": 6, "boards": 1, "absurdle": false}','0ff07360ebf36214472e404ef13887a0','CEDAR','[]','lost','[]',NULL,0,NULL,1,'2026-12-25 19:04:10.608803');
CREATE INDEX games_by_player ON games (player, created) WHERE player IS NOT NULL;
COMMIT;
