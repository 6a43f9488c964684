# L’univers contemporain en français : métiers, équipement, accroches et bêtes.
professions:
  Private detective: {name: Détective privé, feminine: Détective privée}
  Police officer: {name: Policier, feminine: Policière}
  Crime reporter: Journaliste
  Paramedic: {name: Ambulancier, feminine: Ambulancière}
  History professor: {name: Historien, feminine: Historienne}
  Librarian: Bibliothécaire
  Parish priest: {name: Pasteur, feminine: Pasteure}
  Stage magician: Illusionniste
  Park ranger: {name: Garde forestier, feminine: Garde forestière}
  Firefighter: {name: Pompier, feminine: Pompière}
  Night-shift nurse: {name: Infirmier de nuit, feminine: Infirmière de nuit}
  Car mechanic: Garagiste
  Defence lawyer: {name: Avocat, feminine: Avocate}
  Antique dealer: Antiquaire
  Army veteran: {name: Ancien militaire, feminine: Ancienne militaire}
  Pathologist: Médecin légiste
  Taxi driver: {name: Chauffeur de taxi, feminine: Chauffeuse de taxi}
  Radio host: {name: Animateur radio, feminine: Animatrice radio}
  Computer technician: {name: Informaticien, feminine: Informaticienne}
  Builder: {name: Maçon, feminine: Maçonne}
  Nightclub bouncer: {name: Videur, feminine: Videuse}
  Gravedigger: {name: Fossoyeur, feminine: Fossoyeuse}
  Farmer: {name: Agriculteur, feminine: Agricultrice}
  Locksmith: {name: Serrurier, feminine: Serrurière}
  Wedding photographer: Photographe
  Chef: {name: Cuisinier, feminine: Cuisinière}
  Postal worker: {name: Facteur, feminine: Factrice}
  Fishing skipper: {name: Patron de pêche, feminine: Patronne de pêche}
  Mystery novelist: {name: Auteur de polars, feminine: Autrice de polars}
  Fortune teller: {name: Voyant, feminine: Voyante}
  Science teacher: Prof de sciences
  Country vet: Vétérinaire
  Archaeologist: Archéologue
  Town mayor: Maire
  Soap opera star: {name: Acteur de télé, feminine: Actrice de télé}
  Hotel owner: {name: Hôtelier, feminine: Hôtelière}

foes:
  Debt collector: {name: Recouvreur de dettes, feminine: Recouvreuse de dettes}
  Hired killer: {name: Tueur à gages, feminine: Tueuse à gages}
  Biker: {name: Motard, feminine: Motarde}
  Gamekeeper: Garde-chasse
  Cult leader: Gourou
  Crooked sheriff: {name: Gendarme corrompu, feminine: Gendarme corrompue}
  Burglar: {name: Cambrioleur, feminine: Cambrioleuse}
  Poacher: {name: Braconnier, feminine: Braconnière}
  Blackmailer: {name: Maître chanteur, feminine: Maître chanteuse}
  Struck-off surgeon: {name: Chirurgien radié, feminine: Chirurgienne radiée}
  Silent caretaker: Concierge taciturne
  Smuggler: {name: Contrebandier, feminine: Contrebandière}

patrons:
  Anxious landlord: {name: Propriétaire inquiet, feminine: Propriétaire inquiète}
  Family solicitor: Notaire de famille
  Insurance assessor: {name: Expert en assurances, feminine: Experte en assurances}
  Museum curator: {name: Conservateur de musée, feminine: Conservatrice de musée}
  Retired judge: Juge à la retraite
  Undertaker: Croque-mort
  Newspaper editor: {name: Rédacteur en chef, feminine: Rédactrice en chef}
  Reclusive heir: {name: Héritier reclus, feminine: Héritière recluse}
  Head teacher: {name: Directeur d’école, feminine: Directrice d’école}
  Pub owner: {name: Patron de bistrot, feminine: Patronne de bistrot}
  Harbour master: Capitaine du port
  Property developer: {name: Promoteur immobilier, feminine: Promotrice immobilière}

