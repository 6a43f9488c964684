# The anywhere setting in German, for any period and for players of any age.
currency: Münzen
labels: {upp: Profil, edu: Wissen, soc: Ansehen}
armour_names: {jack: Polster, mesh: Leichte Rüstung, cloth: Schwere Rüstung}

professions:
  Guide: {name: Wanderführer, feminine: Wanderführerin}
  Healer: {name: Heiler, feminine: Heilerin}
  Guard: {name: Wächter, feminine: Wächterin}
  Inventor: {name: Erfinder, feminine: Erfinderin}
  Cook: {name: Koch, feminine: Köchin}
  Acrobat: {name: Akrobat, feminine: Akrobatin}
  Scholar: {name: Gelehrter, feminine: Gelehrte}
  Trader: {name: Händler, feminine: Händlerin}
  Sailor: {name: Seefahrer, feminine: Seefahrerin}
  Animal keeper: {name: Tierpfleger, feminine: Tierpflegerin}
  Messenger: {name: Bote, feminine: Botin}
  Builder: {name: Baumeister, feminine: Baumeisterin}
  Storyteller: {name: Erzähler, feminine: Erzählerin}
  Musician: {name: Musiker, feminine: Musikerin}
  Detective: {name: Detektiv, feminine: Detektivin}
  Explorer: {name: Entdecker, feminine: Entdeckerin}
  Farmer: {name: Bauer, feminine: Bäuerin}
  Locksmith: {name: Schlosser, feminine: Schlosserin}
  Actor: {name: Schauspieler, feminine: Schauspielerin}
  Teacher: {name: Lehrer, feminine: Lehrerin}
  Miner: {name: Bergarbeiter, feminine: Bergarbeiterin}
  Scout: {name: Späher, feminine: Späherin}
  Wrestler: {name: Ringer, feminine: Ringerin}
  Artist: {name: Maler, feminine: Malerin}
  Peacemaker: {name: Schlichter, feminine: Schlichterin}
  Conjuror: {name: Zauberkünstler, feminine: Zauberkünstlerin}

foes:
  Bully: {name: Raufbold, feminine: Raufboldin}
  Bandit: {name: Räuber, feminine: Räuberin}
  Gatekeeper: {name: Torwächter, feminine: Torwächterin}
  Thief: {name: Dieb, feminine: Diebin}
  Rival explorer: {name: Neidischer Entdecker, feminine: Neidische Entdeckerin}
  Swindler: {name: Schwindler, feminine: Schwindlerin}
  Gang leader: {name: Bandenchef, feminine: Bandenchefin}
  Spy: {name: Spion, feminine: Spionin}
  Poacher: {name: Wilderer, feminine: Wilderin}
  Smuggler: {name: Schmuggler, feminine: Schmugglerin}

patrons:
  Worried parent: {name: Besorgter Vater, feminine: Besorgte Mutter}
  Local leader: {name: Bürgermeister, feminine: Bürgermeisterin}
  Old explorer: {name: Alter Entdecker, feminine: Alte Entdeckerin}
  Rich collector: {name: Reicher Sammler, feminine: Reiche Sammlerin}
  Shopkeeper: {name: Ladenbesitzer, feminine: Ladenbesitzerin}
  Forgetful inventor: {name: Zerstreuter Erfinder, feminine: Zerstreute Erfinderin}
  Showman: {name: Schausteller, feminine: Schaustellerin}
  Hermit: {name: Einsiedler, feminine: Einsiedlerin}
  Record keeper: {name: Archivar, feminine: Archivarin}
  Gardener: {name: Gärtner, feminine: Gärtnerin}

