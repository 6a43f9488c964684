# The space setting, in French.
professions:
  Marine: {name: Soldat des Marines, feminine: Soldate des Marines}
  Army trooper: {name: Soldat, feminine: Soldate}
  Naval officer: {name: Officier de la Flotte, feminine: Officière de la Flotte}
  Scout: {name: Éclaireur, feminine: Éclaireuse}
  Free trader: {name: Marchand, feminine: Marchande}
  Shuttle pilot: Pilote de navette
  Ship's engineer: {name: Ingénieur de bord, feminine: Ingénieure de bord}
  Ship's doctor: Médecin de bord
  Navigator: {name: Navigateur, feminine: Navigatrice}
  Turret gunner: {name: Artilleur, feminine: Artilleuse}
  Liner steward: {name: Steward, feminine: Hôtesse de bord}
  Belt miner: {name: Mineur d’astéroïdes, feminine: Mineuse d’astéroïdes}
  Smuggler: {name: Contrebandier, feminine: Contrebandière}
  Bounty hunter: {name: Chasseur de primes, feminine: Chasseuse de primes}
  Field scientist: Scientifique
  Envoy: Émissaire
  Card sharp: {name: Tricheur, feminine: Tricheuse}
  Salvage diver: {name: Chasseur d’épaves, feminine: Chasseuse d’épaves}
  Colony rancher: {name: Éleveur, feminine: Éleveuse}
  Port inspector: {name: Douanier, feminine: Douanière}
  Cargo handler: {name: Docker, feminine: Dockeuse}
  Bodyguard: Garde du corps
  Rescue worker: Secouriste
  Reformed pirate: Ex-pirate
  Rocket racer: Pilote de course
  Terraformer: {name: Terraformeur, feminine: Terraformeuse}
  Mail courier: {name: Facteur spatial, feminine: Factrice spatiale}
  Wildlife ranger: Garde-faune
  Robot mechanic: {name: Roboticien, feminine: Roboticienne}
  Codebreaker: Cryptologue
  Archaeologist: Archéologue
  Alien interpreter: Xéno-interprète
  Frontier lawyer: {name: Avocat, feminine: Avocate}
  Wandering noble: Aristocrate
  Touring singer: {name: Chanteur, feminine: Chanteuse}
  News reporter: Journaliste
foes:
  Dock thug: Brute des docks
  Company guard: Vigile
  Boarding raider: Pirate d’abordage
  Hired sniper: {name: Tireur d’élite, feminine: Tireuse d’élite}
  Shock trooper: {name: Soldat de choc, feminine: Soldate de choc}
  Debt collector: {name: Recouvreur de dettes, feminine: Recouvreuse de dettes}
  Syndicate boss: {name: Baron de la pègre, feminine: Baronne de la pègre}
  Claim jumper: {name: Voleur de filons, feminine: Voleuse de filons}
  Saboteur: {name: Saboteur, feminine: Saboteuse}
  Undercover agent: {name: Agent infiltré, feminine: Agente infiltrée}
  Mutineer: {name: Mutiné, feminine: Mutinée}
  Hijacker: {name: Voleur de vaisseaux, feminine: Voleuse de vaisseaux}
patrons:
  Shipping agent: {name: Affréteur, feminine: Affréteuse}
  Colony governor: {name: Gouverneur de colonie, feminine: Gouverneure de colonie}
  Insurance assessor: {name: Expert en assurances, feminine: Experte en assurances}
  Museum curator: {name: Conservateur de musée, feminine: Conservatrice de musée}
  Union organiser: Syndicaliste
  Exiled minister: Ministre en exil
  Starport bar owner: {name: Patron de bar, feminine: Patronne de bar}
  Mining magnate: {name: Roi des mines, feminine: Reine des mines}
  Nervous inventor: {name: Inventeur anxieux, feminine: Inventrice anxieuse}
  Relief coordinator: Responsable des secours
  Traffic controller: {name: Contrôleur spatial, feminine: Contrôleuse spatiale}
  Scrapyard dealer: {name: Ferrailleur, feminine: Ferrailleuse}