gear:
  lockpicks: outils de crochetage
  stale sandwich: sandwich rassis
  handcuffs: menottes
  reporter's ID card: carte de presse
  voice recorder: dictaphone
  emergency medical bag: sac de secours
  foil blanket: couverture de survie
  heavy scissors: gros ciseaux
  archive pass: carte d’accès aux archives
  magnifying glass: loupe
  ring of keys: trousseau de clés
  index cards: fiches bristol
  flask of tea: thermos de thé
  prayer book: livre de prières
  candles: cierges
  smoke pellets: pastilles fumigènes
  trick handcuffs: menottes truquées
  radio: radio
  map and compass: carte et boussole
  rope: corde
  torch: lampe torche
  first aid kit: trousse de secours
  hospital pass: badge de l’hôpital
  pocket torch: lampe de poche
  toolbox: caisse à outils
  crowbar: pied-de-biche
  briefcase: mallette
  judge's phone number: numéro d’un juge
  jeweller's eyeglass: loupe de bijoutier
  kit bag: paquetage
  binoculars: jumelles
  sample bags: sachets à prélèvements
  gloves: gants
  scalpel: scalpel
  street atlas: plan de la ville
  car battery cables: câbles de démarrage
  microphone: micro
  listeners' letters: courrier des auditeurs
  laptop: ordinateur portable
  tangle of cables: câbles emmêlés
  hard hat: casque de chantier
  tape measure: mètre ruban
  spirit level: niveau à bulle
  earpiece: oreillette
  guest list: liste des invités
  long black coat: long manteau noir
  spade: bêche
  lantern: lanterne
  cemetery keys: clés du cimetière
  strong twine: ficelle solide
  cordless drill: perceuse sans fil
  blank keys: clés vierges
  camera: appareil photo
  zoom lens: téléobjectif
  stepladder: escabeau
  box of salt: boîte de sel
  kitchen blowtorch: chalumeau de cuisine
  postbag: sacoche de courrier
  dog biscuits: biscuits pour chien
  unclaimed parcel: colis non réclamé
  waterproofs: ciré
  signal flares: fusées de détresse
  tide tables: horaire des marées
  notebook: calepin
  guide to poisons: guide des poisons
  fortune-telling cards: jeu de tarot
  crystal on a chain: pendule de cristal
  card payment machine: terminal de paiement
  chemistry kit: coffret de chimie
  safety goggles: lunettes de protection
  strong magnet: aimant puissant
  vet's bag: trousse vétérinaire
  sedatives: sédatifs
  thick gloves: gants épais
  trowel: truelle
  metal detector: détecteur de métaux
  head torch: lampe frontale
  town hall keys: clés de la mairie
  megaphone: mégaphone
  giant scissors: ciseaux d’inauguration
  dark glasses: lunettes noires
  make-up kit: trousse de maquillage
  signed photographs: photos dédicacées
  master key: passe-partout
  guest register: registre des clients
  list of addresses: liste d’adresses
  motel key: clé de motel
  dog whistle: sifflet pour chien
  white robe: toge blanche
  book of members: registre des adeptes
  badge: insigne
  envelope of cash: enveloppe de billets
  empty holdall: sac de sport vide
  red lamp: lampe rouge
  wet sack: sac mouillé
  packet of photographs: paquet de photos
  cool box: glacière
  forged pass: faux badge
  boiler suit: bleu de travail
  cellar keys: clés de la cave
  marked chart: carte marine annotée
  cheap phone: téléphone jetable
  rent book: carnet de quittances
  labelled keys: clés étiquetées
  sealed will: testament cacheté
  fountain pen: stylo-plume
  claim forms: déclarations de sinistre
  cotton gloves: gants de coton
  old catalogue: vieux catalogue
  box of case notes: carton de dossiers
  spare handkerchiefs: réserve de mouchoirs
  red pencil: crayon rouge
  unprinted story: article jamais paru
  chequebook: chéquier
  family album: album de famille
  old register: vieux cahier d’appel
  book of unpaid bills: carnet des impayés
  logbook: registre du port
  site plans: plans du chantier
  spotless boots: bottes immaculées

