# The cyberpunk setting in Spanish.
professions:
  Net diver: Hacker
  Blade for hire: {name: Espadachín a sueldo, feminine: Espadachina a sueldo}
  Fixer: {name: Intermediario, feminine: Intermediaria}
  Street surgeon: {name: Cirujano callejero, feminine: Cirujana callejera}
  Drone wrangler: {name: Domador de drones, feminine: Domadora de drones}
  Rooftop courier: {name: Mensajero de azoteas, feminine: Mensajera de azoteas}
  Corporate defector: {name: Ejecutivo desertor, feminine: Ejecutiva desertora}
  Pirate journalist: Periodista pirata
  Bodyguard: Guardaespaldas
  Getaway driver: {name: Chófer de atracos, feminine: Chófer de atracos}
  Scrap tinker: {name: Chatarrero, feminine: Chatarrera}
  Club singer: Cantante de club
  Precinct detective: {name: Inspector, feminine: Inspectora}
  Identity forger: {name: Falsificador, feminine: Falsificadora}
  Cage fighter: {name: Luchador de jaula, feminine: Luchadora de jaula}
  Tower burglar: {name: Ladrón de torres, feminine: Ladrona de torres}
  Kitchen chemist: {name: Químico clandestino, feminine: Química clandestina}
  Union organiser: Sindicalista
  Contract soldier: {name: Mercenario, feminine: Mercenaria}
  Club bouncer: {name: Portero de club, feminine: Portera de club}
  Cyborg docker: {name: Estibador cíborg, feminine: Estibadora cíborg}
  Wrecker: {name: Dinamitero, feminine: Dinamitera}
  Repo agent: Agente de embargos
  Freelance firefighter: {name: Bombero a sueldo, feminine: Bombera a sueldo}
  Rooftop sniper: {name: Francotirador, feminine: Francotiradora}
  Metro pickpocket: Carterista
  Graffiti artist: {name: Grafitero, feminine: Grafitera}
  Bounty hunter: Cazarrecompensas
  Noodle cook: {name: Cocinero de fideos, feminine: Cocinera de fideos}
  Undercity guide: Guía del subsuelo
  Back-alley lawyer: Picapleitos
  Robot therapist: Terapeuta de robots
  Outlaw librarian: {name: Bibliotecario ilegal, feminine: Bibliotecaria ilegal}
  Gene splicer: Genetista
  Runaway heir: {name: Heredero fugitivo, feminine: Heredera fugitiva}
  Biker boss: {name: Jefe motero, feminine: Jefa motera}

foes:
  Tower guard: Guardia de torre
  Strike team leader: {name: Jefe de comando, feminine: Jefa de comando}
  Company assassin: {name: Asesino corporativo, feminine: Asesina corporativa}
  Gang lookout: Vigía de pandilla
  Strike breaker: Rompehuelgas
  Syndicate boss: {name: Jefe mafioso, feminine: Jefa mafiosa}
  Implant thief: {name: Ladrón de implantes, feminine: Ladrona de implantes}
  Company spy: Espía industrial
  Data kidnapper: {name: Secuestrador de datos, feminine: Secuestradora de datos}
  Canal pirate: Pirata de los canales
  Machine cultist: {name: Adorador de máquinas, feminine: Adoradora de máquinas}
  Celebrity duellist: Duelista estrella

patrons:
  Nervous executive: {name: Ejecutivo nervioso, feminine: Ejecutiva nerviosa}
  Block elder: {name: Patriarca del barrio, feminine: Matriarca del barrio}
  Lab whistleblower: {name: Científico arrepentido, feminine: Científica arrepentida}
  Fading pop idol: Estrella pop en declive
  Pawnbroker: Prestamista
  Free clinic director: {name: Director de dispensario, feminine: Directora de dispensario}
  Council candidate: {name: Candidato a concejal, feminine: Candidata a concejala}
  Memory dealer: Traficante de recuerdos
  Shrine keeper: {name: Guardián del santuario, feminine: Guardiana del santuario}
  Penthouse butler: {name: Mayordomo de lujo, feminine: Ama de llaves de lujo}
  Barge captain: {name: Capitán de barcaza, feminine: Capitana de barcaza}
  Claims auditor: {name: Auditor de seguros, feminine: Auditora de seguros}

