# The cyberpunk setting in German: its trades, gear and skills, and the lists that it deals from.
labels: {upp: Profil, soc: Status}
armour_names: {jack: Polster, mesh: Geflecht, cloth: Splitterweste, combat: Kampfrüstung}
describing_words:
  int: {0: impulsiv, 4: direkt, 6: auf Draht, 8: hellwach, 10: messerscharf, 12: brillant, 14: übertaktet}
  edu: {0: ungelernt, 4: angelernt, 6: geschult, 8: zertifiziert, 10: belesen, 12: vom Fach, 14: Datenbank}
  soc: {0: unsichtbar, 4: Hinterhof, 6: registriert, 8: vernetzt, 10: gehoben, 11: Chefetage, 13: Penthouse}

professions:
  Net diver: {name: Netztaucher, feminine: Netztaucherin}
  Blade for hire: {name: Klingensöldner, feminine: Klingensöldnerin}
  Fixer: {name: Schieber, feminine: Schieberin}
  Street surgeon: {name: Straßenchirurg, feminine: Straßenchirurgin}
  Drone wrangler: {name: Drohnenpilot, feminine: Drohnenpilotin}
  Rooftop courier: {name: Dachkurier, feminine: Dachkurierin}
  Corporate defector: {name: Konzernaussteiger, feminine: Konzernaussteigerin}
  Pirate journalist: {name: Untergrundreporter, feminine: Untergrundreporterin}
  Bodyguard: {name: Leibwächter, feminine: Leibwächterin}
  Getaway driver: {name: Fluchtfahrer, feminine: Fluchtfahrerin}
  Scrap tinker: {name: Schrottbastler, feminine: Schrottbastlerin}
  Club singer: {name: Clubsänger, feminine: Clubsängerin}
  Precinct detective: {name: Kommissar, feminine: Kommissarin}
  Identity forger: {name: Passfälscher, feminine: Passfälscherin}
  Cage fighter: {name: Käfigkämpfer, feminine: Käfigkämpferin}
  Tower burglar: {name: Fassadenkletterer, feminine: Fassadenkletterin}
  Kitchen chemist: {name: Küchenchemiker, feminine: Küchenchemikerin}
  Union organiser: {name: Gewerkschafter, feminine: Gewerkschafterin}
  Contract soldier: {name: Konzernsoldat, feminine: Konzernsoldatin}
  Club bouncer: {name: Türsteher, feminine: Türsteherin}
  Cyborg docker: {name: Cyborg-Packer, feminine: Cyborg-Packerin}
  Wrecker: {name: Abrissarbeiter, feminine: Abrissarbeiterin}
  Repo agent: {name: Inkassoagent, feminine: Inkassoagentin}
  Freelance firefighter: {name: Mietfeuerwehrmann, feminine: Mietfeuerwehrfrau}
  Rooftop sniper: {name: Scharfschütze, feminine: Scharfschützin}
  Metro pickpocket: {name: Taschendieb, feminine: Taschendiebin}
  Graffiti artist: {name: Sprayer, feminine: Sprayerin}
  Bounty hunter: {name: Kopfgeldjäger, feminine: Kopfgeldjägerin}
  Noodle cook: {name: Nudelkoch, feminine: Nudelköchin}
  Undercity guide: {name: Tunnellotse, feminine: Tunnellotsin}
  Back-alley lawyer: {name: Winkeladvokat, feminine: Winkeladvokatin}
  Robot therapist: {name: Robotertherapeut, feminine: Robotertherapeutin}
  Outlaw librarian: {name: Schattenarchivar, feminine: Schattenarchivarin}
  Gene splicer: {name: Gentüftler, feminine: Gentüftlerin}
  Runaway heir: {name: Konzernerbe, feminine: Konzernerbin}
  Biker boss: {name: Rockerchef, feminine: Rockerchefin}

foes:
  Tower guard: {name: Konzernwächter, feminine: Konzernwächterin}
  Strike team leader: {name: Einsatzleiter, feminine: Einsatzleiterin}
  Company assassin: {name: Konzernkiller, feminine: Konzernkillerin}
  Gang lookout: {name: Bandenspäher, feminine: Bandenspäherin}
  Strike breaker: {name: Streikbrecher, feminine: Streikbrecherin}
  Syndicate boss: {name: Syndikatschef, feminine: Syndikatschefin}
  Implant thief: {name: Implantaträuber, feminine: Implantaträuberin}
  Company spy: {name: Industriespion, feminine: Industriespionin}
  Data kidnapper: {name: Datenerpresser, feminine: Datenerpresserin}
  Canal pirate: {name: Kanalpirat, feminine: Kanalpiratin}
  Machine cultist: {name: Maschinenkultist, feminine: Maschinenkultistin}
  Celebrity duellist: {name: Promi-Duellant, feminine: Promi-Duellantin}