skills:
  Acting: passer pour quelqu’un d’autre
  Animals: calmer et comprendre les bêtes
  Appraisal: dater et chiffrer un objet
  Athletics: courir, grimper, nager, porter
  Boats: barrer par tous les temps
  Brawling: jouer des poings ou du gourdin
  Building: étayer ou démolir
  Computers: pirater, trouver un fichier
  Cooking: régaler, flairer le poison
  Deception: mentir sans ciller
  Digging: déterrer ou enterrer
  Driving: poursuivre, filer, semer
  Electronics: bricoler alarmes et micros
  Fire Axe: fendre les portes, ou pire
  Forensics: lire empreintes et taches
  Gossip: tout savoir sur tout le monde
  History: savoir ce qui s’est passé ici
  Interviewing: délier les langues
  Intimidation: faire reculer les gens
  Investigation: voir ce qui cloche
  Knife: manier une lame courte
  Languages: en lire et en parler plusieurs
  Law: connaître règles et failles
  Leadership: se faire obéir d’une foule
  Locks: ouvrir ce qui est fermé
  Medicine: soigner plaies et maladies
  Occult: connaître rites et fantômes
  Outdoors: pister, camper, s’orienter
  Persuasion: faire changer d’avis
  Photography: prendre le bon cliché
  Pistol: tirer à l’arme de poing
  Psychology: cerner et apaiser les gens
  Repair: remettre en marche
  Research: fouiller les archives
  Revolver: tirer au six-coups
  Rifle: viser juste de loin
  Science: tester, puis expliquer
  Shotgun: tirer de près
  Sleight of Hand: escamoter, faire les poches
  Stealth: passer sans se faire voir
  Streetwise: savoir qui aller voir la nuit

owns:
  Tow truck: avec un crochet pour remorquer
  Hearse: une longue voiture à cercueils

labels: {upp: Profil}
armour_names: {jack: Gros manteau, mesh: Gilet pare-lames, cloth: Gilet pare-balles}
describing_words:
  int: {0: à l’instinct, 4: à son rythme, 6: bon sens, 8: esprit vif, 10: perspicace, 12: grand esprit, 14: génie}
  edu: {0: autodidacte, 4: sur le tas, 6: bonnes bases, 8: lit beaucoup, 10: universitaire, 12: spécialiste, 14: sommité}
  soc: {0: en marge, 4: modeste, 6: du quartier, 8: honorable, 10: respectable, 11: notable, 13: célèbre}

rulings:
  - L’occultisme est un savoir, pas de la magie. Un bon jet révèle ce que veut une créature, ou un moyen de la tenir à distance. Un rituel demande en plus du temps et une chose difficile à trouver, que le MJ annonce avant le jet.

questions:
  honours:
    label: Croit en
    ask: En quoi crois-tu ?
    answers:
      - une explication rationnelle
      - Dieu, comme à six ans
      - cette ville, malgré tout
      - une justice égale pour tous
      - la famille avant tout
      - la liberté de la presse
      - la seconde chance
      - la valeur du travail bien fait
      - l’horoscope du matin
      - la lutte syndicale
      - la paix due aux morts
      - l’art de se garer sans payer
      - la science
      - l’école publique
      - une vie après la mort
      - la parole donnée
      - l’entraide entre voisins
      - la vertu d’un bon repas

