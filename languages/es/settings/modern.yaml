# The modern setting in Spanish.
professions:
  Private detective: {name: Detective privado, feminine: Detective privada}
  Police officer: Policía
  Crime reporter: {name: Reportero policial, feminine: Reportera policial}
  Paramedic: {name: Paramédico, feminine: Paramédica}
  History professor: {name: Historiador, feminine: Historiadora}
  Librarian: {name: Bibliotecario, feminine: Bibliotecaria}
  Parish priest: {name: Reverendo, feminine: Reverenda}
  Stage magician: Ilusionista
  Park ranger: Guardabosques
  Firefighter: {name: Bombero, feminine: Bombera}
  Night-shift nurse: {name: Enfermero de noche, feminine: Enfermera de noche}
  Car mechanic: {name: Mecánico, feminine: Mecánica}
  Defence lawyer: {name: Abogado, feminine: Abogada}
  Antique dealer: {name: Anticuario, feminine: Anticuaria}
  Army veteran: Exmilitar
  Pathologist: Forense
  Taxi driver: Taxista
  Radio host: {name: Locutor, feminine: Locutora}
  Computer technician: {name: Informático, feminine: Informática}
  Builder: Albañil
  Nightclub bouncer: {name: Portero de discoteca, feminine: Portera de discoteca}
  Gravedigger: {name: Sepulturero, feminine: Sepulturera}
  Farmer: {name: Granjero, feminine: Granjera}
  Locksmith: {name: Cerrajero, feminine: Cerrajera}
  Wedding photographer: {name: Fotógrafo de bodas, feminine: Fotógrafa de bodas}
  Chef: Chef
  Postal worker: {name: Repartidor, feminine: Repartidora}
  Fishing skipper: {name: Patrón de pesca, feminine: Patrona de pesca}
  Mystery novelist: Novelista de misterio
  Fortune teller: Vidente
  Science teacher: {name: Profesor de ciencias, feminine: Profesora de ciencias}
  Country vet: {name: Veterinario rural, feminine: Veterinaria rural}
  Archaeologist: {name: Arqueólogo, feminine: Arqueóloga}
  Town mayor: {name: Alcalde, feminine: Alcaldesa}
  Soap opera star: {name: Actor de telenovela, feminine: Actriz de telenovela}
  Hotel owner: {name: Hotelero, feminine: Hotelera}

foes:
  Debt collector: {name: Cobrador de deudas, feminine: Cobradora de deudas}
  Hired killer: {name: Sicario, feminine: Sicaria}
  Biker: Motociclista
  Gamekeeper: Guarda de caza
  Cult leader: Líder de una secta
  Crooked sheriff: {name: Comisario corrupto, feminine: Comisaria corrupta}
  Burglar: {name: Ladrón de casas, feminine: Ladrona de casas}
  Poacher: {name: Cazador furtivo, feminine: Cazadora furtiva}
  Blackmailer: Chantajista
  Struck-off surgeon: {name: Cirujano sin licencia, feminine: Cirujana sin licencia}
  Silent caretaker: {name: Conserje taciturno, feminine: Conserje taciturna}
  Smuggler: Contrabandista

patrons:
  Anxious landlord: {name: Casero angustiado, feminine: Casera angustiada}
  Family solicitor: {name: Notario, feminine: Notaria}
  Insurance assessor: {name: Perito de seguros, feminine: Perita de seguros}
  Museum curator: {name: Director de museo, feminine: Directora de museo}
  Retired judge: {name: Juez jubilado, feminine: Jueza jubilada}
  Undertaker: {name: Dueño de funeraria, feminine: Dueña de funeraria}
  Newspaper editor: {name: Jefe de redacción, feminine: Jefa de redacción}
  Reclusive heir: {name: Heredero huraño, feminine: Heredera huraña}
  Head teacher: {name: Director de escuela, feminine: Directora de escuela}
  Pub owner: {name: Dueño de un bar, feminine: Dueña de un bar}
  Harbour master: {name: Capitán de puerto, feminine: Capitana de puerto}
  Property developer: {name: Promotor inmobiliario, feminine: Promotora inmobiliaria}