gear:
  hacking computer: consola de hackeo
  stay-awake pills: pastillas para no dormir
  six phones: seis teléfonos
  book of favours: libreta de favores
  surgical kit: equipo de cirugía
  box of spare body parts: caja de repuestos humanos
  drone control goggles: visor para drones
  locked satchel: mochila con candado
  grip gloves: guantes adherentes
  zip line: tirolesa
  expensive suit: traje caro
  expired office pass: pase de oficina vencido
  pocket transmitter: emisora de bolsillo
  mirrored sunglasses: gafas de espejo
  false number plates: matrículas falsas
  bag of salvage: bolsa de chatarra
  light-up jacket: abrigo luminoso
  badge: placa policial
  wet raincoat: gabardina mojada
  blank ID cards: credenciales en blanco
  fingerprint printer: impresora de huellas
  painkillers: analgésicos
  colour-changing suit: traje camaleón
  glass cutter: cortavidrios
  gas mask: máscara antigás
  smoke bombs: bombas de humo
  knockout drops: gotas somníferas
  megaphone: megáfono
  bolt cutters: cizalla
  night-vision goggles: visor nocturno
  guest list: lista de invitados
  cargo straps: correas de carga
  small explosives: pequeños explosivos
  hard hat: casco de obra
  tool for forcing doors: palanca para puertas
  tow chain: cadena de remolque
  unpaid bills to deliver: avisos de embargo
  foam sprayer: extintor de espuma
  card payment machine: lector de tarjetas
  grey rain cape: poncho gris
  bank card copier: clonador de tarjetas
  reversible coat: abrigo reversible
  glowing paint: pintura luminosa
  stencils: plantillas
  magnet boots: botas magnéticas
  handcuffs: esposas
  folding stove: hornillo plegable
  chilli oil: aceite picante
  head torch: linterna frontal
  manhole keys: llaves de alcantarilla
  blank court orders: órdenes judiciales en blanco
  hidden recorder: grabadora oculta
  robot-testing cable: cable de diagnóstico
  robot reset key: llave de reinicio
  case notes: historias clínicas
  banned books on a chip: chip de libros prohibidos
  page scanner: escáner de páginas
  pocket gene lab: minilaboratorio genético
  frozen credit card: tarjeta bloqueada
  lift pass: pase de ascensor
  sealed orders: órdenes selladas
  spare face: cara de repuesto
  signal whistle: silbato
  cable ties: esposas de plástico
  gold teeth: dentadura de oro
  cool box: nevera portátil
  serial number remover: lima para números de serie
  three identities: tres identidades
  voice changer: distorsionador de voz
  scorched laptop: computadora chamuscada
  recorded ransom demand: petición de rescate grabada
  waders: botas de pescador
  wire halo: aureola de alambre
  printed prophecies: profecías impresas
  sponsored cape: capa con publicidad
  untraceable bank card: tarjeta anónima
  calming patches: parches calmantes
  tin of tenants' savings: lata de ahorros vecinales
  sealed vial: ampolla sellada
  stolen pass: pase robado
  privacy veil: velo anticámaras
  unreleased song: canción inédita
  chip tester: lector de chips
  unclaimed hand: mano que nadie reclamó
  waiting list: lista de espera
  cold coffee: café frío
  hologram rosette: insignia holográfica
  donor list: lista de donantes
  case of other people's summers: maletín de veranos ajenos
  electric incense: incienso eléctrico
  offering box: caja de ofrendas
  white gloves: guantes blancos
  private lift key: llave del ascensor privado
  false cargo list: lista de carga falsa
  tide clock: reloj de mareas
  lie meter: detector de mentiras
  expense account: tarjeta de empresa

