# The anywhere setting in Spanish, for any period and players of any age.
currency: monedas
labels: {upp: Perfil, edu: Saber, soc: Posición}
armour_names: {jack: Acolchada, mesh: Ligera, cloth: Pesada}

professions:
  Guide: Guía
  Healer: {name: Sanador, feminine: Sanadora}
  Guard: Guardia
  Inventor: {name: Inventor, feminine: Inventora}
  Cook: {name: Cocinero, feminine: Cocinera}
  Acrobat: Acróbata
  Scholar: {name: Erudito, feminine: Erudita}
  Trader: Comerciante
  Sailor: {name: Marinero, feminine: Marinera}
  Animal keeper: {name: Adiestrador, feminine: Adiestradora}
  Messenger: {name: Mensajero, feminine: Mensajera}
  Builder: {name: Constructor, feminine: Constructora}
  Storyteller: Cuentacuentos
  Musician: {name: Flautista, also: [Músico]}
  Detective: Detective
  Explorer: {name: Explorador, feminine: Exploradora}
  Farmer: {name: Granjero, feminine: Granjera}
  Locksmith: {name: Cerrajero, feminine: Cerrajera}
  Actor: {name: Actor, feminine: Actriz}
  Teacher: {name: Maestro, feminine: Maestra}
  Miner: {name: Minero, feminine: Minera}
  Scout: {name: Rastreador, feminine: Rastreadora}
  Wrestler: {name: Luchador, feminine: Luchadora}
  Artist: Artista
  Peacemaker: {name: Mediador, feminine: Mediadora}
  Conjuror: Ilusionista
foes:
  Bully: {name: Bravucón, feminine: Bravucona}
  Bandit: {name: Bandido, feminine: Bandida}
  Gatekeeper: {name: Guardián de la puerta, feminine: Guardiana de la puerta}
  Thief: {name: Ladrón, feminine: Ladrona}
  Rival explorer: {name: Explorador rival, feminine: Exploradora rival}
  Swindler: {name: Estafador, feminine: Estafadora}
  Gang leader: {name: Jefe de banda, feminine: Jefa de banda}
  Spy: Espía
  Poacher: {name: Cazador furtivo, feminine: Cazadora furtiva}
  Smuggler: Contrabandista
patrons:
  Worried parent: {name: Padre preocupado, feminine: Madre preocupada}
  Local leader: {name: Alcalde, feminine: Alcaldesa}
  Old explorer: {name: Viejo explorador, feminine: Vieja exploradora}
  Rich collector: {name: Coleccionista rico, feminine: Coleccionista rica}
  Shopkeeper: {name: Tendero, feminine: Tendera}
  Forgetful inventor: {name: Inventor despistado, feminine: Inventora despistada}
  Showman: {name: Director de circo, feminine: Directora de circo}
  Hermit: {name: Ermitaño, feminine: Ermitaña}
  Record keeper: {name: Archivero, feminine: Archivera}
  Gardener: {name: Jardinero, feminine: Jardinera}

gear:
  map: mapa
  walking boots: botas de caminar
  bandages: vendas
  pot of ointment: tarro de ungüento
  whistle: silbato
  small tools: herramientas pequeñas
  half-finished gadget: artilugio a medio hacer
  big pan: sartén grande
  bag of spices: bolsa de especias
  juggling balls: pelotas de malabares
  coil of rope: rollo de cuerda
  thick book: libro gordo
  notebook: cuaderno
  scales: balanza
  bag of odds and ends: bolsa de baratijas
  fishing line: hilo de pescar
  bag of treats: bolsa de golosinas
  long lead: correa larga
  satchel: morral
  spare shoes: zapatos de repuesto
  hammer: martillo
  measuring cord: cordel de medir
  chalk: tiza
  hand puppet: títere
  bag of props: bolsa de utilería
  flute: flauta
  small drum: tamborcito
  ball of string: ovillo de cordel
  unfinished map: mapa sin terminar
  lamp: lámpara
  spade: pala
  packet of seeds: paquete de semillas
  ring of keys: manojo de llaves
  bent wire: alambre doblado
  wig: peluca
  face paint: maquillaje
  hand bell: campanilla
  pick: pico
  dark blanket: manta oscura
  small mirror: espejito
  prize belt: cinturón de campeonato
  towel: toalla
  paints: pinturas
  sketchbook: cuaderno de bocetos
  white flag: bandera blanca
  small gifts: regalitos
  three cups and a ball: tres vasos y una bolita
  long scarf: pañuelo largo
  someone else's hat: sombrero ajeno
  mask: antifaz
  empty sack: costal vacío
  soft shoes: zapatos silenciosos
  copy of your map: copia de tu mapa
  bag of false jewels: bolsa de joyas falsas
  list of enemies: lista de enemigos
  message in code: mensaje en clave
  net: red
  empty cage: jaula vacía
  box with a false bottom: caja de doble fondo
  child's drawing: dibujo infantil
  badge of office: insignia del cargo
  half a map: medio mapa
  empty display case: vitrina vacía
  list of what is missing: lista de lo que falta
  scorched plans: planos chamuscados
  splendid hat: sombrero espléndido
  bag of odd stones: bolsa de piedras raras
  book with a page cut out: libro con una página arrancada
  one very rare seed: semilla rarísima

