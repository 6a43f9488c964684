# The fantasy setting in Spanish.
professions:
  Sellsword: {name: Mercenario, feminine: Mercenaria}
  Knight errant: {name: Caballero andante, feminine: Dama andante}
  Town guard: Guardia
  Forester: Guardabosques
  Burglar: {name: Ladrón, feminine: Ladrona}
  Hedge witch: {name: Brujo, feminine: Bruja}
  Tower wizard: {name: Mago, feminine: Maga}
  Temple healer: {name: Sanador, feminine: Sanadora}
  Minstrel: {name: Juglar, feminine: Juglaresa}
  Tomb robber: {name: Saqueador de tumbas, feminine: Saqueadora de tumbas}
  Blacksmith: {name: Herrero, feminine: Herrera}
  Whaler: {name: Ballenero, feminine: Ballenera}
  Pedlar: {name: Buhonero, feminine: Buhonera}
  Alchemist: Alquimista
  Shepherd: {name: Pastor, feminine: Pastora}
  Herald: Heraldo
  Rat catcher: Cazarratas
  Mountebank: {name: Charlatán, feminine: Charlatana}
  Woodcutter: {name: Leñador, feminine: Leñadora}
  Fairground wrestler: {name: Luchador de feria, feminine: Luchadora de feria}
  Monster hunter: Cazamonstruos
  Pilgrim: {name: Peregrino, feminine: Peregrina}
  Silver miner: {name: Minero, feminine: Minera}
  Royal messenger: {name: Mensajero real, feminine: Mensajera real}
  Acrobat: Acróbata
  Duellist: Duelista
  Court spy: Espía de la corte
  Fortune teller: {name: Adivino, feminine: Adivina}
  Smuggler: Contrabandista
  Mapmaker: {name: Cartógrafo, feminine: Cartógrafa}
  Wandering scholar: {name: Erudito errante, feminine: Erudita errante}
  Ghost talker: Médium
  Noble heir: {name: Hidalgo, feminine: Hidalga}
  Royal falconer: {name: Halconero real, feminine: Halconera real}
  Sea captain: {name: Capitán de barco, feminine: Capitana de barco}
  Guild merchant: {name: Mercader, feminine: Mercadera}

foes:
  Highway robber: {name: Salteador de caminos, feminine: Salteadora de caminos}
  Bandit chief: {name: Jefe de bandidos, feminine: Jefa de bandidos}
  Robber knight: {name: Caballero renegado, feminine: Dama renegada}
  Castle sentry: Centinela del castillo
  Sea raider: Pirata
  Crooked bailiff: {name: Alguacil corrupto, feminine: Alguacil corrupta}
  Hired assassin: {name: Asesino a sueldo, feminine: Asesina a sueldo}
  Hooded cultist: {name: Sectario encapuchado, feminine: Sectaria encapuchada}
  Necromancer: Nigromante
  Poacher: {name: Cazador furtivo, feminine: Cazadora furtiva}
  Tavern bully: {name: Matón de taberna, feminine: Matona de taberna}
  Cutpurse: {name: Ratero, feminine: Ratera}

patrons:
  Village reeve: {name: Alcalde de aldea, feminine: Alcaldesa de aldea}
  Innkeeper: {name: Posadero, feminine: Posadera}
  Abbey librarian: {name: Bibliotecario de abadía, feminine: Bibliotecaria de abadía}
  Castle steward: {name: Mayordomo del castillo, feminine: Ama de llaves del castillo}
  Worried miller: {name: Molinero en apuros, feminine: Molinera en apuros}
  Deposed monarch: {name: Rey destronado, feminine: Reina destronada}
  Court astrologer: {name: Astrólogo de la corte, feminine: Astróloga de la corte}
  Caravan owner: {name: Caravanero, feminine: Caravanera}
  Ferry keeper: {name: Barquero, feminine: Barquera}
  Travelling judge: {name: Juez itinerante, feminine: Jueza itinerante}
  Village midwife: {name: Partero, feminine: Partera}
  Master mason: {name: Maestro cantero, feminine: Maestra cantera}

