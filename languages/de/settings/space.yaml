# The space setting in German.
armour_names: {jack: Leder, mesh: Geflecht, cloth: Gewebe, reflec: Reflec, ablat: Ablat, combat: Kampfrüstung}
describing_words:
  int: {0: impulsiv, 4: praktisch, 6: vernünftig, 8: aufgeweckt, 10: scharfsinnig, 12: brillant, 14: visionär}
  edu: {0: ungeschult, 4: angelernt, 6: geschult, 8: ausgebildet, 10: belesen, 12: gelehrt, 14: Koryphäe}
  soc: {0: heimatlos, 4: Hafenkind, 6: bürgerlich, 8: geachtet, 10: prominent, 11: adlig, 13: Hochadel}
titles: {11: [Sir, Dame], 12: [Baron, Baronin], 13: [Markgraf, Markgräfin], 14: [Graf, Gräfin], 15: [Herzog, Herzogin]}

professions:
  Marine: {name: Raumgardist, feminine: Raumgardistin}
  Army trooper: {name: Soldat, feminine: Soldatin}
  Naval officer: {name: Flottenoffizier, feminine: Flottenoffizierin}
  Scout: {name: Kundschafter, feminine: Kundschafterin, also: [Scout]}
  Free trader: {name: Freihändler, feminine: Freihändlerin}
  Shuttle pilot: {name: Fährenpilot, feminine: Fährenpilotin}
  Ship's engineer: {name: Bordingenieur, feminine: Bordingenieurin}
  Ship's doctor: {name: Schiffsarzt, feminine: Schiffsärztin}
  Navigator: {name: Navigator, feminine: Navigatorin}
  Turret gunner: {name: Bordschütze, feminine: Bordschützin}
  Liner steward: {name: Steward, feminine: Stewardess}
  Belt miner: {name: Erzschürfer, feminine: Erzschürferin}
  Smuggler: {name: Schmuggler, feminine: Schmugglerin}
  Bounty hunter: {name: Kopfgeldjäger, feminine: Kopfgeldjägerin}
  Field scientist: {name: Feldforscher, feminine: Feldforscherin}
  Envoy: {name: Diplomat, feminine: Diplomatin}
  Card sharp: {name: Falschspieler, feminine: Falschspielerin}
  Salvage diver: {name: Wracktaucher, feminine: Wracktaucherin}
  Colony rancher: {name: Viehzüchter, feminine: Viehzüchterin}
  Port inspector: {name: Hafeninspektor, feminine: Hafeninspektorin}
  Cargo handler: {name: Dockarbeiter, feminine: Dockarbeiterin}
  Bodyguard: {name: Leibwächter, feminine: Leibwächterin}
  Rescue worker: {name: Raumnotretter, feminine: Raumnotretterin}
  Reformed pirate: {name: Ex-Pirat, feminine: Ex-Piratin}
  Rocket racer: {name: Rennpilot, feminine: Rennpilotin}
  Terraformer: {name: Terraformer, feminine: Terraformerin}
  Mail courier: {name: Postkurier, feminine: Postkurierin}
  Wildlife ranger: {name: Wildhüter, feminine: Wildhüterin}
  Robot mechanic: {name: Robotiker, feminine: Robotikerin}
  Codebreaker: {name: Codeknacker, feminine: Codeknackerin}
  Archaeologist: {name: Archäologe, feminine: Archäologin}
  Alien interpreter: {name: Xenodolmetscher, feminine: Xenodolmetscherin}
  Frontier lawyer: {name: Kolonieanwalt, feminine: Kolonieanwältin}
  Wandering noble: {name: Aristokrat, feminine: Aristokratin}
  Touring singer: {name: Sänger, feminine: Sängerin}
  News reporter: {name: Reporter, feminine: Reporterin}

foes:
  Dock thug: {name: Hafenschläger, feminine: Hafenschlägerin}
  Company guard: {name: Werkschützer, feminine: Werkschützerin}
  Boarding raider: {name: Raumpirat, feminine: Raumpiratin}
  Hired sniper: {name: Scharfschütze, feminine: Scharfschützin}
  Shock trooper: {name: Sturmsoldat, feminine: Sturmsoldatin}
  Debt collector: {name: Geldeintreiber, feminine: Geldeintreiberin}
  Syndicate boss: {name: Syndikatschef, feminine: Syndikatschefin}
  Claim jumper: {name: Raubschürfer, feminine: Raubschürferin}
  Saboteur: {name: Saboteur, feminine: Saboteurin}
  Undercover agent: {name: Verdeckter Ermittler, feminine: Verdeckte Ermittlerin}
  Mutineer: {name: Meuterer, feminine: Meuterin}
  Hijacker: {name: Schiffsentführer, feminine: Schiffsentführerin}

patrons:
  Shipping agent: {name: Spediteur, feminine: Spediteurin}
  Colony governor: {name: Gouverneur, feminine: Gouverneurin}
  Insurance assessor: {name: Schadensgutachter, feminine: Schadensgutachterin}
  Museum curator: {name: Museumskurator, feminine: Museumskuratorin}
  Union organiser: {name: Gewerkschafter, feminine: Gewerkschafterin}
  Exiled minister: {name: Minister im Exil, feminine: Ministerin im Exil}
  Starport bar owner: {name: Raumhafenwirt, feminine: Raumhafenwirtin}
  Mining magnate: {name: Bergbaumagnat, feminine: Bergbaumagnatin}
  Nervous inventor: {name: Nervöser Erfinder, feminine: Nervöse Erfinderin}
  Relief coordinator: {name: Katastrophenhelfer, feminine: Katastrophenhelferin}
  Traffic controller: {name: Fluglotse, feminine: Fluglotsin}
  Scrapyard dealer: {name: Schrotthändler, feminine: Schrotthändlerin}

