# L’univers de fantasy en français : métiers, équipement, accroches, bêtes et noms.
professions:
  Sellsword: Mercenaire
  Knight errant: {name: Chevalier errant, feminine: Chevalière errante}
  Town guard: Garde du guet
  Forester: {name: Forestier, feminine: Forestière}
  Burglar: {name: Cambrioleur, feminine: Cambrioleuse}
  Hedge witch: {name: Sorcier, feminine: Sorcière}
  Tower wizard: {name: Magicien, feminine: Magicienne}
  Temple healer: {name: Guérisseur, feminine: Guérisseuse}
  Minstrel: {name: Ménestrel, feminine: Ménestrelle}
  Tomb robber: {name: Pilleur de tombes, feminine: Pilleuse de tombes}
  Blacksmith: {name: Forgeron, feminine: Forgeronne}
  Whaler: {name: Harponneur, feminine: Harponneuse}
  Pedlar: {name: Colporteur, feminine: Colporteuse}
  Alchemist: Alchimiste
  Shepherd: {name: Berger, feminine: Bergère}
  Herald: {name: Héraut, feminine: Héraute}
  Rat catcher: {name: Chasseur de rats, feminine: Chasseuse de rats}
  Mountebank: {name: Bonimenteur, feminine: Bonimenteuse}
  Woodcutter: {name: Bûcheron, feminine: Bûcheronne}
  Fairground wrestler: {name: Lutteur de foire, feminine: Lutteuse de foire}
  Monster hunter: {name: Tueur de monstres, feminine: Tueuse de monstres}
  Pilgrim: {name: Pèlerin, feminine: Pèlerine}
  Silver miner: {name: Mineur de fond, feminine: Mineuse de fond}
  Royal messenger: {name: Messager royal, feminine: Messagère royale}
  Acrobat: Acrobate
  Duellist: {name: Bretteur, feminine: Bretteuse}
  Court spy: {name: Espion, feminine: Espionne}
  Fortune teller: {name: Devin, feminine: Devineresse}
  Smuggler: {name: Contrebandier, feminine: Contrebandière}
  Mapmaker: Cartographe
  Wandering scholar: {name: Érudit, feminine: Érudite}
  Ghost talker: Spirite
  Noble heir: {name: Noble héritier, feminine: Noble héritière}
  Royal falconer: {name: Fauconnier, feminine: Fauconnière}
  Sea captain: Capitaine de navire
  Guild merchant: {name: Marchand, feminine: Marchande}

foes:
  Highway robber: {name: Voleur de grand chemin, feminine: Voleuse de grand chemin}
  Bandit chief: {name: Chef de brigands, feminine: Cheffe de brigands}
  Robber knight: {name: Chevalier félon, feminine: Chevalière félonne}
  Castle sentry: Garde du château
  Sea raider: {name: Écumeur des mers, feminine: Écumeuse des mers}
  Crooked bailiff: {name: Huissier véreux, feminine: Huissière véreuse}
  Hired assassin: {name: Tueur à gages, feminine: Tueuse à gages}
  Hooded cultist: {name: Adepte masqué, feminine: Adepte masquée}
  Necromancer: {name: Nécromancien, feminine: Nécromancienne}
  Poacher: {name: Braconnier, feminine: Braconnière}
  Tavern bully: Brute de taverne
  Cutpurse: {name: Coupeur de bourses, feminine: Coupeuse de bourses}

patrons:
  Village reeve: Bourgmestre
  Innkeeper: Aubergiste
  Abbey librarian: Archiviste de l’abbaye
  Castle steward: {name: Intendant du château, feminine: Intendante du château}
  Worried miller: {name: Meunier inquiet, feminine: Meunière inquiète}
  Deposed monarch: {name: Roi détrôné, feminine: Reine détrônée}
  Court astrologer: Astrologue de la cour
  Caravan owner: {name: Caravanier, feminine: Caravanière}
  Ferry keeper: {name: Passeur, feminine: Passeuse}
  Travelling judge: {name: Juge itinérant, feminine: Juge itinérante}
  Village midwife: {name: Accoucheur, feminine: Sage-femme}
  Master mason: {name: Bâtisseur, feminine: Bâtisseuse}