gear:
  map: Landkarte
  walking boots: Wanderstiefel
  bandages: Verbandszeug
  pot of ointment: Töpfchen Salbe
  whistle: Trillerpfeife
  small tools: feines Werkzeug
  half-finished gadget: halb fertige Erfindung
  big pan: große Pfanne
  bag of spices: Gewürzbeutel
  juggling balls: Jonglierbälle
  coil of rope: Seil
  thick book: dickes Buch
  notebook: Notizbuch
  scales: Waage
  bag of odds and ends: Beutel voll Krimskrams
  fishing line: Angelschnur
  bag of treats: Beutel mit Leckerlis
  long lead: lange Leine
  satchel: Umhängetasche
  spare shoes: Ersatzschuhe
  hammer: Hammer
  measuring cord: Messschnur
  chalk: Kreide
  hand puppet: Handpuppe
  bag of props: Sack voll Requisiten
  flute: Flöte
  small drum: kleine Trommel
  ball of string: Knäuel Schnur
  unfinished map: unfertige Karte
  lamp: Lampe
  spade: Spaten
  packet of seeds: Tütchen Samen
  ring of keys: Schlüsselbund
  bent wire: gebogener Draht
  wig: Perücke
  face paint: Schminke
  hand bell: Handglocke
  pick: Spitzhacke
  dark blanket: dunkle Decke
  small mirror: kleiner Spiegel
  prize belt: Siegergürtel
  towel: Handtuch
  paints: Farben
  sketchbook: Skizzenbuch
  white flag: weiße Fahne
  small gifts: kleine Geschenke
  three cups and a ball: drei Becher mit Kugel
  long scarf: langes Tuch
  someone else's hat: geklauter Hut
  mask: Maske
  empty sack: leerer Sack
  soft shoes: leise Schuhe
  copy of your map: Kopie der Karte der Gruppe
  bag of false jewels: Beutel falscher Juwelen
  list of enemies: Liste aller Feinde
  message in code: verschlüsselte Botschaft
  net: Netz
  empty cage: leerer Käfig
  box with a false bottom: Kiste mit doppeltem Boden
  child's drawing: Kinderzeichnung
  badge of office: Amtskette
  half a map: halbe Landkarte
  empty display case: leerer Schaukasten
  list of what is missing: Liste fehlender Waren
  scorched plans: angesengte Pläne
  splendid hat: prächtiger Hut
  bag of odd stones: Beutel seltsamer Steine
  book with a page cut out: Buch mit fehlender Seite
  one very rare seed: sehr seltenes Samenkorn

skills:
  Acrobatics: springen und balancieren
  Animals: Tiere beruhigen und zähmen
  Axe: mit der Axt kämpfen
  Boats: rudern, segeln und steuern
  Bow: Pfeile ins Ziel schießen
  Brawling: mit bloßen Händen kämpfen
  Building: bauen, was hält
  Climbing: fast überall hochkommen
  Club: einen Knüppel schwingen
  Cooking: aus allem ein Essen machen
  Digging: buddeln, Gestein erkennen
  Disguise: wie jemand anders aussehen
  Drawing: Bilder und Karten malen
  Gossip: hören, was man so redet
  Haggling: den Preis herunterhandeln
  Healing: Verletzte und Kranke pflegen
  History: wissen, was früher war
  Insight: spüren, was andere fühlen
  Inventing: ganz Neues austüfteln
  Knife: mit kurzer Klinge kämpfen
  Languages: mit Fremden reden
  Leadership: andere mitreißen
  Lifting: schwere Dinge bewegen
  Locks: Verschlossenes öffnen
  Music: spielen und singen
  Outdoors: Essen und Unterschlupf finden
  Performing: ein Publikum fesseln
  Persuasion: andere umstimmen
  Pistol: mit der Pistole schießen
  Plants: wissen, was wächst und hilft
  Puzzles: knobeln und entschlüsseln
  Repair: Kaputtes heil machen
  Revolver: sechs Schuss abfeuern
  Riding: fest im Sattel sitzen
  Rifle: von Weitem treffen
  Running: schnell und weit rennen
  Searching: finden, was andere übersehen
  Shotgun: mit Schrot schießen
  Sleight of Hand: Kleines verschwinden lassen
  Sling: Steine schleudern
  Spear: Gegner auf Abstand halten
  Staff: mit langem Stock kämpfen
  Stealth: unbemerkt bleiben
  Storytelling: alle zum Zuhören bringen
  Swimming: tauchen und oben bleiben
  Sword: mit langer Klinge kämpfen
  Tracking: einer Fährte folgen
  Watchfulness: Gefahr zuerst bemerken
  Wayfinding: immer den Weg finden
  Wrestling: packen, halten und werfen

