# The modern setting in German: its trades, gear and skills, and the lists that it deals from.
labels: {upp: Profil}
armour_names: {jack: Dicker Mantel, mesh: Stichschutz, cloth: Schutzweste}
describing_words:
  int: {0: impulsiv, 4: bedächtig, 6: vernünftig, 8: aufgeweckt, 10: scharfsinnig, 12: brillant, 14: genial}
  edu: {0: ungelernt, 4: praktisch, 6: geschult, 8: belesen, 10: studiert, 12: gelehrt, 14: Koryphäe}
  soc: {0: außen vor, 4: unauffällig, 6: bekannt, 8: beliebt, 10: angesehen, 11: prominent, 13: gefeiert}

professions:
  Private detective: {name: Privatdetektiv, feminine: Privatdetektivin}
  Police officer: {name: Polizist, feminine: Polizistin}
  Crime reporter: {name: Polizeireporter, feminine: Polizeireporterin}
  Paramedic: {name: Sanitäter, feminine: Sanitäterin}
  History professor: {name: Historiker, feminine: Historikerin}
  Librarian: {name: Bibliothekar, feminine: Bibliothekarin}
  Parish priest: {name: Pfarrer, feminine: Pfarrerin}
  Stage magician: {name: Zauberkünstler, feminine: Zauberkünstlerin}
  Park ranger: {name: Förster, feminine: Försterin}
  Firefighter: {name: Feuerwehrmann, feminine: Feuerwehrfrau}
  Night-shift nurse: {name: Nachtpfleger, feminine: Nachtschwester}
  Car mechanic: {name: Automechaniker, feminine: Automechanikerin}
  Defence lawyer: {name: Strafverteidiger, feminine: Strafverteidigerin}
  Antique dealer: {name: Antiquitätenhändler, feminine: Antiquitätenhändlerin}
  Army veteran: {name: Veteran, feminine: Veteranin}
  Pathologist: {name: Rechtsmediziner, feminine: Rechtsmedizinerin}
  Taxi driver: {name: Taxifahrer, feminine: Taxifahrerin}
  Radio host: {name: Radiomoderator, feminine: Radiomoderatorin}
  Computer technician: {name: IT-Techniker, feminine: IT-Technikerin}
  Builder: {name: Bauarbeiter, feminine: Bauarbeiterin}
  Nightclub bouncer: {name: Türsteher, feminine: Türsteherin}
  Gravedigger: {name: Totengräber, feminine: Totengräberin}
  Farmer: {name: Landwirt, feminine: Landwirtin}
  Locksmith: {name: Schlosser, feminine: Schlosserin}
  Wedding photographer: {name: Hochzeitsfotograf, feminine: Hochzeitsfotografin}
  Chef: {name: Koch, feminine: Köchin}
  Postal worker: {name: Briefträger, feminine: Briefträgerin}
  Fishing skipper: {name: Kutterkapitän, feminine: Kutterkapitänin}
  Mystery novelist: {name: Krimiautor, feminine: Krimiautorin}
  Fortune teller: {name: Wahrsager, feminine: Wahrsagerin}
  Science teacher: {name: Chemielehrer, feminine: Chemielehrerin}
  Country vet: {name: Landtierarzt, feminine: Landtierärztin}
  Archaeologist: {name: Archäologe, feminine: Archäologin}
  Town mayor: {name: Bürgermeister, feminine: Bürgermeisterin}
  Soap opera star: {name: Seriendarsteller, feminine: Seriendarstellerin}
  Hotel owner: {name: Hotelbesitzer, feminine: Hotelbesitzerin}

foes:
  Debt collector: {name: Geldeintreiber, feminine: Geldeintreiberin}
  Hired killer: {name: Auftragsmörder, feminine: Auftragsmörderin}
  Biker: {name: Rocker, feminine: Rockerin}
  Gamekeeper: {name: Jagdaufseher, feminine: Jagdaufseherin}
  Cult leader: {name: Sektenführer, feminine: Sektenführerin}
  Crooked sheriff: {name: Korrupter Polizeichef, feminine: Korrupte Polizeichefin}
  Burglar: {name: Einbrecher, feminine: Einbrecherin}
  Poacher: {name: Wilderer, feminine: Wilderin}
  Blackmailer: {name: Erpresser, feminine: Erpresserin}
  Struck-off surgeon: {name: Chirurg ohne Zulassung, feminine: Chirurgin ohne Zulassung}
  Silent caretaker: {name: Schweigsamer Hausmeister, feminine: Schweigsame Hausmeisterin}
  Smuggler: {name: Schmuggler, feminine: Schmugglerin}

