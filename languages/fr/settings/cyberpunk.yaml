# L’univers cyberpunk en français : métiers, équipement, accroches, bêtes et surnoms.
professions:
  Net diver: {name: Hackeur, feminine: Hackeuse}
  Blade for hire: {name: Sabreur à gages, feminine: Sabreuse à gages}
  Fixer: Intermédiaire
  Street surgeon: {name: Chirurgien de rue, feminine: Chirurgienne de rue}
  Drone wrangler: Pilote de drones
  Rooftop courier: {name: Coursier des toits, feminine: Coursière des toits}
  Corporate defector: Cadre transfuge
  Pirate journalist: Journaliste pirate
  Bodyguard: Garde du corps
  Getaway driver: As du volant
  Scrap tinker: {name: Bidouilleur, feminine: Bidouilleuse}
  Club singer: {name: Chanteur de bar, feminine: Chanteuse de bar}
  Precinct detective: {name: Inspecteur, feminine: Inspectrice}
  Identity forger: Faussaire
  Cage fighter: {name: Boxeur clandestin, feminine: Boxeuse clandestine}
  Tower burglar: {name: Cambrioleur, feminine: Cambrioleuse}
  Kitchen chemist: Chimiste de garage
  Union organiser: Syndicaliste
  Contract soldier: Mercenaire
  Club bouncer: {name: Videur, feminine: Videuse}
  Cyborg docker: {name: Docker cyborg, feminine: Dockeuse cyborg}
  Wrecker: {name: Démolisseur, feminine: Démolisseuse}
  Repo agent: {name: Huissier de choc, feminine: Huissière de choc}
  Freelance firefighter: {name: Pompier privé, feminine: Pompière privée}
  Rooftop sniper: {name: Tireur d’élite, feminine: Tireuse d’élite}
  Metro pickpocket: {name: Voleur à la tire, feminine: Voleuse à la tire}
  Graffiti artist: {name: Graffeur, feminine: Graffeuse}
  Bounty hunter: {name: Chasseur de primes, feminine: Chasseuse de primes}
  Noodle cook: {name: Vendeur de nouilles, feminine: Vendeuse de nouilles}
  Undercity guide: Guide des bas-fonds
  Back-alley lawyer: {name: Avocat de rue, feminine: Avocate de rue}
  Robot therapist: Psy pour robots
  Outlaw librarian: Bibliothécaire pirate
  Gene splicer: {name: Généticien, feminine: Généticienne}
  Runaway heir: {name: Héritier en fuite, feminine: Héritière en fuite}
  Biker boss: {name: Chef de motards, feminine: Cheffe de motards}

foes:
  Tower guard: Vigile
  Strike team leader: {name: Chef de commando, feminine: Cheffe de commando}
  Company assassin: {name: Tueur corpo, feminine: Tueuse corpo}
  Gang lookout: {name: Guetteur de gang, feminine: Guetteuse de gang}
  Strike breaker: {name: Briseur de grève, feminine: Briseuse de grève}
  Syndicate boss: {name: Parrain de la pègre, feminine: Marraine de la pègre}
  Implant thief: {name: Voleur d’implants, feminine: Voleuse d’implants}
  Company spy: {name: Espion industriel, feminine: Espionne industrielle}
  Data kidnapper: {name: Cyber-rançonneur, feminine: Cyber-rançonneuse}
  Canal pirate: Pirate des canaux
  Machine cultist: Adepte de la Machine
  Celebrity duellist: Duelliste vedette

patrons:
  Nervous executive: Cadre aux abois
  Block elder: {name: Doyen de l’immeuble, feminine: Doyenne de l’immeuble}
  Lab whistleblower: {name: Lanceur d’alerte, feminine: Lanceuse d’alerte}
  Fading pop idol: Idole sur le déclin
  Pawnbroker: {name: Prêteur sur gages, feminine: Prêteuse sur gages}
  Free clinic director: {name: Chef de dispensaire, feminine: Cheffe de dispensaire}
  Council candidate: {name: Candidat à la mairie, feminine: Candidate à la mairie}
  Memory dealer: {name: Trafiquant de souvenirs, feminine: Trafiquante de souvenirs}
  Shrine keeper: {name: Gardien de sanctuaire, feminine: Gardienne de sanctuaire}
  Penthouse butler: Majordome
  Barge captain: {name: Marinier, feminine: Marinière}
  Claims auditor: {name: Expert en sinistres, feminine: Experte en sinistres}