patrons:
  Nervous executive: {name: Nervöser Manager, feminine: Nervöse Managerin}
  Block elder: {name: Sprecher der Mieter, feminine: Sprecherin der Mieter}
  Lab whistleblower: {name: Informant aus dem Labor, feminine: Informantin aus dem Labor}
  Fading pop idol: {name: Alternder Popsänger, feminine: Alternde Popdiva}
  Pawnbroker: {name: Pfandleiher, feminine: Pfandleiherin}
  Free clinic director: {name: Leiter der Armenklinik, feminine: Leiterin der Armenklinik}
  Council candidate: {name: Stadtratskandidat, feminine: Stadtratskandidatin}
  Memory dealer: {name: Erinnerungshändler, feminine: Erinnerungshändlerin}
  Shrine keeper: {name: Schreinhüter, feminine: Schreinhüterin}
  Penthouse butler: {name: Penthouse-Butler, feminine: Penthouse-Hausdame}
  Barge captain: {name: Kanalschiffer, feminine: Kanalschifferin}
  Claims auditor: {name: Schadensprüfer, feminine: Schadensprüferin}

gear:
  hacking computer: Hackerkonsole
  stay-awake pills: Wachmacher
  six phones: sechs Handys
  book of favours: Liste offener Gefallen
  surgical kit: OP-Besteck
  box of spare body parts: Kiste Ersatzkörperteile
  drone control goggles: Drohnenbrille
  locked satchel: verschlossene Kuriertasche
  grip gloves: Hafthandschuhe
  zip line: Seilrutsche
  expensive suit: teurer Anzug
  expired office pass: abgelaufener Firmenausweis
  pocket transmitter: Taschensender
  mirrored sunglasses: Spiegelbrille
  false number plates: falsche Kennzeichen
  bag of salvage: Sack voll Schrott
  light-up jacket: Leuchtjacke
  badge: Dienstmarke
  wet raincoat: nasser Regenmantel
  blank ID cards: Blankoausweise
  fingerprint printer: Drucker für Fingerabdrücke
  painkillers: Schmerzmittel
  colour-changing suit: Chamäleonanzug
  glass cutter: Glasschneider
  gas mask: Gasmaske
  smoke bombs: Rauchbomben
  knockout drops: Betäubungstropfen
  megaphone: Megafon
  bolt cutters: Bolzenschneider
  night-vision goggles: Nachtsichtbrille
  guest list: Gästeliste
  cargo straps: Spanngurte
  small explosives: kleine Sprengsätze
  hard hat: Bauhelm
  tool for forcing doors: Türspreizer
  tow chain: Abschleppkette
  unpaid bills to deliver: Stapel Mahnungen
  foam sprayer: Schaumlöscher
  card payment machine: Kartenlesegerät
  grey rain cape: grauer Regenumhang
  bank card copier: Bankkartenkopierer
  reversible coat: Wendemantel
  glowing paint: Leuchtfarbe
  stencils: Schablonen
  magnet boots: Magnetstiefel
  handcuffs: Handschellen
  folding stove: Klappkocher
  chilli oil: Chiliöl
  head torch: Stirnlampe
  manhole keys: Kanaldeckelheber
  blank court orders: Blankoverfügungen
  hidden recorder: verstecktes Mikrofon
  robot-testing cable: Diagnosekabel
  robot reset key: Neustartschlüssel
  case notes: Patientenakten
  banned books on a chip: Chip voll verbotener Bücher
  page scanner: Buchscanner
  pocket gene lab: Taschen-Genlabor
  frozen credit card: gesperrte Kreditkarte
  lift pass: Aufzugskarte
  sealed orders: versiegelte Befehle
  spare face: Ersatzgesicht
  signal whistle: Trillerpfeife
  cable ties: Kabelbinder
  gold teeth: Goldzähne
  cool box: Kühlbox
  serial number remover: Feile für Seriennummern
  three identities: drei Identitäten
  voice changer: Stimmverzerrer
  scorched laptop: angeschmorter Laptop
  recorded ransom demand: Lösegeldforderung auf Band
  waders: Wathose
  wire halo: Heiligenschein aus Draht
  printed prophecies: ausgedruckte Prophezeiungen
  sponsored cape: Umhang mit Werbung
  untraceable bank card: anonyme Bankkarte
  calming patches: Beruhigungspflaster
  tin of tenants' savings: Spardose der Mieter
  sealed vial: versiegelte Ampulle
  stolen pass: gestohlener Ausweis
  privacy veil: Schleier gegen Kameras
  unreleased song: unveröffentlichtes Lied
  chip tester: Chiptester
  unclaimed hand: nie abgeholte Hand
  waiting list: Warteliste
  cold coffee: kalter Kaffee
  hologram rosette: Hologramm-Anstecker
  donor list: Spenderliste
  case of other people's summers: Koffer voll fremder Sommer
  electric incense: elektrischer Weihrauch
  offering box: Opferstock
  white gloves: weiße Handschuhe
  private lift key: Schlüssel zum Privataufzug
  false cargo list: falscher Frachtbrief
  tide clock: Gezeitenuhr
  lie meter: Lügendetektor
  expense account: Spesenkonto

