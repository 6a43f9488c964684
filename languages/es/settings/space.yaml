# The space setting in Spanish.
armour_names: {jack: Cuero, mesh: Malla, cloth: Antibalas, reflec: Reflec, ablat: Ablat, combat: Combate}
describing_words:
  int: {0: puro instinto, 4: mente simple, 6: con cabeza, 8: mente ágil, 10: sagaz, 12: brillante, 14: genial}
  edu: {0: sin escuela, 4: autodidacta, 6: con estudios, 8: con diploma, 10: gran cultura, 12: enciclopedia, 14: eminencia}
  soc: {0: sin raíces, 4: de barrio, 6: del montón, 8: respetable, 10: influyente, 11: noble, 13: alta nobleza}
titles: {11: [Don, Doña], 12: [Barón, Baronesa], 13: [Marqués, Marquesa], 14: [Conde, Condesa], 15: [Duque, Duquesa]}

professions:
  Marine: Marine
  Army trooper: Soldado
  Naval officer: Oficial naval
  Scout: {name: Explorador, feminine: Exploradora}
  Free trader: Comerciante
  Shuttle pilot: Piloto de lanzadera
  Ship's engineer: {name: Ingeniero, feminine: Ingeniera}
  Ship's doctor: {name: Médico de a bordo, feminine: Médica de a bordo}
  Navigator: Navegante
  Turret gunner: {name: Artillero, feminine: Artillera}
  Liner steward: Sobrecargo
  Belt miner: {name: Minero espacial, feminine: Minera espacial}
  Smuggler: Contrabandista
  Bounty hunter: Cazarrecompensas
  Field scientist: {name: Científico, feminine: Científica}
  Envoy: {name: Emisario, feminine: Emisaria}
  Card sharp: {name: Tahúr, feminine: Tahúra}
  Salvage diver: Buscanaufragios
  Colony rancher: {name: Ganadero, feminine: Ganadera}
  Port inspector: {name: Aduanero, feminine: Aduanera}
  Cargo handler: {name: Estibador, feminine: Estibadora}
  Bodyguard: Guardaespaldas
  Rescue worker: Rescatista
  Reformed pirate: {name: Antiguo pirata, feminine: Antigua pirata}
  Rocket racer: Piloto de carreras
  Terraformer: {name: Terraformador, feminine: Terraformadora}
  Mail courier: {name: Mensajero, feminine: Mensajera}
  Wildlife ranger: Guardaparques
  Robot mechanic: {name: Mecánico de robots, feminine: Mecánica de robots}
  Codebreaker: {name: Criptógrafo, feminine: Criptógrafa}
  Archaeologist: {name: Arqueólogo, feminine: Arqueóloga}
  Alien interpreter: Xenointérprete
  Frontier lawyer: {name: Abogado, feminine: Abogada}
  Wandering noble: Noble errante
  Touring singer: Cantante
  News reporter: {name: Reportero, feminine: Reportera}
foes:
  Dock thug: {name: Matón del muelle, feminine: Matona del muelle}
  Company guard: Guardia de la compañía
  Boarding raider: Pirata de abordaje
  Hired sniper: {name: Tirador a sueldo, feminine: Tiradora a sueldo}
  Shock trooper: Soldado de asalto
  Debt collector: {name: Cobrador de deudas, feminine: Cobradora de deudas}
  Syndicate boss: {name: Jefe mafioso, feminine: Jefa mafiosa}
  Claim jumper: {name: Ladrón de concesiones, feminine: Usurpadora de minas}
  Saboteur: {name: Saboteador, feminine: Saboteadora}
  Undercover agent: {name: Agente encubierto, feminine: Agente encubierta}
  Mutineer: {name: Amotinado, feminine: Amotinada}
  Hijacker: {name: Secuestrador, feminine: Secuestradora}
patrons:
  Shipping agent: Agente de carga
  Colony governor: {name: Gobernador colonial, feminine: Gobernadora colonial}
  Insurance assessor: {name: Perito de seguros, feminine: Perita de seguros}
  Museum curator: {name: Director de museo, feminine: Directora de museo}
  Union organiser: Sindicalista
  Exiled minister: {name: Ministro en el exilio, feminine: Ministra en el exilio}
  Starport bar owner: {name: Cantinero del puerto, feminine: Cantinera del puerto}
  Mining magnate: Magnate de la minería
  Nervous inventor: {name: Inventor nervioso, feminine: Inventora nerviosa}
  Relief coordinator: Cooperante
  Traffic controller: {name: Controlador de vuelo, feminine: Controladora de vuelo}
  Scrapyard dealer: {name: Chatarrero, feminine: Chatarrera}