skills:
  Athletics: correr, trepar y saltar
  Automatic Rifle: disparar en ráfagas
  Body Pistol: usar un arma diminuta
  Brawling: pelear a golpes o a palos
  Chemistry: hacer fármacos, gases y ácidos
  Cooking: dar de comer y soltar lenguas
  Corporate: conocerlas por dentro
  Data Mining: rastrear gente en registros
  Deception: mentir sin pestañear
  Demolitions: poner y desactivar bombas
  Driving: perseguir, acechar y huir
  Drones: pilotarlos o robarlos
  Electronics: reparar y burlar circuitos
  Forgery: crear identidades nuevas
  Genetics: leer y reescribir la vida
  Hacking: colarte en computadoras
  Heavy Lifting: cargar, sostener o doblar
  High Society: codearte con los ricos
  Implants: instalar y reparar prótesis
  Intimidation: ganar sin pelear
  Investigation: ver lo que no encaja
  Knife: herir rápido y de cerca
  Law: hallar el vacío legal
  Leadership: lograr que te sigan
  Light Fingers: birlar y ocultar cosas
  Machine Minds: convencer a las máquinas
  Medicine: remendar carne y hueso
  Monoblade: usar una espada ultrafina
  Negotiation: cerrar el trato
  Performance: cautivar al público
  Pistol: disparar un arma corta
  Repair: arreglar mecanismos
  Rescue: sacar a la gente con vida
  Research: desenterrar datos olvidados
  Revolver: usar un arma de seis tiros
  Rifle: acertar desde muy lejos
  Security: burlar cerrojos y alarmas
  Shock Baton: dar golpes con descarga
  Shotgun: disparar a bocajarro
  Smuggling: colar carga por los controles
  Stealth: esquivar ojos y cámaras
  Street Art: pintar murales de impacto
  Streetwise: saber quién vende qué
  Submachine Gun: ametrallar de cerca
  Surveillance: espiar y ver quién espía
  Tracking: seguir a alguien por la ciudad
  Tunnels: moverte bajo las calles

owns:
  Two small drones: cámaras voladoras
  Camera drone: vuela detrás y lo graba todo
  Trained rat: se adelanta, explora y vuelve
  Luminous mouse: vivo y criado para brillar
  Brain socket: conecta la mente a una computadora
  Boosted reflexes: nervios recableados para ir más rápido
  Camera eye: graba todo lo que ve
  Telescopic eye: lee un cartel a más de un kilómetro
  Tool arm: de metal y lleno de herramientas
  Steel arms: capaces de levantar un cajón de carga
  Voice implant: canta con cualquier voz
  Designer face: obra de un cirujano carísimo

labels: {upp: Perfil, soc: Estatus}
armour_names: {jack: Acolchado, mesh: Malla, cloth: Chaleco antibalas, combat: Armadura de combate}
describing_words:
  int: {0: puro instinto, 4: sin rodeos, 6: con chispa, 8: perspicaz, 10: un lince, 12: brillante, 14: modo turbo}
  edu: {0: autodidacta, 4: con práctica, 6: con estudios, 8: con título, 10: lee de todo, 12: especialista, 14: enciclopedia}
  soc: {0: invisible, 4: de barrio, 6: con papeles, 8: con contactos, 10: clase alta, 11: alto cargo, 13: en la cima}
rulings:
  - "Cada tirada de hackeo sirve para una sola cosa (una puerta, una cámara, un archivo); si está bien protegida, hay que ir en persona. Antes de la tirada, el árbitro dice si fallar supone una alarma, un bloqueo o una persecución."

questions:
  honours:
    label: Luchas por
    ask: ¿Por qué causa luchas?
    answers:
      - el barrio donde naciste
      - la información libre
      - la palabra dada
      - la última biblioteca pública
      - agua limpia para todos
      - el fantasma de la red
      - tu gente, con razón o sin ella
      - el derecho a reparar
      - la huelga general, algún día
      - el estilo
      - la carne que aún te queda
      - el altar del nivel nueve
      - un cielo sin anuncios
      - el último árbol de tu calle
      - los derechos de los robots
      - el dinero en efectivo
      - quienes no figuran en el sistema
      - el derecho a desconectarse

