"""Holds what is set by hand: where places really are, and how far they reach on the plan.

To move a border, add a stroke to `REACH` or `SEA_REACH`. To move a coast, add a line to `CAPES`.
"""

import shapely

WIDTH, HEIGHT = 2120, 1300

# Left, top, right, bottom.
INSETS = {
    "america": (104, 36, 376, 420),
    "africa": (104, 440, 376, 696),
    "india_arabia": (104, 708, 376, 908),
    "far_east": (104, 920, 376, 1270),
    "northern_central_asia": (1796, 36, 2112, 198),
}
STEPPE = shapely.box(1796, 36, 2034, 198)  # all land, in the Asian inset

# Province, latitude, longitude: roughly the middle of the land that it stands for.
PLACES = """
creta 35.2 24.9  naxos 37.05 25.5  rhodes 36.2 28.0  kabylia 36.4 4.9  mitidja 36.4 2.9  oran 35.5 0.1
tlemcen 34.8 -1.5  qusantinah 36.4 6.8  cordoba 37.9 -4.8  gibraltar 36.4 -5.6  granada 37.2 -3.6
sevilla 37.4 -6.1  anjou 47.4 -0.4  armagnac 43.7 0.1  bordeaux 44.8 -0.6  poitou 46.4 0.4  saintonge 45.9 -0.7
baleares 39.6 3.0  barcelona 41.7 2.0  navarra 43.0 -1.8  valencia 39.5 -0.7  zaragoza 41.6 -0.9
astrakhan 46.6 47.6  majar 44.9 44.0  sarai 48.2 46.0  osterreich 48.6 15.6  steiermark 47.2 15.0  wien 48.0 16.3
izmir 38.5 27.4  kutahya 39.3 30.0  mentese 37.3 28.4  teke 37.0 30.2  augsburg 48.2 10.8  landshut 48.6 12.6
munchen 48.1 11.7  regensburg 49.1 12.1  salzburg 47.7 13.1  ulm 48.6 9.7  budejovice 49.0 14.4
olomouc 49.6 17.2  praha 50.0 14.6  rudohori 50.3 13.2  altmark 52.8 11.5  berlin 52.6 13.5  potsdam 52.3 12.7
caux 49.6 0.9  maine 48.1 0.0  nantes 47.4 -1.7  normandie 48.9 -0.4  rennes 48.2 -2.2  bourgogne 47.2 4.8
franche_comte 47.2 6.1  lyon 45.6 4.8  savoie 45.5 6.3  burgos 42.3 -3.8  madrid 40.3 -3.7  murcia 38.0 -1.4
shirvan 40.8 48.2  terek 43.2 46.0  ancona 43.3 13.2  ferrara 44.6 11.8  firenze 43.8 11.4  pisa 43.6 10.7
roma 42.0 12.7  siena 43.0 11.4  kasimov 54.9 41.4  murom 55.5 42.2  suzdal 56.6 40.6  vladimir 55.9 40.0
yaroslavl 57.5 39.4  circassia 44.4 39.6  guria 41.9 42.1  imereti 42.4 42.9  corsica 42.2 9.1  sardenya 39.8 9.0
azov 47.0 39.8  caffa 45.1 35.0  crimea 45.3 33.9  kyzyl_yar 47.1 35.9  yedi_shkul 46.7 34.0  bosnia 44.3 17.9
hum 43.5 17.8  zagreb 45.7 16.0  cyprus 35.05 33.2  bangazi 32.0 20.6  ragusa 42.8 18.2  rijeka 45.2 15.0
zara 44.1 15.8  essex 52.3 0.9  london 51.4 -0.1  oxford 51.9 -1.2  cernigovas 51.6 31.9  poltava 49.6 34.3
dumyat 31.0 31.7  iskandariyya 30.8 29.9  qahirah 30.0 31.1  goldingen 56.9 22.0  livland 57.8 25.3
reval 59.1 24.9  riga 56.8 24.3  abo 60.8 22.5  nyland 60.6 25.8  antwerpen 51.2 4.7  brugge 51.0 3.0
gent 51.0 3.8  liege 50.6 5.6  luxembourg 49.7 6.0  namur 50.3 4.5  gotland 57.5 18.5  lund 55.9 13.6
ostergotland 58.0 15.8  athina 38.3 23.4  morea 37.4 22.2  yanya 39.6 20.8  pest 47.3 19.2  szabolcs 47.8 21.8
baghdad 33.3 44.4  kirkuk 35.4 44.4  tikrit 34.6 43.4  laighin 52.7 -6.9  mhumhain 52.3 -8.6  pale 53.5 -6.7
ulaidh 54.6 -6.7  holstein 54.1 10.0  ostjylland 56.2 9.9  slesvig 54.8 9.1  vestjylland 56.2 8.6  adana 37.1 35.4
karaman 36.7 33.3  konya 37.9 32.5  ladoga 60.0 32.0  neva 59.7 30.4  olonets 61.2 33.4  kazan 55.8 49.0
bitlis 38.3 42.3  mosul 36.5 42.9  mush 38.7 40.8  urfa 37.3 39.0  avignon 44.3 4.8  montpellier 43.7 3.6
provence 43.6 6.0  toulouse 43.5 1.6  badajoz 38.8 -6.4  galicia 42.8 -8.0  salamanca 40.9 -5.8  kaunas 54.9 23.9
vilnius 54.4 25.3  zemaitija 55.7 22.5  berry 47.0 2.3  bourbon 46.4 3.3  limousin 45.5 1.5  orleans 47.8 1.6
brescia 45.6 10.3  cremona 45.2 9.8  genova 44.6 8.9  mantova 45.0 10.8  milano 45.6 9.0  parma 44.7 10.1
piemonte 44.9 7.6  braunschweig 52.0 10.4  bremen 53.2 8.7  hamburg 53.5 10.0  hannover 52.5 9.7
magdeburg 52.1 11.6  canarias 28.3 -16.5  madeira 32.75 -17.0  constantinople 41.25 28.4  edirne 41.3 26.5
selanik 40.9 22.9  krakow 50.1 20.0  lublin 51.2 22.6  sandomierz 50.6 21.6  warszawa 52.3 21.0
basarabia 46.0 29.2  edisanas 47.0 31.2  suceava 47.4 26.8  moskva 55.8 37.6  odoyev 53.8 36.6  ryazan 54.4 39.7
rzhev 56.3 34.2  tver 56.8 36.0  bari 40.9 16.6  napoli 41.0 14.6  salerno 40.3 15.6  amsterdam 52.4 4.8
breda 51.6 5.1  friesland 53.1 6.0  gelre 52.2 6.1  zeeland 51.6 4.1  halsingland 61.8 16.5  qafsah 34.0 8.6
ankara 39.9 32.6  hudavendigar 40.0 28.6  kastamonu 41.4 33.8  ceuta 35.5 -5.3  fez 34.1 -4.6  gharb 33.7 -7.0
marrakech 32.0 -8.0  tangiers 35.3 -5.9  lancashire 53.8 -2.6  northumberland 55.1 -2.0  york 54.0 -1.2
novgorod 58.5 31.6  pskov 57.8 28.6  akershus 60.1 10.6  borgarsysla 59.1 11.5  osterbotten 63.4 24.2
al_quds 31.4 35.3  gazzah 30.9 34.0  jaffa 32.3 35.2  galich 58.0 42.6  nizhny_novgorod 56.4 44.0  perm 60.0 50.0
viatka 58.4 49.0  lubeck 53.8 10.8  mecklenburg 53.8 12.0  stettin 53.5 14.5  stralsund 54.0 13.1
arkhangelsk 63.6 38.0  kargopol 62.4 36.4  beira 40.2 -7.6  lisboa 39.0 -8.8  porto 41.1 -8.2  danzig 54.2 18.2
konigsberg 54.6 20.9  kulm 53.3 18.6  marienburg 53.9 19.6  lwow 49.7 24.2  naugardukas 53.3 25.9
voluine 51.0 24.9  lorraine 48.7 6.3  mainz 49.8 8.6  pfalz 49.3 7.8  sundgau 47.9 7.2  pozsony 48.4 17.7
sopron 47.4 16.9  szepes 48.9 20.5  amasya 40.6 35.9  erzurum 39.9 41.2  sivas 39.6 37.2  trebizond 40.6 39.4
don 48.6 41.6  saratov 51.3 45.8  tambov 52.7 41.4  dresden 51.1 13.6  leipzig 51.2 11.7  nurnberg 49.5 11.0
wittenberg 51.8 12.7  aberdeen 57.2 -2.7  ayrshire 55.3 -4.3  lothian 55.7 -2.9  perth 56.6 -3.9  artois 50.3 2.7
champagne 48.9 4.3  paris 48.8 2.2  picardie 50.2 1.9  albania 41.2 19.9  beograd 44.7 20.5  kosovo 42.5 20.9
smederevo 44.3 21.5  malta 35.9 14.43  mesina 37.8 14.9  palermo 37.8 13.2  kobenhavn 55.5 11.9  sus 30.4 -7.5
tafilalt 31.3 -4.3  bergslagen 60.2 14.8  stockholm 59.4 17.6  bern 46.9 7.5  geneve 46.4 6.5  st_gallen 47.3 9.2
dimashq 33.5 36.4  halab 36.2 37.2  tarabulus 34.8 36.3  karnten 46.8 13.8  lienz 46.8 12.6  tirol 47.1 11.1
tabriz 38.1 46.3  tblisi 41.7 44.8  yerevan 40.1 44.6  hunyad 45.9 22.9  torda 46.6 24.0  tripoli 32.4 13.0
trondheim 63.0 10.6  bizerte 36.8 9.3  sousse 35.6 10.3  tunis 36.5 10.2  krain 45.9 14.2  treviso 45.9 12.5
venezia 45.4 12.2  verona 45.4 11.3  bergenhus 60.5 6.0  beloozero 60.0 37.8  vologda 59.1 39.9
shrewsbury 52.7 -2.6  wales 52.2 -3.9  wessex 50.9 -2.9  buzau 45.2 26.9  silistre 43.7 27.7  sofya 42.8 23.6
tirgoviste 44.7 25.2  kijevas 50.3 30.2  podole 48.9 27.2  frankfurt 50.5 8.8  kleve 51.6 6.5  koln 50.9 6.9
munster 52.0 7.7  trier 49.9 6.9  minskas 53.9 27.7  polockas 55.5 28.8  smolenskas 54.6 32.1  kalisz 52.0 18.2
poznan 52.4 16.7  sieradz 51.2 18.8  silesia 51.0 16.9
"""

