# The anywhere setting, in French: for any period, and for players of any age.
professions:
  Guide: Guide
  Healer: {name: Guérisseur, feminine: Guérisseuse}
  Guard: Garde
  Inventor: {name: Inventeur, feminine: Inventrice}
  Cook: {name: Cuisinier, feminine: Cuisinière}
  Acrobat: Acrobate
  Scholar: {name: Savant, feminine: Savante}
  Trader: {name: Marchand, feminine: Marchande}
  Sailor: {name: Navigateur, feminine: Navigatrice}
  Animal keeper: {name: Dresseur, feminine: Dresseuse}
  Messenger: {name: Messager, feminine: Messagère}
  Builder: {name: Bâtisseur, feminine: Bâtisseuse}
  Storyteller: {name: Conteur, feminine: Conteuse}
  Musician: {name: Musicien, feminine: Musicienne}
  Detective: Détective
  Explorer: {name: Explorateur, feminine: Exploratrice}
  Farmer: {name: Fermier, feminine: Fermière}
  Locksmith: {name: Serrurier, feminine: Serrurière}
  Actor: {name: Comédien, feminine: Comédienne}
  Teacher: {name: Maître d’école, feminine: Maîtresse d’école}
  Miner: {name: Mineur de fond, feminine: Mineuse de fond}
  Scout: {name: Éclaireur, feminine: Éclaireuse}
  Wrestler: {name: Lutteur, feminine: Lutteuse}
  Artist: Artiste
  Peacemaker: Diplomate
  Conjuror: Illusionniste
foes:
  Bully: Grosse brute
  Bandit: {name: Brigand, feminine: Brigande}
  Gatekeeper: {name: Gardien de la porte, feminine: Gardienne de la porte}
  Thief: {name: Voleur, feminine: Voleuse}
  Rival explorer: {name: Explorateur rival, feminine: Exploratrice rivale}
  Swindler: {name: Arnaqueur, feminine: Arnaqueuse}
  Gang leader: {name: Chef de bande, feminine: Cheffe de bande}
  Spy: {name: Espion, feminine: Espionne}
  Poacher: {name: Braconnier, feminine: Braconnière}
  Smuggler: {name: Contrebandier, feminine: Contrebandière}
patrons:
  Worried parent: {name: Père inquiet, feminine: Mère inquiète}
  Local leader: Notable du coin
  Old explorer: {name: Vieil explorateur, feminine: Vieille exploratrice}
  Rich collector: {name: Riche collectionneur, feminine: Riche collectionneuse}
  Shopkeeper: {name: Commerçant, feminine: Commerçante}
  Forgetful inventor: {name: Inventeur distrait, feminine: Inventrice distraite}
  Showman: {name: Forain, feminine: Foraine}
  Hermit: Ermite
  Record keeper: Archiviste
  Gardener: {name: Jardinier, feminine: Jardinière}
