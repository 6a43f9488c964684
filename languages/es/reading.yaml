# The words by which Spanish files are read. de/reading.yaml explains `markers`, and en/reading.yaml the rest.

markers:
  referee: árbitro, arbitro, árbitra, dj, máster, director|directora de|del juego, narrador, narradora
  the_referee: el|la {referee}
  for_the_referee: para|al {referee}
  do_not_reveal: no revelar
  secret: secreto, secretos, secreta, privado, privada, confidencial, alto secreto
  secretly: secretamente, en secreto
  npc: pnj, pnjs, personaje|personajes no jugador|jugadores
  they_do_not_know: él|ella no sabe, ellos|ellas no saben, aún|todavía no sabe, no lo sabe|saben
  referee_only: >
    solo|sólo|únicamente para {referee}, solo|sólo {referee}, solo|sólo para master|director|directora|gm|dm, solo|sólo master|gm,
    reservado|reservada al|para {referee}, nota|notas|info|información|secreto|secretos del|para|al {referee},
    nota|notas|info del|para master|director|gm, nota|notas|info {referee}, para ojos del {referee},
    no para {players}, no es para {players}, no apto para {players},
    no mostrar|enseñar|decir|contar|revelar|leer|dar|muestres|enseñes|digas|cuentes|reveles|leas|decírselo|contárselo a|al {players},
    ocultar|oculto|oculta|ocúltalo|ocultárselo|secreto a|al|para {players}, desconocido|desconocida para|por {players},
    {players} no sabe|saben|debe|deben, {players} ignora|ignoran|desconoce|desconocen, sin que sepa|sepan {players},
    no imprimir, no leer en voz alta, no va en ficha|tarjeta, nota para mí
  players: jugador, jugadores, jugadora, jugadoras, pj, pjs
  small_words: el, la, los, las, lo, le, les, se, esto, eso, nada, demás, otros

loose_labels:
  name: nombre, personaje, nombre del personaje
  last_name: apellido, apellidos
  short_name: apodo, nombre corto
  count: cantidad
  player: jugador, jugadora, juega, jugado por, nombre del jugador
  pronouns: pronombres
  gender: sexo, género
  profession: profesión, oficio, ocupación, carrera, clase, rol
  service: servicio, cuerpo
  rank: rango, grado
  upp: perfil, atributos, características
  abilities: bonos de atributo, bonos
  hits: pv, puntos de vida
  age: edad
  terms: periodos, periodo, períodos, periodos de servicio
  armour: armadura, blindaje
  skills: habilidades, habilidad
  weapons: armas, arma, armamento
  gear: equipo, equipamiento, inventario, posesiones, pertenencias, objetos, lleva, posee
  cash: dinero, créditos, efectivo, ahorros
  pension: pensión, jubilación
  traits: rasgos
  details: detalles
  notes: notas, nota, gancho
  goal: objetivo, objetivos, objetivo personal
  bonds: vínculos, vínculo, lazos
  secret: secreto, secretos
  history: historial, pasado, trayectoria
  portrait: retrato, imagen
  npc: pnj, solo dj, solo árbitro, solo máster
  pc: pj
  kind: tipo, categoría, estado
party_labels:
  title: título
  event: evento
  language: idioma
  characters: personajes
  npcs: enemigos
  notes: notas
label_fillers: y
words_of_hiding: secretamente, encubierto, encubierta, encubiertas, escondido, escondida, escondidas
words_of_secrecy: >
  secreto, secretos, secreta, secretas, oculto, oculta, ocultos, ocultas, privado, privada, confidencial, verdad, verdadero,
  verdadera
things_kept_secret: >
  el, la, los, las, su, sus, gran, oscuro, alto, nota, notas, información, objetivo, objetivos, motivo, motivación, misión,
  identidad, nombre, papel, rol, lealtad, trasfondo, pasado, historia, habilidad, habilidades, equipo, planes, órdenes
player_groups: personajes, personajes jugadores, pj, pjs, jugadores, grupo, tripulación, pregenerados, héroes
after_a_group: importantes, principales, secundarios, menores
before_a_group: lista de, los, las, nuestros, otros
role_labels: rol, papel
words_for_and: y
npc_words: pnj, personaje no jugador, enemigo, enemiga, patrón, patrona, villano, villana, antagonista, adversario, adversaria
npc_groups: pnj, pnjs, personajes no jugadores, enemigos, patrones, villanos, antagonistas, adversarios, encuentros
absent_groups: muertos, fallecidos
heading_words: personajes, pregenerados, grupo, tripulación, aventura, campaña, sesión, capítulo, trasfondo, resumen
unprinted_labels: mundo natal, origen, especie, altura, peso, aspecto, descripción, trasfondo, personalidad, deudas
spoilers: secreto, secreta, secretamente, realidad, realmente, espía, traidor, traidora, topo, asesino, asesina, impostora, infiltrado, infiltrada
present_words: actual, actuales, ahora
careers: >
  explorador, exploradora, exploradores, armada, ejército, mercader, comerciante, soldado, mercenario, mercenaria, oficial, piloto,
  navegante, ingeniero, ingeniera, mecánico, técnico, técnica, médico, médica, enfermero, enfermera, científico, científica, diplomático,
  diplomática, agente, contrabandista, cazarrecompensas, guardaespaldas, artillero, artillera, pirata, aristócrata, ladrón, ladrona,
  guerrero, guerrera, sacerdote, sacerdotisa, mago, maga, periodista
words_of_a_sentence: es, está, tiene, él, ella, ellos, que, pero, porque, debe, quiere, sabe

values:
  "yes": sí, si, verdadero
  "no": falso
  none: ninguno, ninguna
  light: ligera
  full: completa, pesada
  always: siempre
  never: nunca
  black: negro
  white: blanco
  grey: gris
  red: rojo
  yellow: amarillo
  green: verde
  teal: turquesa, verde azulado
  blue: azul
  navy: azul marino
  purple: morado, violeta
  pink: rosa
  brown: marrón
  orange: naranja
articles: un, una
after_a_name: con, y
opens_a_description: que
forms_of_address: don, doña, señor, señora, dama, barón, baronesa, marqués, marquesa, conde, condesa, duque, duquesa, capitán, capitana, doctora
feminine_words: ella, mujer, femenino
patron_words: patrón, patrona
years_old: año, años
terms_served: periodo, periodos, período, períodos
credits: crédito, créditos, credito, creditos
million: millón, millones
a_year: /año, al año, por año, anuales
counts_as: cuenta como, como
points_of_armour: armadura, protección, detiene
weapon_words:
  DEX: fusil, pistola, carabina, escopeta, ametralladora, mosquete, ballesta, lanzallamas, lanzagranadas
  STR: espada, hacha, cuchillo, daga, puñal, lanza, maza, porra, látigo