questions:
  cares:
    label: Dir wichtig
    ask: Wer ist dir wichtig?
    answers:
      - Dein Zwilling in der Ferne
      - Deine erste Lehrerin
      - Deine mutige kleine Schwester
      - Ein alter Rivale
      - Der Freund, der zu dir hielt
      - Deine Oma, die alles weiß
      - Ein Streuner, der dir zulief
      - Dein Bruder, der Pechvogel
      - Die Fremde, die dir einst half
      - Der Nachbar, der dich großzog
      - Das Küken dieser Gruppe
      - Deine älteste Freundin
      - Dein Opa, der gern flunkert
      - Deine weit gereiste Tante
      - Dein kleiner Cousin
      - Deine störrische alte Ziege
      - Deine Eltern daheim
      - Das schüchterne Nachbarskind
  honours:
    label: Dein Motto
    ask: Wie lautet dein Motto?
    answers:
      - Versprochen ist versprochen
      - Glück muss man haben
      - Es wird gerecht geteilt
      - Ehrlich währt am längsten
      - Alle verdienen eine zweite Chance
      - Fragen kostet nichts
      - Niemand bleibt zurück
      - Wenn schon, denn schon
      - Erst mal freundlich sein
      - Nie ohne Frühstück
      - Daheim ist es am schönsten
      - Lass dich nicht unterkriegen
      - Übung macht den Meister
      - Zusammen geht es besser
      - Wer wagt, gewinnt
      - In der Ruhe liegt die Kraft
      - Geht nicht gibt’s nicht
      - Morgen ist auch noch ein Tag

epithets:
  - {text: "Fröhlicher {}", feminine: "Fröhliche {}"}
  - {text: "Neugieriger {}", feminine: "Neugierige {}"}
  - {text: "Kühner {}", feminine: "Kühne {}"}
  - {text: "Verträumter {}", feminine: "Verträumte {}"}
  - {text: "Furchtloser {}", feminine: "Furchtlose {}"}
  - {text: "Vergesslicher {}", feminine: "Vergessliche {}"}
  - {text: "Sanfter {}", feminine: "Sanfte {}"}
  - {text: "Brummiger {}", feminine: "Brummige {}"}
  - {text: "Ehrlicher {}", feminine: "Ehrliche {}"}
  - {text: "Hungriger {}", feminine: "Hungrige {}"}
  - "{} im Glück"
  - {text: "Geduldiger {}", feminine: "Geduldige {}"}
  - {text: "Stolzer {}", feminine: "Stolze {}"}
  - {text: "Rastloser {}", feminine: "Rastlose {}"}
  - {text: "Schüchterner {}", feminine: "Schüchterne {}"}
  - {text: "Sturer {}", feminine: "Sture {}"}
  - {text: "Redseliger {}", feminine: "Redselige {}"}
  - {text: "Ordentlicher {}", feminine: "Ordentliche {}"}
  - "{} auf Reisen"
  - {text: "Vorsichtiger {}", feminine: "Vorsichtige {}"}

names:
  family: >
    Adlerhorst, Ahornfeld, Amselbach, Apfelgrund, Bärenfels, Biberbach, Birkenau, Birkenfeld, Blaubach, Blumental,
    Breitfurt, Brombach, Buchenhain, Dachsberg, Distelfeld, Dornbusch, Drosselbach, Eibental, Eichgrund, Eichhorst,
    Erlenbach, Eschenau, Eulenberg, Falkenried, Farnholz, Fichtenau, Finkenrode, Fuchsgrund, Ginsterfeld, Goldbach,
    Graufels, Grünwald, Haferkamp, Haselbusch, Hasenheide, Heidebrink, Hellbrunn, Hirschau, Hochmoor, Holderbach,
    Hummelwiese, Immergrün, Kaltenbrunn, Kieselbach, Kirschgarten, Kleefeld, Kranichsee, Langental, Lerchenfeld,
    Lichtenau, Lindenhain, Mohnfeld, Moosbach, Morgentau, Nebelgrund, Nussbaum, Otterbach, Quellental, Rabenstein,
    Rehwinkel, Rosenhag, Rotbuch, Sandfurt, Schilfried, Schlehdorn, Schwalbach, Silberbach, Sommerfeld, Sonnleiten,
    Steinfurt, Sternwiese, Tannengrund, Tiefenbach, Ulmenried, Weidenbach, Weißdorn, Westerholt, Wiesengrund,
    Windeck, Winterberg