gear:
  hacking computer: console de piratage
  stay-awake pills: pilules anti-sommeil
  six phones: six téléphones
  book of favours: carnet des services rendus
  surgical kit: trousse de chirurgie
  box of spare body parts: boîte d’organes de rechange
  drone control goggles: lunettes de pilotage
  locked satchel: sacoche verrouillée
  grip gloves: gants adhérents
  zip line: tyrolienne
  expensive suit: costume hors de prix
  expired office pass: badge périmé
  pocket transmitter: émetteur de poche
  mirrored sunglasses: lunettes miroir
  false number plates: fausses plaques
  bag of salvage: sac de récup
  light-up jacket: veste lumineuse
  badge: insigne
  wet raincoat: imper trempé
  blank ID cards: cartes d’identité vierges
  fingerprint printer: imprimante à empreintes
  painkillers: antidouleurs
  colour-changing suit: tenue caméléon
  glass cutter: coupe-verre
  gas mask: masque à gaz
  smoke bombs: fumigènes
  knockout drops: gouttes soporifiques
  megaphone: mégaphone
  bolt cutters: coupe-boulons
  night-vision goggles: lunettes de vision nocturne
  guest list: liste des invités
  cargo straps: sangles d’arrimage
  small explosives: petites charges explosives
  hard hat: casque de chantier
  tool for forcing doors: vérin à forcer les portes
  tow chain: chaîne de remorquage
  unpaid bills to deliver: avis de saisie
  foam sprayer: extincteur à mousse
  card payment machine: terminal de paiement
  grey rain cape: poncho gris
  bank card copier: copieur de cartes bancaires
  reversible coat: manteau réversible
  glowing paint: peinture fluo
  stencils: pochoirs
  magnet boots: bottes magnétiques
  handcuffs: menottes
  folding stove: réchaud pliant
  chilli oil: huile pimentée
  head torch: lampe frontale
  manhole keys: clés des égouts
  blank court orders: mandats en blanc
  hidden recorder: micro caché
  robot-testing cable: câble de diagnostic
  robot reset key: clé de réinitialisation
  case notes: dossiers des patients
  banned books on a chip: puce de livres interdits
  page scanner: scanner à main
  pocket gene lab: labo génétique de poche
  frozen credit card: carte de crédit bloquée
  lift pass: badge d’ascenseur
  sealed orders: ordres scellés
  spare face: visage de rechange
  signal whistle: sifflet
  cable ties: colliers de serrage
  gold teeth: dents en or
  cool box: glacière
  serial number remover: effaceur de numéros de série
  three identities: trois identités
  voice changer: modulateur de voix
  scorched laptop: ordinateur roussi
  recorded ransom demand: demande de rançon enregistrée
  waders: cuissardes
  wire halo: auréole en fil de cuivre
  printed prophecies: prophéties imprimées
  sponsored cape: cape sponsorisée
  untraceable bank card: carte bancaire intraçable
  calming patches: patchs calmants
  tin of tenants' savings: cagnotte des locataires
  sealed vial: fiole scellée
  stolen pass: badge volé
  privacy veil: voile anti-caméras
  unreleased song: chanson inédite
  chip tester: testeur de puces
  unclaimed hand: main jamais réclamée
  waiting list: liste d’attente
  cold coffee: café froid
  hologram rosette: cocarde holographique
  donor list: liste des donateurs
  case of other people's summers: valise pleine des étés des autres
  electric incense: encens électrique
  offering box: boîte à offrandes
  white gloves: gants blancs
  private lift key: clé d’ascenseur privé
  false cargo list: faux bordereau de fret
  tide clock: horloge des marées
  lie meter: détecteur de mensonges
  expense account: notes de frais