gear:
  sharpening stone: pierre à aiguiser
  lantern: lanterne
  rabbit snares: collets à lapins
  green cloak: cape verte
  lockpicks: outils de crochetage
  soft boots: bottes souples
  grappling hook: grappin
  bag of herbs: sachet d’herbes
  iron nails: clous de fer
  spell book: grimoire
  chalk: craie
  bandages: bandages
  holy water: eau bénite
  candles: cierges
  lute: luth
  bright cloak: cape bariolée
  crowbar: pied-de-biche
  rope: corde
  hammer and tongs: marteau et tenailles
  leather apron: tablier de cuir
  waterproof cape: cape cirée
  long rope: longue corde
  ribbons and pans: rubans et casseroles
  weighing scales: balance
  vial of acid: fiole d’acide
  smoke bombs: pots à fumée
  grinding bowl: mortier et pilon
  wool blanket: couverture de laine
  trumpet: trompette
  letter of safe passage: sauf-conduit
  stout sack: sac solide
  false cures: faux remèdes
  loaded dice: dés pipés
  wig: perruque
  iron wedges: coins à fendre
  fire-lighting kit: silex et amadou
  champion's belt: ceinture de champion
  pot of goose grease: pot de graisse d’oie
  weighted net: filet lesté
  shrine badges: médailles pieuses
  begging bowl: sébile
  miner's pick: pic de mineur
  candle lamp: lanterne à bougie
  sealed satchel: sacoche scellée
  juggling balls: balles de jonglage
  tightrope: corde de funambule
  plumed hat: chapeau à plume
  spare gloves: gants de rechange
  reversible cloak: cape réversible
  invisible ink: encre invisible
  crystal ball: boule de cristal
  fortune-telling cards: jeu de tarot
  shawl: châle
  false-bottomed basket: panier à double fond
  shuttered lantern: lanterne sourde
  case of maps: étui à cartes
  measuring cord: corde d’arpenteur
  compass: boussole
  borrowed books: livres empruntés
  magnifying glass: loupe
  ink: encre
  handbell: clochette
  book of the departed: registre des défunts
  ring with family crest: bague armoriée
  fur-lined cloak: cape fourrée
  leather gauntlet: gant de cuir
  sea charts: cartes marines
  gold-trimmed coat: manteau galonné d’or
  account book: livre de comptes
  gold guild chain: collier d’or de la guilde
  box of spices: coffret d’épices
  black scarf: foulard noir
  stolen purses: bourses volées
  signal horn: cor d’alarme
  defaced crest: blason gratté
  gate keys: clés de la poterne
  silver arm ring: bracelet d’argent
  false warrant: faux mandat
  sketch of the victim: portrait de la victime
  wax mask: masque de cire
  black candles: cierges noirs
  jar of grave dust: terre de cimetière en pot
  talking skull: crâne parlant
  two dead hares: deux lièvres morts
  snare wire: fil à collets
  dented tankard: chope cabossée
  coat of many pockets: manteau aux mille poches
  list of rents: registre des fermages
  key to the grain store: clé du grenier à blé
  cellar keys: clés de la cave
  slate of debts: ardoise des clients
  chained book: livre enchaîné
  horn spectacles: bésicles de corne
  household accounts: comptes du château
  sealing wax: cire à cacheter
  floury apron: tablier enfariné
  stocking of coins: bas de laine bien garni
  crown in a hatbox: couronne dans une boîte à chapeau
  brass star dial: astrolabe de laiton
  alarming chart: horoscope alarmant
  roll of silk: rouleau de soie
  fog bell: cloche de brume
  jar of odd coins: pot de pièces étranges
  list of the accused: liste des accusés
  scarlet hood: capuchon écarlate
  basket of linen: panier de linge
  rowan twig: rameau de sorbier
  measuring rod: règle de maçon
  secret plans: plans jalousement gardés