gear:
  field radio: radio de campagne
  binoculars: jumelles
  folding spade: pelle pliante
  dress uniform: uniforme de parade
  pocket computer: ordinateur de poche
  survey charts: cartes d’exploration
  air tester: analyseur d’air
  filter mask: masque filtrant
  case of samples: mallette d’échantillons
  blank cargo forms: bons de fret vierges
  flight jacket: blouson de vol
  headset: micro-casque
  tool roll: trousse à outils
  hull patches: rustines de coque
  hand lamp: lampe torche
  medical kit: trousse médicale
  sedatives: sédatifs
  star atlas: atlas stellaire
  range finder: télémètre
  ear defenders: casque antibruit
  white jacket: veste blanche
  master key: passe-partout
  good brandy: bon cognac
  cutting torch: chalumeau
  map of the asteroid belt: carte des astéroïdes
  false-bottomed case: valise à double fond
  three passports: trois passeports
  handcuffs: menottes
  sample jars: bocaux à échantillons
  pocket microscope: microscope de poche
  letter of introduction: lettre de recommandation
  phrase book: guide de conversation
  marked deck: cartes truquées
  one fine suit: tenue de soirée
  pry bar: pied-de-biche
  long safety line: long filin de sécurité
  dust coat: cache-poussière
  coil of rope: rouleau de corde
  water bottle: gourde
  badge: insigne
  rubber stamp: tampon officiel
  pocket X-ray: scanner de poche
  cargo straps: sangles d’arrimage
  work gloves: gants de travail
  earpiece: oreillette
  bolt cutters: coupe-boulons
  spare air bottle: bouteille d’air de secours
  fire blanket: couverture antifeu
  magnetic boots: bottes magnétiques
  framed pardon: lettre de grâce encadrée
  scorched helmet: casque roussi
  stopwatch: chronomètre
  seed case: boîte de semences
  soil tester: analyseur de sol
  rain gauge: pluviomètre
  locked mailbag: sac postal cadenassé
  queue-jumping pass: coupe-file
  folding net: filet pliant
  bag of bait: sac d’appâts
  pocket drone: drone de poche
  soldering iron: fer à souder
  spare robot hand: main de robot de rechange
  folding aerial: antenne pliante
  trowel: truelle
  metal detector: détecteur de métaux
  dig permit: permis de fouille
  voice recorder: dictaphone
  picture cards: imagier
  box of small gifts: boîte de petits cadeaux
  thick law book: gros recueil de lois
  blank contracts: contrats vierges
  signet ring: chevalière
  chequebook: chéquier
  pocket amplifier: ampli de poche
  glittering coat: manteau à paillettes
  press pass: carte de presse
  hovering camera: caméra volante
  stolen pass: laissez-passer volé
  bag of spare bolts: sac de boulons
  door pass: badge d’accès
  spotting scope: longue-vue
  helmet radio: radio de casque
  list of debtors: liste de débiteurs
  roll of banknotes: liasse de billets
  forged deed: faux titre de propriété
  marker beacons: balises de bornage
  borrowed overalls: bleu de travail emprunté
  wire cutters: pince coupante
  false papers: faux papiers
  listening bug: micro espion
  captain's keys: clés du capitaine
  one-way ticket: aller simple
  signal jammer: brouilleur
  sheaf of cargo lists: liasse de bordereaux
  two telephones: deux téléphones
  seal of office: sceau officiel
  muddy boots: bottes crottées
  claim forms: déclarations de sinistre
  pocket camera: petit appareil photo
  padded case: mallette capitonnée
  cotton gloves: gants de coton
  loudhailer: mégaphone
  strike fund tin: caisse de grève
  faded sash: écharpe défraîchie
  draft memoirs: mémoires inachevés
  book of unpaid tabs: carnet d’ardoises impayées
  ore sample: échantillon de minerai
  platinum credit chip: puce de crédit platine
  humming prototype: prototype qui bourdonne
  burnt notes: notes calcinées
  vaccine cooler: glacière à vaccins
  ration cards: tickets de rationnement
  unedited flight log: journal de vol non retouché
  ring of ship keys: clés de vaisseaux en vrac
  welding goggles: lunettes de soudure
skills:
  Admin: faire avancer un dossier
  Air/Raft: piloter un cabriolet volant
  Animals: pister et calmer les bêtes
  ATV: rouler sur tout terrain
  Automatic Pistol: tirer vite, d’une main
  Automatic Rifle: tirer en rafales
  Bayonet: charger, lame au canon
  Blade: manier un long couteau
  Body Pistol: tirer avec une arme cachée
  Brawling: jouer des poings
  Bribery: graisser la bonne patte
  Broadsword: manier l’épée à deux mains
  Broker: revendre avec profit
  Carbine: tirer au fusil léger
  Cargo: charger, arrimer, cacher
  Carousing: trinquer et sympathiser
  Computer: programmer et pirater
  Cudgel: se battre au bâton
  Cutlass: monter à l’abordage
  Dagger: jouer du couteau
  Demolitions: miner et déminer
  Ecology: faire verdir un désert
  Electronics: câbler, réparer, trafiquer
  Engineering: entretenir les réacteurs
  Foil: se battre en duel
  Forgery: faire et repérer des faux
  Forward Observer: diriger des tirs lointains
  Gambling: gagner, flairer la triche
  Grav Vehicle: piloter un engin volant
  Gunnery: tirer au canon de bord
  Halberd: manier une hache à hampe
  Helicopter: voler, même sur place
  History: faire parler les ruines
  Hovercraft: glisser sur mers et marais
  Interrogation: tirer les vers du nez
  Jack-of-all-Trades: s’essayer à tout
  Jet Aircraft: piloter un avion rapide
  Languages: se faire comprendre partout
  Large Watercraft: commander un navire en mer
  Laser Carbine: tirer au laser léger
  Laser Rifle: tirer au laser lourd
  Law: plaider, trouver la faille
  Leader: mener les autres
  Liaison: arrondir les angles
  Mechanical: réparer les machines
  Medical: soigner plaies et maladies
  Navigation: tracer une route stellaire
  Performance: captiver une foule
  Pike: manier une très longue lance
  Pilot: tenir la barre d’un vaisseau
  Propeller Aircraft: piloter un petit avion
  Prospecting: savoir où creuser
  Recon: voir sans se faire voir
  Rescue: ramener les gens vivants
  Revolver: tirer au six-coups
  Rifle: viser juste de loin
  Robotics: créer et diriger des robots
  Science: expliquer l’inconnu
  Ship's Boat: piloter un petit vaisseau
  Shotgun: faire mal de près
  Signals: capter, brouiller, décoder
  Small Watercraft: mener une barque
  Spear: tenir l’ennemi à distance
  Steward: cuisiner, servir, rassurer
  Streetwise: avoir des contacts louches
  Submachine Gun: mitrailler de près
  Submersible: naviguer sous la mer
  Survival: vivre en terre inconnue
  Sword: manier une longue lame
  Tactics: préparer et gagner un combat
  Tracked Vehicle: conduire chars et bulldozers
  Vacc Suit: travailler dans le vide
  Wheeled Vehicle: conduire autos et camions
owns:
  High Passage: un vol spatial en première classe
  Middle Passage: un vol spatial en seconde classe
  Low Passage: un vol risqué en hibernation
  TAS membership: l’accès à un club de voyageurs
  Scout Ship: un petit astronef à ta disposition
  Free Trader: un petit vaisseau de commerce