keepsakes:
  - glatter schwarzer Stein
  - Glücksfeder
  - Schlüssel ohne Schloss
  - summende Muschel
  - rotes Wollknäuel
  - geschnitztes Pferdchen
  - Topf Honig
  - Kreisel
  - Bild von zu Hause
  - verbogener Löffel
  - einzelner Schuh
  - Beutel bunter Kiesel
  - gepresste Blume
  - Messingglöckchen
  - Haifischzahn
  - Flickendecke
  - Weidenflöte
  - Stück Holzkohle
  - Spiegel mit Sprung
  - zwei Würfel
  - geflochtenes Armband
  - Stoffpuppe
  - Stein mit Loch
  - Säckchen Nüsse
  - sehr langer Schal
  - Schneckenhaus
  - Papierdrachen
  - Vogel aus Ton
  - Münze aus der Ferne
  - Kamm mit drei Zinken
  - Klumpen Wachs
  - Tannenzapfen
  - Beutelchen Salz
  - blaue Glasperle
  - Maske mit langer Nase
  - fest verschlossenes Döschen
  - Opas Hut
  - Nadel und Faden
  - Spielzeugboot
  - Stück Bernstein
  - Tasse ohne Henkel
  - viel zu großer Ring
  - Sternkarte
  - leeres Vogelnest
  - kleiner Holzfisch
  - vierblättriges Kleeblatt