gear:
  field radio: Feldfunkgerät
  binoculars: Fernglas
  folding spade: Klappspaten
  dress uniform: Galauniform
  pocket computer: Taschencomputer
  survey charts: Geländekarten
  air tester: Luftprüfer
  filter mask: Filtermaske
  case of samples: Musterkoffer
  blank cargo forms: leere Frachtbriefe
  flight jacket: Fliegerjacke
  headset: Headset
  tool roll: Werkzeugtasche
  hull patches: Rumpfflicken
  hand lamp: Handlampe
  medical kit: Arzttasche
  sedatives: Beruhigungsmittel
  star atlas: Sternatlas
  range finder: Distanzmessgerät
  ear defenders: Gehörschutz
  white jacket: weißes Jackett
  master key: Generalschlüssel
  good brandy: guter Weinbrand
  cutting torch: Schneidbrenner
  map of the asteroid belt: Asteroidenkarte
  false-bottomed case: Koffer mit doppeltem Boden
  three passports: drei Pässe
  handcuffs: Handschellen
  sample jars: Probengläser
  pocket microscope: Taschenmikroskop
  letter of introduction: Empfehlungsschreiben
  phrase book: Sprachführer
  marked deck: gezinkte Karten
  one fine suit: feiner Anzug
  pry bar: Brecheisen
  long safety line: lange Sicherungsleine
  dust coat: Staubmantel
  coil of rope: Seil
  water bottle: Feldflasche
  badge: Dienstmarke
  rubber stamp: Stempel
  pocket X-ray: Handröntgengerät
  cargo straps: Spanngurte
  work gloves: Arbeitshandschuhe
  earpiece: Ohrhörer
  bolt cutters: Bolzenschneider
  spare air bottle: Reserveluftflasche
  fire blanket: Löschdecke
  magnetic boots: Magnetstiefel
  framed pardon: gerahmte Begnadigung
  scorched helmet: versengter Helm
  stopwatch: Stoppuhr
  seed case: Saatgutkoffer
  soil tester: Bodensonde
  rain gauge: Regenmesser
  locked mailbag: verplombter Postsack
  queue-jumping pass: Vorrangausweis
  folding net: Faltnetz
  bag of bait: Köderbeutel
  pocket drone: Taschendrohne
  soldering iron: Lötkolben
  spare robot hand: Ersatzhand für Roboter
  folding aerial: Klappantenne
  trowel: Kelle
  metal detector: Metalldetektor
  dig permit: Grabungserlaubnis
  voice recorder: Diktiergerät
  picture cards: Bildkarten
  box of small gifts: kleine Gastgeschenke
  thick law book: dickes Gesetzbuch
  blank contracts: Blankoverträge
  signet ring: Siegelring
  chequebook: Scheckheft
  pocket amplifier: Taschenverstärker
  glittering coat: Glitzermantel
  press pass: Presseausweis
  hovering camera: Schwebekamera
  stolen pass: geklauter Ausweis
  bag of spare bolts: Beutel Schrauben
  door pass: Codekarte
  spotting scope: Spektiv
  helmet radio: Helmfunk
  list of debtors: Schuldnerliste
  roll of banknotes: Bündel Geldscheine
  forged deed: gefälschte Urkunde
  marker beacons: Peilsender
  borrowed overalls: geliehener Blaumann
  wire cutters: Drahtschere
  false papers: falsche Papiere
  listening bug: Abhörwanze
  captain's keys: Schlüssel des Kapitäns
  one-way ticket: Ticket ohne Rückflug
  signal jammer: Störsender
  sheaf of cargo lists: Stapel Frachtlisten
  two telephones: zwei Telefone
  seal of office: Amtssiegel
  muddy boots: schlammige Stiefel
  claim forms: Schadensformulare
  pocket camera: Taschenkamera
  padded case: gepolsterter Koffer
  cotton gloves: Stoffhandschuhe
  loudhailer: Megafon
  strike fund tin: Streikkasse
  faded sash: verblichene Schärpe
  draft memoirs: unfertige Memoiren
  book of unpaid tabs: Stapel unbezahlter Deckel
  ore sample: Erzprobe
  platinum credit chip: Platin-Kreditchip
  humming prototype: summender Prototyp
  burnt notes: angekokelte Notizen
  vaccine cooler: Kühlbox mit Impfstoff
  ration cards: Essensmarken
  unedited flight log: ungeschöntes Flugprotokoll
  ring of ship keys: Bund Schiffsschlüssel
  welding goggles: Schweißerbrille

skills:
  Admin: Ämtern Beine machen
  Air/Raft: offene Schwebeautos fliegen
  Animals: fremde Tiere bändigen
  ATV: durch jedes Gelände fahren
  Automatic Pistol: schnell und oft schießen
  Automatic Rifle: Feuerstöße abgeben
  Bayonet: mit dem Gewehr zustechen
  Blade: ein langes Messer führen
  Body Pistol: verdeckt tragen, schießen
  Brawling: mit Faust und Keule kämpfen
  Bribery: wissen, wer käuflich ist
  Broadsword: beidhändig zuschlagen
  Broker: gute Geschäfte machen
  Carbine: ein kurzes Gewehr führen
  Cargo: Lasten heben und verstauen
  Carousing: am Tresen Freunde finden
  Computer: programmieren und hacken
  Cudgel: mit langem Stock kämpfen
  Cutlass: mit dem Säbel kämpfen
  Dagger: ein kurzes Messer führen
  Demolitions: Bomben legen, entschärfen
  Ecology: Ödland zum Blühen bringen
  Electronics: Schaltkreise austricksen
  Engineering: Triebwerke am Laufen halten
  Foil: mit leichter Klinge fechten
  Forgery: falsche Papiere machen
  Forward Observer: Beschuss ins Ziel lenken
  Gambling: gewinnen, Tricks erkennen
  Grav Vehicle: mit Antigrav fliegen
  Gunnery: Schiffsgeschütze abfeuern
  Halberd: eine Stangenaxt schwingen
  Helicopter: Hubschrauber fliegen
  History: Ruinen und Funde deuten
  Hovercraft: über Sumpf und See gleiten
  Interrogation: Leute zum Reden bringen
  Jack-of-all-Trades: sich an alles wagen
  Jet Aircraft: schnelle Flugzeuge fliegen
  Languages: mit fast allen Wesen reden
  Large Watercraft: ein Schiff auf See führen
  Laser Carbine: leichte Laser abfeuern
  Laser Rifle: schwere Laser abfeuern
  Law: Gesetzeslücken finden
  Leader: andere mitreißen
  Liaison: zwischen Völkern vermitteln
  Mechanical: Maschinen reparieren
  Medical: Verletzte und Kranke heilen
  Navigation: den Kurs durchs All finden
  Performance: ein Publikum fesseln
  Pike: mit langem Spieß kämpfen
  Pilot: ein Raumschiff steuern
  Propeller Aircraft: kleine Flugzeuge fliegen
  Prospecting: Bodenschätze aufspüren
  Recon: unbemerkt beobachten
  Rescue: Leute lebend herausholen
  Revolver: sechs Schuss abfeuern
  Rifle: auf große Distanz treffen
  Robotics: Roboter bauen und lenken
  Science: Unbekanntes ergründen
  Ship's Boat: Fähren und Beiboote fliegen
  Shotgun: mit Schrot schießen
  Signals: Funk orten, stören, knacken
  Small Watercraft: ein Boot steuern
  Spear: Gegner auf Abstand halten
  Steward: kochen, bedienen, beruhigen
  Streetwise: Verbotenes auftreiben
  Submachine Gun: es Kugeln hageln lassen
  Submersible: unter Wasser steuern
  Survival: in der Wildnis durchkommen
  Sword: mit langer Klinge kämpfen
  Tactics: Kämpfe planen und gewinnen
  Tracked Vehicle: Panzer und Raupen fahren
  Vacc Suit: im Vakuum arbeiten
  Wheeled Vehicle: Autos und Laster fahren