epithets:
  - "{} insomne"
  - "{} sin suerte"
  - "{} sin papeles"
  - "{} de ojos de plata"
  - {text: "{} endeudado", feminine: "{} endeudada"}
  - {text: "{} reconstruido", feminine: "{} reconstruida"}
  - {text: "{} desencantado", feminine: "{} desencantada"}
  - {text: "{} inquieto", feminine: "{} inquieta"}
  - {text: "{} parlanchín", feminine: "{} parlanchina"}
  - {text: "{} tatuado", feminine: "{} tatuada"}
  - {text: "{} deslenguado", feminine: "{} deslenguada"}
  - {text: "{} taciturno", feminine: "{} taciturna"}
  - {text: "{} desconfiado", feminine: "{} desconfiada"}
  - {text: "{} zurdo", feminine: "{} zurda"}
  - {text: "{} cromado", feminine: "{} cromada"}
  - {text: "{} noctámbulo", feminine: "{} noctámbula"}
  - {text: "{} temerario", feminine: "{} temeraria"}
  - {text: "{} nostálgico", feminine: "{} nostálgica"}
  - {text: "{} en desgracia", when: {profession: [surgeon, journalist, detective, soldier, lawyer, therapist, splicer]}}
  - {text: "{} quemado", feminine: "{} quemada", when: {profession: [diver, fixer, surgeon, detective, organiser, soldier, therapist]}}
  - {text: "{} prófugo", feminine: "{} prófuga", when: {profession: [diver, defector, getaway, forger, burglar, sniper, pickpocket, biker]}}
  - {text: "{} sin licencia", when: {profession: [surgeon, wrangler, courier, bodyguard, bounty, cook, therapist, splicer]}}
  - {text: "{} vetado", feminine: "{} vetada", when: {profession: [journalist, singer, organiser, docker, lawyer, splicer]}}
  - {text: "{} idealista", when: {profession: [diver, defector, journalist, organiser, artist, lawyer, librarian]}}
  - {text: "{} de capa caída", when: {profession: [diver, singer, cage, artist, journalist]}}
  - {text: "{} de bajo costo", when: {profession: [blade, fixer, surgeon, bodyguard, forger, bounty, lawyer]}}
  - {text: "{} clonado", feminine: "{} clonada", when: {profession: [blade, bodyguard, cage, soldier, bouncer, sniper, heir]}}

keepsakes:
  - naranja de verdad
  - foto en papel
  - chip de un amigo muerto
  - reloj de cuerda
  - pececito robot
  - cupones para fideos
  - disco de vinilo
  - llave de latón
  - semillas de tomate
  - paraguas luminoso
  - santo de plástico
  - ojo de repuesto
  - ficha de videojuegos
  - grulla de papel
  - pasaje vencido a la Luna
  - frasco de lluvia limpia
  - calcetín de lana auténtica
  - diente con número de serie
  - flor silvestre prensada
  - medio billete
  - mapa de la antigua costa
  - grillo mecánico
  - tu meñique original
  - pluma de gorrión
  - letra R de neón
  - dibujo infantil de una vaca
  - recibo por un corazón
  - postal de un bosque
  - botellita de arena de playa
  - carta de despido sin abrir
  - llavero con la voz de mamá
  - bonsái en una taza
  - mascota virtual muy anciana
  - armónica abollada
  - dados fosforescentes
  - jabón de un hotel de lujo
  - carta de amor de un robot
  - cinco granos de café auténtico
  - caracola con código de barras
  - trofeo de karaoke
  - fusible de la suerte
  - guía de aves
  - diploma de otra persona
  - grabación de ranas