gear:
  sharpening stone: piedra de afilar
  lantern: farol
  rabbit snares: lazos para conejos
  green cloak: capa verde
  lockpicks: ganzúas
  soft boots: botas silenciosas
  grappling hook: garfio de escalada
  bag of herbs: bolsa de hierbas
  iron nails: clavos de hierro
  spell book: libro de hechizos
  chalk: tiza
  bandages: vendas
  holy water: agua bendita
  candles: velas
  lute: laúd
  bright cloak: capa de colores
  crowbar: palanca
  rope: cuerda
  hammer and tongs: martillo y tenazas
  leather apron: delantal de cuero
  waterproof cape: capote encerado
  long rope: soga larga
  ribbons and pans: cintas y cazuelas
  weighing scales: balanza
  vial of acid: frasco de ácido
  smoke bombs: bombas de humo
  grinding bowl: mortero
  wool blanket: manta de lana
  trumpet: trompeta
  letter of safe passage: salvoconducto
  stout sack: costal resistente
  false cures: remedios falsos
  loaded dice: dados cargados
  wig: peluca
  iron wedges: cuñas de hierro
  fire-lighting kit: yesca y pedernal
  champion's belt: cinturón de campeonato
  pot of goose grease: tarro de grasa de ganso
  weighted net: red con plomos
  shrine badges: medallas de santuarios
  begging bowl: cuenco para limosnas
  miner's pick: piqueta
  candle lamp: candil
  sealed satchel: morral sellado
  juggling balls: pelotas de malabares
  tightrope: cuerda floja
  plumed hat: sombrero con pluma
  spare gloves: guantes de repuesto
  reversible cloak: capa reversible
  invisible ink: tinta invisible
  crystal ball: bola de cristal
  fortune-telling cards: cartas del tarot
  shawl: chal
  false-bottomed basket: cesta de doble fondo
  shuttered lantern: farol con tapa
  case of maps: estuche de mapas
  measuring cord: cordel de medir
  compass: brújula
  borrowed books: libros prestados
  magnifying glass: lupa
  ink: tinta
  handbell: campanilla
  book of the departed: libro de difuntos
  ring with family crest: anillo con blasón
  fur-lined cloak: capa forrada de piel
  leather gauntlet: guante de cetrería
  sea charts: cartas de navegación
  gold-trimmed coat: casaca bordada en oro
  account book: libro de cuentas
  gold guild chain: cadena de oro del gremio
  box of spices: caja de especias
  black scarf: pañuelo negro
  stolen purses: bolsas robadas
  signal horn: trompa de caza
  defaced crest: blasón raspado
  gate keys: llaves del portón
  silver arm ring: brazalete de plata
  false warrant: orden de arresto falsa
  sketch of the victim: retrato de la víctima
  wax mask: máscara de cera
  black candles: velas negras
  jar of grave dust: frasco de polvo de tumba
  talking skull: calavera parlante
  two dead hares: dos liebres muertas
  snare wire: alambre para trampas
  dented tankard: jarra abollada
  coat of many pockets: gabán de mil bolsillos
  list of rents: lista de tributos
  key to the grain store: llave del granero
  cellar keys: llaves de la bodega
  slate of debts: pizarra de deudas
  chained book: libro encadenado
  horn spectacles: anteojos de carey
  household accounts: cuentas de la casa
  sealing wax: lacre
  floury apron: delantal enharinado
  stocking of coins: calcetín con monedas
  crown in a hatbox: corona en una sombrerera
  brass star dial: astrolabio de latón
  alarming chart: horóscopo alarmante
  roll of silk: rollo de seda
  fog bell: campana de niebla
  jar of odd coins: tarro de monedas raras
  list of the accused: lista de acusados
  scarlet hood: capucha escarlata
  basket of linen: cesta de paños limpios
  rowan twig: ramita de ruda
  measuring rod: regla de medir
  secret plans: planos de pasadizos

