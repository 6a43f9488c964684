# A Spanish-styled nobility among the stars: cardgen roll --method career --setting nobility.setting.yaml
extends: space
description: Hidalgos and grandees, with a name for every point of pride
replace: [names, titles]
currency: reales
labels: {soc: Linaje}

titles:
  9: [Don, Doña]
  11: [Señor, Señora]
  12: [Barón, Baronesa]
  13: [Conde, Condesa]
  14: [Marqués, Marquesa]
  15: [Duque, Duquesa]

names:
  given_names: 2
  more_above_soc: 8
  family_names: 2
  between: y
  female: >
    Aldonza, Beatriz, Catalina, Constanza, Elvira, Francisca Javiera, Guiomar, Inés, Isabel, Jimena, Leonor,
    María de las Nieves, María de los Remedios, Mencía, Teresa de Jesús, Urraca de la Santa Cruz, Violante
  male: >
    Alonso, Baltasar, Bartolomé, Diego de la Concepción, Fadrique, Francisco de Borja, Gonzalo, Hernán, Íñigo,
    Juan de la Cruz, Lope, Maximiliano, Nuño, Pedro de Alcántara, Rodrigo, Sancho, Tomás de Villanueva
  family: >
    Acuña, Álvarez de Toledo, Ayala, Benavides, Carvajal, Enríquez, Fernández de Córdoba, Figueroa, Guzmán,
    Hurtado de Mendoza, Manrique, Montalbán, Osorio, Pacheco, Pimentel, Ponce de León, Quiñones, Sandoval,
    Velasco, Zúñiga

tables:
  Grandee:
    when: {SOC: 11+}
    chance: 60
    results: {Of the third rank: 70, Of the second rank: 25, Of the first rank: 5}