hooks:
  - Tus ojos son de alquiler y a medianoche empiezan los anuncios. Paga la cuota o busca quien te los libere.
  - Vendiste un año de tu memoria. Pregunta a quien parezca conocerte qué anduviste haciendo.
  - El viernes demolerán tu edificio, salvo que alguien pierda un expediente. Encuentra a ese alguien.
  - Una copia tuya trabaja para el otro bando, y le va mejor. Convéncela de cambiar de puesto por un día.
  - Decide que alguien de esta mesa es tu amuleto. Busca excusas para tener a esa persona siempre cerca.
  - Llevas en la cabeza un archivo cifrado que ha empezado a contar hacia atrás. Busca un sitio seguro para abrirlo.
  - Tu hermana firmó un contrato de por vida. Cómpralo o quémalo.
  - Una máquina expendedora te adoptó, y se entera de todo. Párate en cualquiera y pídele los chismes.
  - Por un error administrativo, consta que falleciste. Logra que dos funcionarios admitan haberte visto.
  - Quieres ver estrellas de verdad. Sube esta noche por encima del esmog, aunque sea un minuto.
  - Tu brazo de segunda mano no deja de teclear un código. Pruébalo en todas las puertas.
  - Abandonaste a tu último equipo. Esta vez, insiste en no salir hasta que hayan salido todos.
  - Cuarenta personas de un refugio dependen de ti para cenar. Llévate todo lo que sea comestible.
  - Te pagan por espiar a este equipo, pero le has tomado cariño. Pídele ayuda para inventar los informes.
  - La cuenta de tu difunta pareja sigue publicando, y desde este distrito. Ve al lugar de la última foto.
  - El último gato vivo de la ciudad duerme en tu mochila. Búscale un hogar a salvo de coleccionistas.
  - Has jurado acabar este trabajo sin un solo disparo. Propón siempre otra salida.
  - Quien preside cierta corporación tiene tu misma cara. Comprueba hoy cuántas puertas te abre.
  - Firmaste el papel que arruinó un distrito. Cuéntaselo hoy a alguien y pregúntale cómo empezar a repararlo.
  - Les debes el mismo dinero a tres pandillas. Convence a cada una de que lo tienen las otras dos.
  - Tu madre cree que vendes seguros. Cuando llame, que los demás finjan ser oficinistas.
  - En tu teléfono vive un programa fugitivo. Le prometiste llevarlo al mar, y te queda un nueve por ciento de batería.
  - Pinta tu firma en un sitio tan vigilado que nadie crea que fuiste tú.
  - Hoy te avisaron de que tu columna tiene un defecto de fábrica. Consigue otra sin dar tu dirección.
  - Viste quién cortó la luz la noche de la inundación. Encuentra otro testigo y te atreverás a hablar.
  - Cualquier pantalla puede mentir. Exige cada promesa en papel y firmada con tinta.
  - Una niña te contrató con un frasco de monedas para encontrar a su padre. Enseña su foto por donde vayas.
  - Tu hermanito vive en el piso 200 y tiene prohibido saber de ti. Hazle llegar una tarjeta de cumpleaños.
  - Te sobra una identidad sin estrenar. Decide antes del amanecer quién la merece.
  - Tu rival emite todos sus atracos y tiene más seguidores. Haz una proeza imposible de superar.
  - El pronóstico policial dice que esta noche robarás un banco. Pídele una coartada a todo el que veas.
  - Vendieron la azotea de tu huerto clandestino. Busca transporte y un rincón con sol para un limonero.
  - Solo tú lees los términos y condiciones. Sal de al menos un apuro citando una cláusula.
  - Alguien está comprando todas tus deudas. Contrae una nueva y mira quién viene a pagarla.
  - La canción de tu antigua banda anuncia ahora pasta de dientes. Haz que una multitud cante la letra original.
  - De seis sujetos de prueba, el sexto eras tú. Silba entre la gente la canción del pabellón, a ver quién la termina.
  - Si hay una cámara grabando, no sabes rechazar un reto. Comete el error de contárselo a los demás.
  - Alguien amenaza tu puesto de fideos favorito. Consíguele los clientes más temibles que encuentres.
  - Las cámaras dejaron de verte el martes. Prueba hasta dónde llega la cosa y averigua a quién debes el favor.
  - Prometiste dejarlo después de este trabajo. Llega a la estación al alba, con las despedidas hechas.
  - Un dron te entregó el paquete de un espía y te comiste los bombones. Reponlos antes de que venga el dueño.
  - Recuerdas una infancia ajena, con una puerta verde y un perro cojo. Devuélvesela a quien la vivió.
  - Tu hermano está congelado y hoy vence el alquiler del tanque. Pide más por cada encargo, y enseña su foto.
  - Llévate un recuerdo de este trabajo. Que no quepa en un bolsillo.
  - Una pandilla de niños te ha elegido líder. Búscales a alguien mejor.
  - La compañía del agua miente. Toma muestras dondequiera que vayas, sobre todo en los barrios ricos.
  - Tu terapeuta es un programa pirata. La tarea de hoy es pedir ayuda a tres personas, y en serio.
  - Ganaste un apartamento de lujo en un sorteo en el que no participaste. Que alguien entre contigo. Delante.
  - Una vez cobraste por perder. Busca esta noche un concurso, el que sea, y gánalo limpiamente.
  - Tu voz es ahora la de los avisos del metro. Úsala para llevar a una multitud adonde te convenga.
  - Presumes de conocer todas las calles, y la mitad cambió la semana pasada. Da indicaciones de todos modos.
  - Un guardia te dejó escapar y lo perdió todo. Que ningún empleado pague por el golpe de hoy.
  - Con todo apagado sigues oyendo la red, y algo en ella pide auxilio. Sigue esa voz.
  - Exige un plan, un plan de repuesto y una comida caliente antes de que nadie vaya a ninguna parte.
  - Tu seguro te debe un rescate con blindados, y vence al amanecer. Sácale provecho.
  - Una pandilla ha puesto a tu cabeza un precio tan bajo que ofende. Duplícalo antes de mañana.
  - En tu auricular vive una poeta muerta a la que le falta un último verso. Ofrécele las frases de los demás.
  - Tu casero es un programa y casi le has enseñado lo que es la piedad. Grábale esta noche un buen ejemplo.
  - Tu traductor se atascó en «Muy formal». Pronuncia cada amenaza como si fuera un brindis.
  - Una marca de fideos te paga cada vez que la elogias en plena crisis. Cinco elogios más y pagas el alquiler.
  - Tu prueba gratuita de valentía acaba en tres horas. Ofrécete para todo mientras dure.
  - Con otra reseña de cinco estrellas superas a tu hermana. Pídesela a clientes, curiosos y hasta prisioneros.
  - Siempre fallas la prueba de «No soy un robot». Pide consejos a los demás y supérala esta noche.
  - Hay drones buscándote porque tu refrigerador está preocupado. Que te vean comer una verdura.
  - Alquilas tus piernas de dos a cinco de la madrugada. Averigua por qué vuelven cubiertas de confeti.
  - Hoy solo puedes permitirte una mentira antes de que tu implante avise al banco. Que valga la pena.
  - Tienes que devolver tu cara a las seis en la tienda de alquiler. Que llegue sin un rasguño.
  - Las máquinas recordarán quién fue amable. Da las gracias a las puertas y haz que los demás les pidan perdón.
  - Los ascensores están en huelga y les diste tu palabra. Convence al equipo de subir de cualquier otro modo.
  - {text: "Nadie de tu calle ha entrado jamás en una torre por la puerta principal. Hazlo, y que te la abran.", when: {soc: 0-5}}
  - {text: "Con tres amistades respetables te darían una hipoteca. Hazte fotos riendo con cualquiera que lleve traje.", when: {soc: 0-7}}