owns:
  High Passage: ein Raumflug erster Klasse
  Middle Passage: ein gewöhnlicher Raumflug
  Low Passage: ein riskanter Flug im Kälteschlaf
  TAS membership: ein Platz im Club der Reisenden
  Scout Ship: ein kleines Raumschiff für dich
  Free Trader: ein kleiner Raumfrachter

questions:
  honours:
    answers:
      - Jeder Notruf
      - Der alte Imperator
      - Freie Häfen, freier Handel
      - Die Ahnen im Marmeladenglas
      - Ein unterschriebener Vertrag
      - Die Freiheit der Asteroiden
      - Die Patronin der sanften Landung
      - Die Neugier
      - Dass niemand zurückbleibt
      - Die Hafengewerkschaft
      - Das Glück (es will Trinkgeld)
      - Die Rechte der Maschinen
      - Dein erstes Schiff
      - Die Checkliste
      - Die alte Erde
      - Die Stille zwischen den Sternen
      - Luft für alle
      - Der erste Kaffee der Wache

epithets:
  - {text: "Verstoßener {}", feminine: "Verstoßene {}"}
  - "{} mit Heimweh"
  - {text: "Einst berühmter {}", feminine: "Einst berühmte {}"}
  - {text: "Glückloser {}", feminine: "Glücklose {}"}
  - "{} mit Sonnenbrand"
  - {text: "Berüchtigter {}", feminine: "Berüchtigte {}"}
  - {text: "Abergläubischer {}", feminine: "Abergläubische {}"}
  - {text: "Schlafloser {}", feminine: "Schlaflose {}"}
  - {text: "Verliebter {}", feminine: "Verliebte {}"}
  - {text: "Narbiger {}", feminine: "Narbige {}"}
  - {text: "Wortkarger {}", feminine: "Wortkarge {}"}
  - {text: "Redseliger {}", feminine: "Redselige {}"}
  - {text: "Fröhlicher {}", feminine: "Fröhliche {}"}
  - {text: "Müder {}", feminine: "Müde {}"}
  - {text: "Verschuldeter {}", feminine: "Verschuldete {}"}
  - {text: "Rastloser {}", feminine: "Rastlose {}"}
  - {text: "Eigensinniger {}", feminine: "Eigensinnige {}"}
  - {text: "Abgebrühter {}", feminine: "Abgebrühte {}"}
  - {text: "Hochdekorierter {}", feminine: "Hochdekorierte {}", when: {profession: [Marine, trooper, Naval, Scout, gunner, Rescue]}}
  - {text: "{} im Ruhestand", when: {profession: [Marine, trooper, Naval, Scout, inspector, racer, Bounty]}}
  - {text: "Gesuchter {}", feminine: "Gesuchte {}", when: {profession: [Smuggler, Card sharp, Codebreaker, trader]}}
  - {text: "{} ohne Diplom", when: {profession: [mechanic, Codebreaker, singer, interpreter, racer]}}
  - {text: "Entlaufener {}", feminine: "Entlaufene {}", when: {profession: [Marine, trooper, gunner, steward, miner]}}
  - {text: "Gestrandeter {}", feminine: "Gestrandete {}", when: {profession: [Scout, trader, pilot, Navigator, engineer, steward, Envoy]}}
  - {text: "{} der Randwelten", when: {profession: [Scout, Bounty, courier, reporter, mechanic]}}

keepsakes:
  - Glas Heimaterde
  - Mundharmonika
  - halbe Sternkarte
  - echte Kaffeebohnen
  - Kinderzeichnung
  - Münze einer fremden Spezies
  - Roman aus Papier
  - Farn im Topf
  - Magnetschach
  - fremder Orden
  - Flachmann
  - Rolle Klebeband
  - Pfandschein
  - Messingkompass
  - Aufziehkäfer
  - Dose mit blauem Sand
  - magnetischer Babyschuh
  - Schlüssel zu einem Wrack
  - Meteorit an einer Schnur
  - Uhr mit Heimatzeit
  - gepresste Leuchtblume
  - Glasauge eines Roboters
  - Fläschchen Kometenwasser
  - Jo-Jo für Schwerelosigkeit
  - angeschlagene Kapitänstasse
  - Tonaufnahme von Regen
  - Würfel aus Rumpfblech
  - armlange Feder
  - Schneekugel mit rotem Schnee
  - Omas Andocklizenz
  - Halsband der Schiffskatze
  - zerrissenes Crewfoto
  - immer warmer Stein
  - Glas Sauerteig
  - Handschuh mit sechs Fingern
  - Löffel aus echtem Holz
  - Ampulle Heimatluft
  - Pachtvertrag für einen Krater
  - Goldzahn eines Admirals
  - Socke voll Mondstaub
  - ungeöffneter Glückskeks
  - Seife mit Tannenduft
  - Spieluhr mit drei Tönen
  - Brille für zwei Sonnen
  - Brief in unbekannter Schrift
  - Mutters Chilisoße
  - dreieckige Briefmarke
  - Fossil mit Schraube darin
  - Filztier mit neun Beinen
  - letzte Seite eines Logbuchs
  - Schlappen aus dem Orbitalhotel
  - kandierter Wüstenkäfer
  - Murmel mit einem Sturm darin
  - Gartenzwerg mit Magnetfüßen