skills:
  Acrobatics: bondir, rouler, se rattraper
  Alchemy: préparer feu, fumée et acide
  Axe: abattre arbres et ennemis
  Beasts: calmer et comprendre les bêtes
  Bow: toucher une cible de loin
  Brawling: jouer des poings ou du gourdin
  Broadsword: manier l’épée à deux mains
  Charms: jeter de petits sorts de chance
  Climbing: gravir murs et falaises
  Command: mener les autres
  Courtesy: plaire aux puissants
  Crossbow: tirer des carreaux perçants
  Cudgel: cogner avec un gros bâton
  Cutlass: manier la lame des marins
  Dagger: frapper vite et de près
  Delving: creuser, explorer sous terre
  Disguise: passer pour quelqu’un d’autre
  Falconry: faire chasser un rapace
  Foraging: trouver vivres et abri
  Forgery: imiter lettres et sceaux
  Haggling: faire baisser les prix
  Halberd: manier la hache à long manche
  Harpoon: transpercer les grosses bêtes
  Healing: traiter plaies et fièvres
  Heraldry: connaître nobles et blasons
  Herbs: trier remèdes et poisons
  Insight: deviner ce qu’on te cache
  Knife: couper, tailler, piquer
  Languages: comprendre les étrangers
  Law: plaider, trouver la faille
  Locks: ouvrir ce qui est fermé
  Mace: cabosser les casques
  Monsters: connaître leur point faible
  Old Lore: connaître ruines et vieux rois
  Omens: lire le ciel et les rêves
  Prayer: se faire entendre des dieux
  Rapier: ferrailler à la lame fine
  Riding: tenir en selle à toute allure
  Rumours: savoir ce qui se raconte
  Sailing: mener n’importe quel bateau
  Shortbow: tirer vite, même en courant
  Shortsword: manier une lame courte
  Sleight of Hand: subtiliser pièces et bourses
  Sling: viser juste avec une pierre
  Smithing: battre et réparer le fer
  Song: gagner un public, ou un souper
  Sorcery: jeter des sorts, à ses frais
  Spear: tenir l’ennemi à distance
  Spirits: voir et interroger les morts
  Staff: frapper du bâton de marche
  Stealth: passer sans se faire voir
  Sword: manier une longue lame
  Tactics: choisir le terrain, et gagner
  Tracking: suivre n’importe quelle trace
  Traps: les poser et les repérer
  Warhammer: briser armures et pierres
  Watchfulness: voir venir avant les autres
  Wayfinding: trouver partout son chemin
  Wrestling: saisir, projeter, plaquer

owns:
  Old warhorse: ne bronche pas au combat
  Clever dog: rabat, rapporte et monte la garde
  Ferret: chasse les rats dans leur trou
  Falcon: un oiseau dressé pour la chasse
  Caged finch: se tait quand l’air est vicié
  Strongbox: en fer, avec serrure

currency: écus
labels: {upp: Profil, edu: Savoir, soc: Rang}
armour_names: {jack: Cuir, mesh: Mailles, cloth: Plates}
describing_words:
  int: {0: dans la lune, 4: sans détour, 6: bon sens, 8: perspicace, 10: esprit fin, 12: fine mouche, 14: prodige}
  edu: {0: sans études, 4: sur le tas, 6: rudiments, 8: sait lire, 10: docte, 12: grand savoir, 14: sage}
  soc: {0: paria, 4: humble, 6: libre, 8: notable, 10: bonne famille, 11: chevalerie, 13: haut lignage}
titles: {11: [Messire, Dame], 12: [Baron, Baronne]}

rulings:
  - Qui recourt à un sort, une prière ou un esprit en décrit l’effet. Le MJ fixe un prix (temps, fatigue, souvenir, dette), puis on fait un jet comme pour toute action risquée. Une attaque magique est une attaque comme une autre, dans les deux camps, et blesse comme une flèche.

questions:
  honours:
    label: Honore
    ask: Quel dieu ou quelle cause sers-tu ?
    answers:
      - la Mère du Foyer
      - la vraie reine, en exil
      - le dieu des carrefours
      - les lois de l’hospitalité
      - la rivière qui rend ses noyés
      - la guilde et ses mystères
      - le Passeur, qui attend
      - la terre de tous
      - la lune et toutes ses humeurs
      - un serment prêté sur le fer
      - la sainte des objets perdus
      - les vieux arbres
      - la Dame des Sources
      - le pain partagé
      - les morts sans sépulture
      - le Forgeron sous la montagne
      - les quatre vents
      - le petit peuple, par prudence