beasts:
  Cable rat: {name: Rata pelacables, kind: Plaga, notes: "La criaron para pelar cables viejos, y huele también los de la gente. Donde anida, las luces parpadean. Tírale una batería cargada."}
  Advert wasp: {name: Avispa publicitaria, kind: Máquina voladora salvaje, notes: "Inyecta muestras gratis de una empresa que cerró hace años, y llega zumbando su anuncio. Dile que ya eres cliente."}
  Lab monkey: {name: Mono de laboratorio, kind: Experimento fugado, notes: "Roba pases y recuerda cada código de puerta que ve. Los cambia por fruta, pero chilla ante una bata blanca."}
  Landfill gull: {name: Gaviota de basurero, kind: Carroñera gigante, notes: "Acosa a quien come en una azotea y atrapa drones pequeños. No se lanza contra una cara, ni aunque esté pintada en una capucha."}
  Scrap crab: {name: Cangrejo chatarrero, kind: Reciclador salvaje, notes: "Esta máquina desmonta todo lo que esté quieto, incluso a quien duerme. Da dos toques antes de cortar, y boca arriba queda indefensa."}
  Designer lynx: {name: Lince de diseño, kind: Mascota abandonada, attack: si puede hacerlo por sorpresa, notes: "Su pelaje imita la pared de detrás, pero su collar de joyas no. Todavía acude cuando oye abrir una lata."}
  Patrol hound: {name: Sabueso de patrulla, kind: Perro guardián blindado, notes: "Un vigilante mira por sus ojos. Reconoce al personal por el olor, así que un uniforme usado vale más que cualquier pase."}
  Drain eel: {name: Anguila de cloaca, kind: Acechadora eléctrica, attack: si alguien entra en el agua, notes: "Las lámparas apagadas brillan cuando pasa por debajo. Tras una descarga tarda un minuto en recuperarse: tira algo al agua primero."}
  Stray surgeon: {name: Cirujano errante, kind: Robot médico averiado, notes: "A todos les encuentra algo y opera en el acto, hablando con dulzura. Dile que no puedes pagar y perderá el interés."}
  Factory hog: {name: Cerdo industrial, kind: Ganado fugitivo, notes: "Lo criaron insaciable, y se come hasta las puertas. Si oye una sirena de fábrica, sale trotando en busca del comedero."}
  Window spider: {name: Araña limpiavidrios, kind: Robot de limpieza salvaje, notes: "Raspa todo lo que se pega a su torre, escaladores incluidos. Si manchas de pintura una ventana, irá primero a limpiarla."}
  Arena tiger: {name: Tigre de pelea, kind: Fiera con implantes, notes: "Sus garras de acero repican en el cemento. Da vueltas hasta que alguien grita, y aún se va a su esquina si suena una campana."}
  Canal crocodile: {name: Cocodrilo del canal, kind: Acechador transgénico, notes: "Una pandilla lo crio para que se comiera las pruebas, y acude a cualquier chapoteo. Su viejo localizador hace crepitar los teléfonos."}
  Forgotten war walker: {name: Caminante de guerra, kind: Máquina bélica olvidada, attack: si ve un arma, flee: nunca, notes: "Hace mucho que no tiene munición, pero aún defiende un cruce y da tres avisos. Le encantaría oír que la guerra terminó."}