gear:
  map: carte
  walking boots: chaussures de marche
  bandages: bandages
  pot of ointment: pot de pommade
  whistle: sifflet
  small tools: petits outils
  half-finished gadget: invention inachevée
  big pan: grande poêle
  bag of spices: sachet d’épices
  juggling balls: balles de jonglage
  coil of rope: rouleau de corde
  thick book: gros livre
  notebook: carnet
  scales: balance
  bag of odds and ends: sac de bric-à-brac
  fishing line: fil de pêche
  bag of treats: sac de friandises
  long lead: longue laisse
  satchel: sacoche
  spare shoes: chaussures de rechange
  hammer: marteau
  measuring cord: cordeau
  chalk: craie
  hand puppet: marionnette
  bag of props: sac d’accessoires
  flute: flûte
  small drum: tambourin
  ball of string: pelote de ficelle
  unfinished map: carte inachevée
  lamp: lampe
  spade: bêche
  packet of seeds: sachet de graines
  ring of keys: trousseau de clés
  bent wire: fil de fer tordu
  wig: perruque
  face paint: maquillage
  hand bell: clochette
  pick: pioche
  dark blanket: couverture sombre
  small mirror: petit miroir
  prize belt: ceinture de champion
  towel: serviette
  paints: boîte de couleurs
  sketchbook: carnet de croquis
  white flag: drapeau blanc
  small gifts: petits cadeaux
  three cups and a ball: trois gobelets et une bille
  long scarf: long foulard
  someone else's hat: chapeau de quelqu’un d’autre
  mask: masque
  empty sack: grand sac vide
  soft shoes: chaussons silencieux
  copy of your map: copie de ta carte
  bag of false jewels: sac de faux bijoux
  list of enemies: liste d’ennemis
  message in code: message codé
  net: filet
  empty cage: cage vide
  box with a false bottom: boîte à double fond
  child's drawing: dessin d’enfant
  badge of office: insigne officiel
  half a map: moitié de carte
  empty display case: présentoir vide
  list of what is missing: liste des objets disparus
  scorched plans: plans roussis
  splendid hat: chapeau magnifique
  bag of odd stones: sac de pierres bizarres
  book with a page cut out: livre où manque une page
  one very rare seed: graine très rare
skills:
  Acrobatics: bondir, tenir en équilibre
  Animals: calmer et dresser les bêtes
  Axe: se battre à la hache
  Boats: ramer et tenir la barre
  Bow: tirer des flèches
  Brawling: se battre à mains nues
  Building: bâtir du solide
  Climbing: grimper presque partout
  Club: cogner avec un gros bâton
  Cooking: faire un repas avec rien
  Digging: creuser et lire la roche
  Disguise: changer d’apparence
  Drawing: faire un portrait, un plan
  Gossip: savoir ce qui se raconte
  Haggling: faire baisser les prix
  Healing: guérir plaies et maladies
  History: connaître le passé
  Insight: deviner les sentiments
  Inventing: créer du jamais-vu
  Knife: manier une lame courte
  Languages: parler aux étrangers
  Leadership: mener les autres
  Lifting: porter de gros poids
  Locks: ouvrir ce qui est fermé
  Music: jouer et chanter
  Outdoors: trouver à manger et un abri
  Performing: captiver une foule
  Persuasion: faire changer d’avis
  Pistol: tirer d’une seule main
  Plants: connaître ce qui pousse
  Puzzles: percer codes et devinettes
  Repair: réparer ce qui est cassé
  Revolver: tirer au six-coups
  Riding: tenir en selle
  Rifle: viser juste de loin
  Running: aller vite et loin
  Searching: trouver ce qui est caché
  Shotgun: faire mal de près
  Sleight of Hand: faire disparaître un objet
  Sling: lancer des pierres
  Spear: tenir l’ennemi à distance
  Staff: se battre au bâton
  Stealth: passer sans se faire voir
  Storytelling: tenir les gens en haleine
  Swimming: nager et plonger
  Sword: manier une longue lame
  Tracking: suivre des traces
  Watchfulness: voir venir les ennuis
  Wayfinding: retrouver son chemin
  Wrestling: saisir, bloquer, renverser
currency: pièces
labels: {upp: Profil, edu: Savoir, soc: Renom}
armour_names: {jack: Rembourrage, mesh: Armure légère, cloth: Armure lourde}
questions:
  cares:
    label: Chérit
    ask: À qui tiens-tu ?
    answers:
      - un jumeau qui vit au loin
      - sa première maîtresse d’école
      - une petite sœur intrépide
      - un vieux rival
      - l’ami puni à sa place
      - sa grand-mère, qui sait tout
      - un chat errant qui s’incruste
      - un frère roi des bêtises
      - l’inconnu qui lui a tendu la main
      - la voisine qui lui a tout appris
      - le plus jeune du groupe
      - son amie de toujours
      - un grand-père plein d’histoires
      - une tante toujours en voyage
      - un très vieux chien
      - un cousin un peu collant
      - ses parents, qui s’inquiètent
      - tout son village
  honours:
    label: Croit en
    ask: En quoi crois-tu ?
    answers:
      - la parole donnée
      - sa bonne étoile
      - un partage équitable
      - la vérité
      - une deuxième chance pour tous
      - la curiosité
      - l’entraide
      - le travail bien fait
      - la gentillesse
      - un bon petit déjeuner
      - sa famille
      - la force des petits
      - l’amitié
      - ses rêves
      - la patience
      - un monde plus juste
      - la magie d’un fou rire
      - des jours meilleurs
