# The French names of scores, skills, weapons, armour and things owned.
scores:
  STR: {name: Force, short: FOR}
  DEX: {name: Dextérité, short: DEX}
  END: {name: Endurance, short: END}
  INT: {name: Intelligence, short: INT}
  EDU: {name: Éducation, short: ÉDU}
  SOC: {name: Statut social, short: SOC, also: [Statut, Rang social, Niveau social, Position sociale]}
  WIL: {name: Volonté, short: VOL, also: [Force mentale]}
  CHA: {name: Charisme, short: CHA}
skills:
  ATV: {name: Tout-terrain, also: [Véhicule tout-terrain]}
  Acrobatics: Acrobatie
  Acting: Comédie
  Admin: {name: Administration, also: [Bureaucratie]}
  Advocate: Plaidoirie
  Air/Raft: {name: Aéromobile, also: [Aéronef grav, Radeau aérien]}
  Alchemy: Alchimie
  Animals: Animaux
  Appraisal: Estimation
  Archery: {name: Tir à l’arc, also: [Archerie]}
  Athletics: Athlétisme
  Battle Dress: {name: Exo-armure, also: [Armure assistée, Armure motorisée]}
  Beasts: Bêtes
  Blade Combat: {name: Armes blanches, also: [Arme blanche, Mêlée lames, Escrime]}
  Bludgeoning Weapons: Armes contondantes
  Boats: {name: Bateaux, also: [Canotage]}
  Brawling: {name: Bagarre, also: [Mêlée sans arme, Pugilat, Combat à mains nues]}
  Bribery: {name: Corruption, also: [Pot-de-vin]}
  Broker: Négoce
  Building: Construction
  Cargo: Manutention
  Carousing: {name: Sens de la fête, also: [Fêtard]}
  Charms: {name: Charmes, also: [Petite magie]}
  Chemistry: Chimie
  Climbing: {name: Escalade, also: [Grimper]}
  Command: Autorité
  Comms: Communications
  Computer: {name: Informatique, also: [Ordinateurs]}
  Cooking: Cuisine
  Corporate: Monde des affaires
  Courtesy: {name: Étiquette, also: [Courtoisie]}
  Data Mining: Fouille de données
  Deception: {name: Mensonge, also: [Tromperie, Baratin]}
  Delving: {name: Spéléologie, also: [Spéléo]}
  Demolitions: Explosifs
  Digging: {name: Excavation, also: [Creuser]}
  Disguise: Déguisement
  Drawing: Dessin
  Driving: Conduite
  Drones: Drones
  Ecology: Écologie
  Electronics: Électronique
  Energy Pistol: Pistolet à énergie
  Energy Rifle: Fusil à énergie
  Engineering: {name: Ingénierie, also: [Ingénieur]}
  Falconry: Fauconnerie
  Farming: Agriculture
  Foraging: Cueillette
  Forensics: {name: Criminalistique, also: [Police scientifique]}
  Forgery: Contrefaçon
  Forward Observer: {name: Guidage de tir, also: [Observateur avancé]}
  Gambling: {name: Jeu, also: [Flambeur, Jeux de hasard]}
  Genetics: Génétique
  Gossip: {name: Potins, also: [Ragots, Commérages]}
  Grav Vehicle: {name: Véhicule antigrav, also: [Véhicule grav, Antigrav]}
  Gravitics: Gravitique
  Gun Combat: {name: Armes à feu, also: [Arme à feu, Combat arme]}
  Gunnery: {name: Artillerie, also: [Artilleur, Canonnier]}
  Hacking: Piratage
  Haggling: Marchandage
  Healing: {name: Soins, also: [Guérison, Premiers soins]}
  Heavy Lifting: Travail de force
  Heavy Weapons: Armes lourdes
  Helicopter: {name: Hélicoptère, also: [Hélico]}
  Heraldry: Héraldique
  Herbs: {name: Herboristerie, also: [Herbes]}
  High Society: {name: Mondanités, also: [Haute société]}
  History: Histoire
  Hovercraft: Aéroglisseur
  Implants: Implants
  Insight: {name: Intuition, also: [Perspicacité, Empathie]}
  Interrogation: Interrogatoire
  Interviewing: {name: Interview, also: [Entretien]}
  Intimidation: Intimidation
  Inventing: Invention
  Investigation: Enquête
  Jack-of-all-Trades: {name: Touche-à-tout, also: [Polyvalent, Polyvalence, Débrouillardise]}
  Jet Aircraft: Avion à réaction
  Languages: {name: Langues, also: [Langue]}
  Large Watercraft: Gros bateau
  Law: {name: Droit, also: [Loi]}
  Leader: {name: Commandement, also: [Meneur]}
  Liaison: Diplomatie
  Life Sciences: {name: Biologie, also: [Sciences de la vie]}
  Lifting: {name: Gros bras, also: [Soulever]}
  Light Fingers: Vol à la tire
  Linguistics: Linguistique
  Locks: {name: Serrures, also: [Crochetage, Serrurerie]}
  Machine Minds: {name: Robopsychologie, also: [Intelligence artificielle]}
  Mechanical: Mécanique
  Medical: Médecine
  Melee: Mêlée
  Melee Combat: {name: Corps à corps, also: [Combat rapproché]}
  Monsters: Monstres
  Motorboats: Bateaux à moteur
  Music: Musique
  Natural Weapons: Armes naturelles
  Navigation: {name: Navigation, also: [Astronavigation]}
  Negotiation: Négociation
  Occult: Occultisme
  Ocean Ships: Navires de haute mer
  Old Lore: {name: Savoir ancien, also: [Légendes]}
  Omens: Présages
  Outdoors: {name: Vie au grand air, also: [Plein air]}
  Performance: Spectacle
  Performing: Art de la scène
  Persuasion: Persuasion
  Photography: Photographie
  Physical Sciences: Sciences physiques
  Piercing Weapons: {name: Armes d’estoc, also: [Armes d’estoc]}
  Pilot: {name: Pilotage, also: [Pilote]}
  Piloting: Pilotage spatial
  Plants: {name: Plantes, also: [Botanique]}
  Prayer: Prière
  Propeller Aircraft: Avion à hélice
  Prospecting: Prospection
  Psychology: Psychologie
  Puzzles: Énigmes
  Recon: {name: Reconnaissance, also: [Repérage]}
  Repair: {name: Réparation, also: [Bricolage]}
  Rescue: {name: Sauvetage, also: [Secourisme]}
  Research: {name: Documentation, also: [Bibliothèque]}
  Riding: Équitation
  Robotics: Robotique
  Rotor Aircraft: Aéronef à rotor
  Rumours: Rumeurs
  Running: Course
  Sailing: Voile
  Sailing Ships: Voiliers
  Science: Sciences
  Searching: Fouille
  Security: Sécurité
  Ship's Boat: {name: Navette, also: [Petits vaisseaux, Chaloupe]}
  Signals: Transmissions
  Slashing Weapons: {name: Armes tranchantes, also: [Armes de taille]}
  Sleight of Hand: {name: Passe-passe, also: [Escamotage]}
  Slug Pistol: {name: Armes de poing, also: [Pistolet à balles]}
  Slug Rifle: Fusil à balles
  Small Watercraft: Petit bateau
  Smithing: Forge
  Smuggling: Contrebande
  Social Sciences: {name: Sciences humaines, also: [Sciences sociales]}
  Song: Chant
  Sorcery: {name: Sorcellerie, also: [Magie]}
  Space Sciences: {name: Sciences spatiales, also: [Astronomie]}
  Spirits: {name: Esprits, also: [Spiritisme]}
  Stealth: {name: Discrétion, also: [Furtivité]}
  Steward: {name: Intendance, also: [Intendant]}
  Storytelling: {name: Contes, also: [Art du conte]}
  Street Art: Art urbain
  Streetwise: {name: Sens de la rue, also: [Connaissance de la rue, Bas-fonds]}
  Submarine: Sous-marin
  Submersible: Submersible
  Surveillance: Surveillance
  Survival: Survie
  Swimming: {name: Natation, also: [Nage]}
  Tactics: Tactique
  Tracked Vehicle: {name: Engin à chenilles, also: [Véhicule à chenilles, Véhicule chenillé]}
  Tracking: {name: Pistage, also: [Traque]}
  Traps: Pièges
  Tunnels: {name: Souterrains, also: [Égouts]}
  Turret Weapons: {name: Tourelles, also: [Armes de tourelle]}
  Vacc Suit: {name: Scaphandre, also: [Combi, Scaphandre spatial]}
  Vehicle: {name: Véhicule, also: [Conduire]}
  Veterinary Medicine: {name: Soins vétérinaires, also: [Médecine vétérinaire]}
  Watchfulness: Vigilance
  Watercraft: Embarcations
  Wayfinding: Orientation
  Wheeled Vehicle: Véhicule à roues
  Winged Aircraft: Avion
  Wrestling: Lutte
  Zero-G: {name: Apesanteur, also: [Gravité zéro]}