armour_names: {jack: Cuir, mesh: Maille, cloth: Pare-balles, reflec: Reflec, ablat: Ablat, combat: Combat}
describing_words:
  int: {0: à l’instinct, 4: pragmatique, 6: bon sens, 8: esprit vif, 10: perspicace, 12: génie, 14: visionnaire}
  edu: {0: sans études, 4: sur le tas, 6: bonnes bases, 8: études sup, 10: belle culture, 12: grand savoir, 14: sommité}
  soc: {0: sans attaches, 4: des docks, 6: ordinaire, 8: honorable, 10: notable, 11: noble, 13: haute lignée}
titles: {11: [Messire, Dame], 12: [Baron, Baronne], 13: [Marquis, Marquise], 14: [Comte, Comtesse], 15: [Duc, Duchesse]}
questions:
  honours:
    answers:
      - tout appel de détresse
      - le vieil Empereur
      - la liberté des ports
      - les ancêtres, dans leur urne
      - tout contrat signé
      - la Ceinture libre
      - Notre-Dame du Bon Atterrissage
      - la soif de savoir
      - la devise « Tout le monde rentre »
      - le syndicat des dockers
      - la chance, qui se mérite
      - les droits des machines
      - la vieille Terre
      - les équipages disparus
      - le grand silence du vide
      - l’esprit du réacteur
      - le serment des pionniers
      - le manuel de sécurité
epithets:
  - "{} en disgrâce"
  - "{} nostalgique"
  - "{} jadis célèbre"
  - {text: "{} malchanceux", feminine: "{} malchanceuse"}
  - "{} au teint hâlé"
  - "{} sur liste noire"
  - {text: "{} superstitieux", feminine: "{} superstitieuse"}
  - "{} insomniaque"
  - "{} au cœur brisé"
  - {text: "{} balafré", feminine: "{} balafrée"}
  - "{} à la voix douce"
  - {text: "{} bavard", feminine: "{} bavarde"}
  - {text: "{} jovial", feminine: "{} joviale"}
  - {text: "{} blasé", feminine: "{} blasée"}
  - "{} sans le sou"
  - "{} imperturbable"
  - {text: "{} râleur", feminine: "{} râleuse"}
  - "{} au grand cœur"
  - {text: "{} décoré", feminine: "{} décorée", when: {profession: [Marine, trooper, Naval, Scout, gunner, Rescue]}}
  - {text: "{} à la retraite", when: {profession: [Marine, trooper, Naval, Scout, inspector, racer, Bounty]}}
  - {text: "{} en cavale", when: {profession: [Smuggler, Card sharp, Codebreaker, trader]}}
  - {text: "{} autodidacte", when: {profession: [mechanic, Codebreaker, singer, interpreter, racer]}}
  - {text: "{} en fuite", when: {profession: [Marine, trooper, gunner, steward, miner]}}
  - {text: "{} en rade", when: {profession: [Scout, trader, pilot, Navigator, engineer, steward, Envoy]}}
  - {text: "{} des confins", when: {profession: [Scout, Bounty, courier, reporter, mechanic]}}
keepsakes:
  - bocal de terre natale
  - harmonica
  - moitié de carte stellaire
  - vrais grains de café
  - carte d’accès sans nom
  - dessin d’enfant
  - clé à molette fétiche
  - monnaie extraterrestre
  - roman en vrai papier
  - fougère en pot
  - échiquier magnétique
  - médaille d’un inconnu
  - rouleau d’adhésif argenté
  - scarabée mécanique
  - boîte de sable bleu
  - visière fêlée
  - chausson de bébé aimanté
  - clé d’un vaisseau à la casse
  - météorite en pendentif
  - montre à l’heure du pays
  - fleur séchée qui luit
  - faire-part jamais envoyé
  - œil de verre d’un robot
  - cagoule tricotée main
  - fiole d’eau de comète
  - yo-yo d’apesanteur
  - tasse ébréchée du capitaine
  - enregistrement de pluie
  - dés taillés dans une coque
  - boule à neige rouge
  - permis spatial de mamie
  - collier du chat de bord
  - photo d’équipage déchirée
  - caillou toujours tiède
  - pot de levain
  - menu d’un paquebot perdu
  - gant à six doigts
  - cuillère en vrai bois
  - flacon d’air du pays
  - bail d’un cratère
  - fausse dent d’amiral
  - passeport de nulle part
  - graine qui saute à midi
  - lunettes pour deux soleils
  - bonsaï sous cloche
  - timbre triangulaire
  - fossile de vis
  - doudou à neuf pattes
  - fusible grillé sous verre
  - pantoufles d’hôtel orbital
  - bille où gronde un orage
  - camembert lyophilisé