gear:
  field radio: radio de campaña
  binoculars: binoculares
  folding spade: pala plegable
  dress uniform: uniforme de gala
  pocket computer: computadora de bolsillo
  survey charts: mapas de exploración
  air tester: analizador de aire
  filter mask: máscara con filtro
  case of samples: muestrario
  blank cargo forms: manifiestos en blanco
  flight jacket: chaqueta de vuelo
  headset: auriculares
  tool roll: estuche de herramientas
  hull patches: parches de fuselaje
  hand lamp: linterna
  medical kit: botiquín
  sedatives: sedantes
  star atlas: atlas estelar
  range finder: telémetro
  ear defenders: orejeras
  white jacket: chaqueta blanca
  master key: llave maestra
  good brandy: coñac del bueno
  cutting torch: soplete
  map of the asteroid belt: mapa de asteroides
  false-bottomed case: maletín de doble fondo
  three passports: tres pasaportes
  handcuffs: esposas
  sample jars: frascos para muestras
  pocket microscope: microscopio de bolsillo
  letter of introduction: carta de presentación
  phrase book: guía de conversación
  marked deck: baraja marcada
  one fine suit: ropa elegante
  pry bar: palanca
  long safety line: cable de seguridad
  dust coat: guardapolvo
  coil of rope: rollo de cuerda
  water bottle: cantimplora
  badge: insignia
  rubber stamp: sello de goma
  pocket X-ray: escáner de bolsillo
  cargo straps: correas de carga
  work gloves: guantes de trabajo
  earpiece: auricular
  bolt cutters: cizalla
  spare air bottle: oxígeno de repuesto
  fire blanket: manta ignífuga
  magnetic boots: botas magnéticas
  framed pardon: indulto enmarcado
  scorched helmet: casco chamuscado
  stopwatch: cronómetro
  seed case: caja de semillas
  soil tester: analizador de suelos
  rain gauge: pluviómetro
  locked mailbag: saca de correo con candado
  queue-jumping pass: pase preferente
  folding net: red plegable
  bag of bait: bolsa de cebo
  pocket drone: dron de bolsillo
  soldering iron: soldador
  spare robot hand: mano robótica de repuesto
  folding aerial: antena plegable
  trowel: paleta de excavación
  metal detector: detector de metales
  dig permit: permiso de excavación
  voice recorder: grabadora
  picture cards: tarjetas con dibujos
  box of small gifts: caja de regalitos
  thick law book: tomo de leyes
  blank contracts: contratos en blanco
  signet ring: anillo de sello
  chequebook: chequera
  pocket amplifier: amplificador de bolsillo
  glittering coat: abrigo de lentejuelas
  press pass: pase de prensa
  hovering camera: cámara flotante
  stolen pass: pase robado
  bag of spare bolts: bolsa de tornillos
  door pass: tarjeta de acceso
  spotting scope: catalejo
  helmet radio: radio de casco
  list of debtors: lista de morosos
  roll of banknotes: fajo de billetes
  forged deed: escritura falsa
  marker beacons: balizas
  borrowed overalls: ropa de trabajo ajena
  wire cutters: alicates
  false papers: papeles falsos
  listening bug: micrófono espía
  captain's keys: llaves del capitán
  one-way ticket: pasaje de ida
  signal jammer: inhibidor de señales
  sheaf of cargo lists: montón de manifiestos
  two telephones: dos teléfonos
  seal of office: sello oficial
  muddy boots: botas embarradas
  claim forms: formularios de siniestro
  pocket camera: cámara de bolsillo
  padded case: maletín acolchado
  cotton gloves: guantes de algodón
  loudhailer: megáfono
  strike fund tin: lata con fondos de huelga
  faded sash: banda descolorida
  draft memoirs: borrador de sus memorias
  book of unpaid tabs: libreta de fiados
  ore sample: muestra de mineral
  platinum credit chip: chip de crédito platino
  humming prototype: prototipo que zumba
  burnt notes: apuntes quemados
  vaccine cooler: nevera de vacunas
  ration cards: cupones de racionamiento
  unedited flight log: registro de vuelo sin retocar
  ring of ship keys: manojo de llaves de naves
  welding goggles: gafas de soldar

skills:
  Admin: agilizar cualquier trámite
  Air/Raft: llevar un auto volador
  Animals: rastrear y calmar fieras
  ATV: cruzar cualquier terreno
  Automatic Pistol: tirar rápido con pistola
  Automatic Rifle: disparar ráfagas
  Bayonet: luchar a bayonetazos
  Blade: dar tajos de cerca
  Body Pistol: usar un arma diminuta
  Brawling: pelear a golpes o a palos
  Bribery: saber quién tiene precio
  Broadsword: usar la espada a dos manos
  Broker: comprar barato, vender caro
  Carbine: usar un fusil ligero
  Cargo: cargar y esconder bultos
  Carousing: hacer amigos entre copas
  Computer: programar, buscar y hackear
  Cudgel: luchar con un palo largo
  Cutlass: luchar en abordajes
  Dagger: luchar con un puñal
  Demolitions: poner y desactivar cargas
  Ecology: dar vida a un páramo
  Electronics: reparar y trucar circuitos
  Engineering: cuidar motores de naves
  Foil: batirte con espada ligera
  Forgery: hacer y detectar imitaciones
  Forward Observer: guiar disparos lejanos
  Gambling: apostar y detectar trampas
  Grav Vehicle: volar con antigravedad
  Gunnery: usar las armas de una nave
  Halberd: luchar con hacha de asta
  Helicopter: pilotar helicópteros
  History: leer ruinas y reliquias
  Hovercraft: cruzar pantanos y mares
  Interrogation: sonsacar la verdad
  Jack-of-all-Trades: atreverte con todo
  Jet Aircraft: pilotar aviones veloces
  Languages: hablar con casi cualquiera
  Large Watercraft: mandar un barco en alta mar
  Laser Carbine: disparar un láser ligero
  Laser Rifle: disparar un láser pesado
  Law: alegar y hallar resquicios
  Leader: lograr que te sigan
  Liaison: limar asperezas
  Mechanical: arreglar máquinas
  Medical: curar heridas y males
  Navigation: trazar rutas estelares
  Performance: cautivar al público
  Pike: usar una lanza muy larga
  Pilot: llevar una nave estelar
  Propeller Aircraft: pilotar aviones pequeños
  Prospecting: saber dónde excavar
  Recon: ver sin que te vean
  Rescue: sacar a la gente con vida
  Revolver: usar un arma de seis tiros
  Rifle: acertar de lejos
  Robotics: crear y dirigir robots
  Science: explicar lo desconocido
  Ship's Boat: pilotar naves pequeñas
  Shotgun: arrasar a corta distancia
  Signals: captar y descifrar mensajes
  Small Watercraft: manejar un bote
  Spear: mantener a raya al rival
  Steward: cocinar, servir y calmar
  Streetwise: conseguir lo prohibido
  Submachine Gun: ametrallar de cerca
  Submersible: navegar bajo el mar
  Survival: vivir de lo que haya
  Sword: luchar con hoja larga
  Tactics: planear y ganar combates
  Tracked Vehicle: conducir tanques y orugas
  Vacc Suit: trabajar en el espacio
  Wheeled Vehicle: conducir autos y camiones

