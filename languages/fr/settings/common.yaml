# What every setting shares, in French: labels, questions, goals and bonds for any period and any age.
labels: {upp: Profil, skills: Compétences, gear: Équipement, player: Joué par}
describing_words:
  int: {0: à l’instinct, 4: pragmatique, 6: bon sens, 8: esprit vif, 10: perspicace, 12: génie}
  edu: {0: sans études, 4: autodidacte, 6: bonnes bases, 8: belle culture, 10: grand savoir, 12: sommité}
  soc: {0: en marge, 4: modeste, 6: ordinaire, 8: honorable, 10: notable, 13: illustre}
armour_names: {jack: Cuir, mesh: Mailles, cloth: Armure lourde}
questions:
  cares:
    label: Chérit
    ask: À qui tiens-tu ?
    answers:
      - un jumeau qui n’écrit plus
      - le maître qui a payé ses études
      - sa fille, qui n’a peur de rien
      - un vieux rival sur le déclin
      - l’ami puni à sa place
      - sa grand-mère, qui sait tout
      - un chat errant qui s’incruste
      - la veuve de son premier chef
      - un frère toujours endetté
      - l’inconnu qui lui a sauvé la vie
      - son apprenti, porté disparu
      - un amour de jeunesse
      - la voisine qui lui a tout appris
      - un père qui perd la mémoire
      - le plus jeune du groupe
      - sa moitié depuis toujours
      - une sœur partie au loin
      - un filleul plein de questions
  honours:
    label: Honore
    ask: Quel dieu ou quelle cause sers-tu ?
    answers:
      - la parole donnée
      - la chance
      - les ancêtres
      - le juste salaire
      - la vérité
      - le pays natal
      - l’hospitalité
      - le travail bien fait
      - la liberté
      - les vieilles amitiés
      - ses dettes, tôt ou tard
      - la mémoire des absents
      - le courage des petits
      - les causes perdues
      - la bonne cuisine
      - le savoir
      - la paix
      - tous les dieux, par prudence
foes_want:
  - Toucher la somme promise, peu importe qui paie.
  - Reculer sans perdre la face.
  - Retarder le groupe d’une heure, en bavardant si c’est plus simple.
  - Retrouver un proche que son maître retient.
patrons_want:
  - Faire livrer une boîte scellée avant l’aube, sans qu’on l’ouvre.
  - Retrouver quelqu’un qui n’y tient pas du tout.
  - Faire remettre un objet à sa place avant qu’on le cherche.
  - Une escorte pour un rendez-vous qui sent le piège.
goals:
  - Fais adopter ton plan en laissant croire que l’idée vient d’ailleurs.
  - Désamorce un conflit sans que personne sorte une arme.
  - Confie une chose importante à la personne du groupe que tu connais le moins.
  - Choisis une peur. Avoue-la à quelqu’un du groupe, puis affronte-la avec son aide.
  - Fais rire chaque membre du groupe. Garde le plus grognon pour la fin.
  - Endosse l’erreur de quelqu’un du groupe.
  - Surprends quelqu’un à mentir, et attends la fin de son histoire pour le lui dire.
  - Prête une chose dont tu as besoin, et débrouille-toi sans.
  - Amène quelqu’un du groupe à avouer sa peur. Puis avoue la tienne.
  - Touche avant tout le monde la chose que personne ne veut toucher.
  - Convaincs le groupe de retourner dans un endroit déjà fouillé.
  - Gagne un surnom sans le souffler toi-même.
  - Fais dire « Je ne sais pas » à quelqu’un qui commande.
  - Surprends une conversation, et répète le meilleur passage.
  - Emprunte un objet à chaque membre du groupe, et rends tout sans qu’on te le demande.
  - Fais une diversion si réussie que même ton groupe s’arrête pour regarder.
  - Demande quoi faire à la personne qui parle le moins, et obéis à la lettre.
  - Résous un problème avec le seul contenu de tes poches.
  - Obtiens que tout le groupe se taise et tende l’oreille pendant que tu comptes jusqu’à dix.
  - Change d’avis sur quelqu’un, à voix haute, et dis-lui pourquoi.
  - Découvre pourquoi les autres sont vraiment là. Ne te contente pas de la première réponse.
  - Mets un passant à l’abri avant que ça se gâte.
  - Fais une prédiction à voix haute, et rappelle-la à tout le monde quand elle se réalise.
  - Fais dire « Tu avais raison » à quelqu’un du groupe, devant les autres.
  - Prends la défense de la personne que tout le monde soupçonne.
  - Conclus un marché avec quelqu’un d’en face, et tiens parole.
  - Apprends une chose utile en ne parlant que de la pluie et du beau temps.
  - Tire le groupe d’un mauvais pas en présentant des excuses.
  - Fais en sorte que trois personnes te disent « Fais attention ».
  - Retourne chercher quelque chose, ou quelqu’un, que les autres croient perdu.
  - Présente chaque membre du groupe à un inconnu, sous un titre bien trop ronflant.
  - Fais-toi confier l’objet le plus important. Tâche de l’avoir encore à la fin.
  - Fais promettre à tout le monde de se retrouver ici dans un an, jour pour jour.
  - Glisse un cadeau dans les affaires de quelqu’un du groupe. Nie tout.
  - Réclame un vote sur une question importante, et remporte-le.
  - Conviens d’un signal discret avec quelqu’un du groupe, et trouve l’occasion de t’en servir.
  - Offre son heure de gloire à quelqu’un du groupe. N’en dis jamais rien.
  - Rends service à quelqu’un de puissant, et fais-lui reconnaître sa dette.
  - Rapporte une preuve de la chose la plus étrange que tu verras aujourd’hui.
  - Demande trois conseils en tête à tête. Suis le plus audacieux.
  - Garde un atout dans ta manche. Sors-le quand les autres sont à court d’idées.
  - Promets à un inconnu de revenir le chercher. Reviens.
  - Fais rire un ennemi, puis demande-lui un service.
  - Pose une devinette à un inconnu, avec un véritable enjeu.
  - Obtiens d’un animal qu’il te rende un service.
  - Fais dire à quelqu’un « Ça ne marchera jamais ». Puis prouve le contraire.
  - Avertis un ennemi d’un vrai danger, et vois ce que ça te rapporte.
  - Avoue une bêtise avant que quiconque l’ait remarquée.