skills:
  Athletics: courir, grimper, sauter
  Automatic Rifle: tirer en rafales
  Body Pistol: tirer avec une arme cachée
  Brawling: jouer des poings ou du gourdin
  Chemistry: doser remèdes, gaz et acides
  Cooking: nourrir pour faire parler
  Corporate: connaître les rouages des firmes
  Data Mining: pister les gens par leurs données
  Deception: mentir sans ciller
  Demolitions: poser et désamorcer des charges
  Driving: poursuivre, filer, semer
  Drones: les piloter ou les détourner
  Electronics: câbler et trafiquer un circuit
  Forgery: fabriquer une identité
  Genetics: lire et réécrire le vivant
  Hacking: forcer les ordinateurs
  Heavy Lifting: soulever, retenir, tordre
  High Society: se fondre parmi les riches
  Implants: poser et réparer des prothèses
  Intimidation: gagner sans se battre
  Investigation: voir ce qui cloche
  Knife: frapper vite et de près
  Law: trouver la faille
  Leadership: mener les autres
  Light Fingers: escamoter, faire les poches
  Machine Minds: raisonner robots et logiciels
  Medicine: rafistoler la chair
  Monoblade: manier un sabre ultrafin
  Negotiation: conclure l’affaire
  Performance: captiver une foule
  Pistol: tirer à l’arme de poing
  Repair: remettre en marche
  Rescue: sortir les gens vivants
  Research: déterrer des faits oubliés
  Revolver: tirer au six-coups
  Rifle: faire mouche à trois rues
  Security: déjouer serrures et alarmes
  Shock Baton: cogner et électrocuter
  Shotgun: faire mal de près
  Smuggling: tromper les scanners
  Stealth: échapper aux caméras
  Street Art: faire parler les murs
  Streetwise: savoir qui vend quoi
  Submachine Gun: arroser à courte portée
  Surveillance: épier, et voir qui t’épie
  Tracking: filer quelqu’un dans la ville
  Tunnels: circuler sous les rues

owns:
  Two small drones: des caméras volantes
  Camera drone: te suit en filmant
  Trained rat: part en éclaireur, et revient
  Luminous mouse: vit, et brille la nuit
  Brain socket: relie l’esprit à un ordinateur
  Boosted reflexes: des nerfs recâblés pour la vitesse
  Camera eye: enregistre tout ce qu’il voit
  Telescopic eye: lit un panneau à un kilomètre
  Tool arm: tout un atelier dans un bras
  Steel arms: de quoi soulever une caisse
  Voice implant: chante avec toutes les voix
  Designer face: l’œuvre d’un chirurgien ruineux

labels: {upp: Profil, soc: Statut}
armour_names: {jack: Rembourrage, mesh: Maille, cloth: Pare-éclats, combat: Armure de combat}
describing_words:
  int: {0: à l’instinct, 4: sans détour, 6: esprit alerte, 8: esprit vif, 10: redoutable, 12: génie, 14: en surrégime}
  edu: {0: autodidacte, 4: sur le tas, 6: bonnes bases, 8: études sup, 10: lit beaucoup, 12: spécialiste, 14: encyclopédie}
  soc: {0: invisible, 4: précaire, 6: en règle, 8: du piston, 10: hauts étages, 11: cadre sup, 13: au sommet}

rulings:
  - Pirater un ordinateur demande un jet par cible (une porte, une caméra, un fichier), et ce qui est bien protégé ne se pirate que sur place. Avant le jet, le MJ dit si un échec entraîne une alarme, un blocage ou une poursuite.

questions:
  honours:
    label: Défend
    ask: Quelle cause défends-tu ?
    answers:
      - son quartier natal
      - l’information libre
      - la parole donnée
      - la dernière bibliothèque publique
      - l’eau potable pour tous
      - le fantôme du réseau
      - sa bande, à tort ou à raison
      - le droit de réparer
      - la grève générale, un jour
      - le style
      - ce qui lui reste d’humain
      - le sanctuaire du niveau neuf
      - les gamins des rues
      - le droit à l’oubli
      - le dernier arbre de la ville
      - la cause des robots
      - la vraie cuisine
      - les nuits sans publicité