epithets:
  - "{} insomniaque"
  - {text: "{} fatigué", feminine: "{} fatiguée"}
  - {text: "{} tourmenté", feminine: "{} tourmentée"}
  - {text: "{} malchanceux", feminine: "{} malchanceuse"}
  - "{} au cœur tendre"
  - {text: "{} nerveux", feminine: "{} nerveuse"}
  - {text: "{} bavard", feminine: "{} bavarde"}
  - {text: "{} curieux", feminine: "{} curieuse"}
  - {text: "{} débraillé", feminine: "{} débraillée"}
  - {text: "{} méfiant", feminine: "{} méfiante"}
  - "{} lève-tôt"
  - {text: "{} gaucher", feminine: "{} gauchère"}
  - "{} caustique"
  - "{} solitaire"
  - {text: "{} râleur", feminine: "{} râleuse"}
  - "{} sceptique"
  - {text: "{} distrait", feminine: "{} distraite"}
  - {text: "{} têtu", feminine: "{} têtue"}
  - {text: "{} discrédité", feminine: "{} discréditée", when: {profession: [detective, reporter, professor, lawyer, pathologist, archaeologist, star]}}
  - {text: "{} à la retraite", when: {profession: [professor, magician, science teacher, locksmith, archaeologist]}}
  - {text: "{} surmené", feminine: "{} surmenée", when: {profession: [police, paramedic, nurse, lawyer, pathologist, chef, postal, teacher]}}
  - {text: "{} de province", when: {profession: [police, librarian, mechanic, lawyer, radio, locksmith, photographer]}}
  - {text: "{} de la capitale", when: {profession: [detective, police, reporter, paramedic, lawyer, taxi, chef]}}
  - {text: "{} jadis célèbre", when: {profession: [magician, radio, chef, novelist, fortune, star]}}

keepsakes:
  - montre arrêtée
  - clé de la chambre treize
  - cassette sans étiquette
  - alliance d’un inconnu
  - dernière allumette
  - photo déchirée
  - pastilles de mamie
  - craie rouge
  - carte de tarot roussie
  - miroir de poche fêlé
  - médaille de natation
  - mots croisés inachevés
  - pellicule jamais développée
  - œil de poupée
  - boule à neige qui fuit
  - collier d’un chat perdu
  - pièce de puzzle toute bleue
  - bracelet d’hôpital
  - dent de lait dans un pilulier
  - lunettes de papa
  - livre emprunté depuis vingt ans
  - bocal d’eau du lac
  - moufle rouge
  - pièce aplatie par un train
  - dessin d’enfant montrant un puits
  - souris mécanique
  - pétition à une seule signature
  - mariée de pièce montée
  - petite cuillère tordue
  - agenda sans mois de juin
  - touche de piano
  - carte postale sans message
  - plume de chouette
  - mot d’excuse sur un bout de nappe
  - pelote de laine rouge
  - talkie-walkie dépareillé
  - clé USB marquée « Non »
  - coucou sans sa pendule
  - fève de galette des rois
  - dents de vampire en plastique
  - yo-yo confisqué
  - flacon du parfum de maman