owns:
  High Passage: un viaje estelar en primera
  Middle Passage: un viaje estelar en clase turista
  Low Passage: un arriesgado viaje en hibernación
  TAS membership: un club de viajeros
  Scout Ship: pequeña y a tu disposición
  Free Trader: una pequeña nave de carga

questions:
  honours:
    answers:
      - acudir a toda llamada de auxilio
      - el viejo emperador
      - los puertos libres
      - los antepasados (van en un frasco)
      - un contrato firmado
      - la autonomía del Cinturón
      - la Virgen del Buen Aterrizaje
      - llegar al fondo de las cosas
      - no dejar a nadie atrás
      - el sindicato de estibadores
      - la suerte, que cobra propina
      - los derechos de las máquinas
      - el aire gratis para todos
      - la próxima estrella
      - revisarlo todo dos veces
      - la Tierra, dondequiera que esté
      - tu tripulación
      - la paz entre especies

epithets:
  - "{} en desgracia"
  - "{} sin suerte"
  - "{} sin patria"
  - "{} insomne"
  - "{} con cicatrices"
  - "{} con mal de amores"
  - "{} de pocas palabras"
  - "{} alegre"
  - "{} con deudas"
  - "{} de mala fama"
  - "{} optimista"
  - {text: "{} nostálgico", feminine: "{} nostálgica"}
  - {text: "{} supersticioso", feminine: "{} supersticiosa"}
  - {text: "{} parlanchín", feminine: "{} parlanchina"}
  - {text: "{} venido a menos", feminine: "{} venida a menos"}
  - {text: "{} curtido", feminine: "{} curtida"}
  - {text: "{} cansado", feminine: "{} cansada"}
  - {text: "{} testarudo", feminine: "{} testaruda"}
  - {text: "{} condecorado", feminine: "{} condecorada", when: {profession: [Marine, trooper, Naval, Scout, gunner, Rescue]}}
  - {text: "{} retirado", feminine: "{} retirada", when: {profession: [Marine, trooper, Naval, Scout, inspector, racer, Bounty]}}
  - {text: "{} prófugo", feminine: "{} prófuga", when: {profession: [Smuggler, Card sharp, Codebreaker, trader]}}
  - {text: "{} autodidacta", when: {profession: [mechanic, Codebreaker, singer, interpreter, racer]}}
  - {text: "{} a la fuga", when: {profession: [Marine, trooper, gunner, steward, miner]}}
  - {text: "{} varado", feminine: "{} varada", when: {profession: [Scout, trader, pilot, Navigator, engineer, steward, Envoy]}}
  - {text: "{} de frontera", when: {profession: [Scout, Bounty, courier, reporter, mechanic]}}

keepsakes:
  - frasco de tierra natal
  - armónica
  - medio mapa estelar
  - granos de café auténtico
  - llave magnética anónima
  - dibujo infantil
  - tuerca de la suerte
  - moneda alienígena
  - novela de papel
  - helecho en maceta
  - ajedrez magnético
  - medalla ajena
  - rollo de cinta plateada
  - recibo de empeño
  - brújula de latón
  - escarabajo de cuerda
  - lata de arena azul
  - zapatito magnético
  - llave de una nave desguazada
  - colgante de meteorito
  - reloj con la hora de tu mundo
  - flor seca que brilla
  - invitación de boda sin enviar
  - ojo de vidrio de un robot
  - botella de agua de cometa
  - postal de una ciudad perdida
  - yoyó de gravedad cero
  - taza rajada del capitán
  - grabación de lluvia
  - indulto real caducado
  - bola de cristal con nieve roja
  - licencia de vuelo de la abuela
  - collar del gato de a bordo
  - foto rota de una tripulación
  - piedra siempre tibia
  - guante de seis dedos
  - cuchara de madera de verdad
  - calcetín lleno de polvo lunar
  - escritura de medio cometa
  - diente postizo de almirante
  - gafas para dos soles
  - salsa picante de mamá
  - baraja de cinco palos
  - fósil con un tornillo dentro
  - peluche de nueve patas
  - fusible quemado y enmarcado
  - pantuflas de hotel orbital
  - pagaré firmado con una zarpa