weapons:
  Hands: {name: Mains nues, also: [Poing, Poings]}
  Club: {name: Gourdin, also: [Massue]}
  Dagger: {name: Dague, also: [Poignard]}
  Blade: {name: Coutelas, also: [Machette]}
  Foil: Fleuret
  Sword: Épée
  Cutlass: {name: Sabre, also: [Sabre d’abordage]}
  Broadsword: {name: Espadon, also: [Épée large]}
  Bayonet: Baïonnette
  Spear: {name: Lance, also: [Épieu, Javelot]}
  Halberd: Hallebarde
  Pike: Pique
  Cudgel: Bâton ferré
  Body Pistol: {name: Pistolet de poche, also: [Mini-pistolet]}
  Automatic Pistol: {name: Pistolet auto, also: [Pistolet automatique, Pistolet semi-automatique]}
  Revolver: {name: Revolver, also: [Six-coups]}
  Carbine: {name: Carabine, also: [Mousqueton]}
  Rifle: Fusil
  Automatic Rifle: {name: Fusil automatique, also: [Fusil auto, Fusil-mitrailleur]}
  Shotgun: {name: Fusil de chasse, also: [Fusil à pompe]}
  Submachine Gun: {name: Mitraillette, also: [Pistolet-mitrailleur]}
  Laser Carbine: Carabine laser
  Laser Rifle: Fusil laser
  Claws: {name: Griffes, also: [Griffe, Serres]}
  Teeth: {name: Dents, also: [Crocs, Morsure]}
  Horns: {name: Cornes, also: [Corne]}
  Hooves: {name: Sabots, also: [Ruade]}
  Stinger: {name: Dard, also: [Aiguillon]}
  Thrasher: {name: Coup de queue, also: [Tentacule]}
  Knife: {name: Couteau, also: [Canif]}
  Pistol: {name: Pistolet, also: [Flingue]}
  Snub Pistol: {name: Pistolet court, also: [Pistolet à canon court]}
  Assault Rifle: Fusil d’assaut
  Accelerator Rifle: {name: Fusil accélérateur, also: [Fusil à accélération]}
  Advanced Combat Rifle: {name: Fusil de combat, also: [Fusil de combat avancé]}
  Gauss Rifle: {name: Fusil Gauss, in_sentence: fusil Gauss, also: [Fusil de Gauss]}
  Bow: Arc
  Crossbow: Arbalète
  Laser Pistol: Pistolet laser
  Axe: {name: Hache, also: [Hachette]}
  Longsword: Épée longue
  Shortsword: Épée courte
  Greatsword: {name: Épée à deux mains, also: [Grande épée]}
  Rapier: Rapière
  Battleaxe: {name: Hache de guerre, also: [Hache d’armes, Hache de bataille]}
  Warhammer: Marteau de guerre
  Quarterstaff: Bâton de combat
  Mace: Masse d’armes
  Staff: {name: Bâton long, also: [Bâton de marche, Grand bâton]}
  Harpoon: Harpon
  Longbow: Arc long
  Shortbow: Arc court
  Sling: {name: Fronde, also: [Lance-pierre]}
  Baton: Matraque
  Fire Axe: {name: Hache de pompier, also: [Hache d’incendie]}
  Monoblade: {name: Monolame, also: [Lame monomoléculaire]}
  Steel Knuckles: {name: Poing américain, also: [Poing d’acier]}
  Shock Baton: {name: Matraque électrique, also: [Électromatraque]}