hooks:
  - Ta sœur a disparu il y a dix ans. Hier, elle t’a laissé un message. Localise-la grâce aux bruits de fond.
  - Tu as hérité d’une maison qui a une fenêtre de plus dehors que dedans. Fais-toi aider pour trouver la pièce.
  - Tu figures sur une photo de 1931. Découvre qui l’a prise.
  - Ton témoignage a envoyé un innocent en prison. Ce soir, ne laisse accuser personne sans preuve.
  - Chaque nuit, tu te réveilles à 3 h 12, de la boue rouge aux semelles. Trouve d’où elle vient.
  - Quoi qu’il arrive, propose une explication rationnelle. Rien ne t’oblige à y croire.
  - Trois inconnus t’ont dit « attention à la marche ». Il n’y avait pas de marche. Guette-la, et préviens les autres.
  - L’ami imaginaire de ta nièce a un message pour la personne qui commande. Transmets-le sans rire.
  - Cet été-là, vous étiez quatre dans les bois, et il ne reste que toi. Cette fois, ne laisse personne derrière.
  - Quelqu’un a réglé tes dettes et signé à l’encre verte. Regarde avec quoi chacun écrit.
  - Tu reçois des cartes postales d’un village noyé sous un barrage. Trouve quelqu’un qui y a vécu.
  - Quand personne n’ose poser la question évidente, pose-la.
  - Choisis quelqu’un ici. Tu as rêvé de son enterrement, et tu comptes bien l’empêcher.
  - Ton cœur s’est arrêté quatre minutes. Depuis, tu as un air en tête. Fredonne-le jusqu’à ce qu’on le reconnaisse.
  - Ton chien n’entre plus dans ta cuisine. Repère où les animaux refusent d’aller, et fais comme eux.
  - Il y avait une clé dans les cendres de ton père. Essaie-la dans toutes les serrures.
  - Tu as parié tes économies que tout ça n’est qu’un canular. Trouve le truc.
  - La même vieille dame t’a fait signe dans cinq villes différentes. La prochaine fois, fais-la parler.
  - Un jour, tu as ignoré un appel à l’aide. Depuis, tu t’arrêtes pour tout le monde, et tant pis pour le retard.
  - Quelqu’un signe les livres d’or de ton nom, la veille de ton passage. Arrive quelque part avant lui.
  - Tu as promis des crêpes à une petite de six ans, demain à sept heures. Ne laisse personne traîner.
  - Trois personnes t’offrent déjà le double pour ta malle de brocante. Ouvre-la avant la visite de la quatrième.
  - Ton ancien instituteur a appelé pour s’excuser, sans dire de quoi. Trouve qui d’autre a reçu cet appel.
  - Compte les présents à voix haute dans chaque pièce. La semaine dernière, il y en avait un de trop.
  - Garde ton calme. Quand la panique monte, confie à chacun une petite tâche utile.
  - Quelqu’un vit sous ton nom, et les gens ont l’air de préférer cette version. Organise une rencontre.
  - Enregistre tout sur ton téléphone. Réécoute dès que le calme revient.
  - À la maison de retraite, un vieillard t’appelle « capitaine » et demande si c’est fait. Découvre de quoi il parle.
  - Il te manque un mardi entier, en mars dernier. Demande à chacun ce que tu as fait ce jour-là.
  - Ta grand-mère avait trois règles sur le sel et les portes. Invente-les, et fais-les respecter.
  - Tu veux rencontrer un vrai fantôme, pour qu’il porte un message à ta mère. Tiens le message prêt.
  - Tu as beau jeter cette poignée ramassée dans la rue, elle revient toujours. Trouve sa porte.
  - Une affaire de ce genre a brisé la carrière de ta meilleure amie. Rapporte une preuve qu’elle avait raison.
  - Quand tu as peur, tu fais des blagues. Ce soir, tu vas être très drôle.
  - Le journal a publié ta nécrologie, datée de vendredi prochain. Elle est d’un ennui mortel. Étoffe-la.
  - Tu as juré de ramener ton frère. Montre sa photo à tout le monde, même à ceux qu’il vaudrait mieux fuir.
  - Une radio de nuit a récité ta date de naissance, puis six chiffres. Essaie-les sur tous les digicodes.
  - Porte un cabas, tiens une porte, répare un portail. Puis, pendant qu’on te remercie, pose ta question.
  - Tu dois une grosse somme à un homme patient, pour demain midi. Demande s’il y a une récompense. Insiste.
  - On t’a dit de laisser tomber. Trouve d’où vient l’ordre, et montre bien que tu continues.
  - Ton cousin est rentré gaucher d’un séminaire. Invente un test pour vérifier que les gens sont bien eux-mêmes.
  - Les anciens de ton club d’échecs disparaissent par ordre de classement. Tu étais septième sur huit. Fais-toi vite des amis.
  - Les enfants voient ce que les adultes ignorent. Trouve le plus jeune témoin et crois-le sur parole.
  - Une voyante t’a juré que tu mourrais à l’étranger. Tu n’es pas à l’étranger, alors passe devant.
  - En dormant, tu dessines un escalier, une marche plus bas chaque nuit. Trouve-le avant d’arriver au fond.
  - Un assureur te paiera pour trois attestations disant qu’il ne s’est rien passé ici. Fais signer les gens.
  - On ne se sépare jamais. Répète-le chaque fois qu’il en est question et, au pire, impose des binômes.
  - Ton meilleur ami est parti en cure et n’écrit plus que « tout va bien ». Méfie-toi de quiconque dit ça.
  - Tu as vu la chose dans le lac. Arrache à quelqu’un un « je te crois » sincère.
  - On te renvoie tout ce que tu as perdu, dans l’ordre. Arrête ça avant qu’on en arrive à l’hiver dernier.
  - Conviens tout de suite d’une façon de frapper aux portes. N’ouvre jamais à qui se trompe.
  - On réfléchit mal le ventre vide. Fais passer tout le groupe à table, peu importe ce qui rôde dehors.
  - C’est ton anniversaire et personne n’y a pensé. Fais des allusions de plus en plus lourdes.
  - Sonde les murs, tire sur les chandeliers, bascule les livres. Une fois dans ta vie, tu veux un passage dérobé.
  - Ton podcast a onze auditeurs. Commente les grands moments à voix basse, et gagnes-en un douzième.
  - Tu as toujours rêvé de réunir les suspects au salon pour tout expliquer. Avoir raison est facultatif.
  - Un mot de ta main dit « accepte à la deuxième demande ». Tu ne te souviens pas de l’avoir écrit. Obéis.
  - Ce qui se cache derrière tout ça a peut-être juste peur. Essaie de lui parler avant que quelqu’un cogne.
  - Un colis est arrivé pour un voisin mort en 1988, et il est encore tiède. Trouve les héritiers.
  - Ta mère appelle toutes les heures et débarquera si tu ne décroches pas. Persuade-la qu’il n’y a rien à craindre.
  - Tu fais un discours de mariage demain et ta page est blanche. Demande à tout le monde ce qu’est l’amour.
  - Tu as pris la voiture neuve de ta cousine sans demander. Quoi qu’il arrive ce soir, pas une rayure.
  - Ton reflet a pris une demi-seconde de retard. Demande à quelqu’un de vérifier, sans l’affoler.
  - Les derniers mots de ton grand-père ont été « regarde en l’air ». Fais-le dans chaque pièce.
  - Ton téléphone contient neuf photos de toi en train de dormir. Personne ne vit avec toi. Fais-toi héberger.
  - Les gens disent la vérité en faisant la vaisselle. Glisse-toi dans la cuisine et propose d’essuyer.
  - Ton perroquet répète « pas le grenier » avec la voix d’un inconnu. Trouve l’inconnu, ou le grenier.
  - Tu vends des billets de tombola pour le toit de l’école. Même les plus sinistres n’y couperont pas.
  - Tu sors d’un bal costumé, en homard. Obtiens des autorités qu’elles te prennent au sérieux.
  - D’après ta banque, ton décès remonte à lundi. Fais certifier par écrit, avec tampon, que tu es en vie.
  - On t’a emprunté ton échelle en 2019, et tu as un suspect. Glisse le sujet dans chaque interrogatoire.
  - Ton voisin n’a pas cligné des yeux depuis Pâques. Fixe les gens louches jusqu’à ce qu’ils cillent.
  - {text: "Tu rends lundi ton livre sur un fait divers, et l’avance est dépensée. Soutire un témoignage à tout le monde.", when: {profession: [reporter, novelist, detective, professor, radio, pathologist, lawyer]}}