foes_want:
  - Pagar las tres últimas cuotas de sus propios pulmones.
  - Una identidad limpia y un asiento en lo que sea que salga de la ciudad.
  - Que le saquen del cuello el interruptor letal de la empresa.
  - Una grabación que convenza a su jefe de que lo intentó.
  - Saber qué hizo durante el mes que le borraron.
  - Una escuela por encima del esmog para su hija.
  - Acabar el turno sin tener que llenar un informe de lesiones.
  - El nombre de quien vendió a su último equipo.
  - Cambiar de bando, si alguien le iguala el seguro médico.
  - Una noche sin anuncios en los sueños.
  - Que parezca que ganó. Lo que pase después no es asunto suyo.
  - Un repuesto que no se fabrica desde hace veinte años.
  - Sacar de un archivo corporativo la voz de una amiga muerta.
  - Que vuelva la luz a su antiguo barrio.
  - Saber si es el original o la copia.
  - Ocultar un error carísimo hasta que pase la auditoría.
  - Que alguien lea su contrato y le encuentre una salida.
  - Un certificado de defunción convincente, a su nombre y para mañana.

patrons_want:
  - Sacar de una torre a una investigadora, con su acuario.
  - Devolver un prototipo antes de que hagan inventario.
  - Que una caja refrigerada cruce el territorio de tres pandillas antes del alba.
  - Saber quién vive en la copia de seguridad que le robaron.
  - Que ninguna cámara de la ciudad vea a cierto testigo durante seis horas.
  - La única copia en papel de un contrato, o sus cenizas.
  - Saber por qué el piso noventa lleva una semana sin pedir comida.
  - Fingir su propio secuestro, a tiempo para faltar a una votación.
  - Que alguien bucee hasta un banco sumergido y abra una sola caja.
  - Colar noventa segundos de imágenes en la mayor pantalla de la ciudad.
  - Encontrar a su robot doméstico y preguntarle con tacto por qué se fue.
  - Desviar un camión de medicinas sin que despidan al conductor.
  - Recuperar un recuerdo en una subasta a la que tiene prohibido entrar.
  - Guardias neutrales para que dos pandillas negocien la paz en una casa de baños.
  - Pruebas de que el fundador de una corporación lleva años muerto.
  - Encontrar a un mensajero. El paquete llegó solo.
  - Llevar un viejo servidor al otro lado de la ciudad sin apagarlo.
  - Un brote vivo, con raíces y todo, del jardín de un rascacielos.