hooks:
  - Dein altes Schiff wurde verschrottet. Letzte Woche lag es im Hafen. Finde heraus, wer es fliegt.
  - Du schuldest einem Gangsterboss einen Gefallen. Tu ihm einen harmlosen, bevor ihm selbst einer einfällt.
  - Die Expedition deiner Schwester ist seit einem Jahr überfällig. Frag überall nach ihr.
  - Laut den Akten bist du tot. Finde heraus, wer dein Gehalt kassiert.
  - Du hast noch nie Schnee gesehen. Lass ihn dir von allen beschreiben und glaub nur die Hälfte.
  - Eine Fremde gab dir einst ihre letzte Stunde Luft. Sei heute ebenso großzügig, ohne deinen Namen zu nennen.
  - Du suchst das perfekte Schiff. Frag bei jedem nach dem Preis und finde dann etwas zu bemängeln.
  - Man hat dich elf Jahre zu spät aufgetaut. Frag, was du verpasst hast, und benutz Modewörter von damals.
  - Du hast geschworen, nie wieder jemanden zurückzulassen. Zähl an jeder Luke laut durch.
  - Ein Filmstar sieht genauso aus wie du. Probier aus, wie viele Türen dir das öffnet.
  - Du kennst den Weg zu einem Wrack voller Platin. Stell die anderen auf die Probe und biete dann jemandem die Hälfte.
  - Deine Kolonie braucht ein neues Wasserwerk. Bitte alle wichtigen Leute um Geld, Teile oder ein Versprechen.
  - Eine Stimme auf einem toten Kanal kannte deinen Namen. Probier jedes Funkgerät aus. Diesmal antwortest du.
  - Eine Freundin, die dir viel verdankt, regiert heute einen Planeten. Erwähne sie, bis es dir etwas bringt.
  - Du schreibst einen Reiseführer. Gib jedem Ort bis zu fünf Sterne, auch der Arrestzelle.
  - Ein Roboter, den du befreit hast, schickt dir Warnungen. Die von heute lautet „Nicht die zweite Tür“. Welche meint er?
  - Du folgst jedem Hilferuf, auch wenn er nach Falle riecht. Überrede die anderen mitzukommen.
  - Du hast beim Kartenspiel einen Mond gewonnen. Zeig die Urkunde allen, die wissen könnten, wo er liegt.
  - Deine Mutter glaubt, du leitest ein Grandhotel. Mach heute ein Foto, damit das so bleibt.
  - Du hast gesehen, was in Port Kummer wirklich geschah. Befragt hat man dich nie. Finde jemanden, der zuhört.
  - Du hast ein Ei durch den Zoll geschmuggelt. Jetzt tickt es. Halt es warm und hol fachkundigen Rat.
  - Du sollst der Asche einer Pilotin einen letzten wilden Flug gönnen. Warte auf einen, der wild genug ist.
  - Du hast panische Angst vor Aufzügen. Lass dich mit einer Geschichte ablenken, sobald die Türen zugehen.
  - Auf deinen Rücken ist eine Karte tätowiert. Warum nur? Such dir eine Vertrauensperson, die sie dir erklärt.
  - Die Habe deiner Familie wurde zu Unrecht beschlagnahmt. Such auf jeder Frachtliste nach Kiste 88.
  - In drei Raumhäfen hast du Hausverbot, alles Irrtümer. Lass dir hier gutes Betragen bescheinigen.
  - Du spielst Fernschach mit einer Piratenkönigin und wagst nicht zu gewinnen. Frag nach glaubhaft schlechten Zügen.
  - Achte darauf, wer aus der Crew zuerst viel riskiert. Halte diese Person von da an unauffällig am Leben.
  - Du willst eine Entdeckung nach dir benennen. Ein Moos würde reichen. Zur Not auch ein Geruch.
  - Du hast für denselben Monat zwei Verträge unterschrieben. Schick der anderen Firma immer bessere Ausreden.
  - Ein Kind fragt dich in einem Brief, was Mut ist. Sammle Antworten bei den anderen.
  - Du hast geschworen, ein Jahr nicht zu lügen. Rette die Crew mit der reinen Wahrheit vor einer heiklen Frage.
  - Dein neues Herz ist gemietet, und die Firma will es in neun Tagen zurück. Finde jemanden, der sie umstimmt.
  - Du hast eine Fälschung verkauft, die sich als echt erwies. Lass alles schätzen, bevor du es hergibst.
  - Nur du sprichst noch die Sprache deiner Welt. Bring den anderen drei Wörter bei und nutze sie im Ernstfall.
  - Bedank dich bei jeder Tür und jedem Automaten. Wenn es eng wird, bitte einen davon um einen Gefallen.
  - In jedem Hafen zahlt jemand deine Rechnung. Bestell etwas Sündteures und achte darauf, wer zusammenzuckt.
  - Sechs Leute hielten dir einst eine Luke auf und verloren dabei ihr Schiff. Heute gehst du zuletzt hinaus.
  - Du sammelst von jeder Welt einen Kiesel. Hol dir hier einen, und zwar von der unzugänglichsten Stelle.
  - Laut einer Wahrsagerin stirbst du mit neunzig im Bett. Melde dich für alles freiwillig und meide Betten.
  - Deine große Liebe ist weg, samt Möbeln und Katze. Du willst die Katze zurück. Zeig überall ihr Foto.
  - Du bist an Bord aufgewachsen und nimmst Wetter persönlich. Finde heraus, wer zuständig ist, und beschwer dich.
  - Dir gehört genau eine Aktie des größten Konzerns im All. Erinnere sein Personal daran, für wen es arbeitet.
  - Du hast einmal die falsche Kiste geöffnet, und man sucht dich noch. Verändere vor dem Abflug dein Aussehen.
  - Ein Alien hat dich adoptiert. Der Brauch will, dass du bis heute Abend auch jemanden adoptierst. Hör dich um.
  - Du hast gewettet, dich vom Löffel zur Raumstation hochzutauschen. Tausch heute dreimal.
  - Du trägst die letzten Samen einer toten Welt bei dir. Finde für einen davon einen Platz und jemanden zum Gießen.
  - Deine Lehrerin schickte dir sechs Ziffern und verschwand. Probier sie an jedem Tastenfeld aus.
  - Du arbeitest die Liste eines toten Freundes ab. Der letzte Punkt lautet „Einen Zöllner zum Lachen bringen“.
  - Man feiert dich für eine Rettung, die gar nicht deine war. Sorg heute für eine echte.
  - Nach vierzig Tagen im Rettungsboot gehst du kein Risiko mehr ein. Such in jedem Raum den zweiten Ausgang.
  - Dein Bruder ist unter die Piraten gegangen. Finde eine zwielichtige Gestalt, die ihm eine Nachricht bringt.
  - Knöpfe, auf denen „Nicht drücken“ steht, ziehen dich magisch an. Bestimm jemanden, der dich zurückhält.
  - Jede Crew braucht einen Namen. Mach Vorschläge, bis einer hängen bleibt, und stell euch dann so vor.
  - Deine Versicherung zahlt nur bei Unfällen im All. Was dir auch zustößt, lass dir bezeugen, dass es im All war.
  - Nach dem Kalender deiner Welt wirst du heute ein Jahr alt. Organisier eine Feier, egal was sonst los ist.
  - Dein Gepäck war schon auf neunzehn Welten, nur nie bei dir. Frag an jedem Schalter. Weit kann es nicht sein.
  - Dein Übersetzerimplantat klemmt auf „sehr förmlich“. Sei ausgesucht höflich, vor allem unter Beschuss.
  - Omas Suppe braucht ein Gewürz, das es nirgends mehr gibt. Verschaff dir Zutritt zu jeder Küche.
  - Laut einem Scan stammst du aus dem Klontank, als Nummer vier. Such in jeder Menge nach deinem Gesicht.
  - Du besitzt eine Begnadigung, auf der noch kein Name steht. Entscheide bis heute Abend, wer sie verdient.
  - Diktier nach jeder Katastrophe einen Logbucheintrag. Tu so, als liefe alles nach Plan.
  - Auf einem Zettel steht in deiner Schrift „Trau der Person in Grün“. Du weißt nichts davon. Finde die Person.
  - Jede zweite deiner Freundschaften begann mit einer Schießerei. Biete dem fähigsten Gegner einen Job an.
  - Deine Heimatwelt gilt amtlich als unbewohnt. Finde eine Behörde, die das ändern darf.
  - Nach Monaten ohne Schwerkraft lässt du ständig Dinge in der Luft los. Zieh einmal Nutzen daraus.
  - Das Finanzamt will Belege. Lass dir alles quittieren, auch Schmiergeld.
  - Seit du an einem stummen Mond vorbeikamst, hast du einen halben Ohrwurm. Summ ihn, bis jemand den Rest kennt.
  - Du hast eine Fehde geerbt, aber nicht den Grund. Such jemanden aus der anderen Familie und frag nach.
  - Frag bei jedem Plan „Und wie kommen wir zurück?“ Rühr dich nicht vom Fleck, bis du eine Antwort hast.
  - Du testest ein Überlebensgerät mit vierzig Funktionen. Finde eine, die funktioniert.
  - Dreimal hast du von einer gelben Luke geträumt, hinter der es klopft. Wenn du sie siehst, mach auf.
  - In deinem Ärmel wohnt etwas mit sechs Beinen. Finde heraus, was es frisst, bevor es an die Kabel geht.
  - Du hast eine großartige Kündigungsrede einstudiert. Lass dich von einem Ekel anheuern, um sie zu halten.
  - Dein neuer Arm gehörte einem Tresorknacker und zuckt bei jedem Schloss. Lass ihm einmal seinen Willen.
  - Durch einen Tippfehler gehören dir zweihundert Tonnen Quietscheenten. Finde Kundschaft oder eine Verwendung.
  - In deiner Uhr wohnt der Computer eines alten Kriegsschiffs. Er sucht friedliche Arbeit. Hilf ihm dabei.
  - Biete vor jedem Kampf Tee an. Du hast eine Kanne, vier Tassen und eine erstaunlich gute Quote.
  - Dein Nachruf erschien zu früh und war zwei Zeilen lang. Verdien dir heute eine dritte.
  - Mit Klebeband lässt sich alles reparieren. Du hast noch einen Meter. Setz ihn klug ein.
  - Deine innere Uhr stammt von einer Welt mit Fünfstundentag. Schlag immer wieder Frühstück vor.
  - Auf deinen Kopf sind lächerliche vierzig Credits ausgesetzt. Lass das streichen oder anständig erhöhen.
  - Ein Kind gab dir drei Knöpfe, damit du seinen Roboter findest. Auftrag ist Auftrag. Befrag jede Maschine.
  - Die letzte Nachricht eines verschollenen Freundes hast du nie abgehört. Bitte jemanden, dabei neben dir zu sitzen.
  - {text: "Deine Seite will den Krieg vergessen, in dem du gekämpft hast. Iss mit jemandem von der Gegenseite.", when: {profession: [Marine, Army, Navy, Naval, gunner]}}
  - {text: "Das ist dein letzter Auftrag vor dem Ruhestand. Wie die drei davor. Lerne hier jemanden für deine Nachfolge an.", when: {age: 42-99}}
  - {text: "Maschinen reden mit dir, auf ihre Art. Leg jeder die Hand auf und frag, wie es ihr geht.", when: {skill: [Engineering, Mechanical]}}
  - {text: "Zur Einbürgerung fehlt dir nur eine Unterschrift. Beeindrucke eine Person von Rang, damit sie für dich bürgt.", when: {soc: 0-5}}
  - {text: "Du stammst von einer Welt mit hoher Schwerkraft und machst alles kaputt. Lass dir etwas Zerbrechliches anvertrauen.", when: {str: 10+}}

