# Spanish names for scores, skills, weapons, armour and things owned.
scores:
  STR: {name: Fuerza, short: FUE}
  DEX: {name: Destreza, short: DES}
  END: {name: Resistencia, short: RES, also: [Constitución]}
  INT: {name: Inteligencia, short: INT, also: [Intelecto]}
  EDU: {name: Educación, short: EDU}
  SOC: {name: Nivel social, short: SOC, also: [Posición social, Estatus social]}
  WIL: {name: Voluntad, short: VOL, also: [Fuerza de voluntad]}
  CHA: {name: Carisma, short: CAR}
skills:
  ATV: {name: Todoterreno, also: [Vehículo todoterreno, VTT]}
  Acrobatics: {name: Acrobacias, also: [Acrobacia]}
  Acting: {name: Actuación, also: [Actuar, Teatro]}
  Admin: {name: Administración, also: [Burocracia, Papeleo]}
  Advocate: Abogacía
  Air/Raft: {name: Aerobalsa, also: [Balsa aérea, Volar, Volar gravitacional]}
  Alchemy: Alquimia
  Animals: {name: Animales, also: [Trato con animales]}
  Appraisal: {name: Tasación, also: [Tasar]}
  Archery: {name: Tiro con arco, also: [Arquería]}
  Athletics: {name: Atletismo, also: [Deporte]}
  Battle Dress: {name: Servoarmadura, also: [Traje de batalla, Armadura de batalla]}
  Beasts: Bestias
  Blade Combat: {name: Armas blancas, also: [Arma blanca, Armas de filo, Filo, Combate CaC Filo]}
  Bludgeoning Weapons: {name: Armas contundentes, also: [Arma contundente]}
  Boats: {name: Barcas, also: [Botes]}
  Brawling: {name: Pelea, also: [Pelear, Desarmado, Combate sin armas, Combate CaC Desarmado]}
  Bribery: {name: Soborno, also: [Sobornar]}
  Broker: {name: Comercio, also: [Comerciar, Compraventa]}
  Building: {name: Construcción, also: [Construir]}
  Cargo: Estiba
  Carousing: {name: Juerga, also: [Parranda, Socializar]}
  Charms: {name: Encantamientos, also: [Ensalmos]}
  Chemistry: Química
  Climbing: {name: Escalada, also: [Trepar, Escalar]}
  Command: {name: Mando, also: [Mandar]}
  Comms: Comunicaciones
  Computer: {name: Informática, also: [Computadoras, Ordenadores, Computación]}
  Cooking: {name: Cocina, also: [Cocinar]}
  Corporate: {name: Corporaciones, also: [Empresas]}
  Courtesy: {name: Cortesía, also: [Etiqueta]}
  Data Mining: {name: Minería de datos, also: [Análisis de datos]}
  Deception: {name: Engaño, also: [Engañar, Mentir]}
  Delving: Espeleología
  Demolitions: {name: Explosivos, also: [Demoliciones, Demolición]}
  Digging: {name: Excavación, also: [Cavar, Excavar]}
  Disguise: {name: Disfraz, also: [Disfrazarse]}
  Drawing: {name: Dibujo, also: [Dibujar]}
  Driving: {name: Conducir, also: [Conducción, Manejar]}
  Drones: Drones
  Ecology: Ecología
  Electronics: Electrónica
  Energy Pistol: Pistola de energía
  Energy Rifle: {name: Fusil de energía, also: [Rifle de energía]}
  Engineering: {name: Ingeniería, also: [Ingeniero]}
  Falconry: Cetrería
  Farming: {name: Agricultura, also: [Labranza]}
  Foraging: {name: Recolección, also: [Forrajear]}
  Forensics: {name: Criminalística, also: [Ciencia forense]}
  Forgery: {name: Falsificación, also: [Falsificar]}
  Forward Observer: {name: Dirección de tiro, also: [Observador avanzado]}
  Gambling: {name: Apuestas, also: [Apostar, Juegos de azar]}
  Genetics: Genética
  Gossip: {name: Chismes, also: [Chismorreo, Cotilleo]}
  Grav Vehicle: {name: Vehículo gravítico, also: [Vehículo gravitatorio, Vehículo antigravedad]}
  Gravitics: Gravítica
  Gun Combat: {name: Armas de fuego, also: [Arma de fuego, Disparar]}
  Gunnery: {name: Artillería, also: [Artillero]}
  Hacking: {name: Hackeo, also: [Hackear, Pirateo]}
  Haggling: {name: Regateo, also: [Regatear]}
  Healing: {name: Curación, also: [Curar, Sanación]}
  Heavy Lifting: Fuerza bruta
  Heavy Weapons: {name: Armas pesadas, also: [Arma pesada]}
  Helicopter: Helicóptero
  Heraldry: Heráldica
  Herbs: {name: Hierbas, also: [Herboristería]}
  High Society: Alta sociedad
  History: Historia
  Hovercraft: Aerodeslizador
  Implants: Implantes
  Insight: {name: Empatía, also: [Perspicacia, Intuición]}
  Interrogation: {name: Interrogatorio, also: [Interrogar]}
  Interviewing: {name: Entrevistas, also: [Entrevistar]}
  Intimidation: {name: Intimidación, also: [Intimidar]}
  Inventing: {name: Inventos, also: [Inventar, Invención]}
  Investigation: {name: Investigación, also: [Investigar]}
  Jack-of-all-Trades: {name: Polivalencia, also: [Polivalente, Mil oficios, Aprendiz de todo]}
  Jet Aircraft: {name: Avión a reacción, also: [Avión de reacción]}
  Languages: {name: Idiomas, also: [Idioma, Lenguas]}
  Large Watercraft: {name: Buques, also: [Embarcación grande]}
  Law: {name: Leyes, also: [Derecho]}
  Leader: {name: Liderazgo, also: [Líder]}
  Liaison: {name: Diplomacia, also: [Enlace]}
  Life Sciences: {name: Biología, also: [Ciencias de la vida]}
  Lifting: {name: Levantar peso, also: [Levantamiento]}
  Light Fingers: {name: Dedos ágiles, also: [Hurto, Robar]}
  Linguistics: Lingüística
  Locks: {name: Cerraduras, also: [Cerrajería, Abrir cerraduras]}
  Machine Minds: Mentes artificiales
  Mechanical: Mecánica
  Medical: {name: Medicina, also: [Primeros auxilios]}
  Melee: {name: Cuerpo a cuerpo, also: [CaC, Melé]}
  Melee Combat: {name: Combate cercano, also: [Combate cuerpo a cuerpo, Combate CaC]}
  Monsters: Monstruos
  Motorboats: Lanchas
  Music: Música
  Natural Weapons: Armas naturales
  Navigation: {name: Navegación, also: [Astronavegación, Astrogación]}
  Negotiation: {name: Negociación, also: [Negociar]}
  Occult: Ocultismo
  Ocean Ships: Buques de altura
  Old Lore: {name: Saber antiguo, also: [Leyendas]}
  Omens: {name: Presagios, also: [Augurios]}
  Outdoors: {name: Vida al aire libre, also: [Aire libre, Acampada]}
  Performance: {name: Espectáculo, also: [Interpretación]}
  Performing: {name: Farándula, also: [Artes escénicas]}
  Persuasion: {name: Persuasión, also: [Persuadir, Convencer]}
  Photography: Fotografía
  Physical Sciences: {name: Ciencias físicas, also: [Física]}
  Piercing Weapons: {name: Armas punzantes, also: [Armas perforantes]}
  Pilot: {name: Pilotar, also: [Piloto]}
  Piloting: Pilotaje
  Plants: {name: Plantas, also: [Botánica]}
  Prayer: {name: Plegarias, also: [Oración, Rezar]}
  Propeller Aircraft: {name: Avioneta, also: [Avión de hélice]}
  Prospecting: Prospección
  Psychology: Psicología
  Puzzles: {name: Acertijos, also: [Enigmas]}
  Recon: Reconocimiento
  Repair: {name: Reparación, also: [Reparar, Reparaciones]}
  Rescue: {name: Rescate, also: [Salvamento]}
  Research: {name: Documentación, also: [Archivos]}
  Riding: {name: Equitación, also: [Montar, Cabalgar]}
  Robotics: Robótica
  Rotor Aircraft: Aeronave de rotor
  Rumours: Rumores
  Running: Correr
  Sailing: {name: Marinería, also: [Navegar, Navegación a vela]}
  Sailing Ships: Veleros
  Science: {name: Ciencia, also: [Ciencias]}
  Searching: {name: Búsqueda, also: [Buscar]}
  Security: Seguridad
  Ship's Boat: {name: Lanzadera, also: [Nave auxiliar, Transbordador]}
  Signals: {name: Señales, also: [Transmisiones]}
  Slashing Weapons: Armas cortantes
  Sleight of Hand: {name: Juegos de manos, also: [Juego de manos, Prestidigitación]}
  Slug Pistol: {name: Arma corta, also: [Armas cortas, Pistola de balas]}
  Slug Rifle: {name: Arma larga, also: [Armas largas, Fusil de balas]}
  Small Watercraft: {name: Embarcación ligera, also: [Embarcación pequeña]}
  Smithing: {name: Herrería, also: [Forja]}
  Smuggling: Contrabando
  Social Sciences: Ciencias sociales
  Song: {name: Canto, also: [Cantar]}
  Sorcery: {name: Hechicería, also: [Magia, Brujería]}
  Space Sciences: {name: Ciencias espaciales, also: [Astronomía]}
  Spirits: Espíritus
  Stealth: Sigilo
  Steward: {name: Servicio a bordo, also: [Auxiliar, Sobrecargo]}
  Storytelling: {name: Narración, also: [Contar historias]}
  Street Art: {name: Arte urbano, also: [Grafiti]}
  Streetwise: {name: Bajos fondos, also: [Callejear, Callejeo]}
  Submarine: Submarino
  Submersible: Sumergible
  Surveillance: {name: Vigilancia, also: [Vigilar]}
  Survival: Supervivencia
  Swimming: {name: Natación, also: [Nadar]}
  Tactics: {name: Táctica, also: [Tácticas]}
  Tracked Vehicle: {name: Vehículo oruga, also: [Vehículo de orugas]}
  Tracking: {name: Rastreo, also: [Rastrear]}
  Traps: Trampas
  Tunnels: Túneles
  Turret Weapons: {name: Torretas, also: [Armas de torreta]}
  Vacc Suit: {name: Traje de vacío, also: [Trajes de vacío]}
  Vehicle: {name: Vehículo, also: [Vehículos]}
  Veterinary Medicine: Veterinaria
  Watchfulness: {name: Alerta, also: [Percepción, Atención]}
  Watercraft: {name: Embarcaciones, also: [Náutica]}
  Wayfinding: {name: Orientación, also: [Orientarse]}
  Wheeled Vehicle: {name: Vehículo de ruedas, also: [Vehículo con ruedas]}
  Winged Aircraft: {name: Aviones, also: [Avión]}
  Wrestling: {name: Lucha, also: [Lucha libre]}
  Zero-G: {name: Gravedad cero, also: [Ingravidez]}