epithets:
  - {text: "{} joyeux", feminine: "{} joyeuse"}
  - {text: "{} curieux", feminine: "{} curieuse"}
  - "{} casse-cou"
  - {text: "{} rêveur", feminine: "{} rêveuse"}
  - "{} intrépide"
  - "{} tête en l’air"
  - "{} au cœur tendre"
  - {text: "{} grincheux", feminine: "{} grincheuse"}
  - "{} honnête"
  - {text: "{} gourmand", feminine: "{} gourmande"}
  - {text: "{} chanceux", feminine: "{} chanceuse"}
  - {text: "{} patient", feminine: "{} patiente"}
  - {text: "{} orgueilleux", feminine: "{} orgueilleuse"}
  - "{} infatigable"
  - "{} timide"
  - {text: "{} têtu", feminine: "{} têtue"}
  - {text: "{} bavard", feminine: "{} bavarde"}
  - {text: "{} soigneux", feminine: "{} soigneuse"}
  - "{} nomade"
  - {text: "{} méfiant", feminine: "{} méfiante"}
names:
  family: >
    Aiguevive, Aubépin, Beaubois, Beauchamp, Beauchêne, Beaulac, Beaupré, Beauregard, Beaurivage, Beausoleil,
    Beauval, Belleau, Bellecombe, Bellefeuille, Bellerive, Belleroche, Blanchemare, Blancheroche, Boisclair,
    Boisjoli, Boisvert, Bonaventure, Bonnefont, Bontemps, Bonvent, Brisebois, Champfleury, Chantelouve, Chantemerle,
    Chantepie, Chanteraine, Clairbois, Clairmarais, Clairval, Courtepente, Deschênes, Desormeaux, Desroseaux,
    Desruisseaux, Dessaules, Fontclaire, Fontfroide, Froidevaux, Grandbois, Grandchamp, Grandpré, Grandval,
    Griseroche, Hautbuisson, Hautecombe, Hauterive, Hautval, Jolicœur, Lafougère, Longchamp, Longpré, Longuerive,
    Millefeuilles, Montbrun, Montclair, Montfleuri, Noirbois, Noirétang, Passerive, Pierrefeu, Pierrelongue,
    Préfleuri, Quatrevents, Rochebrune, Rocheclaire, Rougemont, Rougeterre, Sautebuisson, Sombreval, Terreblanche,
    Troisponts, Valfleury, Ventdoux, Vertbuisson, Vertefeuille, Vertpré, Vieuxmoulin
keepsakes:
  - galet noir tout lisse
  - plume porte-bonheur
  - clé qui n’ouvre rien
  - coquillage qui chante
  - pelote de fil rouge
  - petit cheval sculpté
  - pot de miel
  - toupie
  - dessin de la maison
  - cuillère tordue
  - chaussure orpheline
  - sac de cailloux colorés
  - fleur séchée
  - grelot de cuivre
  - dent de requin
  - couverture rapiécée
  - sifflet en bois
  - bout de charbon
  - miroir fêlé
  - paire de dés
  - bracelet tressé
  - poupée de chiffon
  - pierre percée
  - sac de noisettes
  - écharpe interminable
  - coquille d’escargot
  - cerf-volant plié
  - oiseau d’argile
  - pièce d’un pays lointain
  - peigne à trois dents
  - pomme de pin
  - perle de verre bleu
  - masque au long nez
  - boîte impossible à ouvrir
  - chapeau de grand-père
  - bateau miniature
  - morceau d’ambre
  - tasse sans anse
  - bague trop grande
  - carte des étoiles
  - nid vide
  - brin de menthe
  - éventail
  - petit poisson de bois