beasts:
  Cable nibbler: {name: Kabelnager, kind: Bordschädling, attack: wenn man ihn in die Enge treibt, notes: "Knabbert an Stromkabeln, weil es so schön kribbelt. Wo er nistet, flackert das Licht. Einer vollen Batterie folgt er überallhin."}
  Pocket thief: {name: Taschenräuber, kind: Gleitender Allesfresser, notes: "Schnappt sich Schlüssel und alles, was glänzt. Für Glänzenderes lässt er die Beute fallen. Sein Nest lohnt die Suche."}
  Lantern wasp: {name: Laternenwespe, kind: Fliegende Nestwache, notes: "Leuchtet grün, kurz vor dem Stich aber rot. Hält jede Lampe für eine Rivalin. Wer im Dunkeln geht, bleibt unbehelligt."}
  Hull limpet: {name: Rumpfschnecke, kind: Metallfresser im Vakuum, attack: wenn man sie loshebelt, notes: "Raspelt sich langsam durch die Außenhaut. Drinnen hört man es ticken. Bei Hitze lässt sie los."}
  Balloon ewe: {name: Ballonschaf, kind: Schwebendes Weidetier, notes: "Treibt mit hängenden Ranken über den Wipfeln und sinkt eine Stunde vor jedem Sturm. Voller Gas, also kein offenes Feuer!"}
  Stilt runner: {name: Stelzenläufer, kind: Scheues Weidetier, notes: "Einer hält immer Wache und stampft, bevor die Herde flieht. Wer ihm Salz bringt, darf auf ihm reiten."}
  Echo hound: {name: Echohund, kind: Rudeljäger, notes: "Ahmt Stimmen nach, um Einzelne fortzulocken. Er kann nur wiederholen, was er gehört hat. Stell ihm also eine Frage."}
  Duct eel: {name: Schacht-Aal, kind: Lauerjäger, attack: wenn seine Beute allein ist, notes: "Lebt in Luftschächten und stößt von oben zu. Wo er lauert, bläst die Lüftung nicht mehr. Kalte Luft schläfert ihn ein."}
  Wreck crab: {name: Wrackkrebs, kind: Gepanzerter Aasfresser, notes: "Trägt ein Fass oder einen Spind als Haus, manchmal samt Inhalt. Tauscht gern gegen etwas Geräumigeres."}
  Welcome mat: {name: Fußmatte, kind: Fleischfressende Pflanze, attack: wenn man darauftritt, flee: "wenn ihr Beine wachsen, also nie", notes: "Ein weicher Rasen im Ödland, ringsum liegen Schnallen und Knöpfe. Wirf einen Rucksack darauf, und sie bleibt eine Stunde zu."}
  Glass prowler: {name: Glaspirscher, kind: Sprungjäger, attack: wenn er unbemerkt bleibt, notes: "Seine Spiegelschuppen verbergen alles außer seinem Schatten. Mit Schlamm oder Farbe bespritzt, verzieht er sich zum Putzen."}
  Shovel bull: {name: Schaufelbulle, kind: Mürrischer Wurzelfresser, notes: "Gräbt Wurzeln, Rohre und Landeplätze um. Jeder Motor ist für ihn ein Rivale. Schweigt der Motor, stolziert er davon."}
  Orchard back: {name: Gartenbuckel, kind: Riesiger Laubfresser, attack: wenn man seinem Kalb wehtut, notes: "So groß, dass Obstbäume auf ihm wachsen. Stapft mitten durchs Lager. Krault man ihn hinterm Vorderbein, biegt er ab."}
  Dune gulper: {name: Dünenschlund, kind: Riesiger Sandjäger, notes: "Wittert Wasser einen Tagesmarsch weit und will deins. Der Sand zischt, bevor er auftaucht. Eine offene Flasche lockt ihn weg."}