patrons:
  Anxious landlord: {name: Besorgter Vermieter, feminine: Besorgte Vermieterin}
  Family solicitor: {name: Notar, feminine: Notarin}
  Insurance assessor: {name: Schadensgutachter, feminine: Schadensgutachterin}
  Museum curator: {name: Museumskurator, feminine: Museumskuratorin}
  Retired judge: {name: Richter im Ruhestand, feminine: Richterin im Ruhestand}
  Undertaker: {name: Bestatter, feminine: Bestatterin}
  Newspaper editor: {name: Chefredakteur, feminine: Chefredakteurin}
  Reclusive heir: {name: Menschenscheuer Erbe, feminine: Menschenscheue Erbin}
  Head teacher: {name: Schulleiter, feminine: Schulleiterin}
  Pub owner: {name: Kneipenwirt, feminine: Kneipenwirtin}
  Harbour master: {name: Hafenmeister, feminine: Hafenmeisterin}
  Property developer: {name: Bauunternehmer, feminine: Bauunternehmerin}

gear:
  lockpicks: Dietriche
  stale sandwich: altes Käsebrot
  handcuffs: Handschellen
  reporter's ID card: Presseausweis
  voice recorder: Diktiergerät
  emergency medical bag: Notfalltasche
  foil blanket: Rettungsdecke
  heavy scissors: Kleiderschere
  archive pass: Archivausweis
  magnifying glass: Lupe
  ring of keys: Schlüsselbund
  index cards: Karteikarten
  flask of tea: Thermoskanne Tee
  prayer book: Gebetbuch
  candles: Kerzen
  smoke pellets: Rauchkugeln
  trick handcuffs: Trickhandschellen
  radio: Funkgerät
  map and compass: Karte und Kompass
  rope: Seil
  torch: Taschenlampe
  first aid kit: Verbandskasten
  hospital pass: Klinikausweis
  pocket torch: Stiftlampe
  toolbox: Werkzeugkasten
  crowbar: Brecheisen
  briefcase: Aktentasche
  judge's phone number: Privatnummer einer Richterin
  jeweller's eyeglass: Juwelierlupe
  kit bag: Seesack
  binoculars: Fernglas
  sample bags: Probenbeutel
  gloves: Handschuhe
  scalpel: Skalpell
  street atlas: Stadtplan
  car battery cables: Starthilfekabel
  microphone: Mikrofon
  listeners' letters: Hörerpost
  laptop: Laptop
  tangle of cables: Kabelsalat
  hard hat: Bauhelm
  tape measure: Zollstock
  spirit level: Wasserwaage
  earpiece: Knopf im Ohr
  guest list: Gästeliste
  long black coat: langer schwarzer Mantel
  spade: Spaten
  lantern: Laterne
  cemetery keys: Friedhofsschlüssel
  strong twine: feste Schnur
  cordless drill: Akkubohrer
  blank keys: Schlüsselrohlinge
  camera: Kamera
  zoom lens: Teleobjektiv
  stepladder: Trittleiter
  box of salt: Packung Salz
  kitchen blowtorch: Flambierbrenner
  postbag: Posttasche
  dog biscuits: Hundekuchen
  unclaimed parcel: unzustellbares Paket
  waterproofs: Ölzeug
  signal flares: Signalfackeln
  tide tables: Gezeitenkalender
  notebook: Notizbuch
  guide to poisons: Handbuch der Gifte
  fortune-telling cards: Tarotkarten
  crystal on a chain: Kristallpendel
  card payment machine: Kartenlesegerät
  chemistry kit: Chemiekasten
  safety goggles: Schutzbrille
  strong magnet: starker Magnet
  vet's bag: Tierarzttasche
  sedatives: Beruhigungsmittel
  thick gloves: dicke Handschuhe
  trowel: Kelle
  metal detector: Metalldetektor
  head torch: Stirnlampe
  town hall keys: Rathausschlüssel
  megaphone: Megafon
  giant scissors: riesige Schere
  dark glasses: Sonnenbrille
  make-up kit: Schminkkoffer
  signed photographs: Autogrammkarten
  master key: Generalschlüssel
  guest register: Gästebuch
  list of addresses: Adressliste
  motel key: Motelschlüssel
  dog whistle: Hundepfeife
  white robe: weißes Gewand
  book of members: Mitgliederliste
  badge: Dienstmarke
  envelope of cash: Umschlag voll Geld
  empty holdall: leere Reisetasche
  red lamp: rote Lampe
  wet sack: nasser Sack
  packet of photographs: Stapel Fotos
  cool box: Kühlbox
  forged pass: gefälschter Ausweis
  boiler suit: Blaumann
  cellar keys: Kellerschlüssel
  marked chart: markierte Seekarte
  cheap phone: Wegwerfhandy
  rent book: Mietbuch
  labelled keys: beschriftete Schlüssel
  sealed will: versiegeltes Testament
  fountain pen: Füller
  claim forms: Schadensformulare
  cotton gloves: Baumwollhandschuhe
  old catalogue: alter Katalog
  box of case notes: Karton alter Akten
  spare handkerchiefs: Vorrat an Taschentüchern
  red pencil: Rotstift
  unprinted story: ungedruckter Artikel
  chequebook: Scheckheft
  family album: Familienalbum
  old register: altes Klassenbuch
  book of unpaid bills: unbezahlte Bierdeckel
  logbook: Logbuch
  site plans: Baupläne
  spotless boots: blitzsaubere Gummistiefel