epithets:
  - "{} nostalgique"
  - {text: "{} vantard", feminine: "{} vantarde"}
  - {text: "{} maudit", feminine: "{} maudite"}
  - {text: "{} fourbu", feminine: "{} fourbue"}
  - "{} des marais"
  - "{} du Nord"
  - {text: "{} malchanceux", feminine: "{} malchanceuse"}
  - "{} sans le sou"
  - "{} téméraire"
  - {text: "{} bavard", feminine: "{} bavarde"}
  - "{} à la voix douce"
  - {text: "{} gaucher", feminine: "{} gauchère"}
  - "{} à la dent dure"
  - {text: "{} rouquin", feminine: "{} rouquine"}
  - {text: "{} superstitieux", feminine: "{} superstitieuse"}
  - "{} taciturne"
  - "{} au grand cœur"
  - {text: "{} gourmand", feminine: "{} gourmande"}
  - {text: "{} en disgrâce", when: {profession: [knight, wizard, alchemist, duellist, scholar, heir, captain]}}
  - {text: "{} en exil", when: {profession: [knight, wizard, minstrel, duellist, scholar, heir, mapmaker]}}
  - {text: "{} hors-la-loi", when: {profession: [sellsword, forester, witch, alchemist, duellist, ghost]}}
  - {text: "{} gracié", feminine: "{} graciée", when: {profession: [burglar, tomb, smuggler, mountebank, sellsword]}}
  - {text: "{} en fuite", when: {profession: [heir, acrobat, shepherd, miner]}}
  - {text: "{} jadis célèbre", when: {profession: [minstrel, wrestler, duellist, acrobat, hunter, fortune]}}

keepsakes:
  - meule de fromage
  - sifflet en os
  - moitié d’un écu
  - clé rouillée
  - mèche de cheveux roux
  - bourse de sel
  - dent de loup
  - pot de miel
  - grelot d’argent
  - carte déchirée
  - petit saint de bois
  - plume noire
  - cuillère volée
  - morceau d’ambre
  - cloche sans battant
  - œil de verre bleu
  - brouillard en bouteille
  - chandelle à flamme verte
  - croûton de la table du roi
  - écaille de dragon ébréchée
  - trèfle à quatre feuilles
  - œuf toujours tiède
  - bouton de culotte de géant
  - gant à six doigts
  - dent de lait de gobelin
  - hérisson endormi
  - sablier de sable noir
  - invitation à un sacre
  - poignée de terre du pays
  - chausson gauche d’un bouffon
  - liste de sept noms
  - poème d’amour corrigé
  - peigne de sirène
  - dé à coudre de ta mère
  - bout de corde de pendu
  - rose qui ne fane pas
  - reçu pour une malédiction
  - coquillage qui chuchote
  - éclat de vitrail
  - glaçon qui ne fond pas
  - très vieux pain d’épices
  - prophétie de la veille