hooks:
  - Una nave en la que viajaste se vendió como chatarra. Hace poco la viste en el puerto. Averigua quién la pilota.
  - Le debes un favor a un mafioso. Busca una forma inofensiva de pagarlo antes de que se le ocurra otra.
  - La expedición de tu hermana debió volver hace un año. Pregunta por ella en todas partes.
  - Llevas una carta para alguien que murió antes de que nacieras. Busca a su heredero o una excusa para abrirla.
  - Según los archivos, falleciste hace años. Averigua quién está cobrando tu sueldo.
  - Nunca has visto la nieve. Pide a los demás que te la describan y discute lo que suene increíble.
  - Alguien te regaló una vez su última hora de aire. Haz hoy algo igual de generoso, sin dar tu nombre.
  - Buscas la nave perfecta. Pregunta el precio de todas las que veas y luego sácales un defecto.
  - Te congelaron para un viaje y te despertaron once años tarde. Pregunta qué te perdiste y usa jerga anticuada.
  - Juraste no volver a dejar a nadie atrás. Pasa lista en voz alta en cada escotilla.
  - Tienes la misma cara que una estrella de cine. A ver cuántas puertas te abre antes de que te descubran.
  - Sabes dónde hay una nave perdida llena de platino. Pon a prueba a los demás y ofrece la mitad a una persona.
  - Tu colonia necesita una potabilizadora. Sácale dinero, piezas o una promesa a todo pez gordo que conozcas.
  - Una voz dijo tu nombre en un canal vacío. Prueba cada radio que encuentres, y esta vez contesta.
  - Cargaste con la culpa por una amiga que hoy gobierna un planeta. Deja caer su nombre hasta que sirva de algo.
  - Escribes una guía de astropuertos. Ponle de una a cinco estrellas a cada lugar que pises, calabozos incluidos.
  - Un robot al que liberaste te manda avisos. El de hoy dice «La segunda puerta no». Averigua cuál es.
  - No sabes ignorar una llamada de auxilio, aunque huela a trampa. Convence a los demás de acudir contigo.
  - Ganaste una luna a las cartas. Muestra la escritura a cualquiera que pueda saber dónde queda.
  - Tu madre cree que diriges un gran hotel. Consigue hoy una foto para que lo siga creyendo.
  - Viste lo que pasó de verdad en Puerto Pena, y nadie te llamó a declarar. Encuentra a quien te escuche.
  - Pasaste un huevo por la aduana y ha empezado a hacer tictac. Dale calor y busca a un experto.
  - Tu rival de la infancia siempre se te adelanta. Cruza hoy una puerta antes que nadie, y con testigos.
  - Prometiste un último vuelo de locura a las cenizas de un piloto. Busca una ocasión a la altura.
  - Los ascensores te dan pánico. Cada vez que se cierren las puertas, pide que te cuenten una historia.
  - Llevas un mapa tatuado en la espalda y no sabes por qué. Busca a alguien de confianza que te lo lea.
  - A tu familia se lo embargaron todo con mentiras. Revisa cada lista de carga en busca de la caja 88.
  - Tres astropuertos te han vetado, siempre por error. Sal de aquí con un certificado de buena conducta.
  - Juegas al ajedrez por correo con una reina pirata y no te atreves a ganar. Pide ideas para perder con disimulo.
  - Fíjate en quién del grupo corre el primer gran riesgo. Luego, cúbrele las espaldas sin que lo note.
  - Necesitas descubrir algo para ponerle tu nombre. Un musgo serviría. Un olor, también.
  - Firmaste dos contratos para el mismo mes. Manda excusas a tu otro jefe, cada una mejor que la anterior.
  - Una niña que se coló en tu equipaje te escribe para preguntar qué es el valor. Reúne respuestas del grupo.
  - Juraste pasar un año sin mentir. Libra al grupo de una pregunta incómoda diciendo solo la verdad.
  - Tu corazón nuevo es alquilado y debes devolverlo en nueve días. Busca a quien pueda darte más plazo.
  - Vendiste una reliquia falsa que resultó ser auténtica. No sueltes nada sin hacerlo tasar primero.
  - Ya solo tú hablas la lengua de tu mundo. Enseña tres palabras a los demás y úsalas en un apuro.
  - Da las gracias a cada puerta, ascensor y cafetera. Cuando estés en apuros, pide que te devuelvan el favor.
  - Alguien te paga la cuenta en todos los puertos. Pide algo carísimo y mira quién pone mala cara.
  - Seis personas perdieron su nave por sujetarte una escotilla. Hoy no salgas hasta que hayan salido todos.
  - Guardas una piedrita de cada mundo. Consigue la de aquí en el lugar más difícil de alcanzar.
  - Una adivina te dijo que morirás a los noventa, en la cama. Ofrécete para todo y desconfía de las camas.
  - Tu pareja se fue con los muebles y el gato. Tú quieres el gato. Muestra su foto a cada tripulación.
  - Creciste en una nave y te tomas el clima como algo personal. Averigua quién lo maneja aquí y quéjate.
  - Tienes una acción de la mayor empresa de la galaxia. Recuerda a sus empleados para quién trabajan.
  - Abriste la caja que no debías y sus dueños aún te buscan. Cambia de aspecto antes de irte.
  - Decide quién del grupo nació para mandar. Pídele su opinión hasta que todos hagan lo mismo.
  - Un mercader alienígena te adoptó. Según su costumbre, hoy te toca adoptar a ti. Entrevista candidatos.
  - Apostaste a que, de trueque en trueque, cambiarías una cuchara por una estación espacial. Haz tres hoy.
  - Llevas las últimas semillas de un mundo muerto. Busca un lugar seguro para una, y alguien que la riegue.
  - Tu maestra desapareció tras enviarte seis cifras. Pruébalas en todos los teclados.
  - Tu tía decía que no servías para nada. Resuelve algo que supere a un experto y pide que conste por escrito.
  - Estás terminando los recados de un amigo que murió. El último dice «Hacer reír a un aduanero».
  - La prensa te atribuyó un rescate que hizo otra persona. Haz hoy uno que sea tuyo de verdad.
  - Tras cuarenta días en un bote salvavidas, ya no te arriesgas. Busca la segunda salida de cada sala.
  - Tu hermano se hizo pirata. Busca a alguien lo bastante turbio para llevarle un mensaje, y decide qué dice.
  - Los botones de «No pulsar» te llaman. Avisa a los demás y encarga a alguien que te detenga.
  - Toda tripulación necesita un nombre. Propón uno tras otro hasta que alguno guste, y úsalo al presentarla.
  - Tu seguro solo cubre accidentes en el espacio. Pase lo que pase, busca un testigo que jure que fue allí.
  - Según el calendario de tu mundo, hoy cumples un año. Organiza una fiesta, caiga quien caiga.
  - La naviera ya ha enviado tu maleta a diecinueve mundos. Pregunta en cada mostrador, que debe de andar cerca.
  - El traductor de tu garganta se atascó en «Muy formal». Derrocha cortesía, sobre todo en pleno tiroteo.
  - A la sopa de tu abuela le falta una especia que ya nadie vende. Cuélate en todas las cocinas.
  - Según un análisis, naciste en una probeta, la número cuatro. Busca tu cara en cada multitud.
  - Tienes un indulto con el nombre en blanco. Decide antes de que acabe el día quién lo merece más.
  - Tras cada desastre, dicta el diario de a bordo en voz alta. Que parezca que todo salió según el plan.
  - Una nota con tu letra dice «Confía en quien va de verde». No recuerdas haberla escrito. Busca a esa persona.
  - La mitad de tus amistades empezaron a tiros. Ofrécele trabajo al enemigo más competente que veas.
  - El fisco te exige recibos. Pide uno por todo, sobornos incluidos.
  - Tienes un discurso de renuncia espléndido. Consigue un jefe horrible para poder estrenarlo.
  - Tu brazo nuevo era de un ladrón y tiembla cerca de las cerraduras. Dale el gusto una vez.
  - Por un error de papeleo, posees doscientas toneladas de patitos de goma. Búscales comprador o utilidad.
  - En tu reloj vive la computadora de un viejo acorazado, que busca un empleo tranquilo. Encuéntrale uno.
  - Ofrecen solo cuarenta créditos por tu cabeza. Haz que retiren la oferta o la suban a una cifra digna.
  - Por una vez en la vida quieres gritar «¡Siga a esa nave!». Haz que se presente la ocasión.
  - {text: "Tu bando decidió olvidar la guerra en la que luchaste. Busca a un veterano del otro lado e invítalo a comer.", when: {profession: [Marine, Army, Navy, Naval, gunner]}}
  - {text: "Este es tu último trabajo antes de retirarte, igual que los tres anteriores. Enseña a alguien a sustituirte.", when: {age: 42-99}}
  - {text: "Los motores te hablan a su manera. Pon la mano en cada uno que veas y pregúntale cómo se siente.", when: {skill: [Engineering, Mechanical]}}
  - {text: "Te falta una firma para tener ciudadanía en alguna parte. Impresiona a un pez gordo para que te avale.", when: {soc: 0-5}}
  - {text: "Vienes de un mundo de alta gravedad y te cansa romperlo todo. Pide que te confíen algo delicado.", when: {str: 10+}}