hooks:
  - Tu as la moitié d’une carte. Demande à tout le monde où est l’autre.
  - Tu n’abandonnes jamais personne. Compte les têtes chaque fois que le groupe repart.
  - Un grand destin t’attend, tu le sais. Demande à chaque occasion si c’est pour maintenant.
  - Tu as promis de rapporter un cadeau. Trouves-en un que personne d’autre n’aurait déniché.
  - Tu as peur du noir, et tu le caches. Trouve des prétextes pour tenir la lampe.
  - Tu collectionnes les mots bizarres. Apprends-en un aujourd’hui, et place-le aussitôt.
  - Un inconnu t’a rendu service sans dire son nom. À ton tour d’aider quelqu’un.
  - Tu as toujours un plan. Quand il rate, annonce que c’était prévu.
  - Tu as toujours faim. Trouve à manger partout où tu passes, et partage.
  - Ta grand-mère avait un dicton pour tout. Inventes-en un dès qu’il le faut.
  - Tu ne résistes pas à une porte fermée. Découvre ce que cache au moins l’une d’elles.
  - Tu as perdu un concours que tu aurais dû gagner. Lance un défi, et fais mieux.
  - Tu dis la vérité même quand ça n’arrange personne. Préviens les autres tout de suite.
  - Tu écris le récit de cette aventure. Demande à chaque membre du groupe sa meilleure réplique.
  - Tu crois que tous les animaux t’adorent. Vérifie.
  - Tu as perdu un objet précieux qu’on t’avait prêté. Ouvre l’œil pour trouver le même.
  - Tu rêves souvent d’une porte verte. Demande aux gens s’ils l’ont vue.
  - Ton petit cousin t’admire plus que tout. Accomplis un exploit à lui raconter.
  - Tu donnes un nom à tout. Baptise le prochain objet dont le groupe aura besoin.
  - Tu détestes voir quelqu’un à l’écart. Demande son avis à la personne qui parle le moins.
  - Un jour, tu as cherché ton chemin jusqu’à la nuit. Depuis, tu laisses des repères partout.
  - Tu ne sais pas refuser un défi. Tâche que les autres ne l’apprennent pas.
  - Tu crois qu’il y a du bon en chacun. Cherche-le chez la pire personne que tu croiseras.
  - Avec huit grands frères et sœurs, tu n’avais jamais la parole. Aujourd’hui, fais-toi entendre.
  - Tu dois des excuses à quelqu’un. Entraîne-toi sur tous ceux qui ne se sauvent pas.
  - Tu adores les confidences, mais tu ne sais pas te taire. Gardes-en une jusqu’au bout.
  - Tu as un chiffre porte-bonheur. Choisis-le maintenant, et suis-le partout où il apparaît.
  - Tu prétends avoir fait le tour du monde. Prépare une anecdote pour chaque nouvel endroit.
  - Tu répares tout sans qu’on te le demande. Laisse chaque lieu en meilleur état qu’à ton arrivée.
  - Ta famille se transmet une devinette, mais a oublié la réponse. Pose-la à tout le monde.
  - Tu éternues quand tu as le trac. Préviens les autres dès que ton nez te chatouille.
  - Tu veux admirer la vue depuis le point le plus haut des environs. Grimpe.
  - On t’a dit que tu n’avais ni la taille, ni la force, ni l’âge. Prouve qu’on avait tort.
  - Tu tiens la liste des gens qui ont été gentils avec toi. Ajoute un nom aujourd’hui.
  - Tu t’attends toujours au pire. Énumère ce qui peut mal tourner, puis vas-y quand même.
  - Tu n’as jamais eu la première place nulle part. Décroche-la aujourd’hui.
  - Tu as trouvé une clé, mais pas sa serrure. Essaie toutes celles que tu vois.
  - Tu imites toujours la personne la plus courageuse. Choisis ton modèle, et fais tout pareil.
  - Tu as d’excellentes manières, même avec tes ennemis. Trouve une raison d’en remercier un.
  - Tu chantes en travaillant. Fais chanter les autres dans un moment difficile.
  - Tu as pris la route pour retrouver une amie disparue. Décris-la à tous ceux que tu croises.
  - Pour toi, tout peut s’arranger en discutant. Commence toujours par là.
  - Chez toi, tu es célèbre pour un exploit dû au hasard. Refais-le, exprès cette fois.
  - Tu adores le troc. Commence avec un bouton, et vois ce que tu as à la fin.
  - Aucun détail ne t’échappe. Dans chaque nouveau lieu, demande ce qui n’est pas à sa place.
  - Tu as promis de rentrer avant demain soir. Ne laisse pas les autres traîner.
  - Tu mens très mal, mais tu t’obstines. Raconte un bobard que personne ne croira.
  - Tu veux un animal de compagnie. Apprivoise la créature la plus improbable que tu croiseras.
  - Tu as toujours une dernière question. Pose-la au moment où tout le monde s’en va.
  - Ton maître t’a laissé une dernière leçon, bien cachetée. Ouvre-la quand tout semblera perdu, et lis-la aux autres.
  - Tu aimes encourager les autres. Quand quelqu’un échoue, dis-lui ce qui était réussi.
  - Tu ne supportes pas l’injustice. À chaque partage, vérifie que les parts sont égales.
  - Tu as plus de courage quand on a besoin de toi. Choisis quelqu’un du groupe à protéger.
  - Ta rivale arrive toujours avant toi. Cherche les traces de son passage.
  - Tu peux dormir n’importe où. Réveille-toi juste à temps, avec une bonne idée.
  - Tu dessines la carte de tous tes voyages. Demande à quelqu’un d’en combler un blanc.
  - Tu fais semblant de te moquer de tout. Trahis-toi, juste une fois.
  - Tu sais une foule de choses, dont la moitié sont vraies. Fais-en profiter tout le monde.
  - Un jour, tu as fui quand un ami avait besoin de toi. Cette fois, reste.
  - Tu adores te déguiser. Trouve une raison pour que tout le groupe en fasse autant.
  - Tu économises pour un grand projet. Décide lequel, et parles-en à tout le monde.
  - Tu ne jettes jamais rien. Trouve un usage à ton objet le plus inutile.
  - Tu es ici pour apprendre la patience. Compte tout haut jusqu’à cinq avant chaque imprudence.
  - Tu crois qu’une célébrité se cache dans le groupe. Décide qui, et traite-la comme telle.
  - Tu sympathises avec les gardes, les cuisiniers et les portiers. Apprends le nom de chacun.
  - Tu te vantes que rien ne t’étonne. Cache très mal ta surprise.
  - Tu portes un message, mais tu as oublié pour qui. Renseigne-toi.
  - Tu préfères toujours l’autre chemin. Convaincs le groupe de le prendre une fois.
  - Tu rêves de commander, mais tu n’oses pas le dire. Donne un ordre aujourd’hui.
  - Tu donnes tout ce que tu as. Finis la journée avec moins d’affaires et plus d’amis.
  - Tu ris quand tu as peur. Explique-le avant que ça cause des ennuis.
  - Tu crois à une vieille légende dont tout le monde se moque. Trouve un début de preuve.
