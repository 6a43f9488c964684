# Spanish labels, questions, goals and bonds that every setting starts from.
labels: {upp: UPP, skills: Habilidades, gear: Equipo, player: Jugador/a}
describing_words:
  int: {0: puro instinto, 4: mente simple, 6: con cabeza, 8: mente ágil, 10: sagaz, 12: brillante}
  edu: {0: sin escuela, 4: autodidacta, 6: con estudios, 8: lee mucho, 10: gran cultura, 12: eminencia}
  soc: {0: al margen, 4: humilde, 6: del montón, 8: respetable, 10: influyente, 13: ilustre}
armour_names: {jack: Cuero, mesh: Malla, cloth: Pesada}
questions:
  cares:
    label: Te importa
    ask: ¿Quién te importa?
    answers:
      - una hermana que ya no da noticias
      - la maestra que creyó en ti
      - una sobrina que no teme a nada
      - un viejo rival en horas bajas
      - el amigo que cargó con la culpa
      - tu abuela, que lo sabe todo
      - un perro sin dueño que te eligió
      - la viuda de tu primer maestro
      - un hermano lleno de deudas
      - la desconocida que te salvó
      - tu aprendiz, que desapareció
      - alguien de quien no te despediste
      - la vecina que te crio
      - tu padre, que olvida tu nombre
      - la persona más joven del grupo
      - tu amiga de toda la vida
      - tu madre, que aún te espera
      - un primo que te imita en todo
  honours:
    label: Crees en
    ask: ¿En qué dios o causa crees?
    answers:
      - la palabra dada
      - la suerte
      - los antepasados
      - una paga justa
      - la verdad
      - el hogar
      - la amistad
      - la libertad
      - la hospitalidad
      - las segundas oportunidades
      - el trabajo bien hecho
      - pagar las deudas
      - proteger al débil
      - las viejas costumbres
      - el destino
      - la familia
      - el sentido común
      - un mañana mejor
foes_want:
  - Cobrar lo prometido, pague quien pague.
  - Echarse atrás sin que se note.
  - Retrasar al grupo una hora, aunque sea dándole conversación.
  - Rescatar a alguien que está en manos de su jefe.
patrons_want:
  - Que una caja sellada llegue antes del alba, y sin abrir.
  - Encontrar a alguien que no quiere que lo encuentren.
  - Devolver algo a su sitio antes de que noten su falta.
  - Escolta para una cita que huele a trampa.
goals:
  - Logra que los demás sigan tu plan creyendo que se le ocurrió a otra persona.
  - Resuelve un enfrentamiento sin que nadie saque un arma.
  - Confía algo importante a quien menos conozcas del grupo.
  - Elige un miedo. Confiésaselo a alguien del grupo y afróntalo con su ayuda.
  - Haz reír a todo el grupo, uno por uno. Deja para el final a quien menos ría.
  - Carga con la culpa de un error que cometió alguien del grupo.
  - Descubre a alguien mintiendo y deja que termine antes de decírselo.
  - Presta algo que necesitas y arréglatelas sin ello.
  - Consigue que alguien del grupo admita que tiene miedo. Luego admítelo tú.
  - Atribuye tu mejor idea a otra persona y procura que se lleve el mérito.
  - Toca antes que nadie eso que nadie quiere tocar.
  - Gánate un apodo sin proponerlo tú.
  - Haz que alguien con autoridad diga «No lo sé».
  - Escucha una conversación ajena y cuenta luego la mejor parte.
  - Pide algo prestado a cada miembro del grupo y devuélvelo todo sin que te lo reclamen.
  - Crea una distracción tan buena que hasta los tuyos se queden mirando.
  - Pregunta qué hacer a quien menos hable del grupo y sigue su consejo al pie de la letra.
  - Resuelve un problema solo con lo que llevas en los bolsillos.
  - Consigue que todo el grupo calle y escuche mientras cuentas hasta diez.
  - Cambia de opinión sobre alguien y dile por qué.
  - Averigua por qué ha venido cada cual. No te conformes con la primera respuesta.
  - Pon a salvo a alguien que pasaba por allí antes de que la cosa empeore.
  - Haz una predicción en voz alta y, cuando se cumpla, recuérdaselo a todos.
  - Logra que alguien del grupo te diga «Tenías razón» delante de los demás.
  - Defiende a la persona de la que todos sospechan.
  - Haz un trato con alguien del otro bando y cumple tu parte.
  - Entérate de algo útil hablando solo del tiempo.
  - Saca al grupo de un apuro con una disculpa.
  - Consigue que tres personas distintas te digan que tengas cuidado.
  - Regresa por algo, o por alguien, que los demás ya dan por perdido.
  - Presenta a cada miembro del grupo con un título que le quede grande.
  - Haz que te confíen lo más importante y consérvalo hasta el final.
  - Esconde un regalo entre las cosas de alguien del grupo. Niégalo todo.
  - Somete a votación algo importante y gana.
  - Acuerda una seña con alguien del grupo y encuentra ocasión de usarla.
  - Prepáralo todo para que otra persona se luzca. No lo cuentes jamás.
  - Consigue que alguien poderoso te deba un favor y lo reconozca.
  - Vuelve con una prueba de lo más raro que veas hoy.
  - Pide consejo a tres personas por separado. Sigue el más atrevido.
  - Guárdate algo útil y sácalo cuando a los demás se les acaben las ideas.
  - Haz reír a un enemigo y luego pídele un favor.
  - Consigue que un animal haga algo útil por ti.
  - Haz que alguien diga «Eso no va a funcionar». Luego haz que funcione.
  - Confiesa un error antes de que nadie lo note.
