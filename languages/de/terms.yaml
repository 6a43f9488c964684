# German names of the scores, skills, weapons, armour and possessions.
scores:
  STR: {name: Stärke, short: STÄ, also: [Staerke]}
  DEX: {name: Geschick, short: GES, also: [Geschicklichkeit]}
  END: {name: Ausdauer, short: AUS, also: [Konstitution, KON]}
  INT: {name: Intelligenz, short: INT, also: [Intellekt]}
  EDU: {name: Bildung, short: BIL}
  SOC: {name: Status, short: SOZ, also: [Sozialstatus, Sozialer Status, Sozialer Stand]}
  WIL: {name: Wille, short: WIL, also: [Willenskraft, Willensstärke]}
  CHA: {name: Charisma, short: CHA}
skills:
  ATV: {name: Geländefahrzeug, also: [AGF, Geländewagen]}
  Acrobatics: Akrobatik
  Acting: {name: Schauspiel, also: [Schauspielerei, Schauspielern]}
  Admin: {name: Verwaltung, also: [Bürokratie]}
  Advocate: {name: Rechtskunde, also: [Rechtsbeistand]}
  Air/Raft: {name: Gleiter, also: [Luftfloß]}
  Alchemy: {name: Alchemie, also: [Alchimie]}
  Animals: {name: Tierkunde, also: [Tiere, Umgang mit Tieren]}
  Appraisal: {name: Schätzen, also: [Begutachten]}
  Archery: Bogenschießen
  Athletics: Athletik
  Battle Dress: {name: Servorüstung, also: [Kampfanzug, Gefechtsanzug]}
  Beasts: {name: Tiergespür, also: [Zähmen]}
  Blade Combat: {name: Klingenwaffen, also: [Klingenkampf]}
  Bludgeoning Weapons: {name: Schlagwaffen, also: [Wuchtwaffen, Stumpfe Waffen]}
  Boats: {name: Bootfahren, also: [Boote]}
  Brawling: {name: Handgemenge, also: [Raufen, Prügeln, Faustkampf]}
  Bribery: {name: Bestechung, also: [Bestechen]}
  Broker: {name: Handel, also: [Handeln]}
  Building: {name: Bauen, also: [Bauhandwerk]}
  Cargo: {name: Fracht, also: [Verladen]}
  Carousing: {name: Zechen, also: [Feiern, Geselligkeit]}
  Charms: {name: Zaubertricks, also: [Glückszauber]}
  Chemistry: Chemie
  Climbing: Klettern
  Command: {name: Befehligen, also: [Kommando]}
  Comms: {name: Funk, also: [Kommunikation, Funken]}
  Computer: {name: Computer, also: [Informatik]}
  Cooking: Kochen
  Corporate: {name: Konzernwissen, also: [Konzerne]}
  Courtesy: {name: Etikette, also: [Höflichkeit]}
  Data Mining: {name: Datensuche, also: [Datenanalyse]}
  Deception: {name: Täuschen, also: [Täuschung, Lügen]}
  Delving: {name: Höhlenkunde, also: [Bergbau]}
  Demolitions: {name: Sprengen, also: [Sprengstoff, Sprengstoffe]}
  Digging: Graben
  Disguise: {name: Verkleiden, also: [Verkleidung]}
  Drawing: {name: Zeichnen, also: [Malen]}
  Driving: {name: Fahren, also: [Autofahren]}
  Drones: Drohnen
  Ecology: Ökologie
  Electronics: Elektronik
  Energy Pistol: Energiepistole
  Energy Rifle: Energiegewehr
  Engineering: {name: Bordtechnik, also: [Ingenieur, Ingenieurwesen]}
  Falconry: Falknerei
  Farming: {name: Landwirtschaft, also: [Ackerbau]}
  Foraging: {name: Nahrungssuche, also: [Sammeln]}
  Forensics: {name: Forensik, also: [Spurensicherung]}
  Forgery: {name: Fälschung, also: [Fälschen]}
  Forward Observer: {name: Feuerleitung, also: [Vorgeschobener Beobachter, Artilleriebeobachter]}
  Gambling: {name: Glücksspiel, also: [Zocken]}
  Genetics: {name: Genetik, also: [Gentechnik]}
  Gossip: {name: Klatsch, also: [Tratsch]}
  Grav Vehicle: {name: Gravfahrzeug, also: [Antigravfahrzeug]}
  Gravitics: {name: Gravtechnik, also: [Gravitik]}
  Gun Combat: {name: Schusswaffen, also: [Feuerwaffen, Schießen]}
  Gunnery: {name: Bordwaffen, also: [Bordschütze, Geschütze]}
  Hacking: Hacken
  Haggling: Feilschen
  Healing: {name: Heilkunde, also: [Heilen]}
  Heavy Lifting: {name: Kraftakt, also: [Schwerarbeit]}
  Heavy Weapons: {name: Schwere Waffen, in_sentence: schwere Waffen}
  Helicopter: {name: Hubschrauber, also: [Helikopter]}
  Heraldry: {name: Wappenkunde, also: [Heraldik]}
  Herbs: {name: Kräuterkunde, also: [Kräuter]}
  High Society: {name: Schickeria, also: [Feine Gesellschaft]}
  History: Geschichte
  Hovercraft: {name: Luftkissenboot, also: [Luftkissenfahrzeug]}
  Implants: {name: Implantate, also: [Kybernetik]}
  Insight: {name: Menschenkenntnis, also: [Empathie]}
  Interrogation: {name: Verhör, also: [Verhören]}
  Interviewing: {name: Befragen, also: [Befragung]}
  Intimidation: {name: Einschüchtern, also: [Einschüchterung]}
  Inventing: {name: Erfinden, also: [Tüfteln]}
  Investigation: {name: Ermitteln, also: [Ermittlung]}
  Jack-of-all-Trades: {name: Vielseitigkeit, also: [Tausendsassa, Alleskönner]}
  Jet Aircraft: {name: Düsenflugzeug, also: [Düsenjet]}
  Languages: {name: Sprachen, also: [Fremdsprachen]}
  Large Watercraft: {name: Seeschiff, also: [Großes Wasserfahrzeug]}
  Law: {name: Recht, also: [Jura]}
  Leader: {name: Führung, also: [Anführen, Menschenführung]}
  Liaison: {name: Diplomatie, also: [Vermitteln]}
  Life Sciences: {name: Biologie, also: [Biowissenschaften]}
  Lifting: {name: Stemmen, also: [Heben]}
  Light Fingers: {name: Taschendiebstahl, also: [Stehlen]}
  Linguistics: {name: Linguistik, also: [Sprachwissenschaft]}
  Locks: {name: Schlossknacken, also: [Schlösser, Schlösser knacken, Schlösser öffnen]}
  Machine Minds: {name: Maschinenpsyche, also: [Künstliche Intelligenz]}
  Mechanical: Mechanik
  Medical: Medizin
  Melee: Nahkampf
  Melee Combat: Nahkampfwaffen
  Monsters: {name: Monsterkunde, also: [Ungeheuer]}
  Motorboats: {name: Motorboote, also: [Motorboot]}
  Music: {name: Musik, also: [Musizieren]}
  Natural Weapons: {name: Waffenloser Kampf, in_sentence: waffenloser Kampf, also: [Natürliche Waffen, Waffenlos]}
  Navigation: {name: Navigation, also: [Navigieren]}
  Negotiation: {name: Verhandeln, also: [Verhandlung]}
  Occult: {name: Okkultismus, also: [Okkultes]}
  Ocean Ships: Hochseeschiffe
  Old Lore: {name: Sagenkunde, also: [Altes Wissen, Legenden]}
  Omens: {name: Zeichendeutung, also: [Wahrsagen]}
  Outdoors: {name: Wildnisleben, also: [Wildnis]}
  Performance: {name: Bühnenkunst, also: [Darbietung]}
  Performing: {name: Auftreten, also: [Vorführen]}
  Persuasion: {name: Überreden, also: [Überzeugen]}
  Photography: {name: Fotografie, also: [Fotografieren]}
  Physical Sciences: {name: Naturwissenschaft, also: [Naturwissenschaften, Physik]}
  Piercing Weapons: Stichwaffen
  Pilot: {name: Pilot, also: [Pilotin]}
  Piloting: {name: Raumflug, also: [Fliegen]}
  Plants: {name: Pflanzenkunde, also: [Pflanzen, Botanik]}
  Prayer: {name: Beten, also: [Gebet]}
  Propeller Aircraft: {name: Propellerflugzeug, also: [Propellermaschine]}
  Prospecting: {name: Schürfen, also: [Prospektion]}
  Psychology: Psychologie
  Puzzles: {name: Rätsel, also: [Knobeln]}
  Recon: {name: Aufklärung, also: [Spähen]}
  Repair: {name: Reparieren, also: [Reparatur]}
  Rescue: {name: Rettung, also: [Retten]}
  Research: {name: Recherche, also: [Nachforschen]}
  Riding: Reiten
  Robotics: Robotik
  Rotor Aircraft: Drehflügler
  Rumours: Gerüchte
  Running: Laufen
  Sailing: {name: Segeln, also: [Seefahrt]}
  Sailing Ships: Segelschiffe
  Science: {name: Wissenschaft, also: [Forschung]}
  Searching: {name: Suchen, also: [Durchsuchen]}
  Security: {name: Sicherheitstechnik, also: [Sicherheit]}
  Ship's Boat: {name: Raumboot, also: [Beiboot]}
  Signals: {name: Signaltechnik, also: [Signale]}
  Slashing Weapons: Hiebwaffen
  Sleight of Hand: {name: Fingerfertigkeit, also: [Taschenspielerei]}
  Slug Pistol: {name: Faustfeuerwaffen, also: [Projektilpistole]}
  Slug Rifle: {name: Projektilgewehr, also: [Langwaffen]}
  Small Watercraft: {name: Kleinboot, also: [Kleines Wasserfahrzeug]}
  Smithing: Schmieden
  Smuggling: {name: Schmuggeln, also: [Schmuggel]}
  Social Sciences: {name: Sozialwissenschaft, also: [Sozialwissenschaften]}
  Song: {name: Gesang, also: [Singen]}
  Sorcery: {name: Zauberei, also: [Magie, Zaubern, Hexerei]}
  Space Sciences: {name: Weltraumkunde, also: [Astronomie]}
  Spirits: {name: Geisterkunde, also: [Geister]}
  Stealth: {name: Schleichen, also: [Heimlichkeit]}
  Steward: {name: Steward, also: [Bordservice]}
  Storytelling: {name: Erzählen, also: [Geschichten erzählen]}
  Street Art: Straßenkunst
  Streetwise: {name: Gassenwissen, also: [Milieu, Szenekenntnis]}
  Submarine: {name: U-Boot, also: [Unterseeboot]}
  Submersible: Tauchboot
  Surveillance: {name: Überwachung, also: [Observieren]}
  Survival: {name: Überleben, also: [Überlebenskunst]}
  Swimming: Schwimmen
  Tactics: Taktik
  Tracked Vehicle: Kettenfahrzeug
  Tracking: {name: Spurenlesen, also: [Fährtenlesen, Fährtensuche]}
  Traps: Fallenstellen
  Tunnels: Tunnelkunde
  Turret Weapons: {name: Turmgeschütze, also: [Geschützturm]}
  Vacc Suit: {name: Raumanzug, also: [Vakuumanzug]}
  Vehicle: {name: Fahrzeug, also: [Fahrzeuge]}
  Veterinary Medicine: {name: Tiermedizin, also: [Tierheilkunde]}
  Watchfulness: {name: Wachsamkeit, also: [Wahrnehmung, Aufmerksamkeit]}
  Watercraft: Wasserfahrzeug
  Wayfinding: Orientierung
  Wheeled Vehicle: {name: Autos fahren, also: [Radfahrzeug]}
  Winged Aircraft: {name: Flugzeug, also: [Starrflügler]}
  Wrestling: {name: Ringen, also: [Ringkampf]}
  Zero-G: {name: Schwerelosigkeit, also: [Null-G]}