deeds:
  str:
    - hast bei doppelter Schwerkraft Erz geschleppt
    - hast einen Außenposten freigeschaufelt
    - hast Fracht ohne Kran verladen
    - hast Schleusen von Hand aufgekurbelt
  dex:
    - bist über schwankende Hafenstege geturnt
    - hast scharfe Zünder aus einem Wrack gepult
    - hast auf einem langen Flug jonglieren gelernt
    - bist umherfliegender Fracht ausgewichen
  end:
    - hast hungernd eine Wüste durchquert
    - hast in dünner Luft Doppelschichten geschoben
    - hast einen zweijährigen Winter überstanden
    - hast einen Freund über einen Pass getragen
  int:
    - hast einen Luftdieb überführt
    - hast mit dem Bordcomputer Schach gespielt
    - hast einen berühmten Betrüger überlistet
    - hast aus einem Alienlabyrinth herausgefunden
  edu:
    - hast in Quarantäne eine Bibliothek ausgelesen
    - hast per Funk die Abendschule besucht
    - hast die Kabine mit einem Professor geteilt
    - hast das Archiv einer toten Welt geordnet
  soc:
    - hast das Kind eines Gouverneurs gerettet
    - hast auf elf Welten Schlagzeilen gemacht
    - hast einer Herzogin diskret geholfen
    - hast eine legendäre Tischrede gehalten
  Admin:
    - hast ein gepfändetes Schiff freibekommen
    - hast zehn falsche Jahresbilanzen entwirrt
    - hast neunhundert Flüchtlingen Pässe besorgt
    - hast dem Finanzamt ein Remis abgerungen
  Air/Raft:
    - bist ohne Verdeck durch Sandstürme geflogen
    - hast Bauern von überfluteten Dächern geholt
    - hast den Dschungel nach einem Wrack abgeflogen
    - hast Vorräte eine Steilwand hinaufgeflogen
  ATV:
    - hast einen weglosen Kontinent durchquert
    - hast einen Konvoi über dünnes Eis geführt
    - bist auf acht Rädern der Lava entkommen
    - hast Wasser über einen kahlen Mond gekarrt
  Brawling:
    - hast allein eine Kneipentür verteidigt
    - hast im Frachtraum um Geld geboxt
    - hast den Schrecken des Unterdecks umgehauen
    - hast dich durch einen Hafenkrawall geprügelt
  Bribery:
    - hast einen Freund aus dem Knast freigekauft
    - hast einen Hafenmeister fürs Wegsehen bezahlt
    - hast einen unbestechlichen Richter bestochen
    - hast mit Schnaps eine Hafensperre aufgehoben
  Computer:
    - hast einen schmollenden Bordcomputer versöhnt
    - hast ein Virus durch sechs Häfen verfolgt
    - hast ein gelöschtes Logbuch gerettet
    - hast die Codes einer Piratenbank geknackt
  Electronics:
    - hast aus Schrott ein Funkgerät gebaut
    - hast eine Station im Dunkeln neu verkabelt
    - hast neun Wanzen in einem Zimmer gefunden
    - hast im Sonnensturm ein Funkfeuer geflickt
  Engineering:
    - bist mit rissigem Reaktor heimgeflogen
    - hast im Nichts ein Triebwerk neu gestartet
    - hast einen Antrieb aus Omas Zeiten überholt
    - hast einen Frachter für die Flucht frisiert
  Forgery:
    - hast einer Familie Fluchtpässe gefälscht
    - hast ein Jahr lang Amtssiegel nachgemacht
    - hast ein gestohlenes Schiff legalisiert
    - hast ein Gemälde etwas zu gut kopiert
  Forward Observer:
    - hast von einem Grat aus das Feuer gelenkt
    - hast Hilfsflüge in eine belagerte Stadt gelotst
    - hast ein Piratennest für die Flotte markiert
    - hast einen Eisstau wegschießen lassen
  Gambling:
    - hast ein sechsbeiniges Rennpferd gewonnen
    - hast ein verspieltes Vermögen zurückgewonnen
    - hast eine ganze Belagerung lang gepokert
    - hast einen Grafen beim Mogeln erwischt
  Gunnery:
    - hast vom Heckturm aus Piraten verjagt
    - hast eine Gasse durch Trümmer geschossen
    - hast eine Rakete gerade noch abgeschossen
    - hast ein Sklavenschiff lahmgeschossen
  Jack-of-all-Trades:
    - hast an Bord jede Arbeit einmal gemacht
    - hast allein einen Außenposten betrieben
    - hast ein Jahr in einem Rettungsboot gewohnt
    - hast dich durch fünf Berufe gemogelt
  Leader:
    - hast vierzig Leute aus einem Brand geführt
    - hast einer Crew die Meuterei ausgeredet
    - hast Gestrandete bei Laune gehalten
    - hast im Chaos das Kommando übernommen
  Mechanical:
    - hast die einzige Pumpe einer Kolonie gewartet
    - hast aus drei Wracks einen Laster gebaut
    - hast eine Schleuse mit einem Löffel repariert
    - hast im Staubsturm einen Bohrer zerlegt
  Medical:
    - hast einen halben Hafen zusammengeflickt
    - hast im Aufzug Zwillinge auf die Welt geholt
    - hast ein Bergwerk durch eine Seuche gebracht
    - hast schwerelos einen Blinddarm entfernt
  Navigation:
    - hast ohne Karten heimgefunden
    - hast eine Abkürzung durch einen Nebel gefunden
    - hast einen Konvoi um eine Blockade gelotst
    - hast einen Weg durch die Asteroiden kartiert
  Pilot:
    - hast Arznei durch eine Blockade geflogen
    - bist mit nur einem Triebwerk gelandet
    - hast im Notfall das Steuer übernommen
    - hast Piraten in einem Planetenring abgehängt
  Ship's Boat:
    - hast die letzte Flüchtlingsfähre geflogen
    - hast an einem trudelnden Wrack angedockt
    - hast Bergleute von Mond zu Mond gebracht
    - bist auf einem Eisberg notgelandet
  Steward:
    - hast aus Notrationen ein Bankett gezaubert
    - hast sechzig entführte Fluggäste beruhigt
    - hast zwei verfeindete Prinzen bewirtet
    - hast ein Alien satt gemacht
  Streetwise:
    - bist im übelsten Hafenviertel untergetaucht
    - hast Diebesgut durch neun Kneipen verfolgt
    - hast auf dem Schwarzmarkt Arznei besorgt
    - hast Botengänge für zwei Banden erledigt
  Tactics:
    - hast Angreifer in ihre eigene Falle gelockt
    - hast mit fünf Leuten eine Brücke gehalten
    - hast ein Piratennest kampflos eingenommen
    - hast einen Rückzug ohne Verluste geplant
  Vacc Suit:
    - hast einen Rumpf von außen geflickt
    - hast dich von Schiff zu Schiff gehangelt
    - hast ein luftleeres Wrack durchsucht
    - bist neun Stunden über einen Mond gestapft
  Dagger:
    - hast im Luftschacht einen Messerkampf gewonnen
    - hast dich aus einem Fangnetz geschnitten
    - hast ein Jahr mit dem Dolch im Bett geschlafen
  Blade:
    - hast dir einen Dschungelpfad gebahnt
    - hast mit der Klinge eine Treppe verteidigt
    - hast jede Nacht mit dem Schiffskoch gefochten
  Foil:
    - hast dich wegen eines Weinflecks duelliert
    - hast mit einer gelangweilten Gräfin gefochten
    - hast vor Publikum einen Meister entwaffnet
  Sword:
    - hast auf einer Welt ohne Schusswaffen gelebt
    - hast mit geliehenem Schwert eine Braut bewacht
    - hast einem Schwertmeister standgehalten
  Cutlass:
    - hast ein Enterkommando zurückgeschlagen
    - hast die Brücke eines Piratenschiffs gestürmt
    - hast im brennenden Frachtraum gefochten
  Broadsword:
    - hast ein Ritterturnier gewonnen
    - hast eine Kerkertür in Stücke gehauen
    - hast im Zweikampf ein Erbstück geschwungen
  Bayonet:
    - hast ohne Munition einen Graben gehalten
    - hast im Morgengrauen eine Barrikade gestürmt
    - hast nach der letzten Kugel weitergekämpft
  Spear:
    - bist mit dem Sumpfvolk auf die Jagd gegangen
    - hast nach einer Bruchlandung Fische gespeert
    - hast eine Bestie mit einem Spieß abgewehrt
  Halberd:
    - bist für eine Palastwache eingesprungen
    - hast ein Tor mit einem Museumsstück verteidigt
    - hast einen Räuber aus dem Sattel geholt
  Pike:
    - hast einer rasenden Herde standgehalten
    - hast im Speerwall eines Dorfes gekämpft
    - hast vom Floß aus Seeungeheuer abgewehrt
  Cudgel:
    - hast mit einem Rohr eine Gasse geräumt
    - hast in einem Bergkloster Stockkampf geübt
    - hast drei Räuber mit dem Besen verjagt
  Body Pistol:
    - bist bewaffnet auf einen Hofball gegangen
    - hast aus dem Ärmel auf Entführer geschossen
    - hast eine Waffe durch neun Kontrollen gebracht
  Automatic Pistol:
    - hast dir den Weg aus einer Falle freigeschossen
    - hast eine Zeugin auf drei Welten beschützt
    - hast ein Gefecht im Hotelflur überstanden
  Revolver:
    - hast mit sechs Kugeln einen Mob aufgehalten
    - hast schneller gezogen als ein Revolverheld
    - hast eine brennende Zelle aufgeschossen
  Carbine:
    - hast die Post durch Banditenland begleitet
    - hast vom Laster aus Räuber abgewehrt
    - hast nachts ein Forschungslager bewacht
  Rifle:
    - hast für ein hungerndes Lager gejagt
    - hast vom Wasserturm aus den Rückzug gedeckt
    - hast bei Sturm ein Wettschießen gewonnen
  Automatic Rifle:
    - hast einen Landeplatz bis zuletzt gehalten
    - hast in einem Aufstand um jede Straße gekämpft
    - hast im Dschungel einen Hinterhalt zerschlagen
  Shotgun:
    - hast einen Kornfrachter von Riesenratten befreit
    - hast einen Geldtransport bewacht
    - hast Plünderer von einer Klinik ferngehalten
  Submachine Gun:
    - hast ein entführtes Linienschiff gestürmt
    - hast in einem Tunnel Feuerschutz gegeben
    - hast eine Station Deck für Deck erobert
  Laser Carbine:
    - hast im Krater ein Laserduell ausgetragen
    - hast eine Spähdrohne vom Himmel geholt
    - hast schwerelos ein Feuergefecht gewonnen
  Laser Rifle:
    - hast aus weiter Ferne eine Antenne gekappt
    - hast einen Laser durch die Wüste geschleppt
    - hast vor einem Hafen Treibminen abgeschossen
  Helicopter:
    - hast Leute von einer sinkenden Bohrinsel geholt
    - bist für eine Wette in einen Vulkan geflogen
    - hast eingeschneite Dörfer aus der Luft versorgt
  Propeller Aircraft:
    - hast die Dschungelpost geflogen
    - bist mit einem Doppeldecker am Strand gelandet
    - hast im Tiefflug eine Ernte gerettet
  Jet Aircraft:
    - hast in einer Schlucht eine Rakete abgehängt
    - bist dem Sonnenuntergang davongeflogen
    - bist durch das Auge eines Orkans geflogen
  Grav Vehicle:
    - bist Rennen zwischen Wolkenkratzern geflogen
    - hast in einer Wolkenstadt ein Lufttaxi gelenkt
    - hast Verletzte über ein Minenfeld geflogen
  Tracked Vehicle:
    - bist mit einer Raupe zum Südpol gefahren
    - hast eine Brandschneise um eine Stadt gezogen
    - hast dir mal eben einen Panzer geliehen
  Wheeled Vehicle:
    - hast Sprengstoff über einen Pass gefahren
    - hast Verfolger auf einem Markt abgehängt
    - hast den letzten Flüchtlingsbus gesteuert
  Small Watercraft:
    - hast unbekannte Stromschnellen bezwungen
    - bist lautlos in einen Hafen gerudert
    - hast mit einer Jolle hundert Inseln besucht
  Large Watercraft:
    - hast eine Fähre durch einen Taifun gebracht
    - hast einen Eisberg zur Wüstenküste geschleppt
    - hast auf einer Welt ohne Land gefischt
  Hovercraft:
    - hast Vorräte über einen Giftsumpf gebracht
    - bist im Watt der Flut davongefahren
    - bist über ein Meer aus Staub geglitten
  Submersible:
    - bist zu einem versunkenen Raumschiff getaucht
    - hast einen Ozean unter dem Eis erforscht
    - bist unter einer Blockade hindurchgetaucht
  nothing:
    - hast vergeblich auf ein Schiff gewartet
    - hast ein leeres Lagerhaus bewacht
    - hast neun Welten durchs Bullauge gesehen
    - hast auf einem stillen Mond Tomaten gezogen
  nearly died:
    - hast ein Leck im Rumpf knapp überlebt
    - bist wochenlang im Rettungsboot getrieben
    - bist aus einer brennenden Fähre gekrochen
    - bist kurz von etwas Großem verschluckt worden