skills:
  Acrobatics: saltar, rodar y no caerte
  Alchemy: preparar fuego, humo y ácido
  Axe: tumbar árboles y enemigos
  Beasts: calmar y entender animales
  Bow: dar en un blanco lejano
  Brawling: pelear a golpes o a palos
  Broadsword: blandir una espada enorme
  Charms: atraer la suerte con magia
  Climbing: escalar muros y riscos
  Command: lograr que te sigan
  Courtesy: agradar a los poderosos
  Crossbow: disparar con gran potencia
  Cudgel: pelear con un buen palo
  Cutlass: dar tajos a lo pirata
  Dagger: herir rápido y de cerca
  Delving: cavar y explorar cuevas
  Disguise: pasar por otra persona
  Falconry: cazar y otear con un ave
  Foraging: hallar comida y refugio
  Forgery: imitar cartas y sellos
  Haggling: saber el precio y bajarlo
  Halberd: usar un hacha de asta larga
  Harpoon: ensartar grandes bestias
  Healing: tratar heridas y fiebres
  Heraldry: conocer linajes y rencillas
  Herbs: conocer remedios y venenos
  Insight: notar qué oculta alguien
  Knife: cortar, tallar y apuñalar
  Languages: entender lenguas extrañas
  Law: pleitear y hallar resquicios
  Locks: abrir lo que está cerrado
  Mace: abollar yelmos a golpes
  Monsters: conocer su punto débil
  Old Lore: saber de ruinas y reyes
  Omens: leer nubes, sueños y aves
  Prayer: lograr que un dios te oiga
  Rapier: batirte con una hoja fina
  Riding: no caerte ni al galope
  Rumours: enterarte de todo
  Sailing: manejar cualquier barco
  Shortbow: disparar en movimiento
  Shortsword: luchar con una hoja corta
  Sleight of Hand: birlar bolsas y monedas
  Sling: lanzar piedras con tino
  Smithing: forjar y reparar hierro
  Song: ganarte aplausos o la cena
  Sorcery: hacer magia y pagarla
  Spear: tener a raya al enemigo
  Spirits: hablar con los muertos
  Staff: pelear con un cayado
  Stealth: pasar sin que te noten
  Sword: luchar con una hoja larga
  Tactics: elegir el terreno y ganar
  Tracking: seguir cualquier huella
  Traps: ponerlas y descubrirlas
  Warhammer: romper corazas y rocas
  Watchfulness: verlo antes que nadie
  Wayfinding: dar siempre con el camino
  Wrestling: agarrar, tumbar y sujetar

owns:
  Old warhorse: no se espanta en combate
  Clever dog: pastorea, busca y vigila
  Ferret: saca ratas de sus agujeros
  Falcon: un ave adiestrada para cazar
  Caged finch: calla si el aire es malo
  Strongbox: pesado y con cerradura

currency: de plata
labels: {upp: Perfil, edu: Saber, soc: Posición}
armour_names: {jack: Cuero, mesh: Malla, cloth: Placas}
describing_words:
  int: {0: en las nubes, 4: sin malicia, 6: con criterio, 8: perspicaz, 10: sagaz, 12: un lince, 14: un prodigio}
  edu: {0: sin letras, 4: saber popular, 6: con oficio, 8: sabe leer, 10: bachiller, 12: gran saber, 14: eminencia}
  soc: {0: paria, 4: humilde, 6: libre, 8: respetable, 10: de buena cuna, 11: noble, 13: alta nobleza}
titles: {11: [Don, Doña], 12: [Barón, Baronesa]}
rulings:
  - "Quien juega dice qué hace su hechizo, plegaria o espíritu; el árbitro pone un precio (tiempo, cansancio, un recuerdo, una deuda) y se tira como en toda acción arriesgada. Si ataca, es un ataque normal, lo lance quien lo lance, y hace el daño de un arco."

questions:
  honours:
    label: Juras por
    ask: ¿En nombre de qué juras?
    answers:
      - la Madre del Hogar
      - la reina legítima, en el exilio
      - el dios de las encrucijadas
      - la ley de la hospitalidad
      - el río que te perdonó la vida
      - tu gremio y sus misterios
      - el Barquero, que espera
      - las tierras comunales
      - la luna y sus caprichos
      - el hierro y la palabra dada
      - la santa de lo perdido
      - los árboles viejos
      - los huesos de tus abuelos
      - el pan y la sal
      - la Señora de las Tormentas
      - las siete estrellas del norte
      - la campana de tu aldea
      - el último dragón