weapons:
  Hands: {name: Fäuste, also: [Faust, Hände, Bloße Hände]}
  Club: {name: Keule, also: [Knüppel]}
  Dagger: Dolch
  Blade: {name: Klinge, also: [Langmesser, Kampfmesser]}
  Foil: Florett
  Sword: Schwert
  Cutlass: {name: Entermesser, also: [Entersäbel, Säbel]}
  Broadsword: Breitschwert
  Bayonet: Bajonett
  Spear: {name: Speer, also: [Spieß]}
  Halberd: Hellebarde
  Pike: Pike
  Cudgel: {name: Kampfstock, also: [Knüttel]}
  Body Pistol: {name: Minipistole, also: [Taschenpistole, Körperpistole]}
  Automatic Pistol: {name: Automatikpistole, also: [Automatische Pistole, Autopistole]}
  Revolver: Revolver
  Carbine: Karabiner
  Rifle: {name: Gewehr, also: [Jagdgewehr]}
  Automatic Rifle: {name: Automatikgewehr, also: [Automatisches Gewehr, Schnellfeuergewehr]}
  Shotgun: {name: Schrotflinte, also: [Flinte, Schrotgewehr]}
  Submachine Gun: Maschinenpistole
  Laser Carbine: Laserkarabiner
  Laser Rifle: Lasergewehr
  Claws: {name: Klauen, also: [Krallen]}
  Teeth: {name: Zähne, also: [Biss]}
  Horns: Hörner
  Hooves: Hufe
  Stinger: {name: Stachel, also: [Giftstachel]}
  Thrasher: {name: Schwanzhieb, also: [Tentakel]}
  Knife: Messer
  Pistol: Pistole
  Snub Pistol: {name: Kurzpistole, also: [Stummelpistole]}
  Assault Rifle: Sturmgewehr
  Accelerator Rifle: {name: Raketengewehr, also: [Beschleunigergewehr]}
  Advanced Combat Rifle: {name: Gefechtsgewehr, also: [Kampfgewehr]}
  Gauss Rifle: Gaußgewehr
  Bow: {name: Bogen, also: [Pfeil und Bogen]}
  Crossbow: Armbrust
  Laser Pistol: Laserpistole
  Axe: {name: Axt, also: [Beil]}
  Longsword: Langschwert
  Shortsword: Kurzschwert
  Greatsword: {name: Zweihänder, also: [Bidenhänder, Großschwert]}
  Rapier: {name: Rapier, also: [Degen]}
  Battleaxe: Streitaxt
  Warhammer: {name: Kriegshammer, also: [Streithammer]}
  Quarterstaff: Kampfstab
  Mace: Streitkolben
  Staff: {name: Stab, also: [Wanderstab]}
  Harpoon: Harpune
  Longbow: Langbogen
  Shortbow: Kurzbogen
  Sling: {name: Schleuder, also: [Steinschleuder]}
  Baton: {name: Schlagstock, also: [Gummiknüppel]}
  Fire Axe: {name: Feuerwehraxt, also: [Feueraxt]}
  Monoblade: {name: Monoklinge, also: [Monoschwert]}
  Steel Knuckles: {name: Schlagring, also: [Stahlknöchel]}
  Shock Baton: {name: Schockstab, also: [Elektroschlagstock]}