skills:
  Acting: in Rollen schlüpfen
  Animals: Tiere verstehen, beruhigen
  Appraisal: Alter und Wert erkennen
  Athletics: laufen, klettern, schwimmen
  Boats: durch Nebel und Sturm steuern
  Brawling: mit Faust und Knüppel raufen
  Building: abstützen oder einreißen
  Computers: reinkommen, Dateien finden
  Cooking: viele satt machen, Gift schmecken
  Deception: lügen, ohne rot zu werden
  Digging: ausbuddeln oder verscharren
  Driving: verfolgen und entkommen
  Electronics: Melder und Wanzen verkabeln
  Fire Axe: Türen und mehr spalten
  Forensics: Abdrücke und Flecken lesen
  Gossip: über alle Bescheid wissen
  History: wissen, was hier geschah
  Interviewing: Leute zum Reden bringen
  Intimidation: andere kleinlaut machen
  Investigation: sehen, was nicht passt
  Knife: mit kurzer Klinge kämpfen
  Languages: Fremdsprachen beherrschen
  Law: Regeln und Lücken kennen
  Leadership: sagen, wo es langgeht
  Locks: öffnen, was zu ist
  Medicine: Wunden und Leiden behandeln
  Occult: Rituale und Spuk kennen
  Outdoors: Spuren und Wege finden
  Persuasion: Leute umstimmen
  Photography: alles im Bild festhalten
  Pistol: mit der Kurzwaffe schießen
  Psychology: durchschauen und beruhigen
  Repair: Maschinen flottmachen
  Research: in Akten fündig werden
  Revolver: sechs Schuss abfeuern
  Rifle: ferne Ziele treffen
  Science: untersuchen und erklären
  Shotgun: aus der Nähe schießen
  Sleight of Hand: Dinge verschwinden lassen
  Stealth: unbemerkt bleiben
  Streetwise: wissen, wen man nachts fragt

owns:
  Tow truck: nimmt Autos an den Haken
  Hearse: mit Platz für einen Sarg

rulings:
  - Okkultismus ist Wissen, keine Magie. Ein guter Wurf verrät, was ein Wesen will oder wie man es fernhält. Ein Ritual braucht außerdem Zeit und etwas, das schwer zu beschaffen ist; was, sagt die Spielleitung vor dem Wurf.

questions:
  honours:
    label: Glaubt an
    ask: Woran glaubst du?
    answers:
      - eine vernünftige Erklärung
      - den Gott deiner Kindheit
      - diese Stadt, trotz allem
      - einen fairen Prozess für alle
      - den Zusammenhalt der Familie
      - die freie Presse
      - die zweite Chance
      - saubere Arbeit
      - böse Vorzeichen
      - die Gewerkschaft
      - die Totenruhe
      - das Recht auf Gratisparken
      - den Wiederaufstieg deines Vereins
      - dein Bauchgefühl
      - gute Nachbarschaft
      - die Heilkraft von Hühnersuppe
      - den Dienstweg
      - ein Wiedersehen nach dem Tod