names:
  either: >
    Ají, Alambre, Arroba, Bit, Búfer, Caché, Calambre, Chicle, Chispa, Cobalto, Cromo, Cuarzo, Diodo, Eco, Errata,
    Estática, Flúor, Fusible, Garúa, Hipo, Kilo, Litio, Neón, Níquel, Óxido, Parche, Píxel, Polilla, Tilde, Voltio

add:
  goals:
    - Pasa un control solo con aplomo y un objeto prestado.
    - Averigua quién paga de verdad, y elige a quién del equipo contárselo primero.
    - Consigue que alguien del otro bando te dé su número personal.
    - Logra que todo el equipo apague el teléfono durante una conversación.
    - Haz que un guardia te desee buenas noches al salir.
    - Resuelve un problema de alta tecnología con cordel, cinta adhesiva o una buena patada.
    - Rechaza un soborno, pero averigua antes hasta dónde sube.
    - Usa contra un enemigo su propio equipo, y luego ofrécete a devolvérselo.
    - Sal de un edificio por donde su arquitecto jamás imaginó.
    - Pon a la vista de todos algo que una corporación quiera ocultar.
    - Consigue que un adversario te diga cuánto le pagan. Solidarízate.
    - Logra que una máquina haga algo que sus fabricantes odiarían.
    - Sácale a alguien una contraseña solo con charlar.
    - Inventa una palabra de jerga y consigue que la use un desconocido.
  bonds:
    - te llevó a cuestas a una clínica clandestina y pagó en efectivo.
    - sabe tu verdadero nombre y nunca lo ha vendido.
    - borró tu ficha policial, pero se quedó con la foto.
    - compartió contigo una cápsula de dormir, por turnos, todo un año.
    - te debe once platos de fideos. Llevas la cuenta.
    - guarda la única copia de tu día más feliz.
    - rechazó la recompensa por tu cabeza. Y era buena.
    - te vendió un implante que capta la radio de los taxis.
    - estuvo a tu lado en los disturbios del agua.
    - vio tu cara anterior y dice que era mejor.
    - estrelló tu moto y te devolvió el espejo.
    - recuerda una noche que pagaste por olvidar.
    - le puso tu nombre a un virus, como cumplido.
    - sabe dónde tienes el botón de apagado.
    - ha prometido borrar tu historial si mueres.