hooks:
  - Du hast eine halbe Landkarte. Frag alle, die du triffst, nach der anderen Hälfte.
  - Du lässt nie jemanden zurück. Zähl durch, sooft die Gruppe aufbricht.
  - Du bist zu etwas Großem bestimmt, ganz sicher. Frag jedes Mal, ob es jetzt so weit ist.
  - Du hast versprochen, ein Geschenk mitzubringen. Finde eins, das sonst niemand hätte besorgen können.
  - Du hast Angst im Dunkeln, gibst es aber nicht zu. Finde Gründe, die Lampe zu tragen.
  - Du sammelst seltsame Wörter. Lern heute ein neues und benutz es sofort.
  - Eine Fremde hat dir einmal geholfen, ohne ihren Namen zu nennen. Hilf heute genauso.
  - Du hast immer einen Plan. Geht er schief, verkünde, dass das dazugehört.
  - Du hast immer Hunger. Finde an jedem neuen Ort etwas zu essen und teile es.
  - Deine Oma hatte für alles ein Sprichwort. Erfinde eins, wann immer eins gebraucht wird.
  - Du kannst keiner geschlossenen Tür widerstehen. Öffne mindestens eine.
  - Du hast einen Wettkampf knapp verloren. Fordere jemanden heraus und mach es besser.
  - Du sagst die Wahrheit, auch wenn sie gerade stört. Warn die anderen lieber gleich.
  - Du schreibst dieses Abenteuer auf. Bitte alle in der Gruppe um ihren besten Spruch.
  - Du glaubst, dass dich jedes Tier mag. Probier es aus.
  - Du hast dir etwas Kostbares geliehen und es verloren. Halte Ausschau nach Ersatz.
  - Du träumst oft von einer grünen Tür. Frag die Leute, ob sie sie gesehen haben.
  - Dein kleiner Cousin bewundert dich grenzenlos. Tu etwas, das du ihm erzählen kannst.
  - Bei dir bekommt alles einen Namen. Tauf das nächste Ding, auf das die Gruppe angewiesen ist.
  - Du magst es nicht, wenn jemand außen vor bleibt. Frag die stillste Person nach ihrer Meinung.
  - Du hast dich einmal drei Tage lang verlaufen. Seitdem markierst du überall den Weg.
  - Du kannst keine Mutprobe ablehnen. Sieh zu, dass die anderen das nicht merken.
  - Du glaubst, dass in allen etwas Gutes steckt. Such es beim größten Fiesling, den du triffst.
  - Du bist das jüngste von neun Kindern, und nie hört dir jemand zu. Heute verschaffst du dir Gehör.
  - Du musst dich noch bei jemandem entschuldigen. Übe an allen, die stillhalten.
  - Du plauderst leider alles aus. Behalte heute eine Sache bis ganz zum Schluss für dich.
  - Du hast eine Glückszahl. Wähl sie jetzt und vertrau ihr, wo immer sie auftaucht.
  - Angeblich warst du schon überall. Hab zu jedem neuen Ort eine Geschichte parat.
  - Du reparierst Dinge, ohne zu fragen. Hinterlass jeden Ort besser, als du ihn vorgefunden hast.
  - Deine Familie hütet ein uraltes Rätsel und hat die Lösung vergessen. Frag alle danach.
  - Wenn du nervös bist, musst du niesen. Sag den anderen Bescheid, sobald es kribbelt.
  - Du willst die Aussicht vom höchsten Punkt der Gegend sehen. Steig hinauf.
  - Zu klein, zu langsam, zu spät, hieß es immer über dich. Widerlege eins davon.
  - Du führst eine Liste aller Leute, die nett zu dir waren. Trag heute einen Namen ein.
  - Du rechnest immer mit dem Schlimmsten. Zähl auf, was schiefgehen kann, und geh trotzdem mit.
  - Du hast noch nie irgendwo den ersten Platz gemacht. Heute ist es so weit.
  - Du hast einen Schlüssel gefunden, aber kein Schloss dazu. Probier ihn überall aus.
  - Du eiferst gern den Mutigsten nach. Such dir ein Vorbild aus und tu, was es tut.
  - Du bist sehr höflich, sogar zu Feinden. Bedank dich bei einem von ihnen.
  - Du singst bei der Arbeit. Bring die anderen zum Mitsingen, wenn es schwer wird.
  - Du bist losgezogen, um eine verschwundene Freundin zu suchen. Beschreib sie allen, die du triffst.
  - Du glaubst, dass man über alles reden kann. Versuch es immer zuerst damit.
  - Daheim bist du für etwas berühmt, das ein Versehen war. Mach es noch einmal, mit Absicht.
  - Du tauschst für dein Leben gern. Fang mit einem Knopf an und schau, was du am Ende hast.
  - Dir fällt jede Kleinigkeit auf. Frag an jedem neuen Ort, was dort nicht hingehört.
  - Du hast versprochen, morgen Abend zu Hause zu sein. Treib die anderen zur Eile an.
  - Du lügst furchtbar schlecht, gibst aber nicht auf. Erzähl etwas, das dir niemand glaubt.
  - Du wünschst dir ein Haustier. Freunde dich mit dem ungeeignetsten Wesen an, das du triffst.
  - Dir fällt stets noch eine Frage ein. Stell sie, wenn alle gerade gehen wollen.
  - Dein Lehrer gab dir einen versiegelten letzten Rat mit. Öffne ihn in höchster Not und lies ihn vor.
  - Du machst anderen Mut. Wenn jemandem etwas misslingt, sag, was daran gut war.
  - Du erträgst keine Ungerechtigkeit. Wenn etwas verteilt wird, sorg für gleiche Teile.
  - Du bist mutiger, wenn man dich braucht. Such dir jemanden aus der Gruppe zum Beschützen aus.
  - Deine Rivalin ist immer vor dir da. Such Anzeichen, dass sie auch hier schon war.
  - Du kannst überall schlafen. Wach gerade rechtzeitig mit einer guten Idee auf.
  - Du zeichnest von jedem Ort eine Karte. Lass jemanden einen weißen Fleck ausfüllen.
  - Du tust, als wäre dir alles egal. Lass einmal durchblicken, dass das nicht stimmt.
  - Du weißt unglaublich viel, und etwa die Hälfte stimmt. Lass alle daran teilhaben.
  - Du bist einmal weggelaufen, als ein Freund dich brauchte. Diesmal bleibst du.
  - Du verkleidest dich gern. Finde einen Grund, die ganze Gruppe zu verkleiden.
  - Du sparst auf etwas Großes. Überleg dir, worauf, und erzähl allen davon.
  - Du wirfst nie etwas weg. Finde eine Verwendung für das nutzloseste Ding, das du hast.
  - Du sollst unterwegs Geduld lernen. Zähl laut bis fünf, bevor du etwas Unüberlegtes tust.
  - Du hältst jemanden aus der Gruppe für eine verkleidete Berühmtheit. Benimm dich entsprechend.
  - Du freundest dich überall mit Wachen und Küchenhilfen an. Merk dir alle Namen.
  - Du prahlst damit, dass dich nichts überrascht. Wenn doch, überspiel es möglichst schlecht.
  - Du sollst eine Botschaft überbringen und hast vergessen, wem. Frag herum.
  - Du nimmst immer den anderen Weg. Überrede die Gruppe einmal dazu.
  - Du würdest gern bestimmen, traust dich aber nicht. Gib heute einen Befehl.
  - Du verschenkst gern deine Sachen. Hab am Abend weniger Gepäck und mehr Freunde.
  - Wenn du Angst hast, musst du lachen. Erklär das, bevor es Ärger gibt.
  - Du glaubst an eine alte Sage, über die alle lächeln. Finde einen winzigen Beweis.