epithets:
  - {text: "{} nostálgico", feminine: "{} nostálgica"}
  - {text: "{} fanfarrón", feminine: "{} fanfarrona"}
  - {text: "{} embrujado", feminine: "{} embrujada"}
  - {text: "{} andariego", feminine: "{} andariega"}
  - {text: "{} norteño", feminine: "{} norteña"}
  - {text: "{} montañés", feminine: "{} montañesa"}
  - {text: "{} inquieto", feminine: "{} inquieta"}
  - {text: "{} parlanchín", feminine: "{} parlanchina"}
  - {text: "{} taciturno", feminine: "{} taciturna"}
  - {text: "{} zurdo", feminine: "{} zurda"}
  - {text: "{} deslenguado", feminine: "{} deslenguada"}
  - {text: "{} pecoso", feminine: "{} pecosa"}
  - {text: "{} testarudo", feminine: "{} testaruda"}
  - {text: "{} glotón", feminine: "{} glotona"}
  - {text: "{} risueño", feminine: "{} risueña"}
  - "{} sin suerte"
  - "{} cascarrabias"
  - "{} bajo juramento"
  - {text: "{} en desgracia", when: {profession: [knight, wizard, alchemist, duellist, scholar, heir, captain]}}
  - {text: "{} en el exilio", when: {profession: [knight, wizard, minstrel, duellist, scholar, heir, mapmaker]}}
  - {text: "{} proscrito", feminine: "{} proscrita", when: {profession: [sellsword, forester, witch, alchemist, duellist, ghost]}}
  - {text: "{} indultado", feminine: "{} indultada", when: {profession: [burglar, tomb, smuggler, mountebank, sellsword]}}
  - {text: "{} a la fuga", when: {profession: [heir, acrobat, shepherd, miner]}}
  - {text: "{} de capa caída", when: {profession: [minstrel, wrestler, duellist, acrobat, hunter, fortune]}}

keepsakes:
  - queso entero
  - silbato de hueso
  - media moneda
  - llave oxidada
  - mechón pelirrojo
  - saquito de sal
  - muela de lobo
  - tarro de miel
  - cascabel de plata
  - santo de madera
  - pluma de cuervo
  - cuchara robada
  - trozo de ámbar
  - campana sin badajo
  - ojo de vidrio azul
  - niebla embotellada
  - cirio de llama verde
  - escama de dragón
  - trébol de cuatro hojas
  - huevo que nunca se enfría
  - botón de un gigante
  - guante de seis dedos
  - diente de leche de trasgo
  - erizo dormido
  - herradura diminuta
  - reloj de arena negra
  - invitación a una coronación
  - puñado de tierra natal
  - pantufla de bufón
  - lista de siete nombres
  - poema de amor con tachones
  - mapa de un pueblo hundido
  - peineta de sirena
  - dedal de tu madre
  - aguja que apunta a casa
  - indulto mal escrito
  - recibo por una maldición
  - rosa que no se marchita
  - caracola que susurra
  - moneda de tres caras
  - tintero con forma de sapo
  - carámbano que no se derrite
  - turrón antiquísimo
  - profecía de ayer