beasts:
  Cellar rat:
    name: Rat des caves
    kind: Vermine grouillante
    notes: Il ronge les câbles et fuit la lumière vive. Si tous courent vers toi, c’est qu’il y a pire derrière eux.
  Watching crow:
    name: Corneille guetteuse
    kind: Nuée inquiétante
    notes: Elle suit quelqu’un tout le jour et imite sa voix. S’il prête son manteau, elle suit le manteau.
  Escaped cobra:
    name: Cobra en fuite
    kind: Compagnon venimeux
    attack: s’il est acculé
    notes: Il aime les chaudières et les lits, et se dresse avant de frapper. Jette un manteau dessus. En cas de morsure, vite à l’hôpital.
  Walking doll:
    name: Poupée qui marche
    kind: Jouet hanté
    attack: si personne ne regarde
    flee: jamais
    notes: Dès qu’on détourne les yeux, elle est un peu plus près. Elle cherche son ancienne chambre et, une fois bordée, ne bouge plus.
  Guard dog:
    name: Chien de garde
    kind: Sentinelle dressée
    notes: Il aboie d’abord, puis saisit un bras et ne lâche plus. Il s’arrête à la clôture, et son nom est peint sur sa gamelle.
  Wall crawler:
    name: Rampant des murs
    kind: Rôdeur blafard
    attack: si sa proie est seule
    notes: Il vit dans les cloisons et y frappe pour attirer les gens à l’écart. Il chasse à l’oreille, et une radio à fond le désoriente.
  Drowned sailor:
    name: Marin noyé
    kind: Revenant
    flee: jamais
    notes: Ses pas mouillés mènent à qui détient un objet de l’épave. Sonne une cloche de navire, et il retourne à la mer.
  Wild boar:
    name: Sanglier
    kind: Fouisseur irascible
    notes: Il pille les poubelles et déterre ce qu’on a enfoui. Il claque des dents avant de charger, et ne grimpe pas sur les voitures.
  Moor cat:
    name: Fauve des landes
    kind: Chasseur à l’affût
    attack: s’il a l’avantage de la surprise
    notes: Cette panthère a eu un maître. Elle laisse des moutons morts dans les arbres. Fais face, elle attend ; cours, elle te poursuit.
  Black hound:
    name: Chien noir
    kind: Présage fantôme
    flee: jamais
    notes: Les moteurs calent sur son passage. Il suit quiconque cache une mort, jusqu’à l’aveu, et ne peut franchir l’eau vive.
  Alligator:
    name: Alligator
    kind: Guetteur des berges
    notes: On dirait un tronc, sur un étang sans canards. Il bondit une fois et s’essouffle vite à terre. Du ruban adhésif le muselle.
  Brown bear:
    name: Ours brun
    kind: Pillard affamé
    notes: Il veut ce qui se mange dans la voiture, et sait l’ouvrir. Sa première charge est du bluff. Recule en parlant, sans les sandwichs.
  Antlered walker:
    name: Grand Cornu
    kind: Chose des bois
    notes: Les oiseaux se taisent, et l’un des arbres n’en est pas un. Il traque qui a coupé du bois vert, mais ne foule jamais une route.
  Reservoir eel:
    name: Anguille du barrage
    kind: Très vieille prédatrice
    notes: Elle est longue comme un bus, et l’eau se fige avant qu’elle monte. Les moteurs l’attirent. Rame, ou envoie un canot vide.

