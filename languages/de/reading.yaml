# The words by which German files are read. en/reading.yaml says what each list is for.

# Words that keep something from the players. Each counts wherever the English after it does. Here accents must be as
# typed, so | gives other spellings. In a phrase, {referee} and {players} stand for any of theirs.
markers:
  referee: spielleiter, spielleiterin, spielleiters, spielleitung, sl, meister, meisterin, meisters  # Referee
  the_referee: der|die {referee}  # as a player
  for_the_referee: für|fuer|an {referee}  # (for the GM)
  do_not_reveal: nicht verraten  # (do not reveal)
  secret: geheim, geheimnis, geheimnisse, streng geheim, privat, geheimauftrag, geheimidentität, geheimziel, geheimplan  # Secret
  secretly: heimlich, insgeheim  # (secretly a spy)
  npc: nsc, nscs, nichtspielercharakter, nichtspielercharaktere, nichtspielerfigur, nichtspielerfiguren, meisterperson, slc  # NPC
  they_do_not_know: er|sie weiß|weiss nicht|nichts, er|sie weiß|weiss davon nichts, er|sie ahnt nicht|nichts, sie wissen nicht|nichts
  referee_only: >  # GM only
    nur für|fuer|fur {referee}, nur {referee}, nur für|fuer gm|dm, {referee} only, {referee} info|infos|information|informationen|notiz|notizen|wissen|hinweis|geheimnis|anmerkung|kommentar,
    info|notiz|notizen|hinweis|anmerkung für|fuer|an {referee}, spielleiterinfo|spielleiterinfos|spielleiterinformation|spielleiterinformationen,
    spielleiterwissen|spielleiternotiz|spielleiternotizen|spielleiterhinweis, meisterinfo|meisterinformation|meisterinformationen|meisterwissen,
    nicht für|fuer|fur {players}, {players} nicht|nie|niemals zeigen|verraten|sagen|erzählen|vorlesen|geben, nicht {players} zeigen|verraten|sagen|erzählen|vorlesen|geben,
    zeig|zeige|verrate|sag|sage|erzähl|erzähle {players} nicht|nichts, zeig|zeige|verrate|sag|sage nicht {players},
    vor {players} geheim|geheimhalten|verbergen|verborgen|verstecken|verheimlichen, geheim|verborgen vor {players},
    {players} weiß|weiss|wissen|ahnt|ahnen|erfährt|erfahren nicht|nichts, {players} weiß|weiss|wissen|ahnt|ahnen davon nichts,
    {players} darf|dürfen|soll|sollen nicht|nie wissen|sehen|lesen|erfahren, {players} unbekannt,
    nicht drucken|ausdrucken|vorlesen, nicht auf karte, nur für|fuer mich, notiz an mich
  players: spieler, spielern, spielers, spielerin, spielerinnen, spielende, spielenden, spieleraugen, sc, scs
  small_words: der, die, das, dem, den, des, es, dies, noch, anderen, bitte  # which may stand anywhere in a phrase

loose_labels:
  name: charakter, charaktername, figur, name des charakters
  first_name: vorname
  last_name: nachname, familienname
  short_name: kurzname, spitzname, rufname
  count: anzahl
  player: spieler, spielerin, spielername, gespielt von, spielt
  pronouns: pronomen
  gender: geschlecht
  profession: beruf, laufbahn, karriere, klasse, rolle
  service: dienst, dienstgattung, dienstzweig
  rank: rang, dienstgrad
  upp: attribute, eigenschaften, eigenschaftswerte, werte, profil, universelles persönlichkeitsprofil
  abilities: attributsboni, boni
  age: alter
  terms: dienstperioden, dienstperiode, dienstzeiten, perioden
  armour: rüstung, ruestung, panzerung, trägt, schutz
  hits: treffer, tp, trefferpunkte
  skills: fertigkeiten, fertigkeit, fähigkeiten, talente
  weapons: waffen, waffe, bewaffnung
  gear: ausrüstung, ausruestung, besitz, besitzt, inventar, gegenstände, gepäck
  cash: geld, bargeld, vermögen, guthaben, ersparnisse
  pension: rente, ruhegehalt
  traits: eigenheiten, merkmale
  notes: notizen, notiz, aufhänger
  goal: ziel, ziele, persönliches ziel
  bonds: bindungen, bindung
  secret: geheimnis, geheimnisse, geheim
  history: vergangenheit, lebenslauf, werdegang
  portrait: porträt, bild, foto
  colour: farbe
  npc: nsc, nur sl, nur spielleiter, nur für sl, nur für spielleiter
  pc: sc
  kind: typ, kategorie
party_labels:
  title: titel
  event: veranstaltung
  language: sprache
  characters: charaktere, figuren, spielercharaktere
  npcs: nsc, nscs, gegner
  notes: notizen