hooks:
  - Une sorcière a saisi ton ombre pour dettes. Trouve-lui mieux en échange, et d’ici là, évite le soleil.
  - Voilà un an que ton village attend que tu lui ramènes un héros. Recrute quelqu’un de la compagnie.
  - Tu dois répandre les cendres de ton maître devant la plus belle vue du pays. Arrête-toi à chaque panorama.
  - Un corbeau te suit et crie dès que quelqu’un ment. Il lui arrive de se tromper. Imite son cri.
  - Tu es neuvième dans l’ordre de succession d’un trône lointain. Le mois dernier, douzième. Trouve un garde du corps.
  - Ta vie appartiendra à la prochaine personne qui la sauvera. Rends-lui service, que ça lui plaise ou non.
  - Tu as vendu un œuf de dragon en le prenant pour un fromage. Récupère-le avant qu’il éclose.
  - Ton frère est parti danser avec les fées. Suis toute musique qui n’a pas de musicien.
  - Change chaque dispute en pari. Tu n’as jamais payé en retard.
  - Une ballade te traite de lâche. Mérite aujourd’hui un nouveau couplet, devant témoins.
  - Un bailli croit à ta mort, et ça t’arrange. Change de nom devant chaque représentant de l’ordre.
  - Tu rêves chaque nuit de la même porte verte. Demande la couleur de chaque porte, et essaie les vertes.
  - Tu veux ouvrir ton auberge. Trouve un cuisinier, un associé et une enseigne avant la fin de l’aventure.
  - Le fantôme de ta grand-mère a son avis sur tes fréquentations. Fais passer le message.
  - Tu as fêlé la cloche qui éloignait les loups de ta vallée. Rapporte assez de métal pour en fondre une autre.
  - Tu sais le vrai nom d’une rivière, et tu peux l’appeler une fois. Reste près de l’eau et choisis ton moment.
  - Choisis quelqu’un ici et jure de ramener cette personne en vie. Joue les mères poules.
  - Tu as passé un an dans la peau d’une oie. Trouve à qui tu le dois, et tâche de ne pincer personne.
  - Un jour, tu as fui quand tes amis comptaient sur toi. Aujourd’hui, ne te sauve qu’après tous les autres.
  - La lettre que tu portais a pris l’eau. Il n’en reste que « méfiez-vous de ». Devine la suite.
  - Un géant t’a laissé la vie contre une bonne histoire, à livrer demain. Veille à ce que la journée finisse en beauté.
  - Un inconnu a glissé une bague dans ton berceau. Montre-la à tous les anciens, l’un d’eux connaîtra le blason.
  - La guilde des voleurs oubliera ta dette contre une poignée de porte prise là où nul ne peut entrer.
  - Tu as juré de ne plus t’asseoir avant d’avoir redressé un grand tort. Trouves-en un, tu as mal aux pieds.
  - Donne du pain à chaque mendiant et demande-lui conseil. L’un d’eux a été un dieu.
  - Ton sosie a un jour d’avance sur toi et laisse partout des ardoises à ton nom. Rattrape-le.
  - L’or te fait éternuer. Fie-toi à ton nez, et préviens les autres avant toute approche discrète.
  - L’esprit du puits de ton village est parti bouder ailleurs. Trouves-en un autre et offre-lui la place.
  - Toutes tes cartes ont un blanc au même endroit. Demande à chaque voyageur ce qui s’y trouve.
  - Une voyante t’a prédit la mort par l’eau. Porte-toi volontaire dès qu’il est question de feu.
  - Depuis que tu as pris une coupe dans un tombeau, tu entends des pas la nuit. Trouve une tombe digne d’elle.
  - Tu as nourri un louveteau, jadis. Quelque chose d’énorme te dépose des lapins. Amène-le à se montrer.
  - Couvre-toi de gloire avant la moisson, ou tu compteras à vie les navets de ta tante. Défends le plan le plus fou.
  - Personne, sauf toi, ne se souvient du bourg de Croix-aux-Merles. Trouve une preuve qu’il a existé.
  - Tu rêves de finir dans une chanson. Accomplis des exploits faciles à mettre en rimes.
  - Ton plus vieil ami croupit en prison pour dettes. Réunis cinq cents écus, ou des bras pour l’évasion.
  - Tu ne peux plus mentir après le coucher du soleil. Demande souvent l’heure, et marchande de bon matin.
  - Tu dessines un bestiaire et il te faut voir chaque monstre de près. Si possible, prends ses mesures.
  - Une fillette t’a donné un sou pour retrouver son père, un rétameur au pouce bleu. Regarde les mains des gens.
  - Tu as perdu la maison familiale aux dés, et la famille l’ignore. Fais-toi aider pour annoncer la nouvelle.
  - Les fées te doivent un vœu et joueront sur chaque mot. Soumets ta formule aux autres.
  - Tu as la clé d’un château englouti par le marais. Vends des parts de son futur trésor.
  - Sept bonnes actions lèveront ta malédiction, et tu en es à quatre. Tu as jusqu’à l’aube.
  - Ton rival d’enfance a occis un géant et t’invite à dîner. Trouve de quoi te vanter.
  - Tu as vu l’assassin du vieux duc, mais seulement ses bottes. Examine les pieds de tout le monde.
  - Le noir te terrifie depuis l’hiver dernier, et ça doit cesser. Demande à passer devant.
  - Une main sortie d’un lac t’a tendu une épée, et tu as dit « plus tard ». Accepte la prochaine offre étrange.
  - Il manque un ingrédient oublié au fameux ragoût de ta famille. Goûte ce qui pousse dans les lieux dangereux.
  - Tout le monde te prend pour un célèbre brigand. Pour une fois, profites-en.
  - Tu as promis de rentrer au printemps, il y a deux ans. Trouve un cadeau assez beau pour qu’on t’ouvre.
  - Ta main gauche a été bénie et rend tout ce que prend la droite. Fais annuler cette bénédiction.
  - Un poisson t’a dit où dort une couronne. Trouve une personne, une seule, qui te croie.
  - Ne laisse aucune tombe sans nom. Apprends celui des morts, même ennemis, et dis quelques mots.
  - Un sphinx veut savoir ce qui pèse plus lourd une fois partagé. Récolte des réponses avant demain.
  - Ta meilleure amie a été changée en statue. Cherche un remède et, dans le doute, salue toutes les statues.
  - Tu entends des cloches avant chaque désastre. Elles ont sonné ce matin. Exige qu’on prévoie une sortie.
  - Un troll t’a offert le gîte tout un hiver. Prends la défense des monstres, et essaie d’abord de discuter.
  - Un homme au chapeau jaune t’a volé ta chance à la foire. Interroge quiconque semble en avoir trop.
  - La Mort est passée en ton absence et a laissé un mot. Ne sois jamais là où on t’attend.
  - Le crapaud dans ta poche se dit empereur et te promet une province. Demande un deuxième avis.
  - Un mage te paie pour porter une boîte et la garder au frais. Elle s’est mise à ronronner.
  - Dis trois fois aujourd’hui « comme l’annonçait la prophétie ». Il n’y a pas de prophétie. Pas encore.
  - Il faut à cette compagnie un nom, une devise et une bannière. Insiste jusqu’à ce qu’on vote.
  - Tu remplaces l’Élu au pied levé. Renseigne-toi sur ce qu’il était censé faire.
  - Tes bottes, héritées d’un grand explorateur, tirent toujours vers les ennuis. Laisse-les faire une fois.
  - Ne dis jamais merci, car les fées y voient une dette. Trouve d’autres formules.
  - Compte les têtes à chaque porte. Hier soir, il y avait quelqu’un de trop.
  - Les chats se sont mis à te faire la révérence. Découvre ce qu’ils attendent de toi.
  - Ta chèvre a été élue bourgmestre en ton absence. Rapporte de quoi reconquérir les électeurs.
  - Tu as avalé un anneau magique sans savoir à quoi il sert. Fais des essais.
  - La maison de ton enfance est partie une nuit, à pied. Demande si l’on a vu de très grandes empreintes.
  - Un ogre reconnaissant a juré d’accourir quand tu crieras « à table ! ». Évite ces mots jusqu’au bon moment.
  - {text: "Tu cherches un élève digne de toi. Mets tes compagnons à l’épreuve, et proclame le vainqueur à la fin.", when: {age: 35-99}}
  - {text: "Tu veux finir en beauté. Rappelle à tous que c’est ta dernière aventure, et transmets tes ficelles.", when: {age: 42-99}}