foes_want:
  - Récupérer une lettre avant qu’on en lise la deuxième page.
  - Toucher la somme promise, peu importe qui paie.
  - Quitter la ville avant l’aube, avec un chauffeur qui ne pose pas de questions.
  - Entendre un magistrat admettre que le verdict était injuste.
  - Que sa mère n’apprenne jamais ce qui occupe ses nuits.
  - Dormir une nuit dans une chambre où l’on n’entend pas frapper.
  - Savoir qui a donné son nom à la police.
  - Lâcher ce boulot sans avoir l’air d’avoir peur.
  - Retrouver son frère disparu, que le groupe aurait croisé.
  - Un alibi pour jeudi dernier, fourni par quelqu’un de respectable.
  - Remettre dans la tombe ce qui n’aurait jamais dû en sortir.
  - Un médecin qui examine sa morsure sans rien noter.
  - Qu’on croie enfin son histoire sur la route de la côte.
  - Que personne n’entre dans une certaine pièce avant le matin. Le reste se négocie.
  - La preuve que son patron compte lui faire porter le chapeau.
  - Voir son enfant une heure, avec quelqu’un qui se porte garant.
  - Faire imprimer sa version des faits, mot pour mot.
  - Récupérer son chien, que son patron retient en otage.
  - Faire fuir le groupe avant que quelque chose de pire le remarque.
  - Rencontrer la personne qui lui téléphone ses ordres.