beasts:
  Rat: {name: Ratte, kind: Frecher Plagegeist, notes: "Sie klaut Futter und alles, was glänzt, und kennt jeden Weg hinein und hinaus."}
  Crow: {name: Krähe, kind: Schlaue Diebin, notes: "Eine lenkt dich ab, die andere öffnet deine Tasche. Wer nett zu ihnen ist, den vergessen sie nicht."}
  Hornet swarm: {name: Hornissenschwarm, kind: Wütende Wolke, attack: wenn man sein Nest berührt, notes: "Zur Warnung brummt er lauter. Rauch oder tiefes Wasser hält ihn fern."}
  Snake: {name: Schlange, kind: Verborgene Gefahr, attack: wenn man sie in die Enge treibt, notes: "Sie schläft an warmen Orten und zischt erst einmal. Steh still, dann gleitet sie davon."}
  Goat: {name: Ziege, kind: Sture Wegsperre, notes: "Sie steht auf dem einzigen Pfad und frisst Landkarten. Wer Futter hat, dem läuft sie nach."}
  Guard dog: {name: Wachhund, kind: Treuer Aufpasser, notes: "Er warnt bellend und bleibt im Revier. Er gehorcht allen, die seinen Namen kennen."}
  Wolf: {name: Wolf, kind: Geduldiger Jäger, notes: "Das Rudel kreist und wartet auf Nachzügler. Von hellem Licht hält es sich fern."}
  Wild boar: {name: Wildschwein, kind: Reizbarer Wühler, notes: "Es stürmt stur geradeaus und kann nicht klettern."}
  Big cat: {name: Raubkatze, kind: Lautlose Jägerin, attack: wenn sie unbemerkt bleibt, notes: "Sie springt von oben herab. Vor einer Gruppe, die zusammensteht, weicht sie zurück."}
  Bear: {name: Bär, kind: Hungriger Riese, notes: "Dein Proviant ist ihm lieber als du. Beim ersten Angriff tut er nur so."}
  Giant lizard: {name: Riesenechse, kind: Träge Lauerjägerin, notes: "Sie sieht aus wie ein Felsen, bis sie blinzelt. Kälte macht sie schläfrig."}
  Runaway bull: {name: Entlaufener Stier, kind: Verängstigter Koloss, notes: "Er geht auf alles los, was sich bewegt. In seinem Huf steckt ein Dorn."}

foes_want:
  - Endlich den versprochenen Lohn, egal von wem.
  - Nachgeben, ohne dass es jemand merkt.
  - Die Gruppe bis Sonnenuntergang aufhalten, notfalls mit Geplauder.
  - Einen Freund freibekommen, den die eigene Bande festhält.
  - Ein einziges Mal ernst genommen werden.
  - Vor allen anderen am Ziel sein.
  - Einen Fehler vertuschen, bevor die Chefin ihn bemerkt.
  - Einen Weg nach Hause finden.
  - Zurückholen, was der Familie weggenommen wurde.
  - In die Gruppe eingeladen werden.
  - Alle von einem Ort fernhalten, der wirklich gefährlich ist.
  - Genug zu essen für die Leute daheim.
  - Endlich eine Entschuldigung hören.
  - Herausfinden, was die Gruppe weiß.
  - Berühmt werden, egal wofür.
  - Ein Versprechen halten, das ein Fehler war.
  - Eine dumme Wette gewinnen.
  - Einfach in Ruhe ausschlafen.

patrons_want:
  - Eine versiegelte Kiste bis zum Morgen zustellen lassen, ungeöffnet.
  - Jemanden finden, der nicht gefunden werden will.
  - Etwas zurückbringen lassen, bevor es vermisst wird.
  - Begleitung auf einer unheimlichen Reise.
  - Wissen, was nachts diesen Lärm macht.
  - Ein entlaufenes Haustier wiederhaben. Es ist größer als beschrieben.
  - Arznei von weit her holen lassen.
  - Wissen, warum kein Wasser mehr fließt.
  - Zwei alte Freunde dazu bringen, wieder miteinander zu reden.
  - Beweisen, dass eine ehrliche Haut nichts gestohlen hat.
  - Sich bei einem Wettkampf vertreten lassen.
  - Wissen, wohin eine alte Karte führt.
  - Ein Fest retten, das jemand verderben will.
  - Leute warnen lassen, die nichts davon hören wollen.
  - Herausfinden, wer dauernd Geschenke vor die Tür legt.
  - Etwas sehr Schweres sehr weit nach oben schaffen lassen.
  - Ein verlorenes Familienrezept wiederfinden.
  - Eine Nacht lang etwas bewachen lassen, das bald schlüpft.