epithets:
  - {text: "Schlafloser {}", feminine: "Schlaflose {}"}
  - {text: "Müder {}", feminine: "Müde {}"}
  - {text: "Gehetzter {}", feminine: "Gehetzte {}"}
  - {text: "Glückloser {}", feminine: "Glücklose {}"}
  - {text: "Gutmütiger {}", feminine: "Gutmütige {}"}
  - {text: "Rastloser {}", feminine: "Rastlose {}"}
  - {text: "Redseliger {}", feminine: "Redselige {}"}
  - {text: "Neugieriger {}", feminine: "Neugierige {}"}
  - {text: "Zerzauster {}", feminine: "Zerzauste {}"}
  - {text: "Misstrauischer {}", feminine: "Misstrauische {}"}
  - {text: "Pingeliger {}", feminine: "Pingelige {}"}
  - {text: "Linkshändiger {}", feminine: "Linkshändige {}"}
  - {text: "Bissiger {}", feminine: "Bissige {}"}
  - {text: "Einsamer {}", feminine: "Einsame {}"}
  - {text: "Sturer {}", feminine: "Sture {}"}
  - {text: "Zerstreuter {}", feminine: "Zerstreute {}"}
  - {text: "Schreckhafter {}", feminine: "Schreckhafte {}"}
  - {text: "Zugezogener {}", feminine: "Zugezogene {}"}
  - {text: "Verrufener {}", feminine: "Verrufene {}", when: {profession: [detective, reporter, professor, lawyer, pathologist, archaeologist, star]}}
  - {text: "{} im Ruhestand", when: {profession: [professor, magician, science teacher, locksmith, archaeologist]}}
  - {text: "Überarbeiteter {}", feminine: "Überarbeitete {}", when: {profession: [police, paramedic, nurse, lawyer, pathologist, chef, postal, teacher]}}
  - {text: "{} vom Land", when: {profession: [police, librarian, mechanic, lawyer, radio, locksmith, photographer]}}
  - {text: "{} aus der Großstadt", when: {profession: [detective, police, reporter, paramedic, lawyer, taxi, chef]}}
  - {text: "Einst berühmter {}", feminine: "Einst berühmte {}", when: {profession: [magician, radio, chef, novelist, fortune, star]}}

keepsakes:
  - stehen gebliebene Uhr
  - Schlüssel zu Zimmer neun
  - unbeschriftete Kassette
  - fremder Ehering
  - letztes Streichholz
  - zerrissenes Foto
  - Omas Hustenbonbons
  - Stück rote Kreide
  - angesengte Tarotkarte
  - gesprungener Taschenspiegel
  - Seepferdchen-Abzeichen
  - halb gelöstes Kreuzworträtsel
  - knisterndes Babyfon
  - unentwickelter Film
  - Glasauge einer Puppe
  - unbenutztes Fährticket
  - undichte Schneekugel
  - Puzzleteil mit nichts als Himmel
  - Milchzahn in der Pillendose
  - zerkauter Schachspringer
  - Papas Lesebrille
  - längst fälliges Leihbuch
  - Glas Seewasser
  - Hausnummer aus Messing
  - einzelner roter Fäustling
  - leerer Glückskekszettel
  - gepresste Grablilie
  - "Kinderzeichnung: ein Brunnen"
  - Blechmaus zum Aufziehen
  - Pfandschein
  - Freundschaftsband
  - Petition mit einer Unterschrift
  - Braut von einer Hochzeitstorte
  - verbogener Teelöffel
  - Tagebuch ohne den Juni
  - Postkarte ohne Text
  - Fahrradklingel
  - nummerierte Quietscheente
  - Entschuldigung auf einer Serviette
  - Röntgenbild einer Hand
  - rotes Wollknäuel
  - Stimmgabel
  - Kuckuck ohne Uhr
  - Gipsabdruck einer Pfote
  - Zuckerwürfel aus Wien
  - Vampirgebiss aus Plastik
  - gerahmtes Blitzerfoto
  - winziger Gartenzwerg