beasts:
  Cable nibbler: {name: Roecables, kind: Plaga de a bordo, attack: si lo acorralan, notes: "Muerde los cables por el cosquilleo, y donde anida parpadean las luces. Sigue a una batería cargada adonde sea."}
  Pocket thief: {name: Birlabolsillos, kind: Carroñero planeador, notes: "Roba llaves, insignias y todo lo que brille. Suelta el botín si ve algo más brillante. Vale la pena buscar su nido."}
  Lantern wasp: {name: Avispa farol, kind: Guardiana del nido, notes: "Su luz es verde en calma y roja antes de picar. Toma cualquier lámpara por una rival e ignora a quien va a oscuras."}
  Hull limpet: {name: Lapa de casco, kind: Comemetal del vacío, attack: si la arrancan, notes: "Raspa poco a poco el casco de la nave, con un tictac que se oye desde dentro. Con el calor se suelta."}
  Balloon ewe: {name: Oveja globo, kind: Herbívoro flotante, notes: "Flota sobre los árboles y baja una hora antes de cada tormenta. Está llena de gas, así que nada de llamas cerca."}
  Stilt runner: {name: Zancalargas, kind: Herbívoro asustadizo, notes: "Siempre hay uno de guardia, que patea el suelo antes de la estampida. Se deja montar por quien le lleve sal."}
  Echo hound: {name: Sabueso imitador, kind: Cazador en manada, notes: "Imita voces para apartar a alguien del grupo. Solo repite lo que ha oído, así que hazle una pregunta."}
  Duct eel: {name: Anguila de conducto, kind: Cazadora al acecho, attack: si su presa está sola, notes: "Vive en la ventilación y ataca desde arriba. La rejilla donde espera deja de soplar. El aire frío la duerme."}
  Wreck crab: {name: Cangrejo chatarrero, kind: Carroñero acorazado, notes: "Usa de caparazón un barril o un casillero, a veces aún lleno. Lo cambia con gusto por algo más amplio."}
  Welcome mat: {name: Felpudo, kind: Planta carnívora, attack: si lo pisan, flee: el día que le salgan patas, notes: "Un césped mullido en pleno páramo, rodeado de hebillas y botones. Tírale un bulto pesado y se cierra una hora."}
  Glass prowler: {name: Puma de cristal, kind: Cazador sigiloso, attack: si puede hacerlo por sorpresa, notes: "Sus escamas de espejo lo ocultan todo menos su sombra. Salpícalo de barro o pintura y se irá a lavarse."}
  Shovel bull: {name: Toro pala, kind: Comerraíces huraño, notes: "Arranca raíces, tuberías y pistas, y toma cualquier motor por un desafío. Apágalo y se irá con aires de campeón."}
  Orchard back: {name: Lomohuerto, kind: Herbívoro gigante, attack: si dañan a su cría, notes: "Es tan grande que le crecen frutales, y no esquiva los campamentos. Si le rascas tras la pata delantera, se desvía."}
  Dune gulper: {name: Tragadunas, kind: Enorme cazador excavador, notes: "Huele el agua a un día de camino y quiere la tuya. La arena silba antes de que salga. Una cantimplora abierta lo distrae."}