skills:
  Acrobatics: dar saltos y volteretas
  Animals: calmar y adiestrar criaturas
  Axe: luchar a hachazos
  Boats: remar y llevar el timón
  Bow: disparar flechas
  Brawling: pelear sin armas
  Building: construir cosas sólidas
  Climbing: trepar a casi todo
  Club: repartir garrotazos
  Cooking: guisar con lo que haya
  Digging: cavar y entender de rocas
  Disguise: parecer otra persona
  Drawing: hacer retratos y mapas
  Gossip: enterarte de todo
  Haggling: conseguir mejor precio
  Healing: tratar heridas y males
  History: saber qué pasó hace mucho
  Insight: notar qué siente alguien
  Inventing: crear lo nunca visto
  Knife: luchar con hoja corta
  Languages: hablar con forasteros
  Leadership: lograr que te sigan
  Lifting: mover lo que nadie puede
  Locks: abrir lo que está cerrado
  Music: tocar y cantar
  Outdoors: hallar comida y refugio
  Performing: cautivar al público
  Persuasion: convencer a la gente
  Pistol: disparar un arma corta
  Plants: saber para qué sirven
  Puzzles: resolver claves y enigmas
  Repair: arreglar lo roto
  Revolver: usar un arma de seis tiros
  Riding: montar sin caerte
  Rifle: acertar de lejos
  Running: ir rápido y llegar lejos
  Searching: hallar lo que nadie ve
  Shotgun: disparar de cerca
  Sleight of Hand: hacer desaparecer cosas
  Sling: lanzar piedras
  Spear: mantener a raya al rival
  Staff: luchar con un palo largo
  Stealth: moverte sin que te noten
  Storytelling: lograr que te escuchen
  Swimming: nadar y bucear
  Sword: luchar con hoja larga
  Tracking: seguir una pista
  Watchfulness: ver venir el peligro
  Wayfinding: dar siempre con el camino
  Wrestling: agarrar y derribar

questions:
  cares:
    label: Te importa
    ask: ¿Quién te importa?
    answers:
      - una prima que vive lejos
      - tu primera maestra
      - una hermanita sin miedo a nada
      - un viejo rival
      - el amigo que cargó con la culpa
      - tu abuela, que lo sabe todo
      - un perro sin dueño que te eligió
      - un hermano siempre en líos
      - el desconocido que te ayudó
      - la vecina que te crio
      - la persona más joven del grupo
      - tu amiga de toda la vida
      - tu abuelo, el de los cuentos
      - una gata vieja y gruñona
      - tu madre, que aún te espera
      - un sobrino que te imita en todo
      - la tía que te enseñó a leer
      - un burro muy terco
  honours:
    label: Crees en
    ask: ¿En qué crees?
    answers:
      - cumplir las promesas
      - la suerte
      - repartir a partes iguales
      - la verdad
      - las segundas oportunidades
      - llegar al fondo de las cosas
      - no dejar a nadie atrás
      - el trabajo bien hecho
      - la amabilidad ante todo
      - un buen desayuno
      - el hogar
      - hacer frente a los bravucones
      - la amistad
      - volver a intentarlo
      - los finales felices
      - una buena siesta
      - los consejos de la abuela
      - la risa, que todo lo cura

epithets:
  - "{} alegre"
  - "{} audaz"
  - "{} sin miedo"
  - "{} amable"
  - "{} con suerte"
  - "{} paciente"
  - "{} errante"
  - "{} prudente"
  - {text: "{} curioso", feminine: "{} curiosa"}
  - {text: "{} soñador", feminine: "{} soñadora"}
  - {text: "{} despistado", feminine: "{} despistada"}
  - {text: "{} gruñón", feminine: "{} gruñona"}
  - {text: "{} honrado", feminine: "{} honrada"}
  - {text: "{} glotón", feminine: "{} glotona"}
  - {text: "{} orgulloso", feminine: "{} orgullosa"}
  - {text: "{} inquieto", feminine: "{} inquieta"}
  - {text: "{} tímido", feminine: "{} tímida"}
  - {text: "{} testarudo", feminine: "{} testaruda"}
  - {text: "{} parlanchín", feminine: "{} parlanchina"}
  - {text: "{} ordenado", feminine: "{} ordenada"}