skills:
  Athletics: rennen, klettern, springen
  Automatic Rifle: Feuerstöße abgeben
  Body Pistol: mit der Miniwaffe schießen
  Brawling: mit Faust und Knüppel raufen
  Chemistry: Arznei, Gas und Säure mixen
  Cooking: Leute mit Essen ködern
  Corporate: wissen, wie Konzerne ticken
  Data Mining: Datenspuren verfolgen
  Deception: lügen, ohne rot zu werden
  Demolitions: sprengen und entschärfen
  Driving: verfolgen und entkommen
  Drones: Flugroboter lenken, kapern
  Electronics: Schaltungen austricksen
  Forgery: neue Identitäten basteln
  Genetics: Erbgut lesen und umschreiben
  Hacking: in Computer einbrechen
  Heavy Lifting: schleppen, halten, verbiegen
  High Society: unter Reichen nicht auffallen
  Implants: Körpertechnik einbauen
  Intimidation: kampflos gewinnen
  Investigation: sehen, was nicht passt
  Knife: blitzschnell zustechen
  Law: das Schlupfloch finden
  Leadership: andere mitreißen
  Light Fingers: fremde Taschen leeren
  Machine Minds: Roboter und KIs bequatschen
  Medicine: Leute zusammenflicken
  Monoblade: mit schärfster Klinge fechten
  Negotiation: das Geschäft abschließen
  Performance: ein Publikum fesseln
  Pistol: mit der Kurzwaffe schießen
  Repair: Maschinen flottmachen
  Rescue: Leute lebend rausholen
  Research: Vergessenes ausgraben
  Revolver: sechs Schuss abfeuern
  Rifle: drei Straßen weit treffen
  Security: Schlösser und Codes knacken
  Shock Baton: Stromschläge austeilen
  Shotgun: aus der Nähe draufhalten
  Smuggling: Scanner überlisten
  Stealth: Blicken und Kameras entgehen
  Street Art: Wände sprechen lassen
  Streetwise: wissen, wer was verkauft
  Submachine Gun: es Kugeln hageln lassen
  Surveillance: beschatten, Spitzel erkennen
  Tracking: Leute in der Stadt aufspüren
  Tunnels: Wege unter der Stadt finden

owns:
  Two small drones: fliegende Kameras
  Camera drone: fliegt hinterher und filmt
  Trained rat: späht voraus und kommt zurück
  Luminous mouse: lebt und leuchtet wirklich
  Brain socket: verbindet Kopf und Computer
  Boosted reflexes: auf Tempo verdrahtete Nerven
  Camera eye: zeichnet alles auf
  Telescopic eye: liest Schilder kilometerweit
  Tool arm: aus Metall und bestens bestückt
  Steel arms: stemmen jede Frachtkiste
  Voice implant: singt mit jeder Stimme
  Designer face: vom teuersten Chirurgen

rulings:
  - Beim Einbruch in einen Computer gilt ein Wurf für eine Sache, etwa eine Tür, eine Kamera oder eine Datei. An gut Geschütztes kommt man nur vor Ort. Vor dem Wurf sagt die Spielleitung, ob ein Fehlschlag Alarm, Sperre oder Verfolgung bedeutet.

questions:
  honours:
    label: Steht für
    ask: Wofür stehst du ein?
    answers:
      - den Block, aus dem du kommst
      - freie Information
      - das gegebene Wort
      - die letzte Stadtbücherei
      - sauberes Wasser für alle
      - den Geist im Netz
      - deine Crew, komme, was wolle
      - das Recht auf Reparatur
      - den Generalstreik, irgendwann
      - guten Stil
      - den letzten Rest Mensch
      - den Schrein auf Ebene neun
      - echtes Bargeld
      - einen Himmel ohne Werbung
      - die Rechte der Roboter
      - bezahlbare Atemluft
      - das Recht, vergessen zu werden
      - handgemachte Nudeln

