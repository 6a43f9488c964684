# The services, ranks, professions and gear of Book 1 careers, in French.
# A card leaves out the service where the profession holds its name, or its `stem`.
services:
  navy:
    name: Flotte
    joined: tu as rejoint la Flotte
    drafted: tu as reçu ta convocation pour la Flotte
    unranked: {name: Ancien de la Flotte, feminine: Ancienne de la Flotte}
    ranked: "{rank} de la Flotte"
    ranks:
      Ensign: Enseigne
      Lieutenant: {name: Lieutenant, feminine: Lieutenante}
      Lt Cmdr: {name: Lt-commandant, feminine: Lt-commandante}
      Commander: {name: Commandant, feminine: Commandante}
      Captain: Capitaine
      Admiral: {name: Amiral, feminine: Amirale}
  marines:
    name: Marines
    joined: tu as rejoint les Marines
    drafted: tu as reçu ta convocation chez les Marines
    unranked: {name: Soldat des Marines, feminine: Soldate des Marines}
    ranked: "{rank} des Marines"
    ranks:
      Lieutenant: {name: Lieutenant, feminine: Lieutenante}
      Captain: Capitaine
      Force Cmdr: {name: Commandant, feminine: Commandante}
      Lt Colonel: {name: Lt-colonel, feminine: Lt-colonelle}
      Colonel: {name: Colonel, feminine: Colonelle}
      Brigadier: {name: Général, feminine: Générale}
  army:
    name: Armée
    stem: infanterie
    joined: tu as rejoint l’Armée
    drafted: tu as reçu ta convocation pour l’Armée
    unranked: {name: Soldat, feminine: Soldate}
    ranked: "{rank} d’infanterie"
    ranks:
      Lieutenant: {name: Lieutenant, feminine: Lieutenante}
      Captain: Capitaine
      Major: {name: Commandant, feminine: Commandante}
      Lt Colonel: {name: Lt-colonel, feminine: Lt-colonelle}
      Colonel: {name: Colonel, feminine: Colonelle}
      General: {name: Général, feminine: Générale}
  scouts:
    name: Éclaireurs
    stem: éclaireu
    joined: tu as rejoint les Éclaireurs
    drafted: tu as reçu ta convocation chez les Éclaireurs
    unranked: {name: Éclaireur, feminine: Éclaireuse}
  merchants:
    name: Marine marchande
    stem: cargo
    joined: tu as rejoint la Marine marchande
    drafted: tu as dû rejoindre la marine marchande
    unranked: {name: Équipier de cargo, feminine: Équipière de cargo}
    ranked: "{rank} de cargo"
    ranks:
      4th Officer: {name: 4e officier, feminine: 4e officière}
      3rd Officer: {name: 3e officier, feminine: 3e officière}
      2nd Officer: {name: 2e officier, feminine: 2e officière}
      1st Officer: {name: 1er officier, feminine: 1re officière}
      Captain: Capitaine
  other:
    name: Vie civile
    joined: tu as rejoint la pègre
    drafted: tu as échoué dans les bas-fonds
    unranked: {name: Vagabond, feminine: Vagabonde}
professions:
  Gambler: {name: Flambeur, feminine: Flambeuse}
  Forger: Faussaire
  Bruiser: {name: Cogneur, feminine: Cogneuse}
  Fixer: {name: Combinard, feminine: Combinarde}
  Go-between: Intermédiaire
  Back-street doctor: {name: Médecin clandestin, feminine: Médecin clandestine}
  Tinker: {name: Bricoleur, feminine: Bricoleuse}
  Safecracker: {name: Perceur de coffres, feminine: Perceuse de coffres}
gear:
  medical kit: trousse médicale
  mechanical tool set: outils de mécanique
  electronic tool set: outils d’électronique
  hand computer: ordinateur de poche
  binoculars: jumelles
  position finder: localisateur
  magnetic compass: boussole
  lock pick set: outils de crochetage
  Carbine power pack: batterie de carabine
  Rifle power pack: batterie de fusil