epithets:
  - {text: "{} endetté", feminine: "{} endettée"}
  - {text: "{} rafistolé", feminine: "{} rafistolée"}
  - {text: "{} malchanceux", feminine: "{} malchanceuse"}
  - "{} insomniaque"
  - {text: "{} blasé", feminine: "{} blasée"}
  - "{} à cran"
  - {text: "{} bavard", feminine: "{} bavarde"}
  - {text: "{} tatoué", feminine: "{} tatouée"}
  - {text: "{} fauché", feminine: "{} fauchée"}
  - "{} caustique"
  - "{} à la voix douce"
  - {text: "{} méfiant", feminine: "{} méfiante"}
  - "{} aux yeux d’argent"
  - {text: "{} gaucher", feminine: "{} gauchère"}
  - "{} parano"
  - {text: "{} chromé", feminine: "{} chromée"}
  - "{} amnésique"
  - "{} nostalgique"
  - {text: "{} en disgrâce", when: {profession: [surgeon, journalist, detective, soldier, lawyer, therapist, splicer]}}
  - {text: "{} à bout", when: {profession: [diver, fixer, surgeon, detective, organiser, soldier, therapist]}}
  - {text: "{} en cavale", when: {profession: [diver, defector, getaway, forger, burglar, sniper, pickpocket, biker]}}
  - {text: "{} sans licence", when: {profession: [surgeon, wrangler, courier, bodyguard, bounty, cook, therapist, splicer]}}
  - {text: "{} sur liste noire", when: {profession: [journalist, singer, organiser, docker, lawyer, splicer]}}
  - {text: "{} idéaliste", when: {profession: [diver, defector, journalist, organiser, artist, lawyer, librarian]}}
  - {text: "{} jadis célèbre", when: {profession: [diver, singer, cage, artist, journalist]}}
  - {text: "{} au rabais", when: {profession: [blade, fixer, surgeon, bodyguard, forger, bounty, lawyer]}}
  - {text: "{} né en cuve", feminine: "{} née en cuve", when: {profession: [blade, bodyguard, cage, soldier, bouncer, sniper, heir]}}

keepsakes:
  - vraie orange
  - photo sur papier
  - puce mémoire d’un ami mort
  - montre à remontoir
  - poisson rouge robot
  - bons pour des nouilles
  - disque vinyle
  - graines de tomate
  - parapluie lumineux
  - saint en plastique
  - œil de rechange
  - jeton d’arcade
  - grue en papier
  - billet périmé pour la Lune
  - bocal de pluie propre
  - chaussette en vraie laine
  - carte de bibliothèque
  - dent à numéro de série
  - pissenlit séché
  - carte de l’ancien littoral
  - grillon mécanique
  - badge d’employé du mois
  - bout de ton ancien doigt
  - plume de moineau
  - lettre R en néon
  - vache dessinée par un enfant
  - facture pour un cœur
  - carte postale d’une forêt
  - tuile de mah-jong
  - voix de maman en porte-clés
  - bonsaï dans une tasse
  - plaque d’une rue engloutie
  - ticket du dernier tram
  - mot de remerciement d’un robot
  - brassard de gréviste
  - cinq vrais grains de café
  - coquillage à code-barres
  - trophée de karaoké
  - fusible porte-bonheur
  - clé d’un logement démoli
  - enregistrement de grenouilles
  - ton propre avis de recherche