armour:
  Jack: Cuir
  Mesh: Maille
  Cloth: {name: Pare-balles, also: [Tissu balistique]}
  Reflec: Reflec
  Ablat: Ablat
  Combat armour: Armure de combat
  Spacesuit: {name: Combinaison spatiale, also: [Combi spatiale]}
  Flak jacket: Gilet pare-éclats
  Ballistic vest: {name: Gilet pare-balles, also: [Gilet balistique]}
  Armoured coat: Manteau blindé
  Mesh vest: Gilet de mailles
  Leather armour: Armure de cuir
  Mail: Haubert
  Mail shirt: Chemise de mailles
  Chain mail: Cotte de mailles
  Plate armour: {name: Armure de plates, also: [Armure de plaques]}
  Plate mail: Harnois
  Full plate: {name: Armure complète, also: [Harnois complet]}
  Shield: Bouclier
  Wooden shield: {name: Bouclier en bois, also: [Bouclier de bois]}
  Round shield: {name: Bouclier rond, also: [Rondache]}
  Riot shield: Bouclier antiémeute
  Buckler: {name: Targe, also: [Bocle]}
  Patched spacesuit: Scaphandre rapiécé
  Padded coat: {name: Gambison, also: [Manteau matelassé]}
  Hide coat: Manteau de peau
  Stab vest: {name: Gilet pare-lames, also: [Gilet anti-couteau]}
  Heavy coat: {name: Gros manteau, also: [Manteau épais]}
  Leather jacket: {name: Blouson de cuir, also: [Veste en cuir, Blouson en cuir]}
  Skin armour: {name: Blindage dermique, also: [Armure dermique]}
  Padded jacket: Veste matelassée
  Gang jacket: Blouson de gang
  Fireproof coat: Manteau ignifugé
  Cloth armour: {name: Tenue pare-balles, also: [Armure balistique]}
  Mesh armour: Tenue de mailles
  Jack armour: Tenue en cuir
  Ablat armour: {name: Tenue ablat, also: [Armure ablat, Armure ablative]}
  Reflec armour: {name: Tenue reflec, also: [Armure reflec, Armure réfléchissante]}