beasts:
  Granary rat:
    name: Rat des greniers
    kind: Vermine grouillante
    notes: Il en veut à ton souper et rongera sac ou corde pour l’avoir. Jette à manger d’un côté et pars de l’autre.
  Marsh adder:
    name: Vipère des marais
    kind: Serpent paresseux
    attack: si on lui marche dessus
    notes: Elle dort sur les pierres chaudes et ne siffle qu’une fois. Sa morsure donne un jour de fièvre. Un pas lourd la fait fuir.
  Chimney imp:
    name: Diablotin de cheminée
    kind: Petit chapardeur
    notes: Il vole clés et boucles, et laisse des traces de suie. Renverse du sel, et il devra en compter chaque grain.
  Cockatrice:
    name: Cocatrix
    kind: Coq à queue de serpent
    notes: Son regard raidit peu à peu les membres, et sa cour est jonchée de souris de pierre. Un miroir l’occupe des heures.
  Grey wolf:
    name: Loup gris
    kind: Chasseur en meute
    attack: si la meute a l’avantage du nombre
    notes: L’un se montre, les autres te contournent. Ils veulent la mule ou le traînard, et n’approchent pas d’un feu.
  Wild boar:
    name: Sanglier
    kind: Fouisseur irascible
    notes: La terre retournée marque son domaine. Il charge tout droit et vire mal. Esquive au dernier moment, ou grimpe à un arbre.
  Barrow spider:
    name: Araignée des tombeaux
    kind: Piégeuse à l’affût
    attack: si on touche sa toile
    notes: Grosse comme un veau, elle suspend ses proies vivantes pour plus tard. Aveugle, elle se rue sur tout ce qui agite un fil.
  Churchyard hound:
    name: Chien du cimetière
    kind: Gardien fantôme
    attack: si on pille une tombe
    flee: jamais
    notes: Ce chien noir ne laisse pas de traces, et les flammes bleuissent à son approche. Rends ce qui a été pris, et il se couche.
  Kelpie:
    name: Kelpie
    kind: Cheval des rivières
    notes: Au gué, il offre son dos, puis file en eau profonde. Sa crinière ne sèche jamais. Il obéit jusqu’à l’aube à qui le bride.
  Cave bear:
    name: Ours des cavernes
    kind: Dormeur affamé
    notes: De hautes griffures annoncent sa tanière. Il se dresse et souffle avant de charger, mais s’arrête pour du miel ou du poisson.
  Griffin:
    name: Griffon
    kind: Chasseur ailé
    notes: Mi-aigle, mi-lion, il fond sur les chevaux, dos au soleil, et garnit son nid d’or. Il ne te suivra pas sous les arbres.
  Bridge troll:
    name: Troll des ponts
    kind: Brute cupide
    attack: si on refuse son péage
    notes: Il exige une chèvre par passant, mais ne résiste pas aux devinettes. S’il cherche encore à l’aube, il se change en pierre.
  Wyvern:
    name: Vouivre
    kind: Dragon à deux pattes
    notes: Elle enlève les moutons et dresse la queue avant de piquer. Il lui faut une falaise ou beaucoup d’élan pour s’envoler.
  Old dragon:
    name: Vieux dragon
    kind: Terreur avare
    notes: Il connaît chaque coupe de son trésor, et son feu est éteint depuis cent ans. Tant qu’on le flatte, il ne fait aucun mal.