# Latitude, longitude, x, y: coast that no province holds in place.
CAPES: list[tuple[float, float, int, int]] = [
    (30.3, 19.1, 1345, 1272),  # Gulf of Sirte
    (32.9, 22.0, 1455, 1172),  # Cyrenaica
    (31.5, 25.3, 1550, 1206),  # Sallum
    (65.7, 23.5, 1455, 26),  # head of the Gulf of Bothnia
    (58.0, 7.3, 1040, 252),  # Lindesnes
    (48.4, -4.7, 628, 642),  # Finistère
    (43.6, -5.8, 600, 822),  # Asturias
    (37.0, -9.0, 478, 1066),  # Cape St Vincent
    (30.5, -9.8, 490, 1280),  # Agadir
]

# Straits too narrow to show, as latitude and longitude along the water.
STRAITS = [
    [(35.9, -6.2), (35.95, -5.6), (36.05, -5.0)],  # Gibraltar
    [(38.5, 15.7), (38.22, 15.62), (37.8, 15.5)],  # Messina
    [(39.95, 26.0), (40.2, 26.4), (40.6, 27.2), (40.8, 28.8), (41.1, 29.07), (41.5, 29.2)],  # Dardanelles, Bosporus
    [(56.3, 12.3), (56.0, 12.66), (55.6, 12.82), (55.2, 12.7)],  # the Sound
    [(55.7, 10.2), (55.52, 9.7), (55.2, 9.8), (54.7, 10.3), (54.5, 11.5), (54.5, 12.2)],  # Little Belt
    [(45.0, 36.5), (45.3, 36.55), (45.6, 36.7)],  # Kerch
    [(41.3, 8.6), (41.32, 9.7)],  # Bonifacio
    [(55.5, -6.3), (55.1, -5.7), (54.5, -5.0)],  # North Channel
    [(50.7, 1.0), (51.0, 1.5), (51.3, 1.9)],  # Dover
    [(51.5, 3.2), (51.38, 4.25)],  # Scheldt
]

