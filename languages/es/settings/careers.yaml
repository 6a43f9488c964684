# Spanish services, ranks, professions and gear for Book 1 careers.
# A card leaves out the service where the profession holds its name, or its `stem`.
services:
  navy:
    name: Armada
    joined: te alistaste en la Armada
    drafted: entraste por sorteo en la Armada
    unranked: {name: Veterano de la Armada, feminine: Veterana de la Armada}
    ranked: "{rank} de la Armada"
    ranks:
      Ensign: Alférez
      Lieutenant: Teniente
      Lt Cmdr: {name: Tte. comandante, in_sentence: teniente comandante, also: [Teniente comandante, Capitán de corbeta]}
      Commander: Comandante
      Captain: {name: Capitán, feminine: Capitana}
      Admiral: Almirante
  marines:
    name: Marines
    joined: te alistaste en los marines
    drafted: entraste por sorteo en los marines
    unranked: {name: Marine, feminine: Marine}
    ranked: "{rank} de marines"
    ranks:
      Lieutenant: Teniente
      Captain: {name: Capitán, feminine: Capitana}
      Force Cmdr: Comandante
      Lt Colonel: {name: Tte. coronel, in_sentence: teniente coronel, also: [Teniente coronel]}
      Colonel: Coronel
      Brigadier: Brigadier
  army:
    name: Ejército
    joined: te alistaste en el Ejército
    drafted: entraste por sorteo en el Ejército
    unranked: {name: Soldado, feminine: Soldado}
    ranked: "{rank} del Ejército"
    ranks:
      Lieutenant: Teniente
      Captain: {name: Capitán, feminine: Capitana}
      Major: Mayor
      Lt Colonel: {name: Tte. coronel, in_sentence: teniente coronel, also: [Teniente coronel]}
      Colonel: Coronel
      General: General
  scouts:
    name: Exploradores
    stem: explorador
    joined: te uniste a los Exploradores
    drafted: entraste por sorteo en los Exploradores
    unranked: {name: Explorador, feminine: Exploradora}
  merchants:
    name: Flota mercante
    stem: mercante
    joined: te enrolaste en la flota mercante
    drafted: entraste por sorteo en la flota mercante
    unranked: {name: Tripulante mercante, feminine: Tripulante mercante}
    ranked: "{rank} mercante"
    ranks:
      4th Officer: {name: Cuarto oficial, feminine: Cuarta oficial}
      3rd Officer: {name: Tercer oficial, feminine: Tercera oficial}
      2nd Officer: {name: Segundo oficial, feminine: Segunda oficial}
      1st Officer: {name: Primer oficial, feminine: Primera oficial}
      Captain: {name: Capitán, feminine: Capitana}
  other:
    name: Vida civil
    joined: te metiste en los bajos fondos
    drafted: fuiste a parar a los bajos fondos
    unranked: {name: Trotamundos, feminine: Trotamundos, also: [Errante]}
professions:
  Gambler: {name: Apostador, feminine: Apostadora}
  Forger: {name: Falsificador, feminine: Falsificadora}
  Bruiser: {name: Matón, feminine: Matona}
  Fixer: {name: Conseguidor, feminine: Conseguidora}
  Go-between: {name: Intermediario, feminine: Intermediaria}
  Back-street doctor: {name: Médico clandestino, feminine: Médica clandestina}
  Tinker: Arreglalotodo
  Safecracker: Revientacajas
gear:
  medical kit: botiquín
  mechanical tool set: herramientas de mecánica
  electronic tool set: herramientas de electrónica
  hand computer: computadora de mano
  binoculars: binoculares
  position finder: localizador
  magnetic compass: brújula
  lock pick set: juego de ganzúas
  Carbine power pack: batería de carabina
  Rifle power pack: batería de fusil