foes_want:
  - De quoi nourrir son village jusqu’au printemps.
  - Se libérer d’un serment. La formule a une faille.
  - Faire lever une malédiction avant la pleine lune, par n’importe qui.
  - Perdre devant témoins, sans trop de bosses, pour pouvoir rentrer au pays.
  - Faire payer chaque passant, en écus ou en nouvelles fraîches.
  - Récupérer sa sœur, que son maître garde en otage.
  - Une vraie sépulture pour un camarade pendu au carrefour.
  - Figurer dans une ballade, peu importe dans quel camp.
  - Une babiole que porte le groupe, et qui lui est apparue en rêve.
  - Un guérisseur pour son chef, dont il faut taire la blessure.
  - Empêcher qu’on réveille ce qui dort sous la colline.
  - Un meilleur maître. Le sien ne paie plus depuis la moisson.
  - Se faire lire une lettre par quelqu’un qui ne rira pas.
  - La ferme qu’on lui a prise, ou du moins un procès équitable.
  - Rapporter la preuve que le groupe a péri. Une cape déchirée suffirait.
  - De la compagnie pour traverser la forêt, qui lui fait une peur bleue.
  - Laver un affront. De belles excuses feraient l’affaire.
  - Tenir la place jusqu’à l’aube. Ensuite, la prenne qui voudra.
  - Un signe des dieux. La moindre bizarrerie en tiendra lieu.
  - Tenter sa chance, et jouer toute l’affaire sur un coup de dés.

patrons_want:
  - Qu’on escorte une fiancée à travers la lande, et qu’on lui demande son avis en chemin.
  - Savoir ce qui sort du puits, la nuit.
  - Reprendre le doigt d’un saint à la ville qui l’a emprunté.
  - Remettre une couronne dans son tombeau avant que le propriétaire vienne la chercher.
  - Retrouver un apprenti parti à la foire aux gobelins avec l’argent du loyer.
  - Qu’on passe une nuit dans la tour dont sa famille hérite, et qu’on en recense les occupants.
  - Faire passer le col à une charrette de blé avant la neige.
  - Convaincre un troll de changer de pont.
  - Trouver le vrai voleur avant qu’un innocent soit condamné, à l’aube.
  - Faire payer ses dettes à un mage qui se prétend mort.
  - Une fleur de la falaise où nichent les griffons.
  - Savoir pourquoi aucune cheminée ne fume dans la vallée voisine depuis huit jours.
  - Récupérer au château une lettre imprudente avant qu’on l’ouvre.
  - Des gardes pour un banquet où deux familles ennemies vont beaucoup boire.
  - Ramener gentiment un enfant des fées chez lui, et revenir avec l’autre.
  - Découvrir qui, ou quoi, déplace les bornes des champs.
  - Qu’on porte un cercueil jusqu’à la côte, sans répondre si ça frappe.
  - Tirer un prisonnier du donjon sans verser de sang.
  - Savoir si l’héritier qui est revenu est bien celui qui était parti.
  - Remettre un œuf énorme dans son nid tant que la mère est à la chasse.