deeds:
  str:
    - cargaste mineral en alta gravedad
    - desenterraste una base a mano
    - sustituiste a una grúa averiada
    - abriste esclusas a pura manivela
  dex:
    - corriste por pasarelas entre las nubes
    - sacaste detonadores de un pecio
    - mataste el tiempo con malabares
    - esquivaste cajas sueltas en una bodega
  end:
    - cruzaste un desierto a media ración
    - doblaste turnos casi sin aire
    - aguantaste un invierno de dos años
    - cruzaste montes con un amigo a cuestas
  int:
    - descubriste quién robaba el aire
    - jugaste al ajedrez con una nave
    - engañaste a un estafador famoso
    - saliste de un laberinto alienígena
  edu:
    - leíste una biblioteca en una cuarentena
    - tomaste clases nocturnas por radio
    - compartiste camarote con un sabio locuaz
    - catalogaste los archivos de un mundo muerto
  soc:
    - salvaste al hijo de un gobernador
    - saliste en las noticias de once mundos
    - sacaste de un apuro a una duquesa
    - pronunciaste un brindis que aún se cita
  Admin:
    - liberaste en un día una nave embargada
    - desenredaste diez años de cuentas falsas
    - conseguiste papeles a mil refugiados
    - empataste un pleito con el fisco
  Air/Raft:
    - volaste sin capota en una tormenta de arena
    - rescataste granjeros de sus tejados
    - sobrevolaste una selva tras una nave caída
    - subiste víveres por un acantilado
  ATV:
    - cruzaste un continente sin caminos
    - guiaste un convoy sobre hielo quebradizo
    - escapaste de la lava sobre ocho ruedas
    - acarreaste agua por una luna sin aire
  Brawling:
    - defendiste a golpes la puerta de un bar
    - boxeaste por dinero en una bodega
    - tumbaste al matón de la cubierta baja
    - saliste a puñetazos de una trifulca
  Bribery:
    - compraste la libertad de un amigo
    - pagaste a un aduanero por no mirar
    - averiguaste el precio de un juez honrado
    - sobornaste con coñac a todo un puerto
  Computer:
    - consolaste a una computadora ofendida
    - rastreaste un virus por seis puertos
    - recuperaste una bitácora borrada
    - descifraste las claves de un banco pirata
  Electronics:
    - armaste una radio con chatarra
    - recableaste una estación a oscuras
    - hallaste nueve micrófonos en tu hotel
    - salvaste una baliza de una tormenta solar
  Engineering:
    - llevaste a puerto un reactor agrietado
    - reanimaste un motor entre dos estrellas
    - reparaste un motor más viejo que tu abuela
    - trucaste un carguero para huir de piratas
  Forgery:
    - fabricaste pasaportes para unos fugitivos
    - imitaste un año la firma de un gobernador
    - limpiaste el pasado de una nave robada
    - copiaste un cuadro demasiado bien
  Forward Observer:
    - dirigiste el fuego desde un risco
    - guiaste un convoy a una ciudad sitiada
    - señalaste a la flota una guarida pirata
    - despejaste un río helado a cañonazos
  Gambling:
    - ganaste a los dados un potro de seis patas
    - recuperaste una fortuna en una sola mano
    - repartiste cartas durante todo un asedio
    - sorprendiste a un conde haciendo trampas
  Gunnery:
    - ahuyentaste a un corsario desde la torreta
    - abriste paso a cañonazos entre chatarra
    - derribaste un misil en el último segundo
    - frenaste de un tiro una nave esclavista
  Jack-of-all-Trades:
    - cubriste todos los puestos de una nave
    - dirigiste sin ayuda una base remota
    - viviste un año en un bote salvavidas
    - fingiste dominar cinco oficios
  Leader:
    - evacuaste una cúpula en llamas
    - evitaste un motín a fuerza de palabras
    - mantuviste el ánimo de unos náufragos
    - tomaste el mando cuando nadie lo quería
  Mechanical:
    - cuidaste la única bomba de agua de un mundo
    - armaste un camión con los restos de tres
    - desatascaste una esclusa con una cuchara
    - desmontaste un taladro en plena tormenta
  Medical:
    - cosiste a medio muelle tras una pelea
    - atendiste un parto en un ascensor
    - curaste de fiebres a toda una mina
    - operaste un apéndice en caída libre
  Navigation:
    - encontraste el camino a casa sin mapas
    - tomaste un atajo junto a un sol moribundo
    - burlaste un bloqueo con todo un convoy
    - trazaste una ruta entre los asteroides
  Pilot:
    - pasaste medicinas a través de un bloqueo
    - posaste un carguero con un solo motor
    - relevaste a un piloto desmayado
    - despistaste a unos piratas entre asteroides
  Ship's Boat:
    - huiste de un asedio en la última lanzadera
    - te acoplaste a una nave que daba tumbos
    - llevaste mineros de luna en luna
    - posaste un bote salvavidas en un témpano
  Steward:
    - diste un banquete con raciones de campaña
    - calmaste a los pasajeros en un secuestro
    - serviste la cena a dos príncipes rivales
    - diste con un menú apto para alienígenas
  Streetwise:
    - te escondiste en lo peor de un puerto
    - seguiste una carga robada por nueve bares
    - compraste medicinas en el mercado negro
    - llevaste recados entre bandas rivales
  Tactics:
    - emboscaste a quienes iban a emboscarte
    - defendiste un puente, seis contra cien
    - tomaste una base pirata sin disparar
    - planeaste una retirada que salvó a todos
  Vacc Suit:
    - remendaste un casco desde fuera
    - cruzaste de nave a nave por una cuerda
    - buscaste vida en una nave sin aire
    - caminaste nueve horas por una luna pelada
  Dagger:
    - ganaste una pelea a cuchillo en un conducto
    - cortaste la red de un cazador para huir
    - dormiste un año con un puñal a mano
  Blade:
    - te abriste paso por una selva viviente
    - defendiste una escalera a machetazos
    - aprendiste del cocinero a dar tajos
  Foil:
    - te batiste por una copa derramada
    - practicaste esgrima con una condesa
    - desarmaste a un campeón ante su público
  Sword:
    - viviste en un mundo sin armas de fuego
    - escoltaste a una novia con espada prestada
    - empataste con el campeón de un caudillo
  Cutlass:
    - rechazaste un abordaje a sablazos
    - abordaste sable en mano una nave pirata
    - cruzaste aceros en una bodega en llamas
  Broadsword:
    - ganaste un torneo en un mundo feudal
    - derribaste la puerta de una mazmorra
    - blandiste una reliquia en un duelo
  Bayonet:
    - defendiste una trinchera sin balas
    - asaltaste una barricada al amanecer
    - seguiste luchando ya sin munición
  Spear:
    - cazaste con la gente de los pantanos
    - pescaste tu cena tras un naufragio
    - mantuviste a raya a una fiera con un palo
  Halberd:
    - sustituiste a un guardia de palacio
    - defendiste un portón con un arma de museo
    - bajaste a un bandido de su montura
  Pike:
    - aguantaste a pie firme una estampida
    - cerraste filas con los lanceros de una aldea
    - repeliste monstruos desde una balsa
  Cudgel:
    - despejaste un callejón con un tubo
    - entrenaste con unos monjes de montaña
    - echaste a tres ladrones a escobazos
  Body Pistol:
    - colaste una pistolita en un baile de gala
    - frustraste un rapto con un arma en la manga
    - pasaste un arma por nueve controles
  Automatic Pistol:
    - saliste a tiros de un negocio turbio
    - protegiste a un testigo por tres mundos
    - te batiste a tiros en un hotel
  Revolver:
    - frenaste a una turba con seis balas
    - desenfundaste antes que el matón del pueblo
    - volaste el cerrojo de una celda en llamas
  Carbine:
    - escoltaste el correo por tierra de bandidos
    - repeliste un asalto desde un camión
    - montaste guardia en un campamento remoto
  Rifle:
    - cazaste para un campamento aislado
    - cubriste una retirada desde una torre
    - ganaste un concurso de tiro en un vendaval
  Automatic Rifle:
    - defendiste la pista hasta que llegó la nave
    - luchaste calle por calle en una revuelta
    - desbarataste una emboscada en la selva
  Shotgun:
    - limpiaste de ratas gigantes un carguero
    - custodiaste el camión de los sueldos
    - protegiste un hospital de los saqueos
  Submachine Gun:
    - asaltaste un crucero secuestrado
    - cubriste una fuga a ráfagas
    - tomaste una estación nivel por nivel
  Laser Carbine:
    - cruzaste disparos en un cráter sin aire
    - achicharraste un dron espía en pleno vuelo
    - ganaste un tiroteo en gravedad cero
  Laser Rifle:
    - fundiste una antena a dos kilómetros
    - cargaste con un láser toda una guerra
    - reventaste minas a la deriva
  Helicopter:
    - evacuaste una plataforma que se hundía
    - sobrevolaste un volcán por una apuesta
    - lanzaste comida a aldeas bajo la nieve
  Propeller Aircraft:
    - llevaste el correo aéreo por la selva
    - posaste un biplano en una playa
    - fumigaste campos para evitar una hambruna
  Jet Aircraft:
    - esquivaste un misil en un desfiladero
    - perseguiste el ocaso por todo un planeta
    - atravesaste el ojo de un huracán
  Grav Vehicle:
    - corriste carreras entre rascacielos
    - fuiste taxista en una ciudad flotante
    - cruzaste un campo minado con un herido
  Tracked Vehicle:
    - llevaste un tractor hasta el polo sur
    - abriste un cortafuegos en torno a un pueblo
    - tomaste prestado un tanque por una tarde
  Wheeled Vehicle:
    - cruzaste la sierra con un camión de dinamita
    - ganaste una persecución por un mercado
    - sacaste de una guerra el último autobús
  Small Watercraft:
    - bajaste los rápidos de un río sin nombre
    - entraste a remo en un puerto dormido
    - recorriste cien islas en un bote
  Large Watercraft:
    - sacaste un ferri de un tifón
    - remolcaste un témpano a una ciudad sedienta
    - faenaste en un mundo sin tierra firme
  Hovercraft:
    - llevaste víveres por un pantano tóxico
    - le ganaste una carrera a la marea
    - cruzaste un mar de polvo sin tocarlo
  Submersible:
    - bajaste hasta una nave estelar hundida
    - exploraste un océano bajo el hielo
    - pasaste por debajo de un bloqueo
  nothing:
    - esperaste una nave que nunca llegó
    - vigilaste un almacén vacío
    - viste nueve mundos por la misma ventanilla
    - cultivaste tomates en una luna tranquila
  nearly died:
    - sobreviviste de milagro a una descompresión
    - recibiste un tiro a un dedo del corazón
    - saliste a rastras de una nave en llamas
    - casi mueres de una fiebre alienígena