patrons_want:
  - Qu’on passe une nuit dans la maison, et qu’on lui dise ce qu’on y entend.
  - Savoir qui paie encore le loyer d’un mort.
  - Qu’on livre une malle sur la côte avant l’aube, sans l’ouvrir en route.
  - Retrouver les quatre autres personnes d’une vieille photo, tant qu’il en reste.
  - De la compagnie pour rencontrer un maître chanteur dans un cinéma désaffecté.
  - Raccrocher un tableau à son clou avant le retour du propriétaire.
  - Savoir où va le dernier bus après le terminus.
  - Qu’on ramène sa nièce d’une ferme où tout le monde sourit.
  - Des témoins pour ouvrir une tombe qui devrait être vide.
  - Savoir qui appelle depuis une maison démolie.
  - Retrouver un locataire. Sa chambre était verrouillée de l’intérieur.
  - Qu’on assiste à un enterrement et qu’on note qui n’a pas l’air surpris.
  - Démasquer un médium ou, s’il dit vrai, apprendre le pire.
  - Tous les exemplaires d’une histoire de la paroisse, achetés, empruntés ou volés.
  - Savoir ce qu’on a muré dans l’école pendant les vacances.
  - Garder un témoin en vie, et éveillé, jusqu’à l’audience.
  - Qu’on aille voir en barque pourquoi tout s’est éteint sur l’île.
  - Se faire suivre toute une nuit, et apprendre où mènent ses pas.
  - Les dix minutes qui manquent à une vidéo de surveillance.
  - Qu’on enchérisse sur le lot dix-neuf, pour voir qui d’autre le veut.

add:
  goals:
    - Prends une photo nette de la chose, quelle qu’elle soit, et garde-la pour toi.
    - Obtiens d’un inconnu qu’il invite tout le groupe à entrer.
    - Découvre ce que chaque membre du groupe sauverait de sa maison en feu.
    - Baratine pour passer une porte verrouillée sans y toucher.
    - Obtiens d’un suspect qu’il te rende un petit service.
    - Porte un toast avant la fin, avec un mot gentil pour chaque personne présente.
    - Joue une décision importante à pile ou face, et gagne. Au besoin, propose deux manches gagnantes.
    - Raconte une histoire de fantômes au pire moment, et va jusqu’au bout.
    - Obtiens le numéro d’un inconnu, et trouve une raison de l’appeler ce soir.
    - Avec quelqu’un du groupe, fais croire à un inconnu que la mairie vous envoie.
    - Lance le débat entre pain au chocolat et chocolatine, et fais trancher un inconnu.
    - Fais mine de tout savoir, jusqu’à ce que quelqu’un lâche un aveu.
  bonds:
    - a le double de tes clés, et ne l’a utilisé qu’une fois.
    - a veillé toute une nuit avec toi dans un couloir d’hôpital.
    - a embouti ta voiture et laissé un mot charmant.
    - sait ce que tu as vraiment fait la nuit de la panne de courant.
    - t’a avancé un mois de loyer et n’en a jamais reparlé.
    - a aussi entendu les pas, et refuse d’en parler.
    - t’a fourni un alibi sans demander pourquoi.
    - a passé six heures avec toi dans un ascenseur en panne.
    - habitait ton appartement avant toi, et demande des nouvelles du placard.
    - te doit un plein d’essence et un appareil à raclette.
    - a enterré quelque chose avec toi. Vous appelez ça du jardinage.
    - a cru à ton histoire quand la police n’y croyait pas.