hooks:
  - Ton ancien vaisseau est parti à la casse. Tu viens pourtant de le voir à quai. Découvre qui le pilote.
  - Tu dois un service à un caïd. Trouve une façon inoffensive de le lui rendre avant qu’il ait sa propre idée.
  - L’expédition de ta sœur a un an de retard. Demande de ses nouvelles partout.
  - Tu portes une lettre scellée pour un mort. Trouve un héritier, ou une bonne raison de l’ouvrir.
  - D’après les registres, tu n’es plus de ce monde. Découvre qui touche ta paie.
  - Tu n’as jamais vu la neige. Demande aux autres de la décrire, et conteste les détails invraisemblables.
  - Un inconnu t’a offert sa dernière heure d’air. Fais un aussi beau geste aujourd’hui, sans dire ton nom.
  - Tu cherches le vaisseau parfait. Demande le prix de tous ceux que tu vois, puis trouve-leur un défaut.
  - Ton caisson d’hibernation s’est ouvert avec onze ans de retard. Demande ce que tu as raté, en argot démodé.
  - Tu as juré de ne plus jamais abandonner personne. Compte les têtes à voix haute à chaque sas.
  - Tu es le sosie d’une vedette. Vois combien de portes s’ouvrent avant qu’on vérifie.
  - Tu sais où dort une épave pleine de platine. Mets les autres à l’épreuve, puis choisis avec qui partager.
  - Ta colonie manque d’eau potable. Soutire à chaque gros bonnet de l’argent, du matériel ou une promesse.
  - Sur une fréquence vide, une voix connaissait ton nom. Essaie toutes les radios et, cette fois, réponds.
  - Tu as couvert un ami qui gouverne aujourd’hui une planète. Cite son nom jusqu’à ce que ça rapporte.
  - Tu écris un guide des astroports. Note sur cinq chaque lieu où tu entres, même les cellules.
  - Un robot que tu as libéré t’envoie des alertes. Celle du jour dit « Pas la deuxième porte ». Trouve de quoi il parle.
  - Tu ne résistes à aucun appel à l’aide, même s’il sent le piège. Convaincs les autres de te suivre.
  - Tu as gagné une lune aux cartes. Montre le titre de propriété à quiconque pourrait savoir où elle est.
  - Ta mère croit que tu diriges un palace. Prends aujourd’hui une photo qui entretiendra l’illusion.
  - Tu as tout vu à Port-Chagrin, mais l’enquête s’est passée de toi. Trouve quelqu’un qui t’écoute.
  - Tu as passé un œuf en fraude. Il s’est mis à faire tic-tac. Garde-le au chaud et trouve un expert.
  - Ton rival d’enfance te devance toujours. Franchis une porte en tête aujourd’hui, et devant témoins.
  - Tu as promis aux cendres d’un pilote une dernière virée. Guettes-en une assez folle.
  - Les ascenseurs te terrifient. Réclame une histoire dès que les portes se referment.
  - Tu as une carte tatouée dans le dos, va savoir pourquoi. Trouve quelqu’un de confiance pour la lire.
  - On a saisi à tort les biens de ta famille. Épluche toutes les listes de fret, et guette la caisse 88.
  - Trois astroports te refusent l’entrée, par erreur. Repars d’ici avec un certificat de bonne conduite.
  - Tu joues aux échecs avec une reine pirate et tu n’oses pas gagner. Cherche un mauvais coup crédible.
  - Repère qui, dans l’équipage, prend le premier gros risque. Dès lors, veille discrètement sur sa vie.
  - Il te faut une découverte qui porte ton nom. Une mousse ferait l’affaire. Une odeur aussi.
  - Tu as signé deux contrats pour le même mois. Envoie à l’autre patron des excuses de plus en plus belles.
  - Tu as juré de ne pas mentir pendant un an. Tire l’équipage d’embarras en ne disant que la vérité.
  - Ton cœur neuf est en location, et le fabricant le reprend dans neuf jours. Trouve qui peut le fléchir.
  - Tu as vendu une fausse relique qui était vraie. Fais tout expertiser avant de t’en séparer.
  - Il n’y a plus que toi qui parles ta langue. Apprends-en trois mots aux autres, et sers-t’en en pleine crise.
  - Remercie chaque porte, ascenseur et distributeur. Le jour où ça va mal, demande-leur un service en retour.
  - Dans chaque port, quelqu’un règle ta note. Commande une folie et regarde qui tressaille.
  - Tu rapportes un caillou de chaque monde. Ici, ramasse-le à l’endroit le moins accessible.
  - Selon une voyante, tu mourras à cent ans, dans ton lit. Porte-toi volontaire pour tout, et méfie-toi des lits.
  - Ton ex a filé avec les meubles et le chat. Tu veux le chat. Montre sa photo à tous les équipages.
  - Tu as grandi à bord, et la météo t’agace encore. Trouve qui s’en occupe ici, et plains-toi.
  - Tu as une action, une seule, de la plus grosse firme de l’espace. Rappelle à son personnel qui commande.
  - Tu as ouvert la mauvaise caisse, et ses propriétaires te cherchent. Change de tête avant de repartir.
  - Un marchand extraterrestre a fait de toi son enfant. À toi d’adopter quelqu’un d’ici ce soir. Reçois les candidats.
  - Tu as parié que, de troc en troc, ta cuillère deviendrait une station spatiale. Fais trois échanges aujourd’hui.
  - Tu portes les dernières graines d’un monde mort. Plantes-en une en lieu sûr, et trouve qui l’arrosera.
  - Ton mentor a disparu après t’avoir envoyé six chiffres. Essaie-les sur tous les claviers.
  - Tu termines la liste de tâches d’un ami disparu. Il ne reste que « Faire rire un douanier ».
  - Après quarante jours en canot de sauvetage, tu ne prends plus de risque. Repère la deuxième sortie de chaque pièce.
  - Les boutons « Ne pas toucher » t’appellent. Préviens les autres, et désigne quelqu’un pour te retenir.
  - Tout équipage mérite un nom. Proposes-en jusqu’à ce qu’on en adopte un.
  - Ton assurance ne couvre que les accidents dans l’espace. Quoi qu’il t’arrive, trouve un témoin arrangeant.
  - Sur ta planète, tu aurais un an aujourd’hui. Organise une fête, quoi qu’il se passe.
  - Tes bagages ont déjà visité dix-neuf mondes sans toi. Demande à chaque guichet, ils ne doivent plus être loin.
  - Ton implant traducteur est bloqué sur « Très soutenu ». Sois d’une exquise politesse, surtout sous les balles.
  - Il manque à la soupe de mamie une épice introuvable. Fais-toi ouvrir toutes les cuisines.
  - D’après un scanner, tu sors d’une cuve et tu portes le numéro quatre. Cherche ton visage dans chaque foule.
  - Tu as une lettre de grâce où le nom est en blanc. Décide avant ce soir qui la mérite le plus.
  - Après chaque désastre, dicte ton journal de bord à voix haute. Fais comme si tout était prévu.
  - Un mot de ta main dit « Fie-toi à la personne en vert ». Tu n’en as aucun souvenir. Trouve-la.
  - La moitié de tes amis ont commencé par te tirer dessus. Propose un poste à ton ennemi le plus compétent.
  - Un vieux relevé classe ta planète « inhabitée ». Trouve un fonctionnaire qui puisse corriger ça.
  - Après des mois d’apesanteur, tu lâches encore les objets en l’air. Tires-en parti, pour une fois.
  - Le fisc veut des justificatifs. Exige un reçu pour tout, pots-de-vin compris.
  - Dès qu’un plan est adopté, demande « Et on rentre comment ? » Ne bouge pas avant d’avoir la réponse.
  - Tu testes un gadget de survie à quarante fonctions. Trouves-en une qui marche.
  - Un passager clandestin à six pattes vit dans ta manche. Trouve ce qu’il mange avant qu’il goûte aux câbles.
  - Tu as répété un superbe discours de démission. Fais-toi embaucher par quelqu’un d’odieux pour le prononcer.
  - Tu as promis trois adhésions au syndicat. Interroge chaque garde et chaque sbire sur ses horaires.
  - Ton nouveau bras vient d’un perceur de coffres, et frétille près des serrures. Laisse-le faire, une fois.
  - Une erreur de saisie t’a valu deux cents tonnes de canards en plastique. Trouve-leur un acheteur, ou un usage.
  - L’ordinateur d’un vieux croiseur vit dans ta montre et rêve d’un emploi paisible. Trouve-lui-en un.
  - Propose du thé avant tout combat. Tu as un thermos, quatre tasses et des résultats étonnants.
  - Ton médecin t’interdit toute émotion. Prends ton pouls à chaque crise et annonce le résultat.
  - Ta tête est mise à prix pour quarante crédits. Fais annuler la prime, ou fais-la porter à un montant décent.
  - Un enfant t’a donné trois boutons pour retrouver son robot. Tu as accepté. Interroge toutes les machines.
  - Une fois dans ta vie, tu veux crier « Suivez ce vaisseau ! » Donne un coup de pouce au destin.
  - {text: "Ton camp a décidé d’oublier la guerre que tu as faite. Trouve un ancien d’en face et partage un repas.", when: {profession: [Marine, Army, Navy, Naval, gunner]}}
  - {text: "C’est ta dernière mission avant la retraite. Comme les trois précédentes. Forme quelqu’un pour te remplacer.", when: {age: 42-99}}
  - {text: "Les moteurs te parlent, à leur façon. Pose la main sur chacun, et demande comment il se sent.", when: {skill: [Engineering, Mechanical]}}
  - {text: "Encore une signature et tu auras enfin une nationalité. Impressionne un notable qui répondra de toi.", when: {soc: 0-5}}
  - {text: "Tu as grandi sous forte gravité et tu en as assez de tout casser. Demande qu’on te confie un objet fragile.", when: {str: 10+}}
