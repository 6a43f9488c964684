# German names of the services, their ranks, and a veteran's professions and gear.
# A card leaves out the service where the profession holds its name, or its `stem`.
services:
  navy:
    name: Raumflotte
    stem: flotte
    joined: bist zur Raumflotte gegangen
    drafted: bist zur Raumflotte eingezogen worden
    unranked: {name: Flottenveteran, feminine: Flottenveteranin}
    ranked: "{rank} der Flotte"
    ranks:
      Ensign: Fähnrich
      Lieutenant: Leutnant
      Lt Cmdr: {name: Korvettenkapitän, feminine: Korvettenkapitänin}
      Commander: {name: Fregattenkapitän, feminine: Fregattenkapitänin}
      Captain: {name: Kapitän, feminine: Kapitänin}
      Admiral: {name: Admiral, feminine: Admiralin}
  marines:
    name: Raumgarde
    stem: gard
    joined: bist zur Raumgarde gegangen
    drafted: bist zur Raumgarde eingezogen worden
    unranked: {name: Raumgardist, feminine: Raumgardistin}
    ranked: "{rank} der Garde"
    ranks:
      Lieutenant: Leutnant
      Captain: Hauptmann
      Force Cmdr: {name: Major, feminine: Majorin}
      Lt Colonel: Oberstleutnant
      Colonel: Oberst
      Brigadier: {name: Brigadegeneral, feminine: Brigadegeneralin}
  army:
    name: Heer
    joined: bist zum Heer gegangen
    drafted: bist zum Heer eingezogen worden
    unranked: {name: Soldat, feminine: Soldatin}
    ranked: "{rank} des Heeres"
    ranks:
      Lieutenant: Leutnant
      Captain: Hauptmann
      Major: {name: Major, feminine: Majorin}
      Lt Colonel: Oberstleutnant
      Colonel: Oberst
      General: {name: General, feminine: Generalin}
  scouts:
    name: Scoutdienst
    stem: kundschafter
    joined: bist zum Scoutdienst gegangen
    drafted: bist zum Scoutdienst eingezogen worden
    unranked: {name: Kundschafter, feminine: Kundschafterin, also: [Scout]}
  merchants:
    name: Handelsflotte
    joined: hast bei der Handelsflotte angeheuert
    drafted: bist zur Handelsflotte eingezogen worden
    unranked: {name: Raummatrose, feminine: Raummatrosin}
    ranked: "{rank} der Handelsflotte"
    ranks:
      4th Officer: {name: 4. Offizier, feminine: 4. Offizierin}
      3rd Officer: {name: 3. Offizier, feminine: 3. Offizierin}
      2nd Officer: {name: 2. Offizier, feminine: 2. Offizierin}
      1st Officer: {name: 1. Offizier, feminine: 1. Offizierin}
      Captain: {name: Kapitän, feminine: Kapitänin}
  other:
    name: Zivilleben
    joined: bist in die Unterwelt abgetaucht
    drafted: bist in die Unterwelt geraten
    unranked: {name: Herumtreiber, feminine: Herumtreiberin}

professions:
  Gambler: {name: Glücksspieler, feminine: Glücksspielerin}
  Forger: {name: Fälscher, feminine: Fälscherin}
  Bruiser: {name: Schläger, feminine: Schlägerin}
  Fixer: {name: Schieber, feminine: Schieberin}
  Go-between: {name: Unterhändler, feminine: Unterhändlerin}
  Back-street doctor: {name: Hinterhofarzt, feminine: Hinterhofärztin}
  Tinker: {name: Bastler, feminine: Bastlerin}
  Safecracker: {name: Tresorknacker, feminine: Tresorknackerin}

gear:
  medical kit: Arzttasche
  mechanical tool set: Werkzeugkasten
  electronic tool set: Elektronikwerkzeug
  hand computer: Handcomputer
  binoculars: Fernglas
  position finder: Ortungsgerät
  magnetic compass: Magnetkompass
  lock pick set: Dietriche
  Carbine power pack: Karabinerakku
  Rifle power pack: Gewehrakku