foes_want:
  - Drei Monate ausstehenden Lohn, egal von wem.
  - Eine Koje auf dem nächsten Schiff, ohne dass jemand Fragen stellt.
  - Eine Komplizin aus dem Hafenarrest holen, bevor sie verlegt wird.
  - Dem Boss etwas vorzeigen können. Eine gute Fälschung würde reichen.
  - Die Gruppe eine Stunde aufhalten, notfalls mit Geplauder.
  - Arznei für ein Kind. Die gibt es nur in der Konzernklinik.
  - Einen implantierten Peilsender loswerden. Dazu braucht es ruhige Hände.
  - Erfahren, wer die alte Crew verraten hat.
  - Nachgeben, ohne vor den eigenen Leuten das Gesicht zu verlieren.
  - Eine einzige Kiste aus dem Frachtraum. Der Rest ist egal.
  - Eine Begnadigung oder ein Gespräch mit jemandem, der eine beschaffen kann.
  - Von glaubwürdigen Zeugen für tot erklärt werden.
  - Alle von dem Deck fernhalten, auf dem sich die Familie versteckt.
  - Ein Ersatzteil für eine Luftanlage, die keine Woche mehr hält.
  - Mit jemandem abrechnen, der einem Mitglied der Gruppe bloß ähnlich sieht.
  - Die letzte Schicht heil überstehen und in Rente gehen.
  - Ein Fünftel der Beute. Ein Zehntel täte es auch.
  - Daheim in die Nachrichten kommen. Ein Interview würde genügen.
  - Einen Beweis, dass der Befehl echt war. Die Zweifel wachsen.
  - Ein verspieltes Schiff zurückgewinnen. Egal, bei welchem Spiel.