beasts:
  Rat: {name: Rat, kind: Nuisible effronté, notes: "Il vole la nourriture et tout ce qui brille, et connaît tous les passages."}
  Crow: {name: Corbeau, kind: Voleur malin, notes: "Il fait diversion pendant qu’un autre ouvre ton sac. Il n’oublie jamais une gentillesse."}
  Hornet swarm: {name: Essaim de frelons, kind: Nuage en colère, attack: si on touche à son nid, notes: "Il bourdonne plus fort pour avertir. La fumée ou l’eau profonde le font renoncer."}
  Snake: {name: Serpent, kind: Danger caché, attack: si on lui barre la route, notes: "Il dort au chaud et siffle avant de mordre. Ne bouge plus, et il s’en va."}
  Goat: {name: Chèvre, kind: Tête de mule, notes: "Elle bloque le seul chemin et mange les cartes. Elle suit quiconque a de la nourriture."}
  Guard dog: {name: Chien de garde, kind: Sentinelle fidèle, notes: "Il aboie d’abord et ne quitte jamais son poste. Il obéit à qui connaît son nom."}
  Wolf: {name: Loup, kind: Chasseur patient, notes: "La meute rôde et guette les traînards. Une lumière vive la tient à distance."}
  Wild boar: {name: Sanglier, kind: Fouisseur grognon, notes: "Il charge tout droit et ne sait pas grimper."}
  Big cat: {name: Grand félin, kind: Chasseur silencieux, attack: si sa proie n’a rien vu, notes: "Il bondit d’en haut, mais recule devant un groupe qui serre les rangs."}
  Bear: {name: Ours, kind: Géant affamé, notes: "Tes provisions l’intéressent plus que toi. Sa première charge, c’est pour faire peur."}
  Giant lizard: {name: Lézard géant, kind: Guetteur paresseux, notes: "On dirait un rocher, jusqu’à ce qu’il cligne de l’œil. Le froid l’endort."}
  Runaway bull: {name: Taureau échappé, kind: Fonceur affolé, notes: "Il charge tout ce qui bouge. Il a une épine dans le pied."}