hooks:
  - Deine Schwester verschwand vor zehn Jahren. Gestern sprach sie dir aufs Band. Finde heraus, von wo sie anrief.
  - Du hast ein Haus geerbt, das außen ein Fenster mehr hat als innen. Such dir Hilfe und finde das Zimmer.
  - Du bist auf einem Foto von 1931 zu sehen. Finde heraus, wer es gemacht hat.
  - Deine Aussage brachte den Falschen ins Gefängnis. Lass heute nicht zu, dass man jemanden ohne Beweis beschuldigt.
  - Frag, wer von den anderen dich damals aus dem Fluss gezogen hat. Revanchier dich noch vor dem Morgen.
  - Jede Nacht wachst du um 3:12 Uhr mit rotem Lehm an den Schuhen auf. Finde den Boden, der dazu passt.
  - Wie schlimm es auch kommt, biete eine vernünftige Erklärung an. Glauben musst du sie nicht.
  - Dreimal haben dir heute Fremde „Vorsicht, Stufe“ zugerufen. Da war keine. Halte die Augen offen.
  - Der unsichtbare Freund deiner Nichte hat eine Botschaft für den Chef hier. Richte sie mit ernster Miene aus.
  - Ihr seid damals zu viert in den Wald gegangen, und nur du kamst heraus. Diesmal lässt du niemanden zurück.
  - Jemand hat deine Schulden bezahlt und mit grüner Tinte unterschrieben. Achte darauf, womit die Leute schreiben.
  - Du bekommst Postkarten aus einem Dorf, das im Stausee versunken ist. Finde jemanden, der dort gewohnt hat.
  - Wenn alle zu höflich für die naheliegende Frage sind, stell sie.
  - Wähle jemanden aus der Gruppe. Du hast von der Beerdigung dieser Person geträumt. Lass es nicht dazu kommen.
  - Du warst vier Minuten tot und summst seither eine Melodie. Summ sie allen vor, bis jemand sie erkennt.
  - Dein Hund betritt die Küche nicht mehr. Achte darauf, wo Tiere nicht hinwollen, und hör auf sie.
  - In der Asche deines Vaters lag ein Schlüssel. Probier ihn in jedem Schloss.
  - Du hast dein Erspartes darauf gewettet, dass das alles Schwindel ist. Finde den Trick.
  - Dieselbe alte Frau hat dir schon in fünf Städten zugenickt. Bring sie beim nächsten Mal zum Reden.
  - Einmal bist du vorbeigeeilt, als jemand Hilfe brauchte. Jetzt hältst du für alle an, egal wie spät es wird.
  - Jemand trägt deinen Namen in Gästebücher ein, immer einen Tag vor dir. Sei einmal zuerst da.
  - Der Verein, aus dem du geflohen bist, gratuliert dir noch zum Geburtstag. Finde heraus, wo man austritt.
  - Du hast einer Sechsjährigen für morgen um sieben Pfannkuchen versprochen. Treib alle zur Eile an.
  - Drei Leute bieten das Doppelte für die Truhe, die du ersteigert hast. Krieg sie auf, bevor ein Vierter fragt.
  - Dein alter Lehrer hat sich am Telefon entschuldigt, ohne zu sagen, wofür. Wen hat er noch angerufen?
  - Zähl in jedem Raum laut durch. Letzte Woche war es einer zu viel, und du willst ihn erwischen.
  - Sei die Ruhe selbst. Wenn Panik ausbricht, gib allen eine kleine, nützliche Aufgabe.
  - Jemand lebt unter deinem Namen und ist offenbar beliebter als du. Verabrede ein Treffen.
  - Ein alter Mann im Pflegeheim nennt dich Käpt’n und fragt, ob es erledigt ist. Finde heraus, was.
  - Dir fehlt ein ganzer Dienstag im März. Frag alle, ob sie dich gesehen haben und wie du gewirkt hast.
  - Deine Oma hatte drei Regeln über Salz und Türen. Denk sie dir aus und sorg dafür, dass alle sie befolgen.
  - Du suchst einen echten Geist, der deiner Mutter etwas ausrichtet. Halte die Nachricht bereit.
  - Der Türknauf, den du auf der Straße gefunden hast, lässt sich nicht wegwerfen. Finde seine Tür.
  - Wenn du Angst hast, machst du Witze. Heute Nacht wirst du sehr witzig sein.
  - Die Zeitung hat deinen Nachruf gedruckt, datiert auf nächsten Freitag. Er ist sehr öde. Liefere Stoff nach.
  - Du hast geschworen, deinen Bruder heimzuholen. Zeig allen sein Foto, auch denen, vor denen du fliehen solltest.
  - Ein Nachtsender verlas dein Geburtsdatum und sechs weitere Ziffern. Probier sie an jedem Tastenfeld.
  - Du schuldest einem geduldigen Mann bis morgen Mittag viel Geld. Frag nach einer Belohnung. Und dann noch mal.
  - Deine Cousine kam als Linkshänderin von einer Tagung zurück. Erfinde einen Test, ob Leute noch sie selbst sind.
  - Eine streunende Katze hat dir fünf Teile derselben alten Brosche gebracht. Finde das sechste.
  - Aus deiner alten Schach-AG verschwinden alle, streng nach Rangliste. Du warst auf Platz sieben von acht. Finde Freunde, schnell.
  - Kinder sehen, was Erwachsene übersehen. Finde den jüngsten Zeugen und glaub ihm jedes Wort.
  - Laut einer Handleserin stirbst du im Ausland. Du bist nicht im Ausland, also geh ruhig voran.
  - Im Schlaf zeichnest du eine Treppe, jede Nacht eine Stufe tiefer. Finde sie, bevor du unten ankommst.
  - Eine Versicherung zahlt für drei schriftliche Aussagen, dass hier nichts Seltsames war. Fang an zu sammeln.
  - Widersprich, sooft jemand die Gruppe aufteilen will. Wirst du überstimmt, geht wenigstens niemand allein.
  - Deine beste Freundin ist zur Kur und schreibt nur noch „Alles bestens“. Misstraue allen, die das sagen.
  - Du hast das Ding im Stausee gesehen. Finde einen Menschen, der „Ich glaube dir“ sagt und es so meint.
  - Jemand schickt dir der Reihe nach alles zurück, was du je verloren hast. Stopp das, ehe der letzte Winter dran ist.
  - Vereinbare jetzt ein Klopfzeichen mit den anderen. Wer es falsch macht, bleibt draußen.
  - Mit leerem Magen denkt es sich schlecht. Bring alle einmal an einen Esstisch, egal was draußen lauert.
  - Du hast heute Geburtstag, und niemand hat es gemerkt. Mach immer deutlichere Andeutungen.
  - Klopf Wände ab, zieh an Leuchtern, kipp Bücher. Einmal im Leben willst du eine verborgene Tür finden.
  - Dein Podcast hat elf Hörer. Kommentiere die besten Momente im Flüsterton und gewinn einen zwölften.
  - Du wolltest schon immer alle Verdächtigen versammeln und den Fall erklären. Stimmen muss es nicht.
  - Auf einem Zettel steht in deiner Schrift „Sag beim zweiten Mal Ja“. Du erinnerst dich nicht daran. Gehorche.
  - Was hinter alldem steckt, hat vielleicht nur Angst. Rede mit ihm, bevor jemand zuschlägt.
  - Für einen Nachbarn, der 1988 starb, kam ein Paket. Es ist noch warm. Finde die Angehörigen.
  - Deine Mutter ruft stündlich an und kommt vorbei, wenn du nicht rangehst. Versichere ihr, dass alles gut ist.
  - Mach an jede Tür ein Kreidezeichen. Prüf auf dem Rückweg, ob alle von dir sind.
  - Morgen hältst du eine Hochzeitsrede und hast noch kein Wort. Frag alle, die du triffst, was Liebe ist.
  - Dein Handy hält einen leeren Acker für dein Zuhause. Frag die Alten, was dort früher stand.
  - Du kennst vierhundert Krimis. Verkünde, welchem dieser Fall gleicht und wer es demnach war.
  - Deine Therapeutin rät dir, Neues zu wagen. Sag zu den nächsten drei schlechten Ideen „Warum nicht?“
  - Du hast dir ungefragt den Neuwagen deines Schwagers geliehen. Was auch passiert, er darf keinen Kratzer kriegen.
  - Dein Spiegelbild geht neuerdings eine halbe Sekunde nach. Lass das jemanden prüfen, ohne Panik auszulösen.
  - Die letzten Worte deines Großvaters waren „Schau nach oben“. Tu es in jedem Raum.
  - Deine Tante sah im Kaffeesatz eine Leiter, einen Hund und einen Lügner. Melde jeden Fund laut.
  - Alte Häuser haben Gefühle. Grüß jedes, tritt dir die Füße ab und entschuldige dich für die anderen.
  - Du hast im Lotto gewonnen und musst den Schein morgen einlösen. Halt ihn trocken, halt den Mund, bleib am Leben.
  - Auf deinem Handy sind neun Fotos, auf denen du schläfst. Du wohnst allein. Lass dich zum Übernachten einladen.
  - Beim Abwasch sagen die Leute die Wahrheit. Geh in die Küche und biete an abzutrocknen.
  - Dein Papagei sagt neuerdings mit fremder Stimme „Nicht auf den Dachboden“. Finde die Stimme oder den Dachboden.
  - Du kommst direkt vom Karneval und steckst im Hummerkostüm. Bring eine Amtsperson dazu, dich ernst zu nehmen.
  - Laut deiner Bank bist du am Montag verstorben. Lass dir amtlich bescheinigen, dass du lebst. Mit Stempel.
  - Dein Nachbar hat seit Ostern nicht geblinzelt. Fordere alle Verdächtigen zum Wettstarren heraus.
  - Du hast eine Theorie, in der die Stadtwerke vorkommen. Bau jeden neuen Hinweis darin ein.
  - Was hier auch vorgeht, es folgt Regeln. Finde drei heraus und probier eine an dir selbst aus.
  - {text: "Dein True-Crime-Buch muss Montag fertig sein, der Vorschuss ist weg. Hol dir von allen ein Zitat.", when: {profession: [reporter, novelist, detective, professor, radio, pathologist, lawyer]}}