# Strokes on the plan, "x,y x,y ...; ...", that a province holds whatever else is near.
REACH = {
    "adana": "1808,1070 1836,1036",
    "armagnac": "778,845 734,832",
    "bangazi": "1365,1285 1399,1200 1530,1222",
    "beloozero": "1845,232 1790,208 1786,150",
    "galicia": "526,826 600,838 676,856",
    "goldingen": "1448,329 1450,372",
    "iskandariyya": "1650,1212 1585,1226",
    "kijevas": "1686,615 1722,690",
    "konigsberg": "1422,412 1448,398",
    "neva": "1666,256 1628,266",
    "novgorod": "1710,295 1800,312",
    "olonets": "1755,184 1645,150",
    "pozsony": "1331,668 1360,634",
    "reval": "1525,267 1600,268",
    "sieradz": "1358,578 1356,610",
    "sousse": "1101,1177 1082,1222",
    "sus": "580,1255 505,1288",
    "szepes": "1397,665 1450,660 1484,674",
    "torda": "1518,749 1498,704",
    "tripoli": "1098,1254 1188,1242 1325,1286",
    "urfa": "1908,1048 1866,1036",
    "verona": "1148,802 1174,802",
    "yaroslavl": "1884,340 1832,320",
    "zaporoze": "1810,706 1762,704",
}