beasts:
  Cable nibbler: {name: Ronge-câble, kind: Nuisible de bord, attack: si on lui barre la route, notes: "Il aime ronger les fils qui picotent, et les lampes clignotent près de son nid. Il suivrait une pile chargée n’importe où."}
  Pocket thief: {name: Vide-poche, kind: Charognard planeur, notes: "Il chipe clés, badges et tout ce qui brille, mais lâche son butin pour plus brillant. Son nid vaut le détour."}
  Lantern wasp: {name: Guêpe-lanterne, kind: Gardienne de nid, notes: "Verte au repos, rouge avant de piquer. Elle prend toute lampe pour une rivale et épargne qui marche dans le noir."}
  Hull limpet: {name: Bernique de coque, kind: Mange-métal du vide, attack: si on veut la décoller, notes: "Elle râpe lentement la coque, avec un tic-tac qu’on entend de l’intérieur. La chaleur lui fait lâcher prise."}
  Balloon ewe: {name: Brebis-ballon, kind: Herbivore flottant, notes: "Elle dérive au-dessus des arbres et descend une heure avant l’orage. Elle est pleine de gaz, alors gare aux flammes."}
  Stilt runner: {name: Court-échasses, kind: Herbivore craintif, notes: "L’un d’eux fait le guet et tape du pied avant que le troupeau détale. Il se laisse monter contre un peu de sel."}
  Echo hound: {name: Chien-écho, kind: Chasseur en meute, notes: "Il imite les voix pour attirer un voyageur à l’écart. Il ne sait que répéter, alors pose-lui une question."}
  Duct eel: {name: Anguille des conduits, kind: Prédatrice à l’affût, attack: si sa proie est seule, notes: "Elle vit dans l’aération et frappe d’en haut. La grille où elle guette ne souffle plus. L’air froid l’endort."}
  Wreck crab: {name: Crabe des épaves, kind: Charognard cuirassé, notes: "Un fût ou un casier lui sert de coquille, parfois avec son contenu. Il l’échange volontiers contre plus grand."}
  Welcome mat: {name: Paillasson, kind: Plante carnivore, attack: si on marche dessus, flee: aussi peu qu’une pelouse, notes: "Un doux gazon en plein désert, bordé de boucles de ceinture. Jette-lui un gros sac et il reste fermé une heure."}
  Glass prowler: {name: Rôdeur de verre, kind: Prédateur bondissant, attack: si sa proie n’a rien vu, notes: "Ses écailles miroirs cachent tout, sauf son ombre. Un jet de boue ou de peinture, et il file se laver."}
  Shovel bull: {name: Taureau-pelle, kind: Fouisseur grincheux, notes: "Il déterre racines, tuyaux et pistes, et prend tout moteur pour un défi. Coupe le contact, il repart en vainqueur."}
  Orchard back: {name: Porte-verger, kind: Herbivore géant, attack: si on blesse son petit, notes: "Si grand que des arbres fruitiers poussent sur son dos, il piétine les camps. Gratte-le derrière la patte avant, il dévie."}
  Dune gulper: {name: Gobeur des dunes, kind: Énorme fouisseur, notes: "Il flaire l’eau à un jour de marche et veut la tienne. Le sable siffle avant qu’il surgisse. Une gourde ouverte le détourne."}