weapons:
  Hands: {name: Puños, also: [Puño, Manos, Manos desnudas]}
  Club: {name: Garrote, also: [Cachiporra, Clava]}
  Dagger: {name: Daga, also: [Puñal]}
  Blade: Cuchillo largo
  Foil: Florete
  Sword: Espada
  Cutlass: {name: Sable, also: [Alfanje, Sable de abordaje]}
  Broadsword: {name: Mandoble, also: [Espada ancha]}
  Bayonet: Bayoneta
  Spear: Lanza
  Halberd: Alabarda
  Pike: Pica
  Cudgel: Vara
  Body Pistol: {name: Minipistola, also: [Pistola de bolsillo, Pistola corporal]}
  Automatic Pistol: {name: Pistola automática, also: [Pistola semiautomática]}
  Revolver: Revólver
  Carbine: Carabina
  Rifle: Fusil
  Automatic Rifle: {name: Fusil automático, also: [Rifle automático]}
  Shotgun: Escopeta
  Submachine Gun: {name: Subfusil, also: [Metralleta, Subametralladora]}
  Laser Carbine: Carabina láser
  Laser Rifle: {name: Fusil láser, also: [Rifle láser]}
  Claws: {name: Garras, also: [Garra, Zarpas]}
  Teeth: {name: Dientes, also: [Colmillos, Mordisco]}
  Horns: {name: Cuernos, also: [Cuerno, Cornada]}
  Hooves: {name: Pezuñas, also: [Pezuña, Coz]}
  Stinger: Aguijón
  Thrasher: {name: Coletazo, also: [Azote, Tentáculo]}
  Knife: {name: Cuchillo, also: [Navaja]}
  Pistol: Pistola
  Snub Pistol: {name: Pistola corta, also: [Pistola chata, Pistola de cañón corto]}
  Assault Rifle: {name: Fusil de asalto, also: [Rifle de asalto]}
  Accelerator Rifle: {name: Fusil acelerador, also: [Rifle acelerador]}
  Advanced Combat Rifle: {name: Fusil avanzado, also: [Fusil de combate avanzado, Rifle de combate avanzado]}
  Gauss Rifle: {name: Fusil Gauss, in_sentence: fusil Gauss, also: [Rifle Gauss]}
  Bow: Arco
  Crossbow: Ballesta
  Laser Pistol: Pistola láser
  Axe: Hacha
  Longsword: Espada larga
  Shortsword: Espada corta
  Greatsword: {name: Espadón, also: [Espada a dos manos]}
  Rapier: {name: Estoque, also: [Espada ropera]}
  Battleaxe: {name: Hacha de guerra, also: [Hacha de batalla]}
  Warhammer: Martillo de guerra
  Quarterstaff: {name: Bastón largo, also: [Bastón de combate]}
  Mace: Maza
  Staff: {name: Bastón, also: [Cayado, Báculo]}
  Harpoon: Arpón
  Longbow: Arco largo
  Shortbow: Arco corto
  Sling: Honda
  Baton: {name: Porra, also: [Macana, Tolete]}
  Fire Axe: Hacha de bombero
  Monoblade: {name: Monofilo, also: [Espada monofilo]}
  Steel Knuckles: {name: Puño americano, also: [Nudillos de acero, Nudillera]}
  Shock Baton: {name: Porra eléctrica, also: [Bastón eléctrico]}