hooks:
  - Tes yeux sont en location, et les pubs démarrent à minuit. Paie l’échéance, ou trouve qui saura les pirater.
  - Tu as vendu un an de ta mémoire. Si quelqu’un semble te connaître, demande-lui ce que tu as fait.
  - Ton immeuble sera rasé vendredi, sauf si quelqu’un égare un dossier. Trouve ce quelqu’un.
  - Une copie de toi bosse pour l’autre camp, et réussit mieux. Propose-lui d’échanger pour la journée.
  - Décide que quelqu’un à cette table te porte bonheur. Trouve des prétextes pour rester à ses côtés.
  - Tu as un fichier verrouillé dans la tête, et il a lancé un compte à rebours. Trouve un lieu sûr pour l’ouvrir.
  - Ta sœur a signé un contrat à vie. Rachète-le, ou brûle-le.
  - Un distributeur de boissons t’adore, et il entend tout. Arrête-toi à chaque machine pour les derniers potins.
  - Une erreur de saisie a officialisé ton décès. Fais admettre à deux fonctionnaires qu’ils t’ont parlé.
  - Tu veux voir de vraies étoiles. Monte au-dessus du smog cette nuit, ne serait-ce qu’une minute.
  - Ton bras d’occasion pianote sans arrêt le même code. Essaie-le sur tous les claviers.
  - Tu as laissé tomber ta dernière équipe. Cette fois, exige de sortir après tout le monde.
  - Quarante sinistrés comptent sur toi pour le dîner. Rafle tout ce qui se mange.
  - On te paie pour espionner cette équipe, mais tu l’aimes bien. Fais-toi aider pour inventer les rapports.
  - Le compte de ton associé mort publie toujours, depuis ce quartier. Va sur les lieux de sa dernière photo.
  - Le dernier chat vivant de la ville dort dans ton sac. Trouve-lui un foyer à l’abri des collectionneurs.
  - Tu as juré de finir ce coup sans un seul tir. Propose toujours l’autre solution.
  - Une grosse fortune a le même visage que toi. Vois combien de portes ça t’ouvre d’ici ce soir.
  - Tu as signé le papier qui a ruiné un quartier. Avoue-le à quelqu’un, et demande comment réparer.
  - Tu dois le même magot à trois gangs. Persuade chacun que ce sont les deux autres qui l’ont.
  - Ta mère te croit dans les assurances. Quand elle appelle, demande aux autres de faire des bruits de bureau.
  - Un programme en fuite vit dans ton téléphone. Tu lui as promis la mer, et il reste neuf pour cent de batterie.
  - Pose ton tag dans un endroit si bien gardé que personne ne voudra te croire.
  - Le fabricant rappelle ta colonne vertébrale. Obtiens-en une autre sans donner ton adresse.
  - Tu as vu qui a coupé le courant la nuit de la crue. Trouve un second témoin, et tu oseras parler.
  - Tous les écrans peuvent mentir. Exige chaque promesse sur papier, signée à l’encre.
  - Une gamine t’a donné sa tirelire pour retrouver son père. Montre sa photo partout où tu passes.
  - Ton petit frère vit au 200e étage, où tes messages sont bloqués. Fais-lui passer une carte d’anniversaire.
  - Il te reste une identité de rechange, toute neuve. Décide avant l’aube qui la mérite.
  - Ton rival diffuse tous ses coups en direct, et il a plus de fans. Réussis une cascade imbattable.
  - Selon les prévisions de la police, tu braqueras une banque ce soir. Collectionne les alibis.
  - Le toit où tu jardines en douce est vendu. Trouve une camionnette et un coin de soleil pour un citronnier.
  - Toi, tu lis les conditions générales. Tire-toi d’affaire au moins une fois en citant une clause.
  - Quelqu’un rachète toutes tes dettes. Fais-en une nouvelle, et regarde qui vient payer.
  - La chanson de ton ancien groupe sert à vendre du dentifrice. Fais chanter les vraies paroles à une foule.
  - Vous étiez six cobayes. Siffle la berceuse du labo dans la foule, et vois qui la termine.
  - Tu ne sais pas refuser un défi quand une caméra tourne. Fais l’erreur de le dire aux autres.
  - On menace ton stand de nouilles préféré. Recrute-lui les habitués les plus effrayants possible.
  - Les caméras ne te voient plus depuis mardi. Teste les limites, et trouve à qui tu dois cette faveur.
  - Tu as promis de raccrocher après ce coup. Fais tes adieux et sois à la gare à l’aube.
  - Un drone t’a livré le colis d’un espion, et tu as mangé les chocolats. Remplace-les avant sa visite.
  - Tu te souviens d’une enfance qui n’est pas la tienne, avec un chien boiteux. Rends-la à son propriétaire.
  - Ton frère malade dort dans un caisson, et il faut payer le loyer. Montre sa photo pour gonfler ta paie.
  - Rapporte un souvenir de ce coup. Il ne doit pas tenir dans ta poche.
  - Une bande de gamins a voté pour t’avoir à sa tête. Trouve-leur quelqu’un de mieux.
  - La compagnie des eaux ment. Remplis un flacon à chaque robinet, surtout dans les beaux quartiers.
  - Ton psy est un logiciel piraté. L’exercice du jour est de demander de l’aide à trois personnes, sincèrement.
  - Tu as gagné un appartement de luxe sans avoir joué. Persuade quelqu’un d’y entrer avec toi. Devant toi.
  - Ta voix a été vendue au métro. Sers-t’en pour envoyer une foule là où ça t’arrange.
  - Tu prétends connaître toutes les rues, mais la moitié a été refaite lundi. Indique le chemin quand même.
  - Un vigile a tout perdu pour avoir fermé les yeux sur ta fuite. Veille à ce qu’aucun employé ne paie pour ce coup.
  - Même quand tout est éteint, tu entends le réseau, et quelque chose y appelle à l’aide. Suis cette voix.
  - Exige un plan, un plan de secours et un repas chaud avant que quiconque aille où que ce soit.
  - Ton assurance te doit un sauvetage en blindé, valable jusqu’à l’aube. Rentabilise-la.
  - Un gang a mis ta tête à prix, et la somme est vexante. Fais-la doubler d’ici demain.
  - Une poétesse morte vit dans ton oreillette, et il lui manque un vers. Propose-lui les répliques des autres.
  - Ton traducteur est bloqué sur « Très soutenu ». Profère tes menaces comme on porte un toast.
  - Une marque de nouilles te paie quand tu la vantes en pleine crise. Encore cinq fois, et le loyer est réglé.
  - Ton essai gratuit de l’option Courage expire dans trois heures. D’ici là, porte-toi volontaire pour tout.
  - Encore un avis cinq étoiles et tu dépasses ta sœur. Demande aux clients, aux passants, voire aux prisonniers.
  - Tu rates toujours le test « je ne suis pas un robot ». Demande conseil aux autres, et réussis-le ce soir.
  - Des drones te cherchent, car ton frigo s’inquiète. Mange un légume en public.
  - Tu loues tes jambes de deux à cinq heures du matin. Découvre pourquoi elles rentrent pleines de paillettes.
  - Tu dois rendre ton visage au loueur à six heures. Rapporte-le sans une égratignure.
  - Ta nièce fait son stage d’observation avec toi, en visio, aujourd’hui. Donne à tout ça un air pédagogique.
  - Les machines se souviendront des gens polis. Remercie portes et ascenseurs, et exige qu’on s’excuse.
  - Les ascenseurs sont en grève, et tu leur as promis ton soutien. Fais monter l’équipe autrement.
  - Ton manteau connecté appelle la police s’il entend parler d’un délit. Oblige l’équipe à dire « pique-nique ».
  - Tu attends un conseiller du service client depuis neuf jours. Ne raccroche pas, et aie le dernier mot.
  - Ici, tout le monde a un surnom, et le tien est Ravioli. Mérites-en un meilleur avant l’aube.
  - {text: "Personne de ta rue n’est jamais entré dans une tour par la grande porte. Fais-le, et qu’on te la tienne.", when: {soc: 0-5}}
  - {text: "Avec trois amis respectables, tu aurais ton prêt. Fais-toi photographier en train de rire avec des cadres.", when: {soc: 0-7}}