epithets:
  - {text: "Verschuldeter {}", feminine: "Verschuldete {}"}
  - {text: "Runderneuerter {}", feminine: "Runderneuerte {}"}
  - {text: "Glückloser {}", feminine: "Glücklose {}"}
  - {text: "Schlafloser {}", feminine: "Schlaflose {}"}
  - {text: "Abgebrühter {}", feminine: "Abgebrühte {}"}
  - {text: "Rastloser {}", feminine: "Rastlose {}"}
  - {text: "Redseliger {}", feminine: "Redselige {}"}
  - {text: "Tätowierter {}", feminine: "Tätowierte {}"}
  - {text: "Durchnässter {}", feminine: "Durchnässte {}"}
  - {text: "Bissiger {}", feminine: "Bissige {}"}
  - {text: "Leiser {}", feminine: "Leise {}"}
  - {text: "Misstrauischer {}", feminine: "Misstrauische {}"}
  - {text: "Silberäugiger {}", feminine: "Silberäugige {}"}
  - {text: "Linkshändiger {}", feminine: "Linkshändige {}"}
  - {text: "Verchromter {}", feminine: "Verchromte {}"}
  - {text: "Verkabelter {}", feminine: "Verkabelte {}"}
  - {text: "Altmodischer {}", feminine: "Altmodische {}"}
  - {text: "Totgesagter {}", feminine: "Totgesagte {}"}
  - {text: "Verrufener {}", feminine: "Verrufene {}", when: {profession: [surgeon, journalist, detective, soldier, lawyer, therapist, splicer]}}
  - {text: "Ausgebrannter {}", feminine: "Ausgebrannte {}", when: {profession: [diver, fixer, surgeon, detective, organiser, soldier, therapist]}}
  - {text: "Gesuchter {}", feminine: "Gesuchte {}", when: {profession: [diver, defector, getaway, forger, burglar, sniper, pickpocket, biker]}}
  - {text: "{} ohne Lizenz", when: {profession: [surgeon, wrangler, courier, bodyguard, bounty, cook, therapist, splicer]}}
  - {text: "Kaltgestellter {}", feminine: "Kaltgestellte {}", when: {profession: [journalist, singer, organiser, docker, lawyer, splicer]}}
  - {text: "{} mit Idealen", when: {profession: [diver, defector, journalist, organiser, artist, lawyer, librarian]}}
  - {text: "Einst berühmter {}", feminine: "Einst berühmte {}", when: {profession: [diver, singer, cage, artist, journalist]}}
  - {text: "{} zum Spartarif", when: {profession: [blade, fixer, surgeon, bodyguard, forger, bounty, lawyer]}}
  - {text: "{} aus der Retorte", when: {profession: [blade, bodyguard, cage, soldier, bouncer, sniper, heir]}}

keepsakes:
  - echte Orange
  - Foto auf Papier
  - Speicherchip eines toten Freundes
  - Uhr zum Aufziehen
  - letzte Dose Goldlack
  - Robotergoldfisch
  - Nudelgutscheine
  - Schallplatte
  - Türschlüssel aus Messing
  - Tomatensamen
  - leuchtender Regenschirm
  - Plastikheiliger
  - Ersatzauge
  - Papierkranich
  - verfallenes Mondticket
  - Glas sauberer Regen
  - Socke aus echter Wolle
  - flackernder Hologrammring
  - Büchereiausweis
  - Zahn mit Seriennummer
  - gepresster Löwenzahn
  - Karte der alten Küste
  - Aufziehgrille
  - deine alte Fingerkuppe
  - letzter Teebeutel von daheim
  - Spatzenfeder
  - Neonbuchstabe R
  - Kinderzeichnung einer Kuh
  - Quittung über ein Herz
  - Postkarte mit Waldmotiv
  - Fläschchen Strandsand
  - ungeöffnete Kündigung
  - Anhänger mit Mamas Stimme
  - Bonsai in einer Teetasse
  - Schneekugel ohne Hochhäuser
  - verbeulte Mundharmonika
  - gestrickter Kabelwärmer
  - Fahrschein der letzten Tram
  - Stück Penthouse-Seife
  - Dankesbrief eines Roboters
  - fünf echte Kaffeebohnen
  - Muschel mit Strichcode
  - Aktie eines bankrotten Zoos
  - Karaokepokal
  - Winkekatze ohne Pfote
  - Tonaufnahme von Fröschen
  - dein eigener Steckbrief
  - Etikett von einem Klontank