foes_want:
  - Cobrar tres meses de sueldo atrasado, pague quien pague.
  - Un lugar en la próxima nave, sin preguntas.
  - Sacar a su socio del calabozo del puerto antes del traslado.
  - Algo que llevarle al jefe. Una buena imitación serviría.
  - Retrasar al grupo una hora, aunque sea dándole conversación.
  - Para su hija, una medicina que solo tiene la clínica de la compañía.
  - Que alguien con buen pulso le quite un implante de rastreo.
  - El nombre de quien vendió a su última tripulación.
  - Echarse atrás sin que se note, porque los suyos están mirando.
  - Una sola caja de la bodega. El resto le da igual.
  - Enterarse de lo que sabe el grupo. Ofrece información a cambio.
  - Un indulto, o hablar con quien pueda conseguirlo.
  - Que unos testigos creíbles digan que ha muerto.
  - Que nadie se acerque a la cubierta donde se esconde su familia.
  - Un repuesto para un depurador de aire que no pasará de esta semana.
  - Ajustar cuentas con alguien del grupo, a quien confunde con otra persona.
  - La grabación con la que le hace chantaje su jefe.
  - Terminar su último turno sin un rasguño y jubilarse.
  - Salir en las noticias de su mundo. Con una entrevista basta.
  - Recuperar la nave que perdió a las cartas. Nunca rechaza una partida.