gear:
  lockpicks: ganzúas
  stale sandwich: sándwich de anteayer
  handcuffs: esposas
  reporter's ID card: credencial de prensa
  voice recorder: grabadora
  emergency medical bag: maletín de urgencias
  foil blanket: manta térmica
  heavy scissors: tijeras de rescate
  archive pass: pase del archivo
  magnifying glass: lupa
  ring of keys: manojo de llaves
  index cards: fichas de catálogo
  flask of tea: termo de té
  prayer book: libro de oraciones
  candles: velas
  smoke pellets: bombitas de humo
  trick handcuffs: esposas con truco
  radio: radio
  map and compass: mapa y brújula
  rope: cuerda
  torch: linterna
  first aid kit: botiquín
  hospital pass: pase del hospital
  pocket torch: linterna de bolsillo
  toolbox: caja de herramientas
  crowbar: palanca
  briefcase: maletín
  judge's phone number: teléfono de un juez
  jeweller's eyeglass: lupa de joyero
  kit bag: mochila militar
  binoculars: binoculares
  sample bags: bolsas para muestras
  gloves: guantes
  scalpel: bisturí
  street atlas: guía de calles
  car battery cables: cables de batería
  microphone: micrófono
  listeners' letters: cartas de oyentes
  laptop: computadora portátil
  tangle of cables: maraña de cables
  hard hat: casco de obra
  tape measure: cinta métrica
  spirit level: nivel de burbuja
  earpiece: auricular
  guest list: lista de invitados
  long black coat: gabardina negra
  spade: pala
  lantern: farol
  cemetery keys: llaves del cementerio
  strong twine: cordel resistente
  cordless drill: taladro inalámbrico
  blank keys: llaves sin tallar
  camera: cámara
  zoom lens: teleobjetivo
  stepladder: escalera plegable
  box of salt: paquete de sal
  kitchen blowtorch: soplete de cocina
  postbag: bolsa del correo
  dog biscuits: galletas para perro
  unclaimed parcel: paquete sin reclamar
  waterproofs: impermeable
  signal flares: bengalas
  tide tables: tabla de mareas
  notebook: libreta
  guide to poisons: guía de venenos
  fortune-telling cards: cartas del tarot
  crystal on a chain: péndulo de cuarzo
  card payment machine: lector de tarjetas
  chemistry kit: juego de química
  safety goggles: gafas protectoras
  strong magnet: imán potente
  vet's bag: maletín veterinario
  sedatives: sedantes
  thick gloves: guantes gruesos
  trowel: paleta de excavación
  metal detector: detector de metales
  head torch: linterna frontal
  town hall keys: llaves de la alcaldía
  megaphone: megáfono
  giant scissors: tijeras de inaugurar
  dark glasses: gafas oscuras
  make-up kit: estuche de maquillaje
  signed photographs: fotos firmadas
  master key: llave maestra
  guest register: registro de huéspedes
  list of addresses: lista de direcciones
  motel key: llave de motel
  dog whistle: silbato para perros
  white robe: túnica blanca
  book of members: libro de adeptos
  badge: placa policial
  envelope of cash: sobre con billetes
  empty holdall: bolsa de viaje vacía
  red lamp: linterna roja
  wet sack: costal mojado
  packet of photographs: sobre con fotos
  cool box: nevera portátil
  forged pass: pase falsificado
  boiler suit: ropa de trabajo
  cellar keys: llaves del sótano
  marked chart: carta náutica marcada
  cheap phone: teléfono barato
  rent book: libro de alquileres
  labelled keys: llaves con etiquetas
  sealed will: testamento sellado
  fountain pen: pluma estilográfica
  claim forms: formularios de siniestro
  cotton gloves: guantes de algodón
  old catalogue: catálogo antiguo
  box of case notes: caja de expedientes
  spare handkerchiefs: pañuelos de sobra
  red pencil: lápiz rojo
  unprinted story: reportaje sin publicar
  chequebook: chequera
  family album: álbum familiar
  old register: vieja lista de alumnos
  book of unpaid bills: libreta de fiados
  logbook: registro del puerto
  site plans: planos de la obra
  spotless boots: botas impecables

