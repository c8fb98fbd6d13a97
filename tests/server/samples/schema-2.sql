BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('2');
CREATE TABLE bands (
	board VARCHAR(32) NOT NULL,
	ceiling BIGINT NOT NULL,
	total INTEGER NOT NULL,
	PRIMARY KEY (board, ceiling)
);
INSERT INTO "bands" VALUES('time',783,1);
INSERT INTO "bands" VALUES('time',12799,1);
INSERT INTO "bands" VALUES('time',29183,1);
INSERT INTO "bands" VALUES('daily-2027-03-03',1471,2);
INSERT INTO "bands" VALUES('daily-2027-03-04',5759,1);
CREATE TABLE entries (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	board VARCHAR(32) NOT NULL,
	player_id INTEGER NOT NULL,
	minus_score BIGINT NOT NULL,
	CONSTRAINT entries_by_player UNIQUE (player_id, board),
	CONSTRAINT entries_in_order UNIQUE (board, minus_score, id),
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "entries" VALUES(2,'time',4,-780);
INSERT INTO "entries" VALUES(3,'time',6,-12720);
INSERT INTO "entries" VALUES(4,'time',2,-28680);
INSERT INTO "entries" VALUES(6,'daily-2027-03-03',4,-1450);
INSERT INTO "entries" VALUES(7,'daily-2027-03-03',6,-1450);
INSERT INTO "entries" VALUES(9,'daily-2027-03-04',4,-5720);
CREATE TABLE expired_tokens (
	id INTEGER NOT NULL,
	hash VARCHAR(64) NOT NULL,
	player_id INTEGER NOT NULL,
	PRIMARY KEY (id),
	CONSTRAINT expired_tokens_by_hash UNIQUE (hash),
	CONSTRAINT expired_tokens_by_player UNIQUE (player_id, id)
);
INSERT INTO "expired_tokens" VALUES(1,'d73c99b7939b6ef4166b7843dd97b93f69da36111fa7bb6bb1f0fc68a8c96ac1',1);
INSERT INTO "expired_tokens" VALUES(2,'2fefa2b17fdd1b057bacf51e0d4d07022bd8952e1f2579ed0d62904d8d898fcb',2);
INSERT INTO "expired_tokens" VALUES(3,'ce08949a9a7f05c37f6fb8266305556ed4ad9f2c73bba1a0021edc060cf5117b',2);
CREATE TABLE link_codes (
	player_id INTEGER NOT NULL,
	hash VARCHAR(64) NOT NULL,
	expires_at DOUBLE NOT NULL,
	PRIMARY KEY (player_id),
	CONSTRAINT link_codes_by_hash UNIQUE (hash),
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "link_codes" VALUES(6,'166479f08c324d1248d3c4656f4008081a509680ba000bdc32764ca58bae4b56',1804162200.0);
CREATE TABLE players (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	name VARCHAR(160) NOT NULL
, links BIGINT DEFAULT '0' NOT NULL, seen_at DOUBLE, has_played BOOLEAN DEFAULT '0' NOT NULL);
INSERT INTO "players" VALUES(2,'محمد',0,1804075200.0,0);
INSERT INTO "players" VALUES(3,'Bram',0,1793793600.0,1);
INSERT INTO "players" VALUES(4,'Ada',2,1804075200.0,0);
INSERT INTO "players" VALUES(6,'👨‍👩‍👧‍👦',0,1804075200.0,0);
INSERT INTO "players" VALUES(8,'Player',0,1804078800.0,0);
CREATE TABLE profiles (
	player_id INTEGER NOT NULL,
	revision BIGINT NOT NULL,
	save TEXT NOT NULL,
	PRIMARY KEY (player_id),
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "profiles" VALUES(3,1,'{"format":"gem-cascade-save","version":4,"checksum":"1d942f6a","data":{"album_seed":{},"bests":{"drop":120},"counts":{},"earned":"","endings":[],"games":{},"marks":[],"paid":"","periods":{},"put_by":{},"settings":{"name":{"clock":1,"value":"Bram"}},"spent":{},"stars":{},"streaks":{}}}');
INSERT INTO "profiles" VALUES(4,2,'{"format":"gem-cascade-save","version":4,"checksum":"14ae1daa","data":{"album_seed":{"day":9557,"seed":626329352},"bests":{"cascade":1800},"counts":{},"earned":"","endings":["cascade 46b13ea5 2 12:aab601f3 1 g c1-c2,e8-e7,","streak/trail 3309364203 1 - 2 f "],"games":{"cascade":{"clock":3,"value":{"log":"a6-b6,e3-e2,a8-a9,","over":false,"rules":1,"seed":1,"setup":{},"state":{"best_chain":3,"board":"C B E A E B F D / F B A F D C D F / A C D A C A D C / D D C C B C E A / D B B C F D C E / E B D E B E A C / D E B F E A F B / F F A C A F C F / A B E E B F F B","dice":"0149517d40e5234e","moves":3,"score":1560}}}},"marks":[],"paid":"","periods":{"day":{"era":0,"first_day":9557,"level":4,"tallies":{}},"week":{"era":0,"first_day":9555,"level":4,"tallies":{}}},"put_by":{"cascade":[{"log":"b9-b8,e3-e2,","over":false,"rules":1,"seed":5,"setup":{},"state":{"best_chain":3,"board":"B F C A E A C D / D B D B B E D B / C D C E D F E D / E E C B B E D D / F F A F D D E C / F F D B F B B C / C E F D C D D B / E C D A B B A D / A C C A F B F E","dice":"6311d7c3c19aa73d","moves":2,"score":1680}}]},"settings":{"name":{"clock":1,"value":"Ada"}},"spent":{},"stars":{"1":1,"2":1,"3":1},"streaks":{"trail":{"clock":4,"value":3},"trail/origin":{"clock":4,"value":2794510033}}},"ranks":{"format":"gem-cascade-ranks","version":1,"checksum":"1b613986","data":{"entries":["drop 1 70 2027-03-01 0","cascade 2 2160 2027-03-02 0"],"names":["Ada"]}}}');
INSERT INTO "profiles" VALUES(6,1,'{"format":"gem-cascade-save","version":4,"checksum":"8df72bae","data":{"album_seed":{},"bests":{},"counts":{},"earned":"","endings":[],"games":{},"marks":[],"paid":"","periods":{},"put_by":{},"settings":{"name":{"clock":1,"value":"\ud83d\udc68\u200d\ud83d\udc69\u200d\ud83d\udc67\u200d\ud83d\udc66"}},"spent":{},"stars":{},"streaks":{}}}');
CREATE TABLE request_counts (
	window_end BIGINT NOT NULL,
	caller VARCHAR(64) NOT NULL,
	total INTEGER NOT NULL,
	PRIMARY KEY (window_end, caller)
);
INSERT INTO "request_counts" VALUES(1804161660,'0dc816ed737e15d4306a664a0600f43a191c33723f8f9faf0dc158a469c1f726',1);
INSERT INTO "request_counts" VALUES(1804723200,'dce9f3cf0aa0ad39b575a06efffd273ca5eaa9e173edc4b8e782b4e3e6e7994a',71);
INSERT INTO "request_counts" VALUES(1804162200,'e06e64d8dd09bdc43587085bf0f7c0ca059209ddf419aa7de3cbc3bc48d1272c',2);
INSERT INTO "request_counts" VALUES(1804162200,'08d7d74497c48505c871e356196d81c42a2ca05a7e17ff9d5434a8a516f856a0',1);
INSERT INTO "request_counts" VALUES(1804161660,'caeabba3ac8375ba1bbbf879adf763fbf02f5c7d6e113e5eea7d586642d2a764',1);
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
INSERT INTO "seeds" VALUES(6,2284827757,4,1804075200.0,1);
INSERT INTO "seeds" VALUES(7,4158857943,4,1804075200.0,0);
INSERT INTO "seeds" VALUES(8,3339088557,4,1804075200.0,0);
INSERT INTO "seeds" VALUES(9,3973458925,4,1804075200.0,0);
INSERT INTO "seeds" VALUES(10,3748543503,4,1804075200.0,0);
INSERT INTO "seeds" VALUES(11,2287468882,4,1804075200.0,1);
INSERT INTO "seeds" VALUES(12,3018675626,4,1804075200.0,0);
INSERT INTO "seeds" VALUES(13,799517290,4,1804075200.0,0);
INSERT INTO "seeds" VALUES(14,1759502302,4,1804075200.0,0);
INSERT INTO "seeds" VALUES(15,307512310,4,1804075200.0,0);
INSERT INTO "seeds" VALUES(16,3525482482,6,1804075200.0,1);
INSERT INTO "seeds" VALUES(17,352557202,6,1804075200.0,0);
INSERT INTO "seeds" VALUES(18,3419773965,6,1804075200.0,0);
INSERT INTO "seeds" VALUES(19,1003977862,6,1804075200.0,0);
INSERT INTO "seeds" VALUES(20,2389182346,6,1804075200.0,0);
INSERT INTO "seeds" VALUES(21,3870493604,2,1804075200.0,1);
INSERT INTO "seeds" VALUES(22,3677762399,2,1804075200.0,0);
INSERT INTO "seeds" VALUES(23,280275087,2,1804075200.0,0);
INSERT INTO "seeds" VALUES(24,1595513510,2,1804075200.0,0);
INSERT INTO "seeds" VALUES(25,3654886074,2,1804075200.0,0);
CREATE TABLE tokens (
	hash VARCHAR(64) NOT NULL,
	player_id INTEGER NOT NULL,
	PRIMARY KEY (hash),
	CONSTRAINT tokens_by_player UNIQUE (player_id, hash),
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "tokens" VALUES('1d130f5e4f01957e27fe79ad3037472b9bf86f4f9019651cca4793c4cfd46e62',3);
INSERT INTO "tokens" VALUES('c64df1fce1dcdf55a99db6207e7eb07c665b7927a9d8b999a439ce0391429d20',2);
INSERT INTO "tokens" VALUES('8a86acff95de120676e0621dae2a5d076ed7032f7bc9c832311097e9f238f49e',4);
INSERT INTO "tokens" VALUES('67394e1fcb2e808ab18cbbcb868a8ea08ff7044bb1c3951690e7b228669fd8de',4);
INSERT INTO "tokens" VALUES('a4bcd6f6bbcde6b075e9af666d07e765a40dc9a0ad8a2f2e6db0209d7371dad6',4);
INSERT INTO "tokens" VALUES('a12310246f8597e8f9ea0f37b632635c1cca9b1f2d3802ffe0c50574c421f82e',6);
INSERT INTO "tokens" VALUES('cb760f62d2326a55a2dc226ed5b6a9394581cdde49c55784cac2e432a43ab9fa',8);
INSERT INTO "tokens" VALUES('2206a853b98eb999f8f21e80e4b5423d8d8fa312ad8ea0f439fdf74c324301cf',4);
CREATE INDEX players_by_absence ON players (has_played, seen_at);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('players',8);
INSERT INTO "sqlite_sequence" VALUES('seeds',30);
INSERT INTO "sqlite_sequence" VALUES('entries',9);
COMMIT;