beasts:
  Cable rat:
    name: Rat des câbles
    kind: Vermine grouillante
    notes: Créé pour dénuder les vieux fils, il flaire aussi les implants. Les lampes vacillent près du nid. Lance-lui une pile chargée.
  Advert wasp:
    name: Guêpe publicitaire
    kind: Machine volante errante
    notes: Elle fredonne et injecte les échantillons d’une firme fermée depuis des années. Dis-lui que tu as déjà un abonnement.
  Lab monkey:
    name: Singe de labo
    kind: Cobaye évadé
    notes: Il vole les badges et retient tous les codes qu’il voit. Il les troque contre des fruits, mais hurle devant une blouse blanche.
  Landfill gull:
    name: Goéland des décharges
    kind: Charognard géant
    notes: Il harcèle quiconque mange sur un toit et gobe les petits drones. Il ne pique jamais sur un visage, même peint sur une capuche.
  Scrap crab:
    name: Crabe ferrailleur
    kind: Recycleur errant
    notes: Ce robot démonte tout ce qui ne bouge pas, dormeurs compris. Il tapote deux fois avant de couper. Sur le dos, il ne peut rien.
  Designer lynx:
    name: Lynx de luxe
    kind: Compagnon abandonné
    attack: s’il a l’avantage de la surprise
    notes: Son pelage imite le mur. Son collier de diamants, non. Il accourt encore au bruit d’une boîte qu’on ouvre.
  Patrol hound:
    name: Molosse de patrouille
    kind: Chien de garde blindé
    notes: Un maître-chien voit par ses yeux. Il reconnaît le personnel à l’odeur, et un uniforme déjà porté vaut tous les badges.
  Drain eel:
    name: Anguille d’égout
    kind: Rôdeuse électrique
    attack: si on entre dans l’eau
    notes: Les lampes mortes se rallument sur son passage. Il lui faut une minute entre deux décharges, alors jette d’abord un objet.
  Stray surgeon:
    name: Chirurgien errant
    kind: Robot médical déréglé
    notes: Il trouve un mal à chacun et opère aussitôt, en parlant tout bas. Dis que tu ne peux pas payer, et il passe son chemin.
  Factory hog:
    name: Porc d’usine
    kind: Bétail en fuite
    notes: Conçu pour avoir toujours faim, il mange même les portes. À la moindre sirène d’usine, il part au trot chercher son auge.
  Window spider:
    name: Araignée des vitres
    kind: Robot nettoyeur errant
    notes: Elle racle tout ce qui traîne sur sa tour, grimpeurs compris. Jette de la peinture sur une vitre, et elle commencera par là.
  Arena tiger:
    name: Tigre d’arène
    kind: Combattant reconstruit
    notes: Ses griffes d’acier cliquettent sur le béton. Il tourne en rond jusqu’au premier cri, et regagne son coin au son d’une cloche.
  Canal crocodile:
    name: Crocodile des canaux
    kind: Guetteur transgénique
    notes: Un gang l’a élevé pour manger les preuves, et il accourt au moindre plouf. Sa vieille balise fait grésiller les téléphones.
  Forgotten war walker:
    name: Robot de guerre oublié
    kind: Machine de combat errante
    attack: s’il voit une arme
    flee: jamais
    notes: Ses canons sont vides, mais il tient encore son carrefour et fait trois sommations. Il rêve d’apprendre que la guerre est finie.