patrons_want:
  - Eine Zeugin bis Mittag zum Gericht auf dem äußeren Mond bringen lassen.
  - Wissen, warum eine Relaisstation seit neun Tagen denselben Bericht sendet.
  - Ein Schiff pfänden lassen, während die Crew auf einer Hochzeit ist.
  - Ein Lösegeld überbringen lassen und die Geisel am Stück zurückhaben.
  - Einen Tresor aus einem Wrack bergen lassen, bevor es abstürzt.
  - Eine Erbin finden, die zuletzt auf einem Eisfrachter angeheuert hat.
  - Vierzig Tiere liefern lassen. Es sollen auch am Ziel genau vierzig sein.
  - Wissen, wer den Unterdecks die Luft stiehlt und wohin sie geht.
  - Geleit zu einem Treffen mit der Konkurrenz, auf einer Station mit Waffenverbot.
  - Ein gestohlenes Relikt in seine Ruine zurückschaffen, bevor es jemand vermisst.
  - Eine Ladung Wasserfilter durch eine Blockade bringen.
  - Einen entlaufenen Roboter finden und höflich fragen, was er gesehen hat.
  - Einen Tresorraum auf die Probe stellen, ohne die Wachen zu warnen.
  - Einen möglichst lauten Ablenkungsflug, während die echte Fracht verschwindet.
  - Eine Nachricht abfangen und löschen, bevor das Postschiff springt.
  - Wissen, wer auf dem Linienschiff ist, das ohne Passagierliste angedockt hat.
  - Die Wahlurnen von sechs Außenposten holen lassen, mit heilen Siegeln.
  - Einen Einsiedler von einem Asteroiden locken, der gesprengt werden soll.
  - Schutz und Unterhaltung für einen außerirdischen Gast, bis zum Morgen.
  - Belege dafür, dass der Kuppelbruch im letzten Jahr kein Unfall war.

add:
  goals:
    - Sei am Abend fünfhundert Credits reicher, aber nicht auf Kosten der Crew.
    - Kopier eine Datei, die dich nichts angeht. Zeig sie nur einer Person aus der Crew.
    - Red dich durch eine bewachte Luke, ohne Ausweis und ohne Schmiergeld.
    - Finde heraus, was die anderen bei einem Leck im Rumpf zuerst retten würden.
    - Wirb jemanden von der Gegenseite ab.
    - Lass dir deinen Anteil schriftlich geben, bevor es gefährlich wird.
    - Setz dich in den wichtigsten Sessel, den du findest, und gib von dort einen Befehl.
    - Gewinn einen Kampf, indem du etwas abschaltest.
    - Du hast gelogen, um an Bord zu kommen. Überleg dir, worüber, und gib es vor dem Ende zu.
    - Lass deinen Namen aus einer amtlichen Akte löschen.
    - Verkauf etwas aus deinen Taschen für das Zehnfache seines Werts.
    - Setz eine Gefahrenzulage für die ganze Crew durch.
    - Rette eine Maschine, die die anderen schon für Schrott halten.
    - Kapere eine Lautsprecheranlage und mach eine Durchsage.
    - Mach Fremden weis, dass im Orbit euer Kriegsschiff wartet.
    - Bring einen Computer oder Roboter dazu, für dich eine Ausnahme zu machen.
  bonds:
    - saß neun Tage mit dir im Rettungsboot und summt noch immer dieses Lied.
    - hat deinen Strafzettel fürs Falschdocken bezahlt und es nie erwähnt.
    - hat dir beigebracht, schwerelos zu schlafen.
    - weiß, was wirklich in der Kiste war, für die du unterschrieben hast.
    - schuldet dir dreihundert Credits und ein Paar Stiefel.
    - hat dich per Funk heimgelotst, als dein Visier vereist war.
    - hatte die Koje über dir und weiß, was du im Schlaf redest.
    - hat für dich den Zoll belogen, und zwar miserabel.
    - besitzt die andere Hälfte deiner kaputten Raumfähre.
    - sah dasselbe unmögliche Licht wie du. Ihr habt es nie gemeldet.
    - hat dir einen Liter Blut gespendet und erkundigt sich gern danach.
    - verbrachte vierzig Tage Quarantäne mit dir und einem einzigen Puzzle.
    - prüft die Dichtungen deines Raumanzugs, wenn du nicht hinsiehst.
    - hat dir eine Zimmerpflanze anvertraut. Du hast sie schon zweimal ersetzt.
    - hat sich deine beste Jacke geliehen und sie mit Laserloch zurückgegeben.
    - sah dich bei einem Sonnenaufgang weinen und schob es auf die Luftfilter.