names:
  family: >
    Aguaclara, Aguafría, Aguamansa, Altamira, Altavista, Arroyoclaro, Arroyohondo, Arroyoseco, Bellaflor, Bellavista,
    Bosquealto, Bosqueviejo, Buenaire, Buencamino, Buenviento, Campoalegre, Campoclaro, Campoflorido, Campolargo,
    Campoverde, Cantalobos, Cantarranas, Casablanca, Casavieja, Cerroalto, Cerroazul, Cerronegro, Cuestalarga,
    Cuevahonda, Fuenteclara, Fuentefría, Fuentevieja, Lagoazul, Lagohondo, Lomalarga, Lomaverde, Miraflores, Miramar,
    Miravalles, Montealto, Monteazul, Monteclaro, Montefrío, Monterrojo, Monteverde, Peñablanca, Peñafría, Peñagrís,
    Peñarroja, Piedrabuena, Piedralisa, Pinoalto, Pinoverde, Pozofrío, Pozohondo, Pradoalto, Pradolargo, Pradoverde,
    Puenteviejo, Riobravo, Rioclaro, Riofrío, Riomanso, Rioseco, Robleviejo, Rocafuerte, Rocanegra, Sierralta,
    Sierrablanca, Sotoverde, Sotoviejo, Tierrabuena, Torreblanca, Torrevieja, Vadoancho, Valdeolmos, Valleclaro,
    Vallehondo, Valleverde, Vegalarga

keepsakes:
  - piedra negra y lisa
  - pluma de la suerte
  - llave que no abre nada
  - caracola que canta
  - ovillo de hilo rojo
  - caballito tallado
  - tarro de miel
  - trompo
  - dibujo de tu hogar
  - cuchara doblada
  - zapato sin pareja
  - bolsa de piedritas de colores
  - flor prensada
  - cascabel de latón
  - diente de tiburón
  - manta remendada
  - silbato de madera
  - trozo de carbón
  - espejo rajado
  - par de dados
  - pulsera trenzada
  - muñeca de trapo
  - piedra con un agujero
  - bolsa de nueces
  - bufanda larguísima
  - cometa plegada
  - pájaro de barro
  - moneda de muy lejos
  - peine de tres púas
  - saquito de sal
  - anzuelo
  - cuenta de vidrio azul
  - máscara narigona
  - cajita que no se abre
  - sombrero del abuelo
  - aguja e hilo
  - barquito de juguete
  - trozo de ámbar
  - taza sin asa
  - anillo demasiado grande
  - mapa de las estrellas
  - nido vacío
  - ramita de menta
  - abanico