armour:
  Jack: Cuero
  Mesh: Malla
  Cloth: Antibalas
  Reflec: {name: Reflec, also: [Reflectante]}
  Ablat: {name: Ablat, also: [Ablativa]}
  Combat armour: Armadura de combate
  Spacesuit: {name: Traje espacial, also: [Escafandra]}
  Flak jacket: {name: Chaleco antimetralla, also: [Chaleco antifragmentos]}
  Ballistic vest: {name: Chaleco antibalas, also: [Chaleco balístico]}
  Armoured coat: {name: Abrigo blindado, also: [Gabardina blindada]}
  Mesh vest: Chaleco de malla
  Leather armour: Armadura de cuero
  Mail: {name: Cota, also: [Loriga]}
  Mail shirt: {name: Camisa de malla, also: [Camisote de malla]}
  Chain mail: {name: Cota de malla, also: [Cota de mallas]}
  Plate armour: Armadura de placas
  Plate mail: {name: Cota de placas, also: [Coraza]}
  Full plate: Armadura completa
  Shield: Escudo
  Wooden shield: Escudo de madera
  Round shield: {name: Escudo redondo, also: [Rodela]}
  Riot shield: Escudo antidisturbios
  Buckler: Broquel
  Patched spacesuit: Traje espacial remendado
  Padded coat: {name: Abrigo acolchado, also: [Gambesón]}
  Hide coat: Abrigo de pieles
  Stab vest: Chaleco anticorte
  Heavy coat: Abrigo grueso
  Leather jacket: {name: Chaqueta de cuero, also: [Cazadora de cuero, Chamarra de cuero, Campera de cuero]}
  Skin armour: {name: Piel blindada, also: [Blindaje dérmico]}
  Padded jacket: Chaqueta acolchada
  Gang jacket: Chaqueta de pandilla
  Fireproof coat: {name: Chaquetón ignífugo, also: [Abrigo ignífugo]}
  Cloth armour: {name: Traje antibalas, also: [Armadura de tela, Armadura antibalas]}
  Mesh armour: {name: Traje de malla, also: [Armadura de malla]}
  Jack armour: Traje de cuero
  Ablat armour: {name: Traje ablativo, also: [Armadura ablativa]}
  Reflec armour: {name: Traje reflectante, also: [Armadura reflectante, Armadura reflec]}