bonds:
  - t’a appris la moitié de ce que tu sais.
  - a insisté jusqu’à ce que tu viennes.
  - garde en lieu sûr une chose qui t’appartient.
  - a veillé sur toi quand tu étais malade.
  - était dans l’autre camp, et t’a permis de filer.
  - n’a jamais perdu une course contre toi.
  - a partagé avec toi sa dernière bouchée, par une nuit glaciale.
  - connaît ta plus grande honte, et tient sa langue.
  - a tourné en rond deux jours avec toi. Vous vous renvoyez la faute.
  - te bat en tout, sauf dans ce qui compte pour toi.
  - a grandi dans la maison d’à côté.
  - a dû te porter jusque chez toi, et a râlé tout du long.
  - a inventé avec toi une poignée de main qui s’allonge chaque année.
  - te laisse toujours la plus grosse part.
  - te donne le fou rire aux pires moments.
  - t’a tendu la main quand tu ne connaissais personne.
  - a payé les pots que tu avais cassés.
  - finit tes phrases, presque toujours de travers.
  - a passé toute une nuit sur un toit avec toi, faute d’échelle.
  - a plongé pour te repêcher. Tu n’as jamais dit merci.
  - sait toujours quand tu mens.
  - te croit brave, à la suite d’un malentendu.
  - t’a appris à nager, sans aucune patience.
  - se souvient de ce que tu aimes, quand les autres oublient.
  - se fie à ton jugement bien plus que toi.
  - t’a donné le pire conseil de ta vie, en croyant bien faire.
  - t’a demandé de l’aide un jour. Tu n’avais pas le temps.
  - t’imite à la perfection. C’est agaçant.
  - a pris ta défense quand tout le monde criait.
  - a gagné un pari contre toi, et n’a pas encore choisi ton gage.
  - t’a pardonné si vite que tu te méfies encore.
  - a proposé ton nom pour cette mission. Ne le lui fais pas regretter.
  - a récolté les lauriers de ta meilleure idée, et s’en veut.
  - a fait naufrage avec toi, et raconte l’histoire tout de travers.
  - t’a laissé un jour une porte ouverte. Tu n’as jamais demandé pourquoi.
  - croit dur comme fer à ton sens de l’orientation. Pas toi.
  - a fait preuve d’un grand courage, avec toi pour seul témoin.
  - aurait pu te dire « Je te l’avais bien dit », et ne l’a jamais fait.
  - apparaît dans tes rêves, le doigt toujours pointé vers le nord.
  - a fait demi-tour pour toi quand les autres avaient renoncé.
  - sent quand tu as peur, et se rapproche d’un pas.
  - sait que tu as pris la fuite un jour, et n’en a rien dit.
  - est la seule personne qui mange ce que tu cuisines.
  - a volé le cœur de ton vieux chien. Ça te vexe encore.
  - tient le compte de qui a sauvé qui. Tu as du retard.
  - a attendu au point de rendez-vous bien plus que de raison.
  - croit que tu avais préparé votre évasion. C’était un coup de chance.
  - a échangé son nom contre le tien pour un jour. Personne n’a rien vu.
  - te doit une fière chandelle.
  - t’a appris à siffler, et le regrette.
  - connaît ta cachette. Personne d’autre ne la connaît.
  - te contredit sur tout, mais te défend contre tout le monde.
  - a promis à ta famille de garder un œil sur toi.
  - t’a lancé le défi de sauter, puis a sauté aussi.