hooks:
  - Deine Augen sind geleast, und ab Mitternacht läuft Werbung. Zahl die Rate oder such einen Hacker.
  - Du hast ein Jahr deiner Erinnerung verkauft. Frag alle, die dich zu kennen scheinen, was du da getrieben hast.
  - Dein Block wird am Freitag abgerissen, wenn nicht jemand eine Akte verschlampt. Finde diesen Jemand.
  - Eine Kopie von dir arbeitet für die Gegenseite und hat mehr Erfolg. Überrede sie, für einen Tag zu tauschen.
  - Ernenne jemanden am Tisch zu deinem Glücksbringer. Finde Gründe, immer in Reichweite zu bleiben.
  - In deinem Kopf steckt eine gesperrte Datei, und sie zählt rückwärts. Finde einen sicheren Ort zum Öffnen.
  - Deine Schwester hat einen Vertrag auf Lebenszeit unterschrieben. Kauf ihn oder verbrenn ihn.
  - Ein Getränkeautomat hat dich adoptiert und hört so manches. Frag an jedem Automaten nach dem neuesten Klatsch.
  - Durch einen Aktenfehler bist du amtlich tot. Bring zwei Beamte dazu, zuzugeben, dass sie dich getroffen haben.
  - Du willst echte Sterne sehen. Schaff es heute Nacht über den Smog, und sei es nur für eine Minute.
  - Dein gebrauchter Arm tippt ständig einen Türcode. Probier ihn an jedem Tastenfeld.
  - Deine letzte Crew hast du im Stich gelassen. Diesmal gehst du erst, wenn alle anderen draußen sind.
  - Vierzig Leute im Flutbunker warten darauf, dass du Abendessen bringst. Steck alles Essbare ein.
  - Du sollst diese Crew bespitzeln, aber inzwischen magst du sie. Lass dir beim Erfinden der Berichte helfen.
  - Das Profil deiner toten Freundin postet weiter, aus diesem Viertel. Finde den Ort auf dem neuesten Bild.
  - In deiner Tasche schläft die letzte echte Katze der Stadt. Finde ihr ein Zuhause, wo kein Sammler sucht.
  - Du hast geschworen, dass bei diesem Auftrag kein Schuss fällt. Such stets den friedlichen Weg.
  - Jemand aus einem Konzernvorstand hat dein Gesicht. Probier aus, wie viele Türen es dir heute öffnet.
  - Deine Unterschrift hat ein Viertel ruiniert. Erzähl es heute einem Menschen und frag, wie du es gutmachen kannst.
  - Du schuldest drei Banden dasselbe Geld. Überzeug jede davon, dass die beiden anderen es haben.
  - Deine Mutter glaubt, du bist bei einer Versicherung. Wenn sie anruft, müssen alle nach Büro klingen.
  - In deinem Handy wohnt ein entflohenes Programm. Du hast ihm das Meer versprochen. Der Akku hat neun Prozent.
  - Sprüh dein Zeichen an einen Ort, der so gut bewacht ist, dass es dir niemand glauben wird.
  - Heute früh kam der Rückruf für deine Wirbelsäule. Besorg Ersatz, ohne deine Adresse zu nennen.
  - Jeder Bildschirm kann lügen. Lass dir alle Versprechen auf Papier geben, mit Tinte unterschrieben.
  - Ein Kind hat dich mit einem Glas Münzen angeheuert, seinen Vater zu finden. Zeig überall sein Bild.
  - Dein kleiner Bruder wohnt im 200. Stock und darf nichts von dir hören. Schmuggle eine Geburtstagskarte hinauf.
  - Du hast eine unbenutzte Identität übrig. Entscheide bis zum Morgen, wer sie verdient.
  - Laut Polizeiprognose überfällst du heute Nacht eine Bank. Sammle Alibis von allen, die du triffst.
  - Das Dach mit deinem versteckten Garten ist verkauft. Finde Sonne und einen Transporter für einen Zitronenbaum.
  - Außer dir liest niemand das Kleingedruckte. Rette dich mindestens einmal, indem du eine Klausel zitierst.
  - Jemand kauft all deine Schulden auf. Mach neue und schau, wer zum Bezahlen kommt.
  - Das Lied deiner alten Band wirbt jetzt für Zahnpasta. Bring ein Publikum dazu, den echten Text zu singen.
  - Du warst Testperson sechs von sechs. Pfeif in der Menge das Schlaflied der Station und horch, wer einstimmt.
  - Vor laufender Kamera kannst du keine Mutprobe ablehnen. Mach den Fehler, das den anderen zu erzählen.
  - Jemand bedroht deine liebste Nudelbude. Wirb die furchterregendsten Stammgäste an, die du finden kannst.
  - Seit Dienstag sehen Kameras dich nicht mehr. Teste die Grenzen und finde heraus, wer so nett zu dir ist.
  - Du hast versprochen, nach diesem Auftrag aufzuhören. Verabschiede dich und sei im Morgengrauen am Bahnhof.
  - Eine Drohne gab dir das Päckchen eines Spions, und du hast die Pralinen gegessen. Ersetz sie, bevor er klingelt.
  - Du erinnerst dich an eine fremde Kindheit mit grüner Tür und lahmem Hund. Finde heraus, wem sie gehört.
  - Dein kranker Bruder liegt auf Eis, und die Tankmiete ist fällig. Handle jeden Lohn hoch und zeig sein Foto.
  - Nimm von diesem Auftrag ein Andenken mit. Es darf nicht in deine Tasche passen.
  - Eine Kinderbande hat dich zum Oberhaupt gewählt. Finde jemand Besseren für sie.
  - Das Wasserwerk lügt. Nimm an jedem Hahn eine Probe, vor allem in den reichen Vierteln.
  - Dein Therapeut ist eine Raubkopie. Deine Hausaufgabe für heute ist, drei Leute ehrlich um Hilfe zu bitten.
  - Du hast eine Luxuswohnung gewonnen, ohne ein Los zu kaufen. Überrede jemanden, mit reinzugehen. Vor dir.
  - Deine Stimme wurde an die U-Bahn verkauft. Lenk damit eine Menschenmenge dorthin, wo du sie brauchst.
  - Du kennst angeblich jede Straße der Stadt. Die Hälfte wurde letzte Woche umgebaut. Erklär trotzdem den Weg.
  - Ein Wachmann ließ dich einst laufen und verlor alles. Sorg dafür, dass diesmal keine kleinen Leute büßen.
  - Besteh auf einem Plan, einem Ersatzplan und einer warmen Mahlzeit, bevor irgendwer irgendwohin geht.
  - Deine Versicherung schuldet dir eine Rettung im Panzerwagen. Morgen früh verfällt sie. Lass nichts umkommen.
  - Eine Bande hat ein Kopfgeld auf dich ausgesetzt, und es ist beleidigend niedrig. Verdopple es bis morgen.
  - Dein Vermieter ist ein Programm, und du hast ihm beinahe Gnade beigebracht. Film heute ein gutes Beispiel.
  - Dein Sprachchip hängt im Modus „Sehr förmlich“ fest. Trag jede Drohung vor wie einen Trinkspruch.
  - Eine Nudelfirma zahlt, sooft du sie in höchster Not lobst. Noch fünfmal, und die Miete ist drin.
  - Dein Probeabo für Mut endet in drei Stunden. Melde dich bis dahin für alles freiwillig.
  - Diese Crew braucht einen Namen, bevor die Nachrichten ihr einen geben. Mach Vorschläge, bis einer hängen bleibt.
  - Du fällst ständig durch den Test, ob du ein Mensch bist. Hol dir Tipps von den anderen und besteh ihn heute.
  - Drohnen suchen nach dir, weil dein Kühlschrank sich Sorgen macht. Lass dich beim Gemüseessen sehen.
  - Nachts von zwei bis fünf vermietest du deine Beine. Finde heraus, warum sie voller Glitzer zurückkommen.
  - Das Passwort zu deinem Ersparten ist der Lieblingswitz deines toten Vaters. Frag alle nach alten Witzen.
  - Du hast heute genau eine Lüge frei, bevor dein Implantat die Bank informiert. Nutz die Lüge gut.
  - Dein bettlägeriger Opa sieht alles, was du siehst. Bring ihn an einen Ort mit Aussicht.
  - Ein Putzroboter hat dich bei etwas Peinlichem ertappt und folgt dir seitdem. Zieh ihn auf deine Seite.
  - Dein Gesicht muss um sechs zurück zum Verleih. Liefere es ohne Kratzer ab.
  - Du hast einmal eine echte Erdbeere gekostet und denkst an kaum etwas anderes. Durchsuch die Küchen der Reichen.
  - Ein Konzern hat dein Blut patentiert. Finde ein Schlupfloch, bevor auffällt, dass du ständig neues herstellst.
  - Maschinen werden sich merken, wer höflich war. Bedank dich bei jeder Tür und jedem Aufzug.
  - Dir gehört ein Quadratmeter einer Konzernlobby. Stell dich darauf und poch auf dein Hausrecht.
  - Deine Fußfessel glaubt, du bist bei der Chorprobe. Wenn sie piept, müssen alle singen.
  - Durch einen Buchungsfehler sitzt du im Vorstand. Gib lauter nette Anweisungen, bevor es jemand merkt.
  - Die Aufzüge streiken, und du hast ihnen dein Wort gegeben. Überrede die Crew zu einem anderen Weg nach oben.
  - Du hängst seit neun Tagen in der Warteschleife und kannst jetzt nicht auflegen. Setz dich heute durch.
  - Das Ich deines Vaters liegt auf fünf Chips, vier hast du. Such in jedem Pfandhaus nach seinem Humor.
  - Dein smarter Mantel ruft die Polizei, wenn er von Verbrechen hört. Alle müssen den Auftrag „Picknick“ nennen.
  - Seit der Reparatur spielen deine Knie auf Treppen Werbemusik. Stell sie stumm, bevor ihr schleichen müsst.
  - Es heißt, du hättest zwölf Wachen mit einem Löffel besiegt. Bestätige es nie. Bitte um einen Löffel.
  - Irgendwann heute Nacht starten deine Augen für ein Update neu. Bestimme, wer dich dann führt, und übt schon mal.
  - {text: "Niemand aus deiner Straße hat je einen Konzernturm von vorn betreten. Tu es und lass dir die Tür aufhalten.", when: {soc: 0-5}}
  - {text: "Mit drei seriösen Freunden bekämst du einen Kredit. Lass dich lachend mit jedem fotografieren, der Anzug trägt.", when: {soc: 0-7}}