beasts:
  Cellar rat:
    name: Kellerratte
    kind: Wimmelnde Plage
    notes: Sie nagt Kabel an und flieht vor hellem Licht. Rennen alle Ratten auf dich zu, ist etwas Schlimmeres hinter ihnen her.
  Watching crow:
    name: Späherkrähe
    kind: Unheimlicher Schwarm
    notes: Sie folgt den ganzen Tag einem Menschen und plappert mit seiner Stimme. Tauscht die Mäntel, und sie folgt dem Mantel.
  Escaped cobra:
    name: Entwischte Kobra
    kind: Giftiges Haustier
    attack: wenn man sie in die Enge treibt
    notes: Sie liebt Heizkessel und Betten und richtet sich vor dem Biss auf. Wirf einen Mantel darüber. Gebissene müssen binnen Stunden in die Klinik.
  Walking doll:
    name: Wandelnde Puppe
    kind: Spukendes Spielzeug
    attack: wenn niemand hinsieht
    flee: nie
    notes: Sie regt sich nur unbeobachtet und ist jedes Mal etwas näher. Sie will in ihr altes Kinderzimmer und liegt still, wenn man sie zudeckt.
  Guard dog:
    name: Wachhund
    kind: Abgerichteter Aufpasser
    notes: Erst bellt er, dann packt er einen Arm und lässt nicht los. Am Zaun macht er halt, und sein Name steht auf dem Napf.
  Wall crawler:
    name: Wandkriecher
    kind: Bleicher Lauerjäger
    attack: wenn die Beute allein ist
    notes: Er haust in den Wänden und lockt Leute mit Klopfen fort. Er jagt nach Gehör, ein lautes Radio macht ihn hilflos.
  Drowned sailor:
    name: Ertrunkener Seemann
    kind: Ruheloser Toter
    flee: nie
    notes: Nasse Spuren führen zu jedem, der etwas aus dem Wrack besitzt. Läute eine Schiffsglocke, und er kehrt ins Meer zurück.
  Wild boar:
    name: Wildschwein
    kind: Reizbarer Wühler
    notes: Es plündert Mülltonnen und gräbt aus, was andere vergraben haben. Vor dem Angriff klappert es mit den Hauern. Auf Autos klettert es nicht.
  Moor cat:
    name: Moorpanther
    kind: Schleichjäger
    attack: wenn er die Beute überrascht
    notes: Er war einmal ein Haustier und hängt tote Schafe in Bäume. Sieh ihn an, und er wartet. Lauf, und er jagt dich.
  Black hound:
    name: Schwarzer Hund
    kind: Gespenstisches Omen
    flee: nie
    notes: Wo er vorbeikommt, sterben Motoren ab. Wer einen Tod vertuscht, den verfolgt er bis zum Geständnis. Fließendes Wasser hält ihn auf.
  Alligator:
    name: Alligator
    kind: Lauerjäger am Ufer
    notes: Er sieht aus wie ein Baumstamm in einem Teich ohne Enten. Er schnellt einmal vor und ermüdet an Land rasch. Klebeband hält sein Maul zu.
  Brown bear:
    name: Braunbär
    kind: Hungriger Allesfresser
    notes: Er will das Essen im Auto und kriegt die Tür auf. Der erste Angriff ist ein Bluff. Rede, geh rückwärts und lass die Brote liegen.
  Antlered walker:
    name: Geweihgänger
    kind: Das Ding im Wald
    notes: Die Vögel verstummen, und einer der Bäume ist kein Baum. Er jagt jeden, der lebendes Holz geschlagen hat, betritt aber nie eine Straße.
  Reservoir eel:
    name: Stausee-Aal
    kind: Uralter Jäger
    notes: Er ist lang wie ein Bus, und bevor er auftaucht, wird das Wasser glatt. Er folgt Motoren, also rudere oder schick ein leeres Boot los.