label_fillers: und, oder
words_of_hiding: heimlich, heimliche, getarnt, verdeckt, verdeckte
words_of_secrecy: >
  geheim, geheime, geheimer, geheimes, geheimnis, geheimnisse, verborgen, verborgene, verborgenes, versteckt, versteckte,
  verstecktes, privat, vertraulich, wahrheit, wahre, wahrer, wahres, echte, echter, wendung
things_kept_secret: >
  der, die, das, sein, seine, ihr, ihre, dunkles, großes, streng, notiz, notizen, ziel, ziele, auftrag, motiv, absicht, absichten,
  identität, rolle, loyalität, hintergrund, vergangenheit, geschichte, fertigkeit, fertigkeiten, ausrüstung, pläne, auftraggeber
player_groups: spielercharaktere, spielerfiguren, charaktere, figuren, spieler, gruppe, mannschaft, besatzung, helden, sc, scs
after_a_group: liste, übersicht
before_a_group: liste der, die, unsere, wichtige, weitere, andere
role_labels: rolle
words_for_and: und
npc_words: nsc, nichtspielercharakter, gegner, gegnerin, feind, feindin, auftraggeber, auftraggeberin, schurke, schurkin, bösewicht, widersacher
npc_groups: nsc, nscs, nichtspielerfiguren, meisterpersonen, nichtspielercharaktere, gegner, feinde, auftraggeber, schurken, bösewichte, widersacher, begegnungen
absent_groups: tote, verstorbene
heading_words: und, charaktere, spielercharaktere, gruppe, besatzung, abenteuer, kampagne, sitzung, kapitel, hintergrund, übersicht
unprinted_labels: heimatwelt, herkunft, spezies, größe, gewicht, aussehen, beschreibung, hintergrund, persönlichkeit, schulden
spoilers: geheim, heimlich, insgeheim, eigentlich, wirklich, spion, spionin, verräter, verräterin, maulwurf, mörder, mörderin, spitzel
present_words: aktuell, aktuelle, aktueller, aktuelles, jetzt
careers: >
  kundschafter, kundschafterin, scoutdienst, raumflotte, flotte, raumgarde, heer, armee, handelsflotte, händler, händlerin, freihändler,
  freihändlerin, soldat, soldatin, söldner, söldnerin, raumgardist, raumgardistin, offizier, offizierin, pilotin, navigatorin, ingenieur,
  ingenieurin, mechaniker, mechanikerin, techniker, technikerin, arzt, ärztin, sanitäter, sanitäterin, wissenschaftler, wissenschaftlerin,
  forscher, forscherin, diplomatin, agentin, schmuggler, schmugglerin, kopfgeldjäger, kopfgeldjägerin, leibwächter, leibwächterin,
  bordschütze, bordschützin, piratin, adliger, adlige, dieb, diebin, krieger, kriegerin, priester, priesterin, magier, magierin,
  detektiv, detektivin, journalistin, hackerin
words_of_a_sentence: ist, sind, waren, wird, wurde, er, sie, ihn, ihm, ihr, ihre, seine, seinen, nicht, aber, weil, wenn, schuldet, weiß, kennt
name_particles: zu, vom, zur

values:
  "yes": ja, wahr
  "no": nein, falsch
  none: keine, keiner, keins
  light: leicht
  full: voll, schwer
  always: immer
  never: nie, niemals
  black: schwarz
  white: weiß, weiss
  grey: grau
  red: rot
  yellow: gelb
  green: grün, gruen
  teal: türkis, petrol
  blue: blau
  navy: dunkelblau, marineblau
  purple: lila, violett
  pink: rosa
  brown: braun
articles: ein, eine, einen
after_a_name: mit, und, aus, von
forms_of_address: herr, frau, ritter, baron, baronin, graf, gräfin, herzog, herzogin, kapitän, kapitänin, doktor, bruder, schwester
feminine_words: sie, weiblich, w, frau
patron_words: auftraggeber
years_old: jahr, jahre, jahre alt
terms_served: dienstperiode, dienstperioden, periode, perioden, dienstzeit, dienstzeiten
credits: kredit, kredits, kredite
thousand: tausend, tsd
million: mio, millionen
a_year: /jahr, pro jahr, im jahr, jährlich
counts_as: zählt als, gilt als, wie
points_of_armour: rüstung, schutz, stoppt
weapon_words:
  DEX: -gewehr, -pistole, -karabiner, -flinte, -werfer, -kanone, -granate, -strahler, -armbrust, muskete
  STR: -schwert, -klinge, -dolch, -axt, -speer, -keule, -säbel, -lanze, -peitsche, kampfmesser, wurfmesser, jagdmesser
no_weapons: scheinwerfer, lötpistole, klebepistole, heizstrahler, rasierklinge