names:
  either: >
    Aal, Bao, Blende, Chili, Diode, Dito, Docht, Dübel, Elster, Flicken, Funke, Gecko, Grille, Isa, Jae, Kei, Kilo,
    Klinke, Kobalt, Komma, Kreide, Litschi, Litze, Lux, Min, Miso, Mochi, Motte, Nickel, Niesel, Nix, Nuru, Ohm,
    Pfand, Ping, Pixel, Quarz, Rin, Rost, Samt, Sol, Splint, Spule, Storno, Tam, Tilde, Volt, Wasabi, Yan, Zink

beasts:
  Cable rat:
    name: Kabelratte
    kind: Wimmelndes Ungeziefer
    notes: Gezüchtet, um Altkabel abzunagen, wittert sie auch die Drähte in Menschen. Wo sie nistet, flackert das Licht. Wirf ihr einen vollen Akku hin.
  Advert wasp:
    name: Werbewespe
    kind: Verwilderte Flugmaschine
    notes: Sie spritzt Gratisproben einer längst bankrotten Firma und summt dazu deren Werbelied. Sag, dass du dort schon kaufst.
  Lab monkey:
    name: Laboraffe
    kind: Entlaufenes Experiment
    notes: Er klaut Ausweise und merkt sich jeden Türcode. Beides tauscht er gegen Obst, doch bei weißen Kitteln kreischt er.
  Landfill gull:
    name: Müllmöwe
    kind: Übergroßer Aasfresser
    notes: Sie fällt über alle her, die auf Dächern essen, und schnappt kleine Drohnen. Gesichter meidet sie, auch auf Kapuzen gemalte.
  Scrap crab:
    name: Schrottkrabbe
    kind: Verwilderter Verwerter
    notes: Die Maschine zerlegt alles, was still liegt, auch Schlafende. Vor dem Schnitt klopft sie zweimal. Auf dem Rücken ist sie hilflos.
  Designer lynx:
    name: Designerluchs
    kind: Ausgesetztes Haustier
    attack: wenn er die Beute überrascht
    notes: Sein Fell passt sich der Wand an, sein Juwelenhalsband nicht. Er kommt noch immer, wenn jemand eine Dose öffnet.
  Patrol hound:
    name: Streifenhund
    kind: Gepanzerter Wachhund
    notes: Ein Hundeführer sieht durch seine Augen. Personal erkennt er am Geruch, eine getragene Uniform schlägt also jeden Ausweis.
  Drain eel:
    name: Gully-Aal
    kind: Elektrischer Lauerjäger
    attack: wenn jemand ins Wasser steigt
    notes: Kaputte Lampen glimmen, wenn er darunter schwimmt. Nach jedem Stromstoß braucht er eine Minute Pause, also wirf erst etwas hinein.
  Stray surgeon:
    name: Streunender Chirurg
    kind: Defekter Medizinroboter
    notes: Er findet bei jedem etwas und operiert sofort, mit sanfter Stimme. Sag, dass du nicht zahlen kannst, und er verliert das Interesse.
  Factory hog:
    name: Fabrikschwein
    kind: Entlaufenes Mastvieh
    notes: Es wurde gezüchtet, um nie satt zu sein, und frisst sich durch Türen. Bei jeder Werkssirene trabt es los und sucht seinen Trog.
  Window spider:
    name: Fensterspinne
    kind: Verwilderter Putzroboter
    notes: Sie schabt alles von ihrem Turm, auch Kletterer. Spritz Farbe auf eine Scheibe, und sie muss sich erst darum kümmern.
  Arena tiger:
    name: Arenatiger
    kind: Aufgerüsteter Kämpfer
    notes: Seine Stahlkrallen klicken auf Beton. Er kreist, bis jemand schreit, und geht beim Gong noch immer in seine Ecke.
  Canal crocodile:
    name: Kanalkrokodil
    kind: Lauerjäger aus dem Labor
    notes: Eine Bande zog es auf, damit es Beweise frisst. Es kommt bei jedem Platschen. Sein alter Peilsender lässt Handys knistern.
  Forgotten war walker:
    name: Vergessener Kampfläufer
    kind: Herrenlose Kriegsmaschine
    attack: wenn er eine Waffe sieht
    flee: nie
    notes: Seine Kanonen sind längst leer, doch er hält noch seine Kreuzung und warnt dreimal. Er würde so gern hören, dass der Krieg vorbei ist.