owned:  # in lower case, since none opens a line
  Ship: navire
  Starship: {name: vaisseau, also: [Vaisseau spatial, Astronef]}
  Yacht: yacht
  Boat: bateau
  Car: voiture
  Van: {name: camionnette, also: [Fourgon, Fourgonnette]}
  Truck: camion
  Motorbike: moto
  Cart: {name: charrette, also: [Carriole]}
  Wagon: roulotte
  Horse: {name: cheval, also: [Jument]}
  Warhorse: {name: destrier, also: [Cheval de guerre]}
  Pony: poney
  Mule: {name: mule, also: [Mulet]}
  House: maison
  High Passage: {name: billet de luxe, also: [Passage luxe, Passage supérieur, Passage première classe]}
  Middle Passage: {name: billet standard, also: [Passage standard, Passage moyen]}
  Low Passage: {name: billet cryo, also: [Passage cryo, Passage inférieur]}
  TAS membership: {name: carte de la TAS, in_sentence: carte de la TAS, also: [Membre de la TAS, Société d’aide aux voyageurs]}
  Scout Ship: {name: vaisseau éclaireur, also: [Vaisseau des Éclaireurs, Vaisseau d’exploration]}
  Free Trader: {name: cargo libre, also: [Cargo franc, Libre-marchand, Vaisseau marchand]}
  Hover trolley: chariot antigrav
  Old warhorse: vieux destrier
  Swift pony: poney rapide
  Clever dog: chien futé
  Ferret: furet
  Falcon: faucon
  Caged finch: pinson en cage
  Strongbox: {name: coffre de fer, also: [Coffre-fort]}
  Old bicycle: vieux vélo
  Old van: vieille camionnette
  Taxi: taxi
  Tow truck: dépanneuse
  Muddy pickup truck: pick-up boueux
  Hearse: corbillard
  Minibus: minibus
  Fast van: fourgon rapide
  Electric motorbike: moto électrique
  Silent motorboat: hors-bord silencieux
  Two small drones: deux petits drones
  Camera drone: drone caméra
  Trained rat: rat dressé
  Luminous mouse: souris vivante fluo
  Brain socket: prise neurale
  Boosted reflexes: réflexes câblés
  Camera eye: œil caméra
  Telescopic eye: œil télescopique
  Tool arm: bras-outil
  Steel arms: bras d’acier
  Voice implant: implant vocal
  Designer face: visage sur mesure