skills:
  Acting: pasar por otra persona
  Animals: calmarlos y entenderlos
  Appraisal: datar y valorar objetos
  Athletics: correr, trepar, nadar, cargar
  Boats: navegar con cualquier tiempo
  Brawling: pelear a golpes o a palos
  Building: apuntalar o echar abajo
  Computers: entrar y dar con el archivo
  Cooking: guisar y notar sabores raros
  Deception: mentir sin pestañear
  Digging: desenterrar, o enterrar
  Driving: perseguir, acechar y huir
  Electronics: montar alarmas y micrófonos
  Fire Axe: romper puertas, o algo peor
  Forensics: leer huellas y manchas
  Gossip: saber la vida de todos
  History: saber qué pasó aquí
  Interviewing: tirar de la lengua
  Intimidation: hacer que otros cedan
  Investigation: ver lo que no encaja
  Knife: pelear con una hoja corta
  Languages: leer y hablar otras lenguas
  Law: conocer la ley y la trampa
  Leadership: lograr que te hagan caso
  Locks: abrir lo que está cerrado
  Medicine: tratar heridas y males
  Occult: saber de ritos y fantasmas
  Outdoors: rastrear, acampar, orientarte
  Persuasion: convencer a la gente
  Photography: sacar buenas fotos
  Pistol: disparar un arma corta
  Psychology: entender y calmar a otros
  Repair: arreglar mecanismos
  Research: rebuscar en los archivos
  Revolver: usar un arma de seis tiros
  Rifle: acertar desde lejos
  Science: experimentar y explicar
  Shotgun: disparar de cerca
  Sleight of Hand: ocultar y birlar cosas
  Stealth: pasar sin que te noten
  Streetwise: saber a quién preguntar

owns:
  Tow truck: con gancho para remolcar autos
  Hearse: largo y con sitio para un ataúd

labels: {upp: Perfil}
armour_names: {jack: Abrigo grueso, mesh: Chaleco anticorte, cloth: Chaleco antibalas}
describing_words:
  int: {0: puro instinto, 4: sin prisas, 6: con criterio, 8: perspicaz, 10: sagaz, 12: brillante, 14: un prodigio}
  edu: {0: autodidacta, 4: lo básico, 6: con estudios, 8: lee mucho, 10: con carrera, 12: con doctorado, 14: eminencia}
  soc: {0: al margen, 4: humilde, 6: cara conocida, 8: popular, 10: respetable, 11: influyente, 13: célebre}
rulings:
  - "El ocultismo es saber, no magia. Una buena tirada revela qué quiere una criatura, o un modo de mantenerla a raya; un ritual exige además tiempo y algo difícil de conseguir, que el árbitro indica antes de la tirada."

questions:
  honours:
    label: Crees en
    ask: ¿En qué crees?
    answers:
      - una explicación racional
      - el Dios de tu infancia
      - este pueblo, a pesar de todo
      - un juicio justo para todos
      - cuidar de los tuyos
      - el derecho a saber
      - las segundas oportunidades
      - el trabajo bien hecho
      - señales y presagios
      - el sindicato
      - dejar en paz a los muertos
      - no pagar jamás por estacionar
      - los remedios de tu abuela
      - tu equipo, aunque siempre pierda
      - la escuela pública
      - la sobremesa
      - lo que ves con tus propios ojos
      - el horóscopo, si es bueno

epithets:
  - "{} insomne"
  - "{} sin suerte"
  - "{} con ojeras"
  - "{} cascarrabias"
  - {text: "{} atormentado", feminine: "{} atormentada"}
  - {text: "{} bonachón", feminine: "{} bonachona"}
  - {text: "{} inquieto", feminine: "{} inquieta"}
  - {text: "{} parlanchín", feminine: "{} parlanchina"}
  - {text: "{} curioso", feminine: "{} curiosa"}
  - {text: "{} desaliñado", feminine: "{} desaliñada"}
  - {text: "{} desconfiado", feminine: "{} desconfiada"}
  - {text: "{} madrugador", feminine: "{} madrugadora"}
  - {text: "{} zurdo", feminine: "{} zurda"}
  - {text: "{} deslenguado", feminine: "{} deslenguada"}
  - {text: "{} solitario", feminine: "{} solitaria"}
  - {text: "{} despistado", feminine: "{} despistada"}
  - {text: "{} escéptico", feminine: "{} escéptica"}
  - {text: "{} testarudo", feminine: "{} testaruda"}
  - {text: "{} en desgracia", when: {profession: [detective, reporter, professor, lawyer, pathologist, archaeologist, star]}}
  - {text: "{} jubilado", feminine: "{} jubilada", when: {profession: [professor, magician, science teacher, locksmith, archaeologist]}}
  - {text: "{} estresado", feminine: "{} estresada", when: {profession: [police, paramedic, nurse, lawyer, pathologist, chef, postal, teacher]}}
  - {text: "{} de pueblo", when: {profession: [police, librarian, mechanic, lawyer, radio, locksmith, photographer]}}
  - {text: "{} de la capital", when: {profession: [detective, police, reporter, paramedic, lawyer, taxi, chef]}}
  - {text: "{} de capa caída", when: {profession: [magician, radio, chef, novelist, fortune, star]}}