foes_want:
  - Régler les trois dernières mensualités de ses poumons.
  - Une identité vierge et une place dans n’importe quoi qui quitte la ville.
  - Se faire retirer de la nuque le coupe-circuit de son employeur.
  - Des images qui prouvent à son patron que tout a été tenté.
  - Savoir ce que contenait le mois qu’on lui a effacé.
  - Une place pour sa fille dans une école au-dessus du smog.
  - Finir son service sans déclaration d’accident à remplir.
  - Le nom de la personne qui a vendu son ancienne équipe.
  - Changer de camp, si la mutuelle est aussi bonne en face.
  - Une nuit sans publicité dans ses rêves.
  - Avoir l’air de gagner. La suite, ce n’est pas son problème.
  - Une pièce détachée qu’on ne fabrique plus depuis vingt ans.
  - Sortir la voix d’un ami mort des archives d’une corpo.
  - Qu’on rétablisse le courant dans son ancien immeuble.
  - Savoir qui est l’original, et qui est la copie.
  - Dire deux mots au client du groupe, qui lui doit aussi de l’argent.
  - Cacher une erreur coûteuse jusqu’à la fin de l’audit.
  - Quelqu’un qui lise son contrat et y trouve une porte de sortie.
  - Un acte de décès à son nom, crédible, avant demain.
  - Qu’aucun coup de feu n’éclate à l’étage où vit son père.