hooks:
  - Tienes medio mapa. Pregunta a todo el mundo por la otra mitad.
  - Nunca dejas a nadie atrás. Haz recuento cada vez que el grupo se ponga en marcha.
  - Sabes que naciste para algo grande. Pregunta a cada rato si será esto.
  - Prometiste volver con un regalo. Encuentra uno que nadie más podría conseguir.
  - Te da miedo la oscuridad y nadie lo sabe. Busca excusas para llevar tú la luz.
  - Coleccionas palabras raras. Aprende hoy una nueva y úsala enseguida.
  - Alguien te ayudó una vez y se fue sin decir su nombre. Haz lo mismo por otra persona.
  - Siempre tienes un plan. Cuando falle, anuncia que eso era parte del plan.
  - Siempre tienes hambre. Busca algo de comer en cada lugar nuevo y compártelo.
  - Tu abuela tenía un refrán para todo. Invéntate uno cada vez que haga falta.
  - No puedes pasar de largo ante una puerta cerrada. Averigua qué hay detrás de alguna.
  - Perdiste un concurso que merecías ganar. Reta a alguien y desquítate.
  - Dices la verdad hasta cuando no conviene. Avisa ya a los demás.
  - Estás escribiendo la historia de esta aventura. Pide a cada cual su mejor frase.
  - Crees que les caes bien a todos los animales. Compruébalo.
  - Te prestaron algo valioso y lo perdiste. Abre bien los ojos por si ves otro igual.
  - Sueñas con una puerta verde. Pregunta a la gente si la ha visto.
  - Tu primito cree que puedes con todo. Haz algo que valga la pena contarle.
  - A todo le pones nombre. Bautiza la próxima cosa de la que dependa el grupo.
  - No soportas que dejen a alguien de lado. Busca a quien menos hable y pídele su opinión.
  - Una vez te perdiste tres días. Ahora vas marcando el camino por donde pasas.
  - No sabes decir que no a un reto. Procura que los demás no se enteren.
  - Crees que todo el mundo tiene algo bueno. Búscalo en la peor persona que conozcas.
  - Tienes ocho hermanos mayores y nunca te hicieron caso. Hoy, hazte oír.
  - Le debes una disculpa a alguien. Ensáyala con cualquiera que se deje.
  - Te encantan los secretos, pero se te escapan. Guarda uno hasta el final.
  - Tienes un número de la suerte. Elígelo ahora y confía en él cada vez que aparezca.
  - Dices que has estado en todas partes. Ten a mano una anécdota para cada lugar nuevo.
  - Arreglas cosas sin que te lo pidan. Deja cada lugar mejor de lo que estaba.
  - Tu familia guarda un acertijo desde hace siglos, pero olvidó la respuesta. Pregunta a todos.
  - Los nervios te hacen estornudar. Avisa a los demás cuando te pique la nariz.
  - Quieres ver el paisaje desde el punto más alto de por aquí. Sube.
  - Te dijeron que te faltaban fuerza, maña y valor. Demuestra que en algo se equivocaban.
  - Llevas una lista de quienes te han tratado bien. Añade hoy un nombre.
  - Siempre esperas lo peor. Di todo lo que puede salir mal y luego ve de todos modos.
  - Nunca has ganado en nada. Que hoy sea el día.
  - Encontraste una llave, pero no su cerradura. Pruébala en todas las que veas.
  - Imitas a quien parezca más valiente. Elige a alguien y haz lo que haga.
  - Eres muy cortés, hasta con los enemigos. Dale las gracias a uno por algo.
  - Cantas mientras trabajas. Logra que los demás canten contigo en un mal momento.
  - Saliste de casa en busca de una amiga desaparecida. Descríbesela a todo el mundo.
  - Crees que hablando se entiende la gente. Inténtalo siempre antes que nada.
  - En tu tierra te admiran por algo que hiciste sin querer. Repítelo, esta vez a propósito.
  - Lo tuyo es el trueque. Empieza con un botón, a ver con qué terminas.
  - Te fijas en los detalles. En cada lugar nuevo, pregunta qué es lo que no encaja.
  - Diste tu palabra de volver a casa mañana por la noche. No dejes que el grupo se entretenga.
  - Mientes muy mal, pero no te rindes. Suelta una mentirita que no se crea nadie.
  - Quieres una mascota. Gánate a la criatura más insólita que encuentres.
  - Siempre te queda una pregunta más. Hazla justo cuando todos se estén yendo.
  - Tu maestra te dejó una última lección, sellada. Ábrela cuando todo parezca perdido y léela en voz alta.
  - Lo tuyo es dar ánimos. Cuando alguien falle, dile qué hizo bien.
  - No soportas las injusticias. Vigila que todo se reparta a partes iguales.
  - Eres más valiente cuando alguien te necesita. Elige a una persona del grupo y cuídala.
  - Tu rival siempre llega antes que tú. Busca señales de que ya pasó por aquí.
  - Te duermes en cualquier parte. Despierta justo a tiempo y con una buena idea.
  - Dibujas mapas de todo lo que recorres. Consigue que alguien te complete un hueco.
  - Finges que todo te da igual. Deja ver, solo una vez, que no es así.
  - Sabes un montón de datos, y más o menos la mitad son ciertos. Compártelos sin miedo.
  - Una vez huiste cuando un amigo te necesitaba. Esta vez, quédate.
  - Te encantan los disfraces. Busca un motivo para que se disfrace todo el grupo.
  - Estás ahorrando para algo grande. Decide qué es y cuéntaselo a todo el mundo.
  - Nunca tiras nada. Encuéntrale un uso a lo más inútil que lleves.
  - Te enviaron a aprender paciencia. Cuenta hasta cinco en voz alta antes de cada locura.
  - Crees que alguien del grupo es una celebridad de incógnito. Dale el trato que merece.
  - Haces amistad con guardias, cocineros y porteros. Apréndete el nombre de todos.
  - Presumes de que nada te sorprende. Cuando ocurra, disimula muy mal.
  - Llevas un mensaje y has olvidado para quién es. Ve preguntando.
  - Siempre prefieres el otro camino. Convence al grupo de tomarlo una vez.
  - Quieres mandar, pero te da vergüenza decirlo. Da hoy una orden.
  - Lo regalas todo. Termina el día con menos cosas y más amigos.
  - Cuando tienes miedo te da la risa. Explícalo antes de que traiga problemas.
  - Crees en una vieja leyenda que nadie más se cree. Encuentra una prueba, por pequeña que sea.