foes_want:
  - Toucher trois mois de paie en retard, peu importe qui règle.
  - Une couchette sur le prochain vaisseau, et pas de questions.
  - Sortir un complice de la prison du port avant son transfert.
  - Quelque chose à montrer au patron. Un bon faux suffira.
  - Retarder le groupe d’une heure, en bavardant si c’est plus simple.
  - Pour un enfant, un remède que seule la clinique de la firme possède.
  - Se faire retirer un mouchard par quelqu’un qui ne tremble pas.
  - Le nom de la personne qui a vendu son ancien équipage.
  - Reculer sans perdre la face, car les autres regardent.
  - Une seule caisse de la soute. Le reste ne l’intéresse pas.
  - Apprendre ce que sait le groupe, quitte à parler en retour.
  - Une grâce, ou une entrevue avec qui peut l’obtenir.
  - Faire croire à sa mort, devant des témoins crédibles.
  - Éloigner tout le monde du pont où se cache sa famille.
  - Une pièce pour un recycleur d’air qui lâchera dans la semaine.
  - Régler ses comptes avec le sosie d’un membre du groupe.
  - L’enregistrement dont son employeur se sert pour son chantage.
  - Finir ce dernier service sans une égratignure et toucher sa retraite.
  - Voir tomber son chef, sans avoir à le pousser.
  - Récupérer un vaisseau perdu aux cartes. Toute partie est bonne.
patrons_want:
  - Faire conduire un témoin au tribunal de la lune voisine avant midi.
  - Savoir pourquoi un relais envoie le même rapport depuis neuf jours.
  - Faire saisir un vaisseau pendant que son équipage est à un mariage.
  - Faire livrer une rançon, et récupérer l’otage entier.
  - Sortir un coffre d’une épave avant qu’elle tombe de son orbite.
  - Retrouver un héritier embarqué sur un transport de glace.
  - Faire livrer quarante bêtes bien nourries, pas une de plus ni de moins.
  - Savoir qui vole l’air des ponts inférieurs, et où il va.
  - Une escorte pour voir un rival, sur une station où les armes sont interdites.
  - Remettre une relique dans ses ruines avant qu’on remarque le vol.
  - Forcer un blocus avec une cargaison de filtres à eau.
  - Retrouver un robot en fuite et lui demander poliment ce qu’il a vu.
  - Tester la sécurité d’une chambre forte, sans prévenir les gardes.
  - Faire garder une concession minière une nuit, le temps de signer l’acte.
  - Un décollage de diversion, bruyant, pendant que file la vraie cargaison.
  - Faire effacer un message avant le saut du vaisseau postal.
  - Savoir qui est à bord du paquebot arrivé sans liste de passagers.
  - Faire rapporter les urnes de six avant-postes, scellés intacts.
  - Convaincre un ermite de quitter un astéroïde promis à la démolition.
  - Faire protéger et distraire un visiteur extraterrestre jusqu’au matin.