foes_want:
  - Einen Brief zurück, bevor jemand die zweite Seite liest.
  - Das versprochene Geld, egal von wem.
  - Vor Sonnenaufgang aus der Stadt gefahren werden, ohne Fragen.
  - Von amtlicher Stelle hören, dass das Urteil falsch war.
  - Verhindern, dass Mutter von der nächtlichen Arbeit erfährt.
  - Eine Nacht in einem Zimmer schlafen, in dem man das Klopfen nicht hört.
  - Wissen, wer bei der Polizei geplaudert hat.
  - Aus diesem Auftrag aussteigen, ohne feige zu wirken.
  - Den vermissten Bruder finden. Angeblich hat die Gruppe ihn gesehen.
  - Ein Alibi für letzten Donnerstag, von jemand Ehrbarem.
  - Etwas ins Grab zurücklegen, das besser dort geblieben wäre.
  - Einen Arzt, der sich den Biss ansieht und nichts aufschreibt.
  - Jemanden, der die Geschichte von der Küstenstraße glaubt.
  - Bis zum Morgen alle aus einem Zimmer fernhalten. Der Rest ist Verhandlungssache.
  - Einen Beweis, dass der Chef einen Sündenbock sucht.
  - Für eine Stunde das eigene Kind sehen. Dafür muss jemand bürgen.
  - Den Hund zurück. Jemand hält ihn als Druckmittel fest.
  - Ein Paket loswerden, das man nur freiwillig annehmen kann.
  - Die Gruppe verscheuchen, bevor etwas Schlimmeres auf sie aufmerksam wird.
  - Endlich die Stimme kennenlernen, die am Telefon die Befehle gibt.