hooks:
  - Una bruja se cobró una deuda con tu sombra. Búscale algo que le guste más, y no te pongas al sol.
  - Hace un año que tu aldea te mandó a buscar un héroe. Convence a alguien del grupo de aceptar el puesto.
  - Llevas las cenizas de tu maestra al paisaje más bello del reino. Párate a valorar cada vista.
  - Te sigue un cuervo que grita cuando alguien miente. A veces se equivoca. Ponle tú la voz.
  - Ocupas el noveno puesto en la sucesión a un trono lejano. Hace un mes era el duodécimo. Búscate una escolta.
  - Tu vida pertenece a la próxima persona que la salve. Ponte a su servicio, le guste o no.
  - Vendiste un huevo de dragón creyendo que era un queso. Recupéralo antes de que eclosione.
  - Tu hermano se fue a bailar con las hadas. Sigue toda música que suene sin que nadie la toque.
  - Convierte cada discusión en una apuesta. Jamás has pagado tarde.
  - Hay un romance que te llama cobarde. Gánate hoy una estrofa nueva, y con testigos.
  - Un alguacil cree que moriste, y te conviene. Usa otro nombre ante cada autoridad.
  - Cada noche sueñas con la misma puerta verde. Pregunta el color de todas las puertas y prueba las verdes.
  - Quieres abrir una posada. Antes de que esto acabe, consigue un socio, un cocinero y un buen nombre.
  - El fantasma de tu abuela tiene su opinión sobre la gente con la que andas. Transmítela.
  - Rompiste la campana que alejaba a los lobos de tu valle. Vuelve con metal para fundir otra.
  - Sabes el nombre verdadero de un río y puedes llamarlo una sola vez. No te alejes del agua.
  - Elige a alguien del grupo y jura que volverá a casa con vida. Cuida de esa persona hasta hartarla.
  - Fuiste un ganso durante un año. Averigua por culpa de quién, y procura no graznar a los desconocidos.
  - Una vez huiste cuando tus amigos te necesitaban. Hoy no te pongas a salvo antes que los demás.
  - Se te mojó la carta que debías entregar y solo se lee «cuidado con». Deduce el resto.
  - Un gigante te soltó a cambio de que mañana le lleves una buena historia. Dale un gran final a la de hoy.
  - Alguien dejó un anillo en tu cuna. Enséñaselo a todo el que tenga edad para reconocer el blasón.
  - El gremio de ladrones olvidará tu deuda si le llevas el picaporte de un lugar donde nadie pueda entrar.
  - Juraste no sentarte hasta deshacer un gran entuerto. Encuentra uno, que te duelen los pies.
  - Da pan a todos los mendigos y pídeles consejo. Una vez, uno resultó ser un dios.
  - Alguien con tu cara te lleva un día de ventaja y va dejando deudas a tu nombre. Dale alcance.
  - El oro te hace estornudar. Guíate por la nariz, y avisa a los demás cuando haya que ir con sigilo.
  - El espíritu del pozo de tu aldea se marchó ofendido. Busca otro y ofrécele el puesto.
  - Todos tus mapas están en blanco en el mismo punto. Pregunta a cada viajero qué hay allí.
  - Una vidente te dijo que morirás en el agua. Ofrécete para todo lo que tenga que ver con fuego.
  - Te llevaste una copa de un túmulo y de noche oyes pasos. Busca una tumba digna donde dejarla.
  - Una vez alimentaste a un lobezno. Ahora algo enorme te deja conejos. Logra que se deje ver.
  - O vuelves con gloria antes de la cosecha, o contarás los nabos de tu tía de por vida. Apoya el plan más loco.
  - Solo tú recuerdas el pueblo de Valdeniebla. Encuentra una prueba, por pequeña que sea, de que existió.
  - Quieres salir en una canción. Haz cosas que sean fáciles de rimar.
  - No puedes mentir tras la puesta del sol. Pregunta la hora a cada rato y regatea temprano.
  - Estás dibujando un bestiario y necesitas ver cada monstruo de cerca. A ser posible, tomarle las medidas.
  - Una niña te pagó un cobre por encontrar a su padre, que tiene un pulgar azul. Mírale las manos a la gente.
  - Perdiste a los dados la casa familiar, y aún no lo has contado. Pide ayuda para dar la noticia.
  - Las hadas te deben un deseo y retorcerán cada palabra. Haz que los demás revisen cómo piensas pedirlo.
  - Tienes la llave de un castillo hundido en el pantano. Busca socios para sacarlo a flote.
  - Siete buenas obras romperán tu maldición, y llevas cuatro. Tienes hasta el alba.
  - Tu rival de la infancia mató a un gigante y te invita a cenar. Consigue algo de lo que presumir.
  - De quien mató al viejo duque solo viste las botas. Fíjate en los pies de todo el mundo.
  - La oscuridad te aterra desde el invierno, y hoy piensas vencerla. Pide ir delante.
  - Una mano salió de un lago para darte una espada y dijiste «ahora no». Acepta la próxima oferta extraña.
  - Al famoso guiso de tu familia le falta un ingrediente olvidado. Prueba lo que crezca en sitios peligrosos.
  - Todos te confunden con cierta leyenda del bandidaje. Por una vez, aprovéchalo.
  - Prometiste volver en primavera, hace dos primaveras. Busca un regalo tan bueno que te abran la puerta.
  - Tu mano izquierda, bendecida, devuelve todo lo que toma la derecha. Haz que te la desbendigan.
  - Un pez parlante te contó dónde hay una corona. Consigue que te crea una sola persona.
  - No dejes tumba sin nombre. Averigua cómo se llamaba cada caído, amigo o no, y di unas palabras.
  - Una esfinge quiere saber qué pesa más cuanto más se reparte. Reúne respuestas antes del amanecer.
  - Tu mejor amiga es ahora una estatua. Busca un remedio y, por si acaso, sé cortés con todas las estatuas.
  - Oyes campanas antes de cada desastre, y hoy las has oído. Haz que el grupo acuerde por dónde huir.
  - Un trol te dio cobijo todo un invierno. Defiende a los monstruos y prueba primero a hablar con ellos.
  - Un hombre de sombrero amarillo te robó la suerte en una feria. Interroga a quien parezca tener demasiada.
  - La Muerte pasó cuando no estabas y dejó una nota. No estés nunca donde dijiste que estarías.
  - El sapo de tu bolsillo dice ser emperador y te promete una provincia. Pide una segunda opinión.
  - Un mago te pagó por llevar una caja sin que se caliente. La caja ya ronronea.
  - Di hoy tres veces «tal como anunciaba la profecía». No hay ninguna profecía. Todavía.
  - Este grupo necesita nombre, lema y estandarte. No pares hasta que se vote.
  - Los gatos han empezado a hacerte reverencias. Averigua qué esperan de ti.
  - En tu ausencia, el pueblo eligió alcaldesa a tu cabra. Busca algo que impresione a los votantes.
  - Pídele un refrán a cada persona que conozcas, y úsalo mal antes de una hora.
  - Te tragaste un anillo mágico y no sabes qué hace. Ve probando cosas.
  - La casa donde creciste se fue caminando una noche. Pregunta si alguien ha visto huellas muy grandes.
  - Las puertas te hablan, aunque casi siempre de corrientes de aire. Pregúntales quién acaba de pasar.
  - Tu hada madrina duda de sí misma. Métete en un lío pequeño, para que pueda lucirse.
  - Sabes de buena fuente que algunos molinos sí son gigantes. No le des la espalda a ningún edificio.
  - {text: "Buscas a quien legar tu saber. Pon pequeñas pruebas al grupo y anuncia al final quién ha ganado.", when: {age: 35-99}}
  - {text: "Vienes a retirarte con gloria. Recuerda a todos que es tu última aventura y regala tus trucos.", when: {age: 42-99}}