deeds:
  str:
    - tu as charrié du minerai sous forte gravité
    - tu as déterré un avant-poste à mains nues
    - tu as fait le travail d’une grue
    - tu as ouvert des sas à la manivelle
  dex:
    - tu as couru sur les câbles d’un port volant
    - tu as désamorcé les obus d’une épave
    - tu as jonglé pour tuer le temps à bord
    - tu as esquivé des caisses en apesanteur
  end:
    - tu as traversé un désert le ventre vide
    - tu as trimé dans un air raréfié
    - tu as enduré un hiver de deux ans
    - tu as franchi un col, un ami sur le dos
  int:
    - tu as démasqué un voleur d’oxygène
    - tu as battu l’ordinateur de bord aux échecs
    - tu as roulé un escroc célèbre
    - tu as vaincu un labyrinthe extraterrestre
  edu:
    - tu as lu toute une bibliothèque en quarantaine
    - tu as suivi des cours du soir par radio
    - tu as partagé la cabine d’un savant bavard
    - tu as classé les archives d’un monde mort
  soc:
    - tu as repêché l’enfant d’un gouverneur
    - tu as fait la une sur onze mondes
    - tu as tiré une duchesse d’embarras
    - tu as porté un toast resté célèbre
  Admin:
    - tu as fait lever une saisie en un jour
    - tu as démêlé dix ans de faux comptes
    - tu as procuré des papiers à mille réfugiés
    - tu as fait match nul contre le fisc
  Air/Raft:
    - tu as piloté dans une tempête de sable
    - tu as cueilli des sinistrés sur leurs toits
    - tu as survolé la jungle en quête d’une épave
    - tu as ravitaillé un village à flanc de falaise
  ATV:
    - tu as traversé un continent sans routes
    - tu as mené un convoi sur la banquise
    - tu as semé une coulée de lave en tout-terrain
    - tu as convoyé de l’eau sur une lune morte
  Brawling:
    - tu as gardé l’entrée d’un bar toute une nuit
    - tu as boxé pour de l’argent à fond de cale
    - tu as assommé la brute de l’entrepont
    - tu as joué des poings dans une émeute
  Bribery:
    - tu as acheté le geôlier d’un ami
    - tu as graissé la patte d’un chef de port
    - tu as acheté un juge réputé intègre
    - tu as rouvert un port à coups de cognac
  Computer:
    - tu as déridé un ordinateur boudeur
    - tu as traqué un virus dans six astroports
    - tu as restauré un journal de bord effacé
    - tu as piraté la banque d’un pirate
  Electronics:
    - tu as bricolé une radio avec des débris
    - tu as recâblé une station dans le noir
    - tu as trouvé neuf micros dans une chambre
    - tu as sauvé une balise d’un orage solaire
  Engineering:
    - tu as ramené au port un réacteur fêlé
    - tu as relancé un moteur entre deux étoiles
    - tu as retapé un propulseur centenaire
    - tu as fait d’un vieux cargo un bolide
  Forgery:
    - tu as fait des passeports à des fugitifs
    - tu as imité la signature d’un gouverneur
    - tu as blanchi le passé d’un vaisseau volé
    - tu as un peu trop bien copié un tableau
  Forward Observer:
    - tu as réglé des tirs depuis une crête
    - tu as guidé des largages pendant un siège
    - tu as signalé un repaire de pirates
    - tu as fait bombarder un barrage de glace
  Gambling:
    - tu as gagné aux dés un cheval à six pattes
    - tu as perdu puis regagné une fortune
    - tu as tenu un tripot pendant un siège
    - tu as surpris un comte en train de tricher
  Gunnery:
    - tu as repoussé un corsaire au canon
    - tu as pulvérisé un champ de débris
    - tu as abattu un missile à la dernière seconde
    - tu as stoppé des esclavagistes d’un seul tir
  Jack-of-all-Trades:
    - tu as occupé tous les postes à bord
    - tu as fait tourner un avant-poste sans aide
    - tu as vécu un an dans un canot de sauvetage
    - tu as exercé cinq métiers au culot
  Leader:
    - tu as fait évacuer un dôme en feu
    - tu as désamorcé une mutinerie
    - tu as rendu courage à des naufragés
    - tu as pris les rênes quand nul n’osait
  Mechanical:
    - tu as sauvé l’unique pompe d’une colonie
    - tu as fait un camion avec trois épaves
    - tu as débloqué un sas à la petite cuillère
    - tu as démonté une foreuse en pleine tempête
  Medical:
    - tu as recousu des dockers après une émeute
    - tu as fait naître des jumeaux dans un sas
    - tu as soigné tout un camp minier
    - tu as opéré une appendicite en apesanteur
  Navigation:
    - tu as retrouvé ta route sans carte
    - tu as coupé au ras d’une étoile mourante
    - tu as fait éviter un blocus à un convoi
    - tu as tracé une voie parmi les astéroïdes
  Pilot:
    - tu as forcé un blocus avec des vaccins
    - tu as posé un cargo sur un seul moteur
    - tu as remplacé un pilote évanoui
    - tu as semé des pirates dans une nébuleuse
  Ship's Boat:
    - tu as évacué des assiégés en navette
    - tu as accosté une épave en pleine vrille
    - tu as mené des foreurs de lune en lune
    - tu as posé une chaloupe sur un iceberg
  Steward:
    - tu as changé des rations en festin
    - tu as calmé soixante passagers pris en otage
    - tu as servi à dîner à deux princes ennemis
    - tu as régalé un gourmet extraterrestre
  Streetwise:
    - tu as vécu dans le pire coin d’un port
    - tu as pisté du fret volé de bar en bar
    - tu as acheté des remèdes au marché noir
    - tu as négocié entre deux gangs
  Tactics:
    - tu as pris une embuscade à revers
    - tu as tenu un pont à six contre soixante
    - tu as pris une base pirate sans tirer
    - tu as organisé une retraite sans pertes
  Vacc Suit:
    - tu as colmaté une coque de l’extérieur
    - tu as changé de vaisseau au bout d’un filin
    - tu as fouillé une épave sans air
    - tu as marché neuf heures sur une lune nue
  Dagger:
    - tu as joué du couteau dans un conduit
    - tu as tailladé le filet d’un chasseur
    - tu as dormi un an la dague au poing
  Blade:
    - tu as taillé ta route dans une jungle vorace
    - tu as défendu un escalier au coutelas
    - tu as ferraillé chaque soir avec le cuistot
  Foil:
    - tu as livré un duel pour un verre renversé
    - tu as croisé le fer avec une comtesse
    - tu as désarmé un champion en public
  Sword:
    - tu as vécu sur un monde sans armes à feu
    - tu as défendu une mariée à l’épée
    - tu as tenu tête au champion d’un tyran
  Cutlass:
    - tu as repoussé un abordage au sabre
    - tu as pris d’assaut une passerelle pirate
    - tu as ferraillé dans une soute en feu
  Broadsword:
    - tu as gagné un tournoi sur un monde féodal
    - tu as fendu la porte d’un cachot
    - tu as brandi l’épée de tes aïeux en duel
  Bayonet:
    - tu as tenu une tranchée, fusil vide
    - tu as chargé une barricade à l’aube
    - tu as combattu sans plus une cartouche
  Spear:
    - tu as chassé avec le peuple des marais
    - tu as pêché à la lance après un naufrage
    - tu as tenu un fauve en respect
  Halberd:
    - tu as remplacé un garde du palais
    - tu as dérouillé la hallebarde d’un musée
    - tu as désarçonné un pillard
  Pike:
    - tu as fait face à un troupeau emballé
    - tu as défendu un village à la pique
    - tu as chassé des monstres de ton radeau
  Cudgel:
    - tu as vidé une ruelle à coups de tuyau
    - tu as appris le bâton chez des moines
    - tu as chassé trois voleurs à coups de balai
  Body Pistol:
    - tu as valsé avec une arme dans la manche
    - tu as déjoué un rapt avec une arme cachée
    - tu as passé neuf contrôles avec une arme
  Automatic Pistol:
    - tu as rompu un marché à coups de pistolet
    - tu as escorté un témoin sur trois mondes
    - tu as échangé des tirs dans un hôtel
  Revolver:
    - tu as fait reculer une foule avec six balles
    - tu as dégainé plus vite qu’un caïd
    - tu as fait sauter le verrou d’une cellule
  Carbine:
    - tu as défendu un convoi postal attaqué
    - tu as repoussé des pillards depuis un camion
    - tu as monté la garde pour une expédition
  Rifle:
    - tu as nourri tout un camp en chassant
    - tu as couvert un repli du haut d’une tour
    - tu as gagné un concours de tir par grand vent
  Automatic Rifle:
    - tu as défendu un aérodrome assiégé
    - tu as combattu rue par rue dans une révolte
    - tu as déjoué une embuscade dans la jungle
  Shotgun:
    - tu as purgé un cargo de ses rats géants
    - tu as escorté le fourgon de la paie
    - tu as défendu un hôpital contre des pillards
  Submachine Gun:
    - tu as libéré un paquebot détourné
    - tu as mitraillé un tunnel pour couvrir une fuite
    - tu as repris une station pont par pont
  Laser Carbine:
    - tu as livré un duel au laser dans un cratère
    - tu as grillé un drone espion en plein vol
    - tu as gagné une fusillade en apesanteur
  Laser Rifle:
    - tu as grillé une antenne à deux kilomètres
    - tu as traîné un laser dans une guerre du désert
    - tu as fait des cartons sur des mines
  Helicopter:
    - tu as hélitreuillé des naufragés
    - tu as survolé un volcan pour un pari
    - tu as ravitaillé des villages enneigés
  Propeller Aircraft:
    - tu as porté le courrier par-dessus la jungle
    - tu as posé un biplan sur une plage
    - tu as sauvé des récoltes en rase-mottes
  Jet Aircraft:
    - tu as semé un missile dans un canyon
    - tu as fait la course avec le couchant
    - tu as traversé l’œil d’un cyclone
  Grav Vehicle:
    - tu as slalomé entre des gratte-ciel
    - tu as fait le taxi dans une cité volante
    - tu as survolé un champ de mines avec un blessé
  Tracked Vehicle:
    - tu as atteint le pôle Sud en autochenille
    - tu as ouvert un coupe-feu au bulldozer
    - tu as emprunté un char pour l’après-midi
  Wheeled Vehicle:
    - tu as convoyé des explosifs en montagne
    - tu as semé la police en plein marché
    - tu as conduit le dernier bus d’un exode
  Small Watercraft:
    - tu as descendu des rapides inconnus
    - tu as gagné un port de nuit, à la rame
    - tu as caboté entre cent îles
  Large Watercraft:
    - tu as sorti un ferry d’un typhon
    - tu as livré un iceberg à une ville assoiffée
    - tu as pêché au chalut sur un monde océan
  Hovercraft:
    - tu as filé sur un marais toxique
    - tu as pris la marée de vitesse
    - tu as traversé une mer de poussière
  Submersible:
    - tu as plongé jusqu’à un vaisseau englouti
    - tu as exploré un océan sous la glace
    - tu as franchi un blocus en plongée
  nothing:
    - tu as attendu un vaisseau en vain
    - tu as gardé un entrepôt vide
    - tu as vu neuf mondes par le même hublot
    - tu as cultivé des tomates sur une lune
  nearly died:
    - tu as survécu de peu à une décompression
    - tu as dérivé un mois dans un canot percé
    - tu as pris une balle à deux doigts du cœur
    - tu as failli finir dans le ventre d’un monstre