armour:
  Jack: Leder
  Mesh: Geflecht
  Cloth: Gewebe
  Reflec: {name: Reflec, also: [Reflek]}
  Ablat: Ablat
  Combat armour: {name: Kampfrüstung, also: [Kampfpanzerung, Gefechtsrüstung]}
  Spacesuit: {name: Druckanzug, also: [Weltraumanzug]}
  Flak jacket: {name: Splitterweste, also: [Splitterschutzweste, Flakweste]}
  Ballistic vest: {name: Schutzweste, also: [Kugelsichere Weste, Schusssichere Weste]}
  Armoured coat: {name: Panzermantel, also: [Gepanzerter Mantel]}
  Mesh vest: Geflechtweste
  Leather armour: Lederrüstung
  Mail: Kettenpanzer
  Mail shirt: Kettenhemd
  Chain mail: Kettenrüstung
  Plate armour: Plattenrüstung
  Plate mail: Plattenpanzer
  Full plate: {name: Vollharnisch, also: [Ritterrüstung]}
  Shield: Schild
  Wooden shield: Holzschild
  Round shield: Rundschild
  Riot shield: {name: Einsatzschild, also: [Polizeischild]}
  Buckler: Faustschild
  Patched spacesuit: {name: Geflickter Raumanzug, in_sentence: geflickter Raumanzug}
  Padded coat: Steppwams
  Hide coat: Fellmantel
  Stab vest: Stichschutzweste
  Heavy coat: {name: Dicker Mantel, in_sentence: dicker Mantel, also: [Schwerer Mantel]}
  Leather jacket: Lederjacke
  Skin armour: {name: Hautpanzer, also: [Dermalpanzerung]}
  Padded jacket: {name: Polsterjacke, also: [Gepolsterte Jacke]}
  Gang jacket: Gangjacke
  Fireproof coat: {name: Feuerfester Mantel, in_sentence: feuerfester Mantel}
  Cloth armour: Gewebepanzer
  Mesh armour: Geflechtpanzer
  Jack armour: Lederpanzer
  Ablat armour: Ablatpanzer
  Reflec armour: Reflecpanzer