owned:  # in lower case, since none opens a line
  Ship: {name: nave, also: [Barco, Navío]}
  Starship: {name: nave estelar, also: [Nave espacial, Astronave]}
  Yacht: yate
  Boat: {name: barca, also: [Bote]}
  Car: {name: automóvil, also: [Coche, Carro]}
  Van: {name: furgoneta, also: [Furgón]}
  Truck: camión
  Motorbike: {name: moto, also: [Motocicleta]}
  Cart: carreta
  Wagon: carromato
  Horse: {name: caballo, also: [Yegua]}
  Warhorse: {name: caballo de guerra, also: [Corcel]}
  Pony: poni
  Mule: {name: mula, also: [Mulo]}
  House: casa
  High Passage: {name: pasaje de lujo, also: [Pasaje alto, Pasaje superior]}
  Middle Passage: {name: pasaje medio, also: [Pasaje normal]}
  Low Passage: {name: pasaje en frío, also: [Pasaje frío, Pasaje bajo, Pasaje inferior]}
  TAS membership: {name: tarjeta de la TAS, in_sentence: tarjeta de la TAS, also: [Membresía de la TAS, Miembro de la TAS, Sociedad de Ayuda al Viajero]}
  Scout Ship: {name: nave exploradora, also: [Nave de exploración]}
  Free Trader: {name: mercante libre, also: [Carguero libre, Nave mercante]}
  Hover trolley: carretilla flotante
  Old warhorse: viejo caballo de guerra
  Swift pony: poni veloz
  Clever dog: perro listo
  Ferret: hurón
  Falcon: halcón
  Caged finch: jilguero enjaulado
  Strongbox: {name: cofre de hierro, also: [Caja fuerte]}
  Old bicycle: bicicleta vieja
  Old van: furgoneta vieja
  Taxi: taxi
  Tow truck: grúa
  Muddy pickup truck: camioneta embarrada
  Hearse: {name: coche fúnebre, also: [Carroza fúnebre]}
  Minibus: {name: microbús, also: [Minibús]}
  Fast van: furgoneta rápida
  Electric motorbike: moto eléctrica
  Silent motorboat: lancha silenciosa
  Two small drones: dos drones pequeños
  Camera drone: dron con cámara
  Trained rat: rata amaestrada
  Luminous mouse: ratón luminoso
  Brain socket: conector cerebral
  Boosted reflexes: reflejos potenciados
  Camera eye: ojo cámara
  Telescopic eye: ojo telescópico
  Tool arm: brazo multiusos
  Steel arms: brazos de acero
  Voice implant: implante de voz
  Designer face: rostro de diseño