keepsakes:
  - reloj parado
  - llave de un hotel que cerró
  - casete sin etiqueta
  - anillo de boda ajeno
  - caja con un solo fósforo
  - foto rota por la mitad
  - caramelos de la abuela
  - tiza roja
  - carta de tarot chamuscada
  - espejito agrietado
  - medalla de natación
  - crucigrama a medias
  - paraguas de un desconocido
  - rollo de fotos sin revelar
  - ojo de muñeca
  - pasaje de barco sin usar
  - collar de un gato perdido
  - pieza de rompecabezas
  - pulsera de hospital
  - diente de leche
  - mapa con una calle de más
  - gafas de papá
  - frasco de agua del lago
  - moneda aplastada por un tren
  - dibujo infantil de un pozo
  - ratón de cuerda
  - armónica desafinada
  - receta en clave
  - brújula que apunta a casa
  - cucharita doblada
  - teléfono con un solo contacto
  - agenda sin el mes de junio
  - postal en blanco
  - timbre de bicicleta
  - tecla de piano
  - pluma de lechuza
  - patito de goma numerado
  - disculpa en una servilleta
  - baraja con una carta de más
  - ovillo de lana roja
  - estampita de san Antonio
  - dentadura de vampiro
  - multa enmarcada
  - perfume de mamá

