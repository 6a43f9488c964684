# The words by which French files are read. de/reading.yaml explains `markers`, and en/reading.yaml the rest.

markers:
  referee: >
    mj, mdj, arbitre, maître|maitre|maîtresse|maitresse de|du jeu, meneur|meneuse de|du jeu, meneur, meneuse
  the_referee: le|la|l {referee}
  for_the_referee: pour|au {referee}
  do_not_reveal: ne pas révéler|reveler|dire
  secret: secrète, privé, privée, confidentiel, confidentielle, secret défense
  secretly: secrètement, secretement, en secret
  npc: pnj, pnjs, personnage|personnages non joueur|joueurs
  they_do_not_know: il|elle ne sait pas, il|elle l ignore, ils|elles ne savent pas, il|elle n en sait rien
  referee_only: >
    {referee} seulement|uniquement|seul|only, réservé|réservée|réservés|reservé|reserve au {referee}, seulement|uniquement pour {referee},
    seulement|uniquement|réservé|réservée {referee}, réservé au gm,
    note|notes|info|infos|secret|secrets pour|au|du {referee}, note|notes|info|infos|secret|secrets {referee}, pour yeux du {referee},
    pas pour {players}, interdit aux {players}, pas montrer|dire|révéler|reveler|lire|donner aux|au|à|a {players},
    ne montre|montrez|dis|dites|révèle|révélez|lis|lisez pas|rien aux|au|à {players}, rien dire aux|au|à {players},
    cacher|caché|cachée|cache|cachez|taire aux|au {players}, inconnu|inconnue|ignoré|ignorée des|du {players}, insu des|du {players},
    {players} ne sait|savent|doit|doivent pas, {players} ignore|ignorent, {players} n en sait|savent rien,
    ne pas imprimer, ne pas lire à voix haute, pas sur carte, note pour moi, note perso
  players: joueur, joueurs, joueuse, joueuses, pj, pjs
  small_words: le, la, les, l, ça, cela, ceci, autres, encore

loose_labels:
  name: nom, personnage, nom du personnage
  first_name: prénom
  last_name: nom de famille
  short_name: surnom, nom court
  hits: pv, points de vie
  player: joueur, joueuse, joué par, jouée par, nom du joueur
  pronouns: pronoms
  gender: sexe
  profession: métier, carrière, classe, rôle
  rank: grade, rang
  upp: pmu, profil, caractéristiques, caracs, attributs, profil universel de personnalité
  abilities: bonus de carac, bonus de caractéristiques
  age: âge
  terms: périodes, période, périodes de service
  armour: armure
  skills: compétences, compétence
  weapons: armes, arme, armement
  gear: équipement, matériel, inventaire, affaires, objets, possède
  cash: argent, crédits, liquide, économies, bourse
  pension: retraite
  notes: accroche
  goal: objectif, objectifs, objectif personnel
  bonds: liens
  history: historique, passé, parcours
  colour: couleur
  npc: pnj, mj seulement, mj uniquement
  pc: pj
  kind: catégorie, statut
party_labels:
  title: titre
  event: événement
  language: langue
  characters: personnages, pj, pjs
  npcs: pnj, pnjs, adversaires
label_fillers: et, ou
words_of_hiding: secrètement, dissimulé, dissimulée, dissimulés, dissimulées
words_of_secrecy: secrète, secrètes, caché, cachée, cachés, cachées, privé, privée, confidentiel, vérité, vrai, vraie, véritable
things_kept_secret: >
  le, la, les, son, sa, ses, lourd, sombre, objectif, objectifs, but, motif, identité, nom, rôle, allégeance, passé, histoire,
  historique, compétence, compétences, équipement, ordres, employeur, infos
player_groups: personnages, personnages joueurs, pj, pjs, joueurs, groupe, équipage, prétirés, héros
after_a_group: importants, principaux, secondaires, majeurs, mineurs, notables
before_a_group: liste des, les, nos, autres, principaux
role_labels: rôle
words_for_and: et
npc_words: pnj, personnage non joueur, adversaire, ennemi, ennemie, commanditaire, méchant, méchante, antagoniste
npc_groups: pnj, pnjs, personnages non joueurs, adversaires, ennemis, commanditaires, méchants, antagonistes, rencontres
absent_groups: morts, décédés
heading_words: et, personnages, prétirés, groupe, équipage, aventure, campagne, scénario, séance, chapitre, résumé
unprinted_labels: monde natal, origine, espèce, taille, poids, apparence, personnalité, dettes
spoilers: secrète, secrètement, réalité, vraiment, espion, espionne, traître, traîtresse, taupe, meurtrier, meurtrière, imposteur
present_words: actuel, actuelle, actuels, actuelles
careers: >
  éclaireur, éclaireuse, éclaireurs, flotte, armée, marchande, négociant, négociante, soldat, soldate, mercenaire, officier, officière,
  pilote, navigateur, navigatrice, ingénieur, ingénieure, mécanicien, mécanicienne, technicien, technicienne, médecin, infirmier,
  infirmière, scientifique, explorateur, exploratrice, diplomate, agente, contrebandier, contrebandière, canonnier, artilleur, artilleuse,
  corsaire, aristocrate, voleur, voleuse, guerrier, guerrière, prêtre, prêtresse, magicien, magicienne, détective, journaliste
words_of_a_sentence: est, sont, était, il, elle, ils, elles, qui, mais, pas, parce, doit, veut, sait

values:
  "yes": oui, vrai
  "no": non, faux
  none: aucun, aucune
  light: légère, léger
  full: complète, lourde
  always: toujours
  never: jamais
  black: noir
  white: blanc
  grey: gris
  red: rouge
  yellow: jaune
  green: vert
  teal: turquoise, sarcelle
  blue: bleu
  navy: bleu marine
  purple: pourpre
  pink: rose
  brown: marron, brun
articles: un, une
after_a_name: avec, et
opens_a_description: qui
forms_of_address: sire, messire, madame, monsieur, baron, baronne, marquis, marquise, comte, comtesse, duc, duchesse, capitaine, docteur, frère, sœur
feminine_words: elle, femme, féminin
patron_words: commanditaire
years_old: an, ans
terms_served: période, périodes, periode, periodes
credits: crédit, crédits
thousand: mille
million: millions
a_year: /an, par an
counts_as: compte comme, comme
points_of_armour: armure, arrête
weapon_words:
  DEX: fusil, pistolet, carabine, mitrailleuse, mousquet, arbalète
  STR: épée, hache, couteau, poignard, dague, matraque, fouet, gourdin