beasts:
  Granary rat: {name: Rata de granero, kind: Plaga, notes: "Roerá morrales y cuerdas para llegar a tu cena. Tira comida hacia un lado y vete por el otro."}
  Marsh adder: {name: Víbora de pantano, kind: Serpiente al sol, attack: si la pisan, notes: "Se tiende en piedras tibias y silba una sola vez. Su mordedura da un día de fiebre, pero huye de las pisadas fuertes."}
  Chimney imp: {name: Duende de chimenea, kind: Plaga ladrona, notes: "Roba llaves y hebillas, y deja manitas de hollín. Si tiras sal o semillas, tendrá que pararse a contar cada grano."}
  Cockatrice: {name: Cocatriz, kind: Gallo con cola de serpiente, notes: "Su mirada agarrota poco a poco, y su corral está lleno de ratones de piedra. Puede pelearse horas con un espejo."}
  Grey wolf: {name: Lobo gris, kind: Cazador en manada, attack: si son más que sus presas, notes: "Uno se deja ver mientras los demás te rodean. Quieren la mula o a quien se rezague, y no pasan de una hoguera."}
  Wild boar: {name: Jabalí, kind: Glotón de mal genio, notes: "La tierra revuelta marca su terreno. Embiste recto y gira mal: apártate en el último instante o sube a un árbol."}
  Barrow spider: {name: Araña de los túmulos, kind: Trampera al acecho, attack: si tocan su tela, notes: "Es grande como un ternero y cuelga vivas a sus presas para luego. Como es ciega, se lanza sobre lo que mueva un hilo."}
  Churchyard hound: {name: Perro del camposanto, kind: Guardián espectral, attack: si saquean una tumba, flee: nunca, notes: "Es negro, no deja huellas y a su paso las velas dan luz azul. Devuelve lo robado y se echará."}
  Kelpie: {name: Kelpie, kind: Caballo de río, notes: "Espera en un vado, se deja montar y se lanza a lo hondo. Su crin nunca se seca. Obedece hasta el alba a quien le ponga la brida."}
  Cave bear: {name: Oso de las cavernas, kind: Dormilón hambriento, notes: "Unos zarpazos muy altos delatan su guarida. Se yergue y resopla antes de cargar, pero se para si ve miel o pescado."}
  Griffin: {name: Grifo, kind: Cazador alado, notes: "Mitad águila y mitad león, cae sobre los caballos con el sol detrás y forra su nido de oro. No se mete entre los árboles."}
  Bridge troll: {name: Trol del puente, kind: Bruto codicioso, attack: si no le pagan el peaje, notes: "Cobra una cabra por cruzar, pero no se resiste a un acertijo. Tenlo pensando hasta que salga el sol y se volverá piedra."}
  Wyvern: {name: Guiverno, kind: Dragón de dos patas, notes: "Roba ovejas y alza la cola antes de picar. Para volver a volar necesita un risco o una larga carrera."}
  Old dragon: {name: Dragón anciano, kind: Terror avaro, notes: "Conoce cada copa de su tesoro, y su fuego se apagó hace un siglo. No ataca mientras lo sigan elogiando."}