hooks:
  - Tu hermana desapareció hace diez años. Ayer te dejó un mensaje de voz. Busca el lugar que se oye de fondo.
  - Heredaste una casa con una ventana más por fuera que por dentro. Pide ayuda para encontrar esa habitación.
  - Sales en una foto de 1931. Averigua quién la tomó.
  - Tu testimonio mandó a la cárcel a un inocente. No dejes que hoy culpen a nadie sin pruebas.
  - Pregunta quién del grupo te sacó una vez de un río. A quien diga «yo», devuélvele el favor antes del alba.
  - Cada noche despiertas a las 3:12 con barro rojo en los zapatos. Busca tierra de ese color.
  - Por muy mal que vaya todo, ofrece una explicación sensata. No hace falta que te la creas.
  - Hoy tres desconocidos te han dicho «cuidado con el escalón». No había ninguno. Búscalo y avisa a los demás.
  - El amigo imaginario de tu sobrina manda un mensaje para quien esté al mando. Entrégalo sin reírte.
  - Aquel verano entraron cuatro en el bosque y solo saliste tú. Esta vez no dejes a nadie atrás.
  - Alguien pagó tus deudas y firmó con tinta verde. Mira con qué escribe cada cual.
  - Te llegan postales de un pueblo que quedó bajo un embalse. Busca a alguien que haya vivido allí.
  - Si por educación nadie hace la pregunta obvia, hazla tú.
  - Elige a alguien del grupo. Soñaste con su funeral y piensas impedirlo.
  - Moriste durante cuatro minutos y volviste con una melodía. Tararéala hasta que alguien la reconozca.
  - Tu perro ya no pisa la cocina. Fíjate en qué sitios evitan los animales, y hazles caso.
  - Había una llave entre las cenizas de tu padre. Pruébala en todas las cerraduras.
  - Has apostado tus ahorros a que todo esto es un montaje. Descubre el truco.
  - La misma anciana te ha saludado en cinco ciudades distintas. La próxima vez, haz que hable.
  - Una vez pasaste de largo ante quien pedía ayuda. Ahora te paras por todos, aunque llegues tarde.
  - Alguien firma con tu nombre en los libros de visitas un día antes de que llegues. Adelántate una vez.
  - El club del que huiste aún te felicita cada cumpleaños. Busca a alguien con poder para darte de baja.
  - Le prometiste churros a una niña de seis años, mañana a las siete. Que nadie se entretenga.
  - Ya van tres que te ofrecen el doble por el baúl cerrado que compraste. Ábrelo antes de que llegue el cuarto.
  - Tu antigua maestra llamó para pedirte perdón, sin decir por qué. Averigua a quién más llamó.
  - Cuenta cabezas en voz alta en cada habitación. La semana pasada te sobró una.
  - Conserva la calma. Cuando cunda el pánico, dale a cada cual una tarea pequeña y útil.
  - Alguien vive con tu nombre, y a la gente le cae mejor que tú. Organiza un encuentro.
  - Un mismo comprador se ha quedado con todas las casas vacías de tu calle. Averigua quién es antes de que te llame.
  - Grábalo todo con el teléfono. Escúchalo cuando haya silencio.
  - Un anciano del asilo te saluda a lo militar y pregunta si la misión está cumplida. Averigua cuál era.
  - Te falta un martes entero de marzo. Pregunta a todos si te vieron, y qué cara tenías.
  - Tu abuela tenía tres reglas sobre la sal y las puertas. Invéntalas y haz que los demás las cumplan.
  - Buscas un fantasma de verdad para que le lleve un recado a tu madre. Ten el recado listo.
  - Por más que lo tiras, el picaporte que hallaste en la calle siempre vuelve. Encuentra su puerta.
  - Un caso como este le costó la carrera a tu mejor amiga. Vuelve con una prueba de que tenía razón.
  - Cuando tienes miedo, haces chistes. Esta noche vas a tener mucha gracia.
  - Guardas las llaves de todos tus vecinos, y otras que dicen «Para después». Averigua quién las dejó.
  - El periódico publicó tu obituario con fecha del próximo viernes. Es aburridísimo. Haz algo que lo mejore.
  - Juraste traer a tu hermano a casa. Enséñale su foto a todo el mundo, incluso a quien te persiga.
  - De madrugada, una emisora leyó tu fecha de nacimiento y seis cifras más. Pruébalas en cualquier teclado.
  - Carga unas bolsas, sujeta una puerta, arregla una cerca. Y mientras te dan las gracias, haz tu pregunta.
  - Le debes cuatro mil a un hombre muy paciente, y el plazo vence a mediodía. Pregunta si hay recompensa. Insiste.
  - Nunca olvidas una cara, pero hay una en tus sueños que no tiene nombre. Dibújala y enséñala.
  - Te ordenaron dejar el asunto. Averigua quién dio la orden, y que vea que no lo has dejado.
  - Tu primo volvió zurdo de un congreso. Inventa una prueba para saber si la gente sigue siendo quien era.
  - Un gato callejero te ha traído cinco trozos del mismo broche antiguo. Encuentra el sexto.
  - Los de tu viejo club de ajedrez desaparecen, del mejor al peor. Tú quedaste en penúltimo lugar. Haz amigos ya.
  - Los niños ven lo que los adultos no quieren ver. Busca al testigo más joven y créele todo.
  - Te leyeron en la mano que morirás en el extranjero. No estás en el extranjero, así que ve delante.
  - En sueños dibujas una escalera, cada noche un peldaño más abajo. Encuéntrala antes de llegar al fondo.
  - Una aseguradora te pagará por tres declaraciones firmadas de que aquí no pasó nada raro. Empieza a pedirlas.
  - Nunca hay que separarse. Dilo cada vez que alguien lo proponga y, si pierdes, que vayan de dos en dos.
  - Tu mejor amigo se fue a un balneario y ya solo escribe «Todo va bien». Desconfía de quien diga esa frase.
  - Saliste en un programa infantil que nadie recuerda. Repite su lema hasta que alguien te conteste.
  - Un farero te lo dejó todo, a condición de que mañana veas amanecer con dos testigos.
  - Tú viste lo que hay en el embalse. Consigue que alguien te diga «te creo», y en serio.
  - Alguien te está devolviendo, por orden, todo lo que has perdido. Que no llegue a lo del invierno pasado.
  - Acuerda ahora con los demás una forma de llamar a la puerta. No le abras a quien se equivoque.
  - Con hambre no se piensa. Logra que el grupo se siente a comer una vez, haya lo que haya ahí fuera.
  - Hoy es tu cumpleaños y nadie se ha dado cuenta. Suelta indirectas cada vez menos indirectas.
  - Golpea paredes, tira de candelabros, mueve libros. Por una vez en la vida, quieres encontrar un pasadizo.
  - Tu pódcast tiene once oyentes. Narra en susurros los mejores momentos y consigue un oyente más.
  - Siempre has querido reunir a los sospechosos en un salón y explicarlo todo. Acertar es opcional.
  - Una nota con tu letra dice «A la segunda, di que sí». No recuerdas haberla escrito. Hazle caso.
  - Puede que lo que hay detrás de todo esto solo tenga miedo. Intenta hablarle antes de que alguien le pegue.
  - Llegó un paquete para un vecino que murió en 1988, y todavía está tibio. Busca a su familia.
  - Tu madre llama cada hora y, si no contestas, vendrá en persona. Convéncela de que no pasa nada.
  - Marca con tiza cada puerta que cruces. A la vuelta, comprueba que todas las marcas sean tuyas.
  - Sea lo que sea lo que está pasando, tiene reglas. Deduce tres y prueba una en carne propia.
  - {text: "El lunes entregas tu libro de crímenes reales y ya te gastaste el anticipo. Sácale una frase a cada cual.", when: {profession: [reporter, novelist, detective, professor, radio, pathologist, lawyer]}}