add:
  goals:
    - Finis la journée avec cinq cents crédits de plus, sans rien prendre à l’équipage.
    - Copie un fichier que tu n’aurais pas dû voir. Ne le montre qu’à une seule personne.
    - Baratine pour passer un sas gardé, sans badge ni pot-de-vin.
    - Découvre ce que chaque membre de l’équipage sauverait en premier si la coque cédait.
    - Persuade quelqu’un d’en face de changer d’employeur.
    - Fais mettre ta part par écrit avant que les ennuis commencent.
    - Assieds-toi dans le fauteuil le plus important que tu trouves, et donne un ordre.
    - Gagne un combat en éteignant quelque chose.
    - Tu as menti pour avoir cette place à bord. Décide sur quoi, et avoue avant la fin.
    - Fais effacer ton nom d’un registre officiel.
    - Fais parler un ennemi à la radio pendant une minute entière.
    - Sauve une machine que les autres croient bonne pour la casse.
    - Pirate des haut-parleurs et passe une annonce.
    - Convaincs un inconnu qu’un croiseur attend tes ordres en orbite.
    - Obtiens d’un ordinateur ou d’un robot qu’il fasse une exception, rien que pour toi.
    - Fais payer à quelqu’un d’autre le carburant, l’air ou les dégâts de l’équipage.
  bonds:
    - a passé neuf jours en canot de sauvetage avec toi, et fredonne toujours le même air.
    - a payé ton amende d’amarrage et n’en a jamais reparlé.
    - t’a appris à dormir en apesanteur.
    - sait ce qu’il y avait vraiment dans la caisse que tu as réceptionnée.
    - te doit trois cents crédits et une paire de bottes.
    - a guidé tes pas par radio quand ta visière a givré.
    - avait la couchette du dessus, et sait ce que tu dis en dormant.
    - a menti pour toi à un douanier, très mal.
    - possède l’autre moitié de ta navette en panne.
    - a vu la même lueur impossible que toi. Vous n’avez rien signalé.
    - t’a donné un litre de sang, et aime en prendre des nouvelles.
    - a passé quarante jours en quarantaine avec toi et un seul puzzle.
    - vérifie en douce les joints de ton scaphandre.
    - t’a vendu la carte d’une lune qui n’était qu’une tache.
    - t’a confié une plante verte. Tu l’as déjà remplacée deux fois.
    - a emprunté ta plus belle veste et l’a rendue trouée au laser.
    - fait le seul café de bord que tu arrives à boire.
    - t’a appris à jurer en extraterrestre. Tu espères que ce sont des jurons.