foes_want:
  - Comida para que su aldea aguante hasta la primavera.
  - Librarse de un juramento. La fórmula tiene un resquicio.
  - Que alguien, quien sea, le quite una maldición antes de la luna llena.
  - Perder ante testigos, sin mucho daño, para poder irse a casa.
  - Cobrar peaje a todo el que pase. Acepta noticias frescas en vez de plata.
  - Recuperar a su hermana, a la que su señor tiene de rehén.
  - Un entierro digno para un camarada ahorcado en la encrucijada.
  - Salir en un cantar, le da igual en qué bando.
  - Un objeto pequeño que lleva el grupo y que vio en sueños.
  - Que alguien cure a su jefe sin que los demás se enteren.
  - Que ningún forastero despierte lo que duerme bajo la colina.
  - Un amo mejor. Este no le paga desde la cosecha.
  - Que le lean una carta, y sin reírse.
  - Volver con una prueba de que el grupo ha muerto. Bastaría una capa rota.
  - Compañía para cruzar el bosque, que le da pavor.
  - Vengar un insulto. Una buena disculpa lo arreglaría.
  - Defender este lugar hasta el alba. Después, que se lo quede cualquiera.
  - Una señal de los dioses. Casi cualquier rareza le servirá.

patrons_want:
  - Que escolten a una novia por el páramo y le pregunten si de verdad quiere casarse.
  - Saber qué sale del pozo por las noches.
  - Recuperar el dedo de un santo, que el pueblo vecino pidió prestado.
  - Devolver una corona a su túmulo antes de que el dueño venga a buscarla.
  - Encontrar a un aprendiz que se fue a la feria de los trasgos con el dinero de la renta.
  - Que alguien pase la noche en la torre que heredó y anote quién más vive allí.
  - Cruzar la sierra con un carro de grano antes de que nieve.
  - Convencer a un trol de que se mude a otro puente.
  - Dar con el verdadero ladrón antes de que al alba condenen a un inocente.
  - Cobrarle una deuda a un mago que asegura estar muerto.
  - Una flor del risco donde anidan los grifos.
  - Saber por qué hace una semana que no sube humo del valle vecino.
  - Sacar del castillo una carta imprudente antes de que la abran.
  - Guardias para un banquete en el que beberán dos familias enemigas.
  - Llevar un ataúd hasta la costa. Si suenan golpes, no hay que hacer caso.
  - Impedir un duelo sin que ninguna de las partes sepa quién lo impidió.
  - Saber si el heredero que ha vuelto es el mismo que se fue.
  - Devolver un huevo enorme a su nido mientras la madre sigue de caza.