foes_want:
  - Die letzten drei Raten für die eigene Lunge abzahlen.
  - Eine saubere Identität und einen Platz in irgendetwas, das die Stadt verlässt.
  - Den Ausschalter im Nacken loswerden, den die Firma eingebaut hat.
  - Aufnahmen, die dem Chef beweisen, dass es nicht an Eifer gefehlt hat.
  - Wissen, was in dem gelöschten Monat passiert ist.
  - Für die Tochter einen Schulplatz über dem Smog.
  - Die Schicht beenden, ohne einen Unfallbericht ausfüllen zu müssen.
  - Wissen, wer die alte Crew verraten hat.
  - Die Seite wechseln, falls die Krankenkasse dort genauso gut ist.
  - Eine einzige Nacht ohne Werbung träumen.
  - Öffentlich gewinnen. Was danach passiert, ist egal.
  - Ein Ersatzteil, das seit zwanzig Jahren nicht mehr gebaut wird.
  - Die Stimme einer toten Freundin aus einem Firmenarchiv holen.
  - Wieder Strom für den alten Wohnblock.
  - Endlich wissen, wer das Original ist und wer die Kopie.
  - Einen teuren Fehler vertuschen, bis die Revision vorbei ist.
  - Jemanden, der den Arbeitsvertrag liest und den Ausweg findet.
  - Bis morgen früh für tot erklärt werden, und zwar glaubhaft.
  - Ein Zehntel der Beute und nirgends erwähnt werden.
  - Keine Schießerei in dem Stockwerk, in dem Papa wohnt.