patrons_want:
  - Que un testigo llegue al juzgado de la luna exterior antes del mediodía.
  - Saber por qué una estación lleva nueve días enviando el mismo informe.
  - Embargar una nave mientras su tripulación está en una boda.
  - Entregar un rescate y revisar al rehén con tanto cuidado como el dinero.
  - Sacar una caja fuerte de una nave abandonada antes de que caiga de su órbita.
  - Encontrar a una heredera que se enroló en un carguero de hielo.
  - Que cuarenta cabezas de ganado lleguen bien comidas y sigan siendo cuarenta.
  - Saber quién roba el aire de las cubiertas bajas y adónde va a parar.
  - Escolta para reunirse con su rival en una estación que prohíbe las armas.
  - Devolver una reliquia robada a sus ruinas antes de que noten su falta.
  - Pasar una carga de filtros de agua a través de un bloqueo.
  - Encontrar a un robot fugitivo y preguntarle con educación qué vio.
  - Poner a prueba una cámara acorazada sin avisar a los guardias.
  - Que alguien defienda su mina una noche, hasta que llegue la escritura.
  - Un vuelo señuelo, bien ruidoso, mientras la carga de verdad se escabulle.
  - Interceptar y borrar un mensaje antes de que salte la nave correo.
  - Saber quién viaja en el crucero que atracó sin lista de pasajeros.
  - Traer las urnas de seis bases remotas con los sellos intactos.
  - Convencer a un ermitaño de que deje un asteroide que van a dinamitar.
  - Tener a un visitante alienígena a salvo y entretenido hasta mañana.

add:
  goals:
    - Termina el día con quinientos créditos más, sin quitárselos a la tripulación.
    - Copia un archivo que no debías ver. Muéstraselo a una sola persona del grupo.
    - Cruza una escotilla vigilada a base de labia, sin pase ni soborno.
    - Averigua qué salvaría primero cada cual si se rajara el casco.
    - Convence a alguien del otro bando de que cambie de jefe.
    - Consigue por escrito tu parte de la paga antes de que empiece el peligro.
    - Siéntate en el sillón más importante que encuentres y da una orden desde allí.
    - Gana una pelea apagando algo.
    - Mentiste para conseguir este puesto. Decide en qué y confiésalo antes del final.
    - Haz que borren tu nombre de un registro oficial.
    - Vende algo que lleves en los bolsillos por diez veces su valor.
    - Salva una máquina que los demás ya dan por chatarra.
    - Cuélate en un sistema de altavoces y da un aviso.
    - Convence a alguien de que tu tripulación tiene un acorazado en órbita.
    - Logra que una computadora o un robot haga una excepción contigo.
    - Consigue que alguien de fuera pague el combustible, el aire o los destrozos.
  bonds:
    - pasó nueve días contigo en un bote salvavidas y aún tararea aquella canción.
    - te pagó una multa de atraque y nunca lo ha mencionado.
    - te enseñó a dormir en gravedad cero.
    - sabe qué había de verdad en aquella caja que aceptaste.
    - te debe trescientos créditos y un par de botas.
    - te guio por radio cuando se te heló el visor.
    - dormía en la litera de arriba y sabe lo que dices en sueños.
    - mintió por ti en la aduana, y muy mal.
    - tiene la otra mitad de tu lanzadera averiada.
    - vio la misma luz imposible que tú. Nadie dio parte.
    - te donó un litro de sangre y suele preguntar si la cuidas.
    - pasó una cuarentena contigo y con un solo rompecabezas.
    - revisa los cierres de tu traje cuando cree que no miras.
    - te vendió el mapa de una luna que resultó ser una mancha.
    - te confió una planta. Ya la has reemplazado dos veces.
    - te devolvió tu mejor chaqueta con una quemadura de láser.
    - te vio llorar ante un amanecer y culpó a los filtros de aire.
    - te descubrió viajando de polizón y te llevó comida.
