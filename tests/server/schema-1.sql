BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('1');
CREATE TABLE bands (
	board VARCHAR(32) NOT NULL,
	ceiling BIGINT NOT NULL,
	total INTEGER NOT NULL,
	PRIMARY KEY (board, ceiling)
);
INSERT INTO "bands" VALUES('time',735,1);
INSERT INTO "bands" VALUES('daily-2027-03-04',5759,1);
INSERT INTO "bands" VALUES('daily-2027-03-04',5503,1);
CREATE TABLE entries (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	board VARCHAR(32) NOT NULL,
	player_id INTEGER NOT NULL,
	minus_score BIGINT NOT NULL,
	CONSTRAINT entries_by_player UNIQUE (player_id, board),
	CONSTRAINT entries_in_order UNIQUE (board, minus_score, id),
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "entries" VALUES(1,'time',1,-720);
INSERT INTO "entries" VALUES(2,'daily-2027-03-04',1,-5720);
INSERT INTO "entries" VALUES(3,'daily-2027-03-04',2,-5440);
CREATE TABLE link_codes (
	player_id INTEGER NOT NULL,
	hash VARCHAR(64) NOT NULL,
	expires_at DOUBLE NOT NULL,
	PRIMARY KEY (player_id),
	CONSTRAINT link_codes_by_hash UNIQUE (hash),
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "link_codes" VALUES(1,'ed1547c60e3dc2ee164524a0bb433fbd649497c4890fd9266fcc52e18e302b72',1804165800.0);
CREATE TABLE players (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	name VARCHAR(160) NOT NULL
);
INSERT INTO "players" VALUES(1,'Ada');
INSERT INTO "players" VALUES(2,'👨‍👩‍👧‍👦');
CREATE TABLE profiles (
	player_id INTEGER NOT NULL,
	revision BIGINT NOT NULL,
	save TEXT NOT NULL,
	PRIMARY KEY (player_id),
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "profiles" VALUES(1,1,'{"format":"gem-cascade-save","version":3,"checksum":"64ca0937","data":{"album_seed":{},"bests":{"cascade":1560},"counts":{},"earned":"","games":{"cascade":{"clock":2,"value":{"log":"a6-b6,e3-e2,a8-a9,","over":false,"rules":1,"seed":1,"setup":{},"state":{"best_chain":3,"board":"C B E A E B F D / F B A F D C D F / A C D A C A D C / D D C C B C E A / D B B C F D C E / E B D E B E A C / D E B F E A F B / F F A C A F C F / A B E E B F F B","dice":"0149517d40e5234e","moves":3,"score":1560}}}},"marks":[],"paid":"","periods":{},"settings":{"name":{"clock":1,"value":"Ada"}},"spent":{},"stars":{"1":1,"2":1},"streaks":{}}}');
CREATE TABLE request_counts (
	window_end BIGINT NOT NULL,
	caller VARCHAR(64) NOT NULL,
	total INTEGER NOT NULL,
	PRIMARY KEY (window_end, caller)
);
INSERT INTO "request_counts" VALUES(1804165260,'0dc816ed737e15d4306a664a0600f43a191c33723f8f9faf0dc158a469c1f726',3);
INSERT INTO "request_counts" VALUES(1804165260,'d49c56742f215927399bad7641b0fe84f60b45ae74321d8ed2ff0bfb83e96c8c',1);
INSERT INTO "request_counts" VALUES(1804165800,'e06e64d8dd09bdc43587085bf0f7c0ca059209ddf419aa7de3cbc3bc48d1272c',1);
CREATE TABLE runs (
	fingerprint VARCHAR(64) NOT NULL,
	player_id INTEGER NOT NULL,
	PRIMARY KEY (fingerprint),
	CONSTRAINT runs_by_player UNIQUE (player_id, fingerprint),
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "runs" VALUES('254e513e4d764f984e4cf9689ff72a06aeeb5c1573dd7496ec2370c79a1910a6',1);
INSERT INTO "runs" VALUES('c830b17a0c607f6f29d4376cc87a82456d46af4255de11ec095d63a14dda1c17',1);
INSERT INTO "runs" VALUES('08f250eea2c0840f996fa2c897e98f751c2e194f0ace36c7e222aad319fab904',2);
CREATE TABLE seeds (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	seed BIGINT NOT NULL,
	player_id INTEGER NOT NULL,
	issued_at DOUBLE NOT NULL,
	is_used BOOLEAN NOT NULL,
	CONSTRAINT seeds_by_seed UNIQUE (seed),
	CONSTRAINT seeds_by_player UNIQUE (player_id, is_used, id),
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "seeds" VALUES(1,1792730453,1,1804161600.0,1);
INSERT INTO "seeds" VALUES(2,3195419355,1,1804161600.0,0);
INSERT INTO "seeds" VALUES(3,2892290459,1,1804161600.0,0);
INSERT INTO "seeds" VALUES(4,1721230459,1,1804161600.0,0);
INSERT INTO "seeds" VALUES(5,1529805712,1,1804161600.0,0);
CREATE TABLE tokens (
	hash VARCHAR(64) NOT NULL,
	player_id INTEGER NOT NULL,
	PRIMARY KEY (hash),
	CONSTRAINT tokens_by_player UNIQUE (player_id, hash),
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "tokens" VALUES('ae4aed25b6013688cbbe66eb06636beab681e73a955bec43fbbff96c4bb4d898',1);
INSERT INTO "tokens" VALUES('867b3db1595244961211d36bd14b05a4008a3c39c0f874e8ce14c39d68726eba',2);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('players',2);
INSERT INTO "sqlite_sequence" VALUES('seeds',5);
INSERT INTO "sqlite_sequence" VALUES('entries',3);
COMMIT;