names:
  either: >
    Acebo, Alerce, Ámbar, Ascua, Azabache, Azafrán, Brezo, Cardo, Chispa, Cierzo, Cuarzo, Enebro, Escarcha, Fresno,
    Gorrión, Granizo, Grillo, Jade, Junco, Laurel, Lince, Lucero, Mirlo, Musgo, Ónice, Pedernal, Sauce, Tizón, Trébol,
    Vencejo
  family: >
    Aguaclara, Aguafría, Albarrán, Alcaraván, Almenara, Altamar, Arrayán, Barbarroja, Batán, Bellota, Brezal,
    Buenaventura, Buendía, Cabezuela, Calderón, Campoamor, Candil, Cantalapiedra, Cantarranas, Carrascal, Castañar,
    Centeno, Cienfuegos, Corvo, Cuernavaca, Encinar, Espino, Fuenfría, Fuenteseca, Garduña, Gavilán, Hayedo,
    Helechal, Hinojosa, Hojarasca, Ladera, Lagunilla, Lobera, Madroño, Malaespina, Malpaso, Manzanares, Matalobos,
    Mediavilla, Membrillo, Milano, Miraflores, Monteoscuro, Montenegro, Moraleda, Nogal, Olmedo, Ortiga, Paniagua,
    Pedregal, Peñalba, Peñaflor, Piedrahíta, Pieligero, Pozoblanco, Quebrada, Raposo, Retama, Riofrío, Robledal,
    Rompelanzas, Salvatierra, Sietevientos, Sotomayor, Tejada, Tomillo, Torrealta, Trigal, Valdeluna, Vallehondo,
    Ventisca, Villalobos, Zarzal, de la Fragua, de la Torre, del Molino, del Páramo, del Río, del Vado

add:
  goals:
    - Haz que todo el grupo preste un juramento, con las palabras que tú elijas.
    - Acaba el día con veinte monedas más, sin sacárselas a nadie del grupo.
    - Soborna con comida a un guardia o monstruo para pasar.
    - Logra que te inviten a cruzar una puerta que pensabas derribar.
    - Consigue que alguien de alta cuna cargue con algo tuyo.
    - Pronuncia una profecía ante el grupo y luego, con disimulo, haz que se cumpla.
    - Haz un trato con algo que no sea humano, y cumple tu parte.
    - Siéntate en un trono, un altar o un sitial, y dicta una sentencia.
    - Inventa una superstición. Vale cuando alguien del grupo la respete sin que se lo pidas.
    - Ponle nombre al arma de alguien del grupo y logra que la llame así.
    - Consigue cena y cama para todo el grupo sin gastar una moneda.
    - Rechaza una gran recompensa y pide a cambio algo pequeño y extraño.
    - Defiende una puerta, un puente o una escalera hasta que los demás estén a salvo.
    - Véndele algo sin valor a una persona codiciosa, sin decir una sola mentira.
  bonds:
    - pasó contigo en el cepo todo un día de mercado.
    - sabe lo que prometiste en la encrucijada.
    - te debe once monedas de plata y un ganso.
    - tiene la otra mitad de tu mula. Falta acordar qué mitad.
    - te sacó de un baile de hadas, con lo bien que lo pasabas.
    - cree que mataste a un trol. En realidad se cayó del puente.
    - pagó tu rescate y se sorprendió de lo barato que era.
    - compartió contigo el último pan durante el asedio.
    - sabe dónde escondiste los candelabros del obispo.
    - te libró de una maldición y no quiere decir cuánto le costó.
    - vio tu cara en un pozo un año antes de conocerte.
    - te dio un amuleto contra los lobos. Por ahora, ni un lobo.
    - te llevó diez leguas bajo una carga de nabos.
    - ganó tus botas a los dados y te deja seguir usándolas.
    - le debe un favor a la misma bruja que tú.