names:
  either: >
    Alix, Ambre, Aube, Aulne, Braise, Brume, Camille, Cendre, Claude, Écho, Épeautre, Flamme, Frêne, Genièvre, Givre,
    Grésil, Houx, Jaspe, Lierre, Loriot, Maé, Merle, Orme, Sacha, Saule, Seigle, Silex, Sorbe, Tilleul, Vif
  family: >
    Aiguevive, Aubépin, Beaufrêne, Beausoleil, Bellépine, Blanchelande, Boisjoli, Bonaventure, Bontemps, Bouvreuil,
    Brisefer, Brûlebois, Chanteloup, Chantepie, Chardon, Chaudemanche, Clairefontaine, Clairval, Corbin, Coudrier,
    Courtecuisse, Crèvecœur, Croquenoix, Dumarteau, Doucefeuille, Dubuisson, Dumoulin, Étourneau, Fauchevent, Fauvel,
    Fenouil, Fierabras, Finemouche, Fleurdesel, Fougère, Froidevaux, Gâtebois, Gâtesauce, Goupil, Graindorge,
    Grandchêne, Grisemine, Hautecombe, Heurtebise, Jolicœur, Labruyère, Lalouette, Laramée, Longuépée, Malaquin,
    Malenfant, Maupertuis, Millepertuis, Montorgueil, Mortemare, Noirefosse, Paindavoine, Passelac, Percheron, Piedeloup,
    Piquemal, Rochebrune, Roncière, Rougemont, Sansregret, Sombreval, Taillefer, Tournebride, Tranchevent, Troussequin,
    Vertpré, Videgrain, de Brumeval, de Castelnoir, de Hautefeuille, de Montfaucon, de Valcreux, des Aulnes, du Gué, du Marais

add:
  goals:
    - Fais prêter serment à toute la compagnie, dans les termes de ton choix.
    - Finis la journée avec vingt écus de plus, sans rien prendre à la compagnie.
    - Amadoue un garde ou un monstre en lui offrant à manger.
    - Fais-toi ouvrir de bon gré une porte que tu comptais enfoncer.
    - Fais porter ton baluchon par quelqu’un de haute naissance.
    - Lance un défi qui se règle sans lames, et remporte-le.
    - Conclus un pacte avec une créature qui n’a rien d’humain, et tiens parole.
    - Assieds-toi sur un trône ou un autel, et rends un jugement.
    - Invente une superstition. C’est gagné quand quelqu’un de la compagnie la respecte sans qu’on le lui dise.
    - Obtiens le gîte et le couvert pour toute la compagnie, sans bourse délier.
    - Refuse une riche récompense, et demande à la place une petite chose étrange.
    - Tiens une porte, un pont ou un escalier jusqu’à ce que tous les autres soient passés.
  bonds:
    - a passé tout un jour de marché au pilori avec toi.
    - sait ce que tu as promis à la croisée des chemins.
    - te doit onze écus et une oie.
    - possède l’autre moitié de ta mule. Reste à savoir laquelle.
    - croit que tu as occis un troll. Il est tombé du pont tout seul.
    - a payé ta rançon, et s’étonne encore d’un si petit prix.
    - sait où tu as caché les chandeliers de l’évêque.
    - a levé ta malédiction, et refuse de dire à quel prix.
    - a vu ton visage au fond d’un puits, un an avant votre rencontre.
    - t’a donné une amulette contre les loups. Jusqu’ici, pas de loups.
    - a gagné tes bottes aux dés, et te laisse les porter.
    - doit un service à la même sorcière que toi.