WILD_REACH = [
    "740,1295 812,1250 880,1295",  # Sahara
    "1460,1298 1550,1298",  # Libyan Desert
    "1908,1160 1890,1280 2100,1280",  # Arabia
    "1830,15 2117,15 2117,170",  # behind the Asian inset
    "655,78; 775,158",  # Faroes, Shetland
]

# The same for Sea Zones.
SEA_REACH = {
    "adriatic_sea": "1313,941 1385,1000 1350,1030",
    "aegean_sea": "1546,1011 1552,1122",
    "baltic_sea": "1358,383 1282,408",
    "bay_of_biscay": "653,785 525,765",
    "black_sea": "1668,915 1680,860 1880,880",
    "central_atlantic": "431,985 475,795",
    "central_mediterranean": "1168,1045 1290,1130 1340,1075; 1290,1130 1340,1200; 1036,990 1032,1050 1062,1092",
    "doggerbank": "817,370 760,260 764,176",  # four seas meet at Shetland
    "eastern_atlantic": "560,570 464,695 500,722 572,684",
    "eastern_mediterranean": "1410,1075 1420,1140 1500,1160 1750,1170",
    "english_channel": "622,660 618,622 700,575 796,564 880,500",
    "north_sea": "786,172 891,290 950,400",
    "northeastern_atlantic": "676,154 760,152",
    "norwegian_sea": "852,122 786,144",
    "skagerrak": "1143,296 1240,395",
    "western_mediterranean": "817,1066 975,1085 1026,1100",
}