owned:
  Ship: Schiff
  Starship: {name: Raumschiff, also: [Sternenschiff]}
  Yacht: Jacht
  Boat: {name: Ruderboot, also: [Segelboot]}
  Car: {name: Auto, also: [Pkw]}
  Van: Lieferwagen
  Truck: {name: Lastwagen, also: [Lkw]}
  Motorbike: Motorrad
  Cart: {name: Karren, also: [Handkarren]}
  Wagon: {name: Fuhrwerk, also: [Planwagen]}
  Horse: Pferd
  Warhorse: {name: Streitross, also: [Schlachtross]}
  Pony: Pony
  Mule: {name: Maultier, also: [Muli]}
  House: Haus
  High Passage: {name: Luxuspassage, also: [Hohe Passage, Hochpassage]}
  Middle Passage: {name: Standardpassage, also: [Mittlere Passage, Mittelpassage]}
  Low Passage: {name: Kältepassage, also: [Niedrige Passage, Niedrigpassage, Tiefschlafpassage]}
  TAS membership: {name: TAS-Mitgliedschaft, also: [TAS-Mitglied]}
  Scout Ship: {name: Scoutschiff, also: [Kundschafterschiff]}
  Free Trader: {name: Freihandelsschiff, also: [Freihändler]}
  Hover trolley: Schwebekarre
  Old warhorse: {name: Altes Streitross, in_sentence: altes Streitross}
  Swift pony: {name: Flinkes Pony, in_sentence: flinkes Pony}
  Clever dog: {name: Kluger Hund, in_sentence: kluger Hund}
  Ferret: Frettchen
  Falcon: Falke
  Caged finch: Fink im Käfig
  Strongbox: {name: Geldtruhe, also: [Eisentruhe]}
  Old bicycle: {name: Altes Fahrrad, in_sentence: altes Fahrrad}
  Old van: {name: Alter Lieferwagen, in_sentence: alter Lieferwagen}
  Taxi: Taxi
  Tow truck: Abschleppwagen
  Muddy pickup truck: {name: Verdreckter Pick-up, in_sentence: verdreckter Pick-up}
  Hearse: Leichenwagen
  Minibus: Kleinbus
  Fast van: {name: Schneller Lieferwagen, in_sentence: schneller Lieferwagen}
  Electric motorbike: {name: Elektromotorrad, also: [E-Motorrad]}
  Silent motorboat: {name: Lautloses Motorboot, in_sentence: lautloses Motorboot}
  Two small drones: {name: Zwei kleine Drohnen, in_sentence: zwei kleine Drohnen}
  Camera drone: Kameradrohne
  Trained rat: {name: Dressierte Ratte, in_sentence: dressierte Ratte}
  Luminous mouse: Leuchtmaus
  Brain socket: {name: Hirnbuchse, also: [Datenbuchse]}
  Boosted reflexes: {name: Reflexverstärker, also: [Reflexbooster]}
  Camera eye: Kameraauge
  Telescopic eye: Teleskopauge
  Tool arm: Werkzeugarm
  Steel arms: Stahlarme
  Voice implant: Stimmimplantat
  Designer face: Designergesicht
