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
  Gun Combat: {name: Armes à feu, also: [Arme à feu, Combat arme, Armes de poing]}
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
  Pilot: Pilote
  Piloting: Pilotage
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
  Slug Pistol: Pistolet à balles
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
owned:
  Ship: Navire
  Starship: {name: Vaisseau, also: [Vaisseau spatial, Astronef]}
  Yacht: Yacht
  Boat: Bateau
  Car: Voiture
  Van: {name: Camionnette, also: [Fourgon, Fourgonnette]}
  Truck: Camion
  Motorbike: Moto
  Cart: {name: Charrette, also: [Carriole]}
  Wagon: Roulotte
  Horse: {name: Cheval, also: [Jument]}
  Warhorse: {name: Destrier, also: [Cheval de guerre]}
  Pony: Poney
  Mule: {name: Mule, also: [Mulet]}
  House: Maison
  High Passage: {name: Billet de luxe, also: [Passage luxe, Passage supérieur, Passage première classe]}
  Middle Passage: {name: Billet standard, also: [Passage standard, Passage moyen]}
  Low Passage: {name: Billet cryo, also: [Passage cryo, Passage inférieur]}
  TAS membership: {name: Carte de la TAS, in_sentence: carte de la TAS, also: [Membre de la TAS, Société d’aide aux voyageurs]}
  Scout Ship: {name: Vaisseau éclaireur, also: [Vaisseau des Éclaireurs, Vaisseau d’exploration]}
  Free Trader: {name: Cargo libre, also: [Cargo franc, Libre-marchand, Vaisseau marchand]}
  Hover trolley: Chariot antigrav
  Old warhorse: Vieux destrier
  Swift pony: Poney rapide
  Clever dog: Chien futé
  Ferret: Furet
  Falcon: Faucon
  Caged finch: Pinson en cage
  Strongbox: {name: Coffre de fer, also: [Coffre-fort]}
  Old bicycle: Vieux vélo
  Old van: Vieille camionnette
  Taxi: Taxi
  Tow truck: Dépanneuse
  Muddy pickup truck: Pick-up boueux
  Hearse: Corbillard
  Minibus: Minibus
  Fast van: Fourgon rapide
  Electric motorbike: Moto électrique
  Silent motorboat: Hors-bord silencieux
  Two small drones: Deux petits drones
  Camera drone: Drone caméra
  Trained rat: Rat dressé
  Luminous mouse: Souris lumineuse
  Brain socket: Prise neurale
  Boosted reflexes: Réflexes câblés
  Camera eye: Œil caméra
  Telescopic eye: Œil télescopique
  Tool arm: Bras-outil
  Steel arms: Bras d’acier
  Voice implant: Implant vocal
  Designer face: Visage sur mesure