beasts:
  Cellar rat: {name: Rata de sótano, kind: Plaga, notes: "Roe cables y huye de la luz fuerte. Si muchas corren hacia ti, detrás viene algo peor."}
  Watching crow: {name: Cuervo vigía, kind: Bandada inquietante, notes: "Sigue a alguien todo el día y repite con su voz lo que oye. Si esa persona presta el abrigo, va tras el abrigo."}
  Escaped cobra: {name: Cobra fugada, kind: Mascota venenosa, attack: si la acorralan, notes: "Busca calderas y camas, y se yergue antes de morder. Échale un abrigo encima. Si te muerde, tienes pocas horas para ir al hospital."}
  Walking doll: {name: Muñeca que camina, kind: Juguete embrujado, attack: si nadie la mira, flee: nunca, notes: "Solo se mueve cuando no la ven, y siempre está un poco más cerca. Quiere volver a su cuarto, y se queda quieta si la arropan."}
  Guard dog: {name: Perro guardián, kind: Vigilante adiestrado, notes: "Primero ladra; luego muerde un brazo y no lo suelta. No pasa de la cerca, y su nombre está pintado en su plato."}
  Wall crawler: {name: Trepamuros, kind: Acechador pálido, attack: si su presa está sola, notes: "Vive entre las paredes e imita golpes en la puerta para apartar a la gente. Caza de oído: una radio a todo volumen lo anula."}
  Drowned sailor: {name: Marinero ahogado, kind: Alma en pena, flee: nunca, notes: "Sus huellas mojadas van hacia quien tenga algo del naufragio. Si tocas una campana de barco, volverá al mar."}
  Wild boar: {name: Jabalí, kind: Glotón de mal genio, notes: "Vuelca la basura y desentierra lo que otros enterraron. Chasquea los colmillos antes de embestir y no sabe subirse a un auto."}
  Moor cat: {name: Pantera del páramo, kind: Cazadora al acecho, attack: si puede hacerlo por sorpresa, notes: "Fue la mascota de alguien, y deja ovejas muertas en los árboles. Si le haces frente, espera; si corres, te persigue."}
  Black hound: {name: Perro negro, kind: Presagio espectral, flee: nunca, notes: "A su paso se apagan los motores. Sigue a quien oculta una muerte, se va si este confiesa y no puede cruzar agua corriente."}
  Alligator: {name: Caimán, kind: Acechador de orilla, notes: "Parece un tronco en un estanque sin patos. Se lanza una vez y en tierra se cansa pronto. Basta cinta adhesiva para cerrarle la boca."}
  Brown bear: {name: Oso pardo, kind: Merodeador hambriento, notes: "Quiere la comida del auto y sabe abrir la puerta. Su primera carga es un amago. Aléjate hablando y déjale la merienda."}
  Antlered walker: {name: Caminante astado, kind: Ser del bosque, notes: "Los pájaros callan, y uno de los árboles no es un árbol. Caza a quien haya talado un árbol vivo, pero jamás pisa una carretera."}
  Reservoir eel: {name: Anguila del embalse, kind: Cazadora ancestral, notes: "Es larga como un autobús, y el agua se alisa antes de que suba. Sigue el ruido de los motores: rema, o manda una lancha vacía."}