foes_want:
  - Toucher la somme promise, peu importe qui paie.
  - Reculer sans perdre la face.
  - Retenir le groupe jusqu’au soir, en bavardant si c’est plus simple.
  - Libérer un ami que son chef retient.
  - Qu’on l’écoute pour de bon, juste une fois.
  - Arriver avant tout le monde.
  - Cacher une bêtise avant que son chef la découvre.
  - Un moyen de rentrer à la maison.
  - Reprendre ce qu’on a volé à sa famille.
  - Qu’on lui propose de rejoindre le groupe.
  - Éloigner tout le monde d’un endroit vraiment dangereux.
  - De quoi nourrir les siens.
  - Qu’on lui demande pardon.
  - Découvrir ce que sait le groupe.
  - Devenir célèbre, peu importe comment.
  - Tenir une promesse, même à contrecœur.
  - Impressionner sa grande sœur.
  - Gagner un pari idiot.
patrons_want:
  - Faire livrer une boîte scellée avant le matin, sans qu’on l’ouvre.
  - Retrouver quelqu’un qui n’y tient pas du tout.
  - Faire remettre un objet à sa place avant qu’on le cherche.
  - De la compagnie pour un voyage qui lui fait peur.
  - Savoir d’où vient ce bruit, la nuit.
  - Retrouver son animal, bien plus gros qu’annoncé.
  - Faire venir un remède de très loin.
  - Comprendre pourquoi l’eau ne coule plus.
  - Réconcilier deux vieux amis qui ne se parlent plus.
  - La preuve qu’une personne honnête n’a rien volé.
  - Quelqu’un pour prendre sa place dans un concours.
  - Savoir où mène une vieille carte.
  - Sauver une fête que quelqu’un s’acharne à gâcher.
  - Faire avertir des gens qui ne voudront rien entendre.
  - Découvrir qui lui dépose tous ces cadeaux.
  - Faire monter très haut quelque chose de très lourd.
  - Faire ouvrir un coffre dont la clé est à l’intérieur.
  - Retrouver la dernière page d’une recette de famille.