patrons_want:
  - Eine Forscherin aus einem Konzernturm holen lassen, samt Aquarium.
  - Einen Prototyp zurückbringen lassen, bevor jemand nachzählt.
  - Jemanden, der bis zum Morgen eine Kühlbox durch drei Bandenreviere trägt.
  - Wissen, wer in der gestohlenen Sicherungskopie des eigenen Ichs wohnt.
  - Einen Zeugen sechs Stunden lang von allen Kameras der Stadt fernhalten.
  - Das einzige Papierexemplar eines Vertrags oder dessen Asche.
  - Wissen, warum der neunzigste Stock seit einer Woche kein Essen bestellt.
  - Glaubhaft entführt werden, rechtzeitig vor einer Abstimmung.
  - Jemanden, der zu einer versunkenen Bank taucht und ein Schließfach öffnet.
  - Neunzig Sekunden Video auf den größten Bildschirm der Stadt bringen.
  - Einen entlaufenen Hausroboter finden und höflich fragen, warum er gegangen ist.
  - Einen Laster voll Arznei umleiten, ohne dass der Fahrer seine Stelle verliert.
  - Auf einer Auktion eine Erinnerung zurückkaufen, trotz Hausverbot.
  - Neutrale Wachen für die Friedensgespräche zweier Banden in einem Badehaus.
  - Einen Abriss aufhalten, bis die letzte Mieterin gefunden ist.
  - Den Beweis, dass ein Firmengründer seit Jahren tot ist.
  - Einen vermissten Kurier finden. Das Paket kam allein an.
  - Einen alten Server quer durch die Stadt schaffen, ohne ihn auszuschalten.
  - Dreißig Arbeiter aus einer Fabrik schleusen, bevor sich ihre Verträge verlängern.
  - Einen lebenden Setzling aus einem Penthouse-Garten, mitsamt Wurzeln.

add:
  goals:
    - Komm nur mit Frechheit und einem geliehenen Requisit durch eine Kontrolle.
    - Finde heraus, wer euch wirklich bezahlt, und entscheide, wer es zuerst erfährt.
    - Bring jemanden von der Gegenseite dazu, dir die Privatnummer zu geben.
    - Überrede die ganze Crew, für ein Gespräch die Handys auszuschalten.
    - Steck jemandem aus der Crew unbemerkt einen Teil deines Lohns zu.
    - Lass dir beim Hinausgehen von einer Wache einen schönen Abend wünschen.
    - Löse ein Technikproblem mit Schnur, Klebeband oder einem kräftigen Tritt.
    - Lehn ein Schmiergeld ab, aber finde erst heraus, wie viel drin ist.
    - Setz das Gerät eines Gegners gegen ihn ein und gib es danach höflich zurück.
    - Verlass ein Gebäude auf einem Weg, den kein Architekt vorgesehen hat.
    - Trag eine fremde Uniform und lass dich nach dem Weg fragen.
    - Spendier der Crew eine Runde und lass jemand Reicheren zahlen.
    - Lass eine Maschine etwas tun, das den Hersteller entsetzt.
    - Entlock jemandem ein Passwort, nur durch Plaudern.
    - Erfinde ein Slangwort und bring einen Fremden dazu, es zu benutzen.
    - Finde heraus, was der Auftrag die kleinen Leute kostet, und sag es der Crew.
  bonds:
    - hat dich in eine Straßenklinik getragen und bar bezahlt.
    - kennt deinen echten Namen und hat ihn nie verkauft.
    - hat deine Polizeiakte gelöscht, aber das Foto behalten.
    - hat sich ein Jahr lang schichtweise eine Schlafkapsel mit dir geteilt.
    - schuldet dir elf Schalen Nudeln. Du zählst mit.
    - hütet die einzige Sicherungskopie deines schönsten Tages.
    - hat das Kopfgeld auf dich ausgeschlagen. Es war ein gutes Angebot.
    - hat dir ein Implantat verkauft, das den Taxifunk empfängt.
    - wurde mit derselben Rundmail gefeuert wie du.
    - kannte dein altes Gesicht und fand es besser.
    - erinnert sich an eine Nacht, deren Löschung dich viel kostete.
    - hat einen echten Apfel mit dir geteilt und die kleinere Hälfte genommen.
    - hat ein Computervirus nach dir benannt. Als Kompliment.
    - weiß, wo dein Ausschalter ist.
    - hat die Beute fallen lassen, um deine Hand festzuhalten.
    - hat dich mit einem Stern bewertet. Zu Recht.