beasts:
  Rat: {name: Rata, kind: Plaga descarada, notes: "Roba comida y todo lo que brille, y conoce cada entrada y cada salida."}
  Crow: {name: Cuervo, kind: Ladrón astuto, notes: "Te distrae mientras otro te abre la bolsa. No olvida un favor."}
  Hornet swarm: {name: Enjambre de avispones, kind: Nube furiosa, attack: si tocan su nido, notes: "Avisa zumbando más fuerte. Te libras de él con humo o metiéndote en el agua."}
  Snake: {name: Serpiente, kind: Peligro oculto, attack: si la acorralan, notes: "Duerme en rincones cálidos y sisea antes de morder. Si no te mueves, se va."}
  Goat: {name: Cabra, kind: Estorbo testarudo, notes: "Se planta en el único camino y se come los mapas. Sigue a cualquiera que lleve comida."}
  Guard dog: {name: Perro guardián, kind: Centinela fiel, notes: "Primero ladra, y nunca deja su puesto. Obedece a quien sepa su nombre."}
  Wolf: {name: Lobo, kind: Cazador paciente, notes: "Ronda a la espera de que alguien se quede atrás. No se acerca a una luz fuerte."}
  Wild boar: {name: Jabalí, kind: Escarbador con mal genio, notes: "Embiste en línea recta y no sabe trepar."}
  Big cat: {name: Pantera, kind: Cazadora silenciosa, attack: si puede hacerlo por sorpresa, notes: "Cae desde lo alto, pero retrocede ante un grupo que se mantiene unido."}
  Bear: {name: Oso, kind: Gigante hambriento, notes: "Le interesa más tu comida que tú. Su primera embestida es puro teatro."}
  Giant lizard: {name: Lagarto gigante, kind: Cazador perezoso, notes: "Parece una roca hasta que parpadea. El frío le da sueño."}
  Runaway bull: {name: Toro suelto, kind: Mole asustada, notes: "Embiste a todo lo que se mueve. Tiene una espina clavada en la pata."}

foes_want:
  - Cobrar lo prometido, pague quien pague.
  - Echarse atrás sin que se note.
  - Retener al grupo hasta el anochecer, aunque sea dándole conversación.
  - Rescatar a un amigo que está en manos de su jefe.
  - Que alguien se tome en serio lo que dice, por una vez.
  - Llegar antes que nadie.
  - Tapar un error antes de que su jefe se entere.
  - Volver a casa.
  - Recuperar algo que le quitaron a su familia.
  - Una invitación para unirse al grupo.
  - Que nadie se acerque a un lugar peligroso de verdad.
  - Comida suficiente para los suyos.
  - Que alguien le pida perdón.
  - Averiguar qué sabe el grupo.
  - Alcanzar la fama, por lo que sea.
  - Cumplir una promesa de la que se arrepiente.
  - Ganar una apuesta de lo más tonta.
  - Dormir una noche entera sin que nadie haga ruido.
patrons_want:
  - Que una caja sellada llegue antes de mañana, y sin abrir.
  - Encontrar a alguien que no quiere que lo encuentren.
  - Devolver algo a su sitio antes de que noten su falta.
  - Compañía para un viaje que le da miedo.
  - Saber qué hace ese ruido por las noches.
  - Encontrar a su mascota, que es más grande de lo que dice.
  - Que le traigan una medicina de muy lejos.
  - Averiguar por qué ya no llega el agua.
  - Que dos viejos amigos vuelvan a hablarse.
  - Demostrar que una persona honrada no robó nada.
  - Que alguien ocupe su lugar en un concurso.
  - Saber adónde lleva un viejo mapa.
  - Salvar una fiesta de quien la está arruinando.
  - Hacer llegar un aviso a gente que no querrá oírlo.
  - Descubrir quién le deja tantos regalos.
  - Subir algo muy pesado a un lugar muy alto.
  - Recuperar una receta que se llevó el viento.
  - Devolver un huevo enorme a su nido antes de que se abra.