foes_want:
  - Recuperar una carta antes de que alguien lea la segunda página.
  - Cobrar lo prometido. Le da igual quién pague.
  - Que alguien le ayude a salir del pueblo antes del alba, sin preguntas.
  - Oír a una autoridad admitir que la sentencia fue injusta.
  - Que su madre no se entere de lo que hace por las noches.
  - Dormir una noche en un cuarto donde no se oigan los golpes.
  - Saber quién le dio su nombre a la policía.
  - Dejar este trabajo sin que parezca que tiene miedo.
  - Encontrar a su hermano. Cree que el grupo lo ha visto.
  - Una coartada para el jueves pasado, de alguien respetable.
  - Devolver lo que se llevó de la tumba.
  - Un médico que le mire la mordedura y no anote nada.
  - Que alguien crea lo que vio en la carretera de la costa.
  - Que nadie entre en cierta habitación hasta mañana. Lo demás se puede negociar.
  - Las escrituras de la casa donde creció.
  - Recuperar a su perro. Se lo quitaron para que obedezca.
  - Entregar un paquete que solo puede aceptarse por voluntad propia.
  - Espantar al grupo antes de que algo peor se fije en él.

patrons_want:
  - Que alguien pase una noche en la casa y cuente lo que oiga.
  - Saber quién sigue pagando el alquiler de un muerto.
  - Que un baúl llegue a la costa antes del alba, sin abrirlo por el camino.
  - Encontrar a las otras cuatro personas de una vieja foto, mientras quede alguna.
  - Compañía para una cita con un chantajista en un cine abandonado.
  - Devolver un cuadro a su pared antes de que regrese el dueño.
  - Saber adónde va el último autobús después de la última parada.
  - Sacar a su sobrina de una granja donde todos sonríen.
  - Testigos para abrir una tumba que debería estar vacía.
  - Rastrear las llamadas que llegan de una casa demolida.
  - Encontrar a un inquilino. Su cuarto estaba cerrado por dentro.
  - Que alguien vaya a un funeral y se fije en quién no parece sorprendido.
  - Desenmascarar a una médium o, si no es una farsante, saber la verdad.
  - Una prueba de que quien volvió a casa la semana pasada es quien se fue.
  - Saber qué emparedaron en la escuela durante las vacaciones.
  - Que alguien reme hasta la isla y vea por qué se apagaron las luces.
  - Que alguien siga sus pasos una noche y le cuente adónde fue.
  - Los diez minutos que faltan en una grabación de seguridad.

add:
  goals:
    - Saca una foto nítida de eso, sea lo que sea, y no se la enseñes a nadie.
    - Logra que un desconocido invite a pasar a todo el grupo.
    - Averigua qué salvaría de un incendio cada persona del grupo.
    - Cruza una puerta cerrada con llave a fuerza de labia, sin tocarla.
    - Consigue que un sospechoso te haga un pequeño favor.
    - Cuenta una historia de fantasmas en el peor momento, y llega hasta el final.
    - Consigue el teléfono de un desconocido y un motivo para llamarlo esta noche.
    - Convence a un desconocido de que vienes de parte de la alcaldía.
    - Junta a dos testigos en la misma habitación y haz que lo cuenten otra vez.
    - Ponle una bebida caliente en las manos a quien acabe de llevarse un susto.
    - Abre un debate sobre la piña en la pizza, y que lo zanje un desconocido.
    - Finge que ya lo sabes todo hasta que alguien confiese un poco.
    - Entra en algún sitio por la ventana, con ayuda de alguien del grupo.
    - Ten la última palabra con quien esté detrás de todo esto. Que sea amable.
  bonds:
    - tiene una copia de tu llave y solo la ha usado una vez.
    - pasó contigo una noche entera en un pasillo de hospital.
    - te abolló el auto y dejó una nota encantadora.
    - sabe lo que hiciste de verdad la noche del apagón.
    - te prestó un mes de alquiler y jamás lo ha mencionado.
    - también oyó los pasos, y no quiere hablar de eso.
    - es tu contacto de emergencia, y quizá ni se lo imagina.
    - te dio una coartada sin preguntar para qué.
    - cuidó a tu gato una semana. El gato no quería volver.
    - pasó seis horas contigo en un ascensor averiado.
    - vivió en tu casa antes que tú, y siempre pregunta por el armario.
    - te vendió un auto que duró once días.
    - te advirtió que no entraras en esa casa, y tenía razón.
    - te ayudó a enterrar algo. Oficialmente, fue jardinería.
    - creyó tu historia cuando la policía no quiso.