bonds:
  - te enseñó la mitad de lo que sabes.
  - te metió en esto.
  - te guarda algo que aprecias mucho.
  - te cuidó cuando enfermaste.
  - estuvo una vez en el otro bando y te dejó escapar.
  - nunca ha perdido una carrera contra ti.
  - compartió contigo su último bocado una noche de frío.
  - sabe qué es lo que más te avergüenza y nunca lo ha contado.
  - se perdió contigo dos días. Aún dice que fue culpa tuya.
  - te gana en todo, menos en lo único que te importa.
  - creció en la casa de al lado.
  - te llevó una vez a cuestas hasta casa, quejándose todo el camino.
  - tiene contigo un saludo especial que cada año es más largo.
  - siempre te da la mitad más grande.
  - te hace reír en los peores momentos.
  - fue tu primera amistad en tierra extraña.
  - cargó con la culpa de algo que rompiste tú.
  - termina tus frases, casi siempre mal.
  - pasó contigo una noche entera en un tejado, sin poder bajar.
  - te sacó del río. Aún no le has dado las gracias.
  - siempre nota cuándo mientes.
  - te cree valiente por un malentendido.
  - te enseñó a nadar, con muy poca paciencia.
  - es la única persona que recuerda lo que te gusta.
  - confía en tu criterio bastante más que tú.
  - te dio el peor consejo de tu vida, con la mejor intención.
  - te pidió ayuda una vez, y tú no tenías tiempo.
  - te imita tan bien que da rabia.
  - dio la cara por ti cuando todos te gritaban.
  - te ganó una apuesta y aún no ha dicho qué te toca hacer.
  - te perdonó tan rápido que todavía sospechas.
  - te recomendó para este trabajo. Que no se arrepienta.
  - se llevó el mérito de tu mejor idea, y le remuerde la conciencia.
  - naufragó contigo y lo cuenta todo al revés.
  - te dejó una puerta abierta una vez. Nunca preguntaste por qué.
  - hizo algo muy valiente que solo viste tú.
  - te advirtió, no hiciste caso y jamás te soltó un «Te lo dije».
  - te descolgó de una trampa y solo se rio un poco.
  - aparece en tus sueños, siempre señalando al norte.
  - volvió a buscarte cuando los demás se rindieron.
  - nota cuándo tienes miedo y se pone a tu lado.
  - te vio huir una vez y no se lo ha dicho a nadie.
  - es la única persona que se come lo que cocinas.
  - le cae mejor que tú a tu propio perro. Te cuesta perdonárselo.
  - lleva la cuenta de quién ha salvado más veces a quién. Vas perdiendo.
  - te tomó una vez por un fantasma y aún te pellizca, por si acaso.
  - cree que planeaste aquella fuga. Fue pura suerte.
  - te debe un favor enorme.
  - te enseñó a silbar y ahora se arrepiente.
  - te lo discute todo, pero te defiende ante cualquiera.
  - prometió a tu familia no perderte de vista.
  - te retó una vez a saltar y luego saltó contigo.