patrons_want:
  - Exfiltrer une chercheuse d’une tour, avec son aquarium.
  - Remettre un prototype en place avant l’inventaire.
  - Qu’une glacière traverse le territoire de trois gangs avant l’aube.
  - Savoir qui vit dans la sauvegarde qu’on lui a volée.
  - Cacher un témoin à toutes les caméras de la ville pendant six heures.
  - L’unique exemplaire papier d’un contrat, ou ses cendres.
  - Savoir pourquoi le 90e étage n’a rien commandé à manger depuis une semaine.
  - Se faire enlever de façon crédible, à temps pour rater un vote.
  - Qu’on plonge jusqu’à une banque engloutie pour y ouvrir un seul coffre.
  - Passer deux minutes de vidéo sur le plus grand écran de la ville.
  - Retrouver un robot ménager en fugue, et lui demander poliment pourquoi.
  - Détourner un camion de médicaments sans que le chauffeur perde sa place.
  - Racheter un de ses souvenirs dans une vente dont on lui refuse l’entrée.
  - Des gardes neutres pour des pourparlers entre deux gangs, aux bains publics.
  - Retarder une démolition le temps de retrouver le dernier locataire.
  - La preuve que le fondateur d’une corpo est mort depuis des années.
  - Qu’on prenne sa place à un dîner, pour voir qui verse le poison.
  - Retrouver un coursier disparu. Le colis est arrivé tout seul.
  - Déménager un vieux serveur à l’autre bout de la ville sans jamais l’éteindre.
  - Une jeune pousse du jardin d’un milliardaire, vivante et avec ses racines.

names:
  either: >
    Bémol, Bitume, Bogue, Boulon, Cobalt, Criquet, Déca, Diode, Écho, Fusible, Gecko, Givre, Hoquet, Kilo, Litchi, Miso,
    Mochi, Néon, Nickel, Octet, Ohm, Pixel, Quartz, Rivet, Rouille, Rustine, Tilde, Virgule, Volt, Zinc

add:
  goals:
    - Passe un contrôle au culot, avec un simple accessoire emprunté.
    - Découvre qui paie vraiment, et choisis à qui le dire en premier.
    - Persuade toute l’équipe d’éteindre ses téléphones, le temps d’une conversation.
    - Fais-toi souhaiter une bonne soirée par un vigile en repartant.
    - Règle un problème de haute technologie avec de la ficelle, de l’adhésif ou un bon coup de pied.
    - Refuse un pot-de-vin, mais vois d’abord jusqu’où il peut monter.
    - Retourne le gadget d’un ennemi contre lui, puis propose de le lui rendre.
    - Quitte un bâtiment par une issue que l’architecte n’avait pas prévue.
    - Étale au grand jour une chose que les corpos veulent cacher.
    - Fais faire à une machine une chose que son fabricant détesterait.
    - Soutire un mot de passe à quelqu’un, rien qu’en bavardant.
    - Invente un mot d’argot, et fais-le adopter par un inconnu.
  bonds:
    - a payé en liquide ton passage dans une clinique clandestine.
    - connaît ton vrai nom, et ne l’a jamais vendu.
    - a effacé ton casier judiciaire, mais a gardé la photo.
    - a partagé ta capsule-lit pendant un an, à tour de rôle.
    - te doit onze bols de nouilles. Tu tiens les comptes.
    - détient la seule sauvegarde du plus beau jour de ta vie.
    - a refusé la prime sur ta tête. C’était pourtant une belle somme.
    - t’a vendu un implant qui capte les appels des taxis.
    - a connu ton ancien visage, et le trouvait mieux.
    - se souvient d’une nuit que tu as payé pour oublier.
    - a partagé une vraie pomme avec toi, et a pris la petite moitié.
    - a donné ton nom à un virus. C’était un compliment.