patrons_want:
  - Jemanden, der eine Nacht im Haus verbringt und sagt, was zu hören war.
  - Wissen, wer noch immer die Miete eines Toten zahlt.
  - Eine Truhe bis zum Morgen an die Küste fahren lassen, ungeöffnet.
  - Die anderen vier von einem alten Foto finden, solange noch jemand übrig ist.
  - Begleitung zum Treffen mit einem Erpresser in einem geschlossenen Kino.
  - Ein Gemälde wieder an der Wand haben, bevor die Besitzerin heimkommt.
  - Wissen, wohin der letzte Bus nach der Endstation fährt.
  - Eine Nichte von einem Hof holen lassen, auf dem alle lächeln.
  - Zeugen für die Öffnung eines Grabes, das leer sein sollte.
  - Anrufen nachgehen, die aus einem abgerissenen Haus kommen.
  - Den verschwundenen Untermieter finden. Sein Zimmer war von innen verriegelt.
  - Jemanden, der auf einer Beerdigung notiert, wer nicht überrascht aussieht.
  - Ein Medium entlarven lassen oder erfahren, dass es echt ist.
  - Jedes Exemplar einer Dorfchronik, ob gekauft, geliehen oder gestohlen.
  - Wissen, was in den Ferien in der Schule eingemauert wurde.
  - Eine Zeugin bis zur Verhandlung schützen und wach halten.
  - Jemanden, der hinausrudert und nachsieht, warum auf der Insel kein Licht mehr brennt.
  - Eine Nacht lang beschattet werden und danach erfahren, wohin es ging.
  - Die fehlenden zehn Minuten eines Überwachungsvideos.
  - Jemanden, der auf Los neunzehn bietet und schaut, wer es sonst noch tut.

add:
  goals:
    - Mach ein scharfes Foto von dem, was da umgeht, und zeig es niemandem.
    - Bring einen Fremden dazu, die ganze Gruppe hereinzubitten.
    - Finde heraus, was die anderen aus einem brennenden Haus retten würden.
    - Red dich durch eine verschlossene Tür.
    - Bring einen Verdächtigen dazu, dir einen kleinen Gefallen zu tun.
    - Gewinn einen Münzwurf, bei dem es um etwas geht. Verlang notfalls Revanche.
    - Erzähl im unpassendsten Moment eine Gruselgeschichte, und zwar bis zum Schluss.
    - Lass dir eine Telefonnummer geben und finde einen Grund, noch heute anzurufen.
    - Mach einem Fremden weis, dass ihr vom Ordnungsamt seid.
    - Hol zwei Zeugen in einen Raum und lass sie alles noch einmal erzählen.
    - Drück jemandem nach einem Schreck ein heißes Getränk in die Hand.
    - Zettle einen Streit über Kartoffelsalat an und lass einen Fremden entscheiden.
    - Tu so, als wüsstest du längst alles, bis jemand ein bisschen gesteht.
    - Steig irgendwo durchs Fenster ein, per Räuberleiter.
    - Behalte gegen die Person, die hinter allem steckt, das letzte Wort. Ein höfliches.
  bonds:
    - hat deinen Ersatzschlüssel und hat ihn nur einmal benutzt.
    - saß eine ganze Nacht mit dir auf dem Krankenhausflur.
    - hat dein Auto gerammt und einen reizenden Zettel hinterlassen.
    - weiß, was du in der Nacht des Stromausfalls wirklich getan hast.
    - schlägt dich jede Woche beim Kneipenquiz um einen Punkt.
    - hat die Schritte auch gehört und will nicht darüber reden.
    - hat dir einmal ein Alibi gegeben, ohne zu fragen, wofür.
    - hat eine Woche deine Katze gefüttert. Seitdem bist du nur noch zweite Wahl.
    - steckte sechs Stunden mit dir im Aufzug fest.
    - hat früher in deiner Wohnung gewohnt und fragt oft nach dem Wandschrank.
    - hat dir ein Auto verkauft, das elf Tage hielt.
    - hat den Schrebergarten neben deinem und die besseren Bohnen.
    - hat dir geholfen, etwas zu vergraben. Ihr nennt es Gartenarbeit.
    - hat dir geglaubt, als die Polizei es nicht tat.
    - singt im Chor neben dir, immer etwas zu tief.
    - kennt deinen zweiten Vornamen und schreckt vor nichts zurück.
