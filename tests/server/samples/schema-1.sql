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
INSERT INTO "bands" VALUES('time',29183,1);
INSERT INTO "bands" VALUES('time',18431,1);
INSERT INTO "bands" VALUES('time',0,1);
INSERT INTO "bands" VALUES('daily-2027-03-02',14079,1);
INSERT INTO "bands" VALUES('daily-2027-03-02',18943,1);
INSERT INTO "bands" VALUES('daily-2027-03-03',1471,2);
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
INSERT INTO "entries" VALUES(2,'time',1,-28740);
INSERT INTO "entries" VALUES(3,'time',2,-18240);
INSERT INTO "entries" VALUES(4,'time',3,0);
INSERT INTO "entries" VALUES(7,'daily-2027-03-02',1,-13980);
INSERT INTO "entries" VALUES(8,'daily-2027-03-02',2,-18660);
INSERT INTO "entries" VALUES(11,'daily-2027-03-03',2,-1450);
INSERT INTO "entries" VALUES(12,'daily-2027-03-03',3,-1450);
INSERT INTO "entries" VALUES(13,'daily-2027-03-04',3,-5720);
INSERT INTO "entries" VALUES(14,'daily-2027-03-04',1,-5440);
CREATE TABLE link_codes (
	player_id INTEGER NOT NULL,
	hash VARCHAR(64) NOT NULL,
	expires_at DOUBLE NOT NULL,
	PRIMARY KEY (player_id),
	CONSTRAINT link_codes_by_hash UNIQUE (hash),
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "link_codes" VALUES(2,'f24e13d3186bf7c741700059cc3038929dc9296320dca78700bdf5c5a6afbd82',1804165800.0);
CREATE TABLE players (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	name VARCHAR(160) NOT NULL
);
INSERT INTO "players" VALUES(1,'Ada');
INSERT INTO "players" VALUES(2,'👨‍👩‍👧‍👦');
INSERT INTO "players" VALUES(3,'محمد');
INSERT INTO "players" VALUES(5,'Player');
CREATE TABLE profiles (
	player_id INTEGER NOT NULL,
	revision BIGINT NOT NULL,
	save TEXT NOT NULL,
	PRIMARY KEY (player_id),
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "profiles" VALUES(1,3,'{"format":"gem-cascade-save","version":3,"checksum":"85fc47f7","data":{"album_seed":{"day":9499,"seed":622558844},"bests":{"trail/1":32380,"trail/10":46200,"trail/11":60060,"trail/12":18140,"trail/13":40660,"trail/14":41680,"trail/15":30300,"trail/16":53860,"trail/17":40140,"trail/18":48760,"trail/19":65980,"trail/2":39740,"trail/20":28640,"trail/21":24220,"trail/22":31580,"trail/23":29680,"trail/24":14040,"trail/25":26520,"trail/26":34700,"trail/27":50960,"trail/28":36960,"trail/29":27820,"trail/3":31640,"trail/30":27420,"trail/31":35900,"trail/32":43740,"trail/33":57800,"trail/34":37680,"trail/35":45900,"trail/36":46020,"trail/37":24820,"trail/38":57760,"trail/39":48700,"trail/4":59300,"trail/40":31080,"trail/41":24340,"trail/42":16900,"trail/43":20120,"trail/44":49740,"trail/45":23680,"trail/46":41200,"trail/47":35900,"trail/48":12440,"trail/49":35060,"trail/5":35620,"trail/50":27940,"trail/51":21400,"trail/52":18320,"trail/53":22820,"trail/54":18140,"trail/55":19280,"trail/56":27180,"trail/57":23640,"trail/6":56820,"trail/7":42480,"trail/8":18040,"trail/9":71380},"counts":{"album/last new":53,"best streak":50,"town/1":5},"earned":"","games":{"trail":{"clock":1027,"value":{"log":"b8-c8,","over":false,"rules":1,"seed":78,"setup":{"level":58,"relaxed":false,"revision":3914502620,"streak":3},"state":{"board":". F B B E A . / . . . . . . . / . F F D A C . / C A B E F E F / D B C D E# B E / A A E#+J D+J D+JJ C+JJ F / E F+J E+JJ C+JJ F+JJ D+JJ E / C E F+J D+J B+J F+J B / C D E F F B C","dice":"26a2e450c305af5c","ingredients_to_come":0,"is_relaxed":false,"is_rescued":false,"level":"name: Damson Jam\nidea: The jar is small and its jam is thick, so bring the wrapped candies down from the lid before firing them.\ngoals: jelly 33, purple 24\nmoves: 19\nstars: 20100 24900\ncolours: 6\nfuse: 10\ningredient columns: a b c d e f g\nboard: . ? E# ? E# ? . / . . . . . . . / . ? ? ? ? ? . / ? ? ? ? ? ? ? / ? ? ? ? ? ? ? / ? ?+JJ ?+JJ ?+JJ ?+JJ ?+JJ ? / ? ?+JJ ?+JJ ?+JJ ?+JJ ?+JJ ? / ? ?+JJ ?+JJ ?+JJ ?+JJ ?+JJ ? / ? ? ?+J ?+J ?+J ? ?\n","moves":1,"moves_left":18,"number":58,"outcome":"playing","score":3120,"wanted":{"jelly":19,"purple":16}}}}},"marks":["guest","sticker/1/0","sticker/1/1","sticker/1/2","sticker/1/3","sticker/1/4","sticker/1/5","sticker/2/0","sticker/2/1","sticker/2/5","sticker/3/0","sticker/3/1","sticker/3/3","sticker/3/4","sticker/4/0","sticker/4/1","sticker/4/2","sticker/4/3","sticker/4/4","sticker/5/0","sticker/5/1","sticker/5/2","sticker/5/3","sticker/5/4","sticker/6/1","sticker/6/2","sticker/6/3","sticker/6/4","tablet","trophy/2027-01-17/1"],"paid":"c9499=x c9500=h c9501=t c9502=s c9503=w c9504=xt c9505=hxc c9506=x c9507=h c9508=t c9509=s c9510=w c9511=xt c9512=hxc chest=ssmp,hmdp,hhhhsssmmdrp,ssmp,hmdp d9501=t,s,h d9502=x,s,h d9503=w,h,s d9504=h,s,m d9505=h,t,s d9506=x,h,s d9507=h,s,w d9508=s,h,m d9509=t,s,h d9510=x,h,s d9511=w,h,s d9512=m,s,h d9513=,h e9509=x,st,hdc pack=-,-,st,-,w,h,sx,h,-,hxw,tw,tt,hh,hw,hhx,ss,st,tw,tww page=hsmr r9512=rp w9505=hsmdrp w9512=hsmdrp","periods":{"day":{"era":0,"first_day":9558,"level":58,"tallies":{}},"week":{"era":0,"first_day":9555,"level":58,"tallies":{}}},"settings":{"name":{"clock":1028,"value":"Ada"}},"spent":{"28e808b9/colour_bomb":3,"28e808b9/moves":13,"28e808b9/rescue":3,"28e808b9/smash":25,"28e808b9/striped":15,"28e808b9/swap":21,"28e808b9/wrapped":12,"streak/shield":4},"stars":{"1":3,"10":2,"11":3,"12":1,"13":3,"14":1,"15":2,"16":3,"17":2,"18":3,"19":3,"2":2,"20":1,"21":3,"22":2,"23":2,"24":1,"25":2,"26":3,"27":1,"28":3,"29":2,"3":1,"30":1,"31":3,"32":2,"33":2,"34":3,"35":3,"36":2,"37":2,"38":1,"39":3,"4":3,"40":1,"41":3,"42":1,"43":1,"44":3,"45":2,"46":3,"47":1,"48":1,"49":2,"5":1,"50":3,"51":3,"52":2,"53":3,"54":1,"55":2,"56":3,"57":3,"6":1,"7":2,"8":1,"9":3},"streaks":{"trail":{"clock":1024,"value":50}}}}');
INSERT INTO "profiles" VALUES(2,1,'{"format":"gem-cascade-save","version":3,"checksum":"d51fb0b9","data":{"album_seed":{},"bests":{"cascade":2160,"drop":120},"counts":{},"earned":"","games":{"cascade":{"clock":3,"value":{"log":"a6-b6,e3-e2,a8-a9,e3-e4,","over":false,"rules":1,"seed":1,"setup":{},"state":{"best_chain":3,"board":"D E C C A A F D / C B A A E B D F / F B E F D C D C / A C A A B A E A / D B B C F D C E / E B D E B E A C / D E B F E A F B / F F A C A F C F / A B E E B F F B","dice":"54cda58fbbee87e1","moves":4,"score":2160}}},"drop":{"clock":2,"value":{"log":"c,c,b,d,d,c,","over":false,"rules":1,"seed":1,"setup":{},"state":{"board":"_ _ _ _ _ / _ _ _ _ _ / _ _ _ _ _ / _ _ _ _ _ / _ _ _ _ _ / _ _ _ _ _ / _ _ _ _ _ / _ 6 5 3 _","current":4,"dice":"f1bbcdcbfa53e0a9","earlier":[{"board":"_ _ _ _ _ / _ _ _ _ _ / _ _ _ _ _ / _ _ _ _ _ / _ _ _ _ _ / _ _ _ _ _ / _ _ _ _ _ / _ 6 4 _ _","current":2,"dice":"1715609f7c746c6a","has_overflowed":false,"moves":3,"next":2,"score":40},{"board":"_ _ _ _ _ / _ _ _ _ _ / _ _ _ _ _ / _ _ _ _ _ / _ _ _ _ _ / _ _ _ _ _ / _ _ _ _ _ / _ 6 4 2 _","current":2,"dice":"b54cda58fbbee87f","has_overflowed":false,"moves":4,"next":4,"score":40},{"board":"_ _ _ _ _ / _ _ _ _ _ / _ _ _ _ _ / _ _ _ _ _ / _ _ _ _ _ / _ _ _ _ _ / _ _ _ _ _ / _ 6 4 3 _","current":4,"dice":"538454127b096494","has_overflowed":false,"moves":5,"next":4,"score":70}],"has_overflowed":false,"moves":6,"next":2,"score":120,"undos":3}}}},"marks":[],"paid":"","periods":{},"settings":{"name":{"clock":1,"value":"\ud83d\udc68\u200d\ud83d\udc69\u200d\ud83d\udc67\u200d\ud83d\udc66"}},"spent":{},"stars":{"1":1,"10":1,"11":1,"2":1,"3":1,"4":1,"5":1,"6":1,"7":1,"8":1,"9":1},"streaks":{}}}');
INSERT INTO "profiles" VALUES(5,1,'{"format":"gem-cascade-save","version":3,"checksum":"654277cf","data":{"album_seed":{},"bests":{},"counts":{},"earned":"","games":{},"marks":[],"paid":"","periods":{},"settings":{},"spent":{},"stars":{},"streaks":{}}}');
CREATE TABLE request_counts (
	window_end BIGINT NOT NULL,
	caller VARCHAR(64) NOT NULL,
	total INTEGER NOT NULL,
	PRIMARY KEY (window_end, caller)
);
INSERT INTO "request_counts" VALUES(1804165260,'0dc816ed737e15d4306a664a0600f43a191c33723f8f9faf0dc158a469c1f726',2);
INSERT INTO "request_counts" VALUES(1804165800,'e06e64d8dd09bdc43587085bf0f7c0ca059209ddf419aa7de3cbc3bc48d1272c',3);
INSERT INTO "request_counts" VALUES(1804165800,'08d7d74497c48505c871e356196d81c42a2ca05a7e17ff9d5434a8a516f856a0',2);
INSERT INTO "request_counts" VALUES(1804165260,'d49c56742f215927399bad7641b0fe84f60b45ae74321d8ed2ff0bfb83e96c8c',2);
INSERT INTO "request_counts" VALUES(1804165260,'caeabba3ac8375ba1bbbf879adf763fbf02f5c7d6e113e5eea7d586642d2a764',1);
CREATE TABLE runs (
	fingerprint VARCHAR(64) NOT NULL,
	player_id INTEGER NOT NULL,
	PRIMARY KEY (fingerprint),
	CONSTRAINT runs_by_player UNIQUE (player_id, fingerprint),
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "runs" VALUES('649185ed9b41393b0f3e012c5773cd8b5980f5b0babfc811d1c7add4ea78a0a0',1);
INSERT INTO "runs" VALUES('edbf9399c893f79085fa3a17cc95e8b1fd94ea9b486abdfa247b622d263207c9',1);
INSERT INTO "runs" VALUES('9467326d69cdef2bb6edea228a195afbfcc818191e05a4b211b8c6e5c733be93',1);
INSERT INTO "runs" VALUES('fa036e0ce45896b35d39415233e6cc6cc096a8e3154deb3697c8b97b4b260ff1',2);
INSERT INTO "runs" VALUES('73ef1d5851da948bcd434081f76f2287a8ff53c68128aadb80c4e52e047e43be',3);
INSERT INTO "runs" VALUES('b09118a6ebff80ceafea238f58fec4020423274b6faf4ac9d49d814dc9b57419',1);
INSERT INTO "runs" VALUES('877eac98ffcd884966ffcd29bc7c049c09b7a364ccf0ac05bdd46b609e9dcfdf',1);
INSERT INTO "runs" VALUES('667be9d86bd99c91b38fb4ece0c76a7cf646e56c7122dea921334fba5bfdf3a4',2);
INSERT INTO "runs" VALUES('f091a82a16ee7f9a4cb5d0b10776cd811a2ffec8f479107af03148b80b002ed7',1);
INSERT INTO "runs" VALUES('91f6a534d2eceb2d300876f71901068be80268c12f14d05d33d4913fa9d2cbff',2);
INSERT INTO "runs" VALUES('1e0fdeb62c68e53586952554f1ae207d8bf62cd5c2028345b3d15110ea34f1cd',3);
INSERT INTO "runs" VALUES('c830b17a0c607f6f29d4376cc87a82456d46af4255de11ec095d63a14dda1c17',3);
INSERT INTO "runs" VALUES('08f250eea2c0840f996fa2c897e98f751c2e194f0ace36c7e222aad319fab904',1);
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
INSERT INTO "seeds" VALUES(1,2525517005,5,1803988800.0,0);
INSERT INTO "seeds" VALUES(2,3537493883,5,1803988800.0,0);
INSERT INTO "seeds" VALUES(3,3690012876,5,1803988800.0,0);
INSERT INTO "seeds" VALUES(4,1967269482,5,1803988800.0,0);
INSERT INTO "seeds" VALUES(5,1130565922,5,1803988800.0,0);
INSERT INTO "seeds" VALUES(6,702047359,1,1803988800.0,1);
INSERT INTO "seeds" VALUES(7,3185931385,1,1803988800.0,1);
INSERT INTO "seeds" VALUES(8,2516395456,1,1803988800.0,1);
INSERT INTO "seeds" VALUES(9,3569464036,1,1803988800.0,0);
INSERT INTO "seeds" VALUES(10,4049074722,1,1803988800.0,0);
INSERT INTO "seeds" VALUES(11,839611866,2,1803988800.0,1);
INSERT INTO "seeds" VALUES(12,2423278021,2,1803988800.0,0);
INSERT INTO "seeds" VALUES(13,1040468784,2,1803988800.0,0);
INSERT INTO "seeds" VALUES(14,4016188377,2,1803988800.0,0);
INSERT INTO "seeds" VALUES(15,4115645277,2,1803988800.0,0);
INSERT INTO "seeds" VALUES(16,3081276726,3,1803988800.0,1);
INSERT INTO "seeds" VALUES(17,345931435,3,1803988800.0,0);
INSERT INTO "seeds" VALUES(18,3861537046,3,1803988800.0,0);
INSERT INTO "seeds" VALUES(19,2825988552,3,1803988800.0,0);
INSERT INTO "seeds" VALUES(20,2296061612,3,1803988800.0,0);
INSERT INTO "seeds" VALUES(21,1452715847,1,1803988800.0,1);
INSERT INTO "seeds" VALUES(22,1442061180,1,1803988800.0,0);
INSERT INTO "seeds" VALUES(23,3372206176,1,1803988800.0,0);
INSERT INTO "seeds" VALUES(24,17206711,1,1803988800.0,0);
INSERT INTO "seeds" VALUES(25,1348779378,1,1803988800.0,0);
CREATE TABLE tokens (
	hash VARCHAR(64) NOT NULL,
	player_id INTEGER NOT NULL,
	PRIMARY KEY (hash),
	CONSTRAINT tokens_by_player UNIQUE (player_id, hash),
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "tokens" VALUES('d87beb074ca8d7b50148829293b07bdd0873686b9d2da29d81fe096a32a3c921',1);
INSERT INTO "tokens" VALUES('0c3e1982d57644efa95b651e6514d668eecea1f8c8d368227f328075c5a81424',2);
INSERT INTO "tokens" VALUES('b915f9d9d8fb1aa81f172f43d04b7cd9c1e42d8a54acac3e816c0930d9c79891',3);
INSERT INTO "tokens" VALUES('410b38d139d34abb41efcb781452d7722b66621e637b5aee606c3711870fce69',1);
INSERT INTO "tokens" VALUES('9460ba06facd300758c243a202049fd89460215d897df6c2d9b044332c6d6e55',5);
INSERT INTO "tokens" VALUES('ea835e154132322af4c55e868ea9f709f4df40abe7d2d38903754cefa7f68a32',1);
INSERT INTO "tokens" VALUES('4053a0bae34db268f1376b1edeb4ee43f4abeaac9bdca43a6c3a9063bc16bf48',1);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('players',6);
INSERT INTO "sqlite_sequence" VALUES('seeds',30);
INSERT INTO "sqlite_sequence" VALUES('entries',14);
COMMIT;
