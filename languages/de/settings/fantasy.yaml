# The fantasy setting in German: its trades, gear and skills, and the lists that it deals from.
currency: Silber
labels: {upp: Profil, edu: Wissen, soc: Stand}
armour_names: {jack: Leder, mesh: Kette, cloth: Platte}
titles: {11: [Ritter, Dame], 12: [Baron, Baronin]}
describing_words:
  int: {0: zerstreut, 4: geradeheraus, 6: vernünftig, 8: gewitzt, 10: listig, 12: fuchsschlau, 14: genial}
  edu: {0: ungelehrt, 4: angelernt, 6: ausgelernt, 8: schriftkundig, 10: belesen, 12: gelehrt, 14: weise}
  soc: {0: verstoßen, 4: einfach, 6: frei geboren, 8: geachtet, 10: vornehm, 11: ritterlich, 13: hochadlig}

professions:
  Sellsword: {name: Söldner, feminine: Söldnerin}
  Knight errant: {name: Wanderritter, feminine: Wanderritterin}
  Town guard: {name: Stadtwächter, feminine: Stadtwächterin}
  Forester: {name: Waldläufer, feminine: Waldläuferin}
  Burglar: {name: Einbrecher, feminine: Einbrecherin}
  Hedge witch: {name: Kräuterhexer, feminine: Kräuterhexe}
  Tower wizard: {name: Magier, feminine: Magierin}
  Temple healer: {name: Tempelheiler, feminine: Tempelheilerin}
  Minstrel: {name: Spielmann, feminine: Spielfrau}
  Tomb robber: {name: Grabräuber, feminine: Grabräuberin}
  Blacksmith: {name: Schmied, feminine: Schmiedin}
  Whaler: {name: Walfänger, feminine: Walfängerin}
  Pedlar: {name: Hausierer, feminine: Hausiererin}
  Alchemist: {name: Alchemist, feminine: Alchemistin}
  Shepherd: {name: Schäfer, feminine: Schäferin}
  Herald: {name: Herold, feminine: Heroldin}
  Rat catcher: {name: Rattenfänger, feminine: Rattenfängerin}
  Mountebank: {name: Quacksalber, feminine: Quacksalberin}
  Woodcutter: {name: Holzfäller, feminine: Holzfällerin}
  Fairground wrestler: {name: Jahrmarktsringer, feminine: Jahrmarktsringerin}
  Monster hunter: {name: Monsterjäger, feminine: Monsterjägerin}
  Pilgrim: {name: Pilger, feminine: Pilgerin}
  Silver miner: {name: Silberschürfer, feminine: Silberschürferin}
  Royal messenger: {name: Königsbote, feminine: Königsbotin}
  Acrobat: {name: Gaukler, feminine: Gauklerin}
  Duellist: {name: Duellant, feminine: Duellantin}
  Court spy: {name: Hofspion, feminine: Hofspionin}
  Fortune teller: {name: Wahrsager, feminine: Wahrsagerin}
  Smuggler: {name: Schmuggler, feminine: Schmugglerin}
  Mapmaker: {name: Kartograf, feminine: Kartografin}
  Wandering scholar: {name: Wandergelehrter, feminine: Wandergelehrte}
  Ghost talker: {name: Geisterseher, feminine: Geisterseherin}
  Noble heir: {name: Adelserbe, feminine: Adelserbin}
  Royal falconer: {name: Hoffalkner, feminine: Hoffalknerin}
  Sea captain: {name: Kapitän, feminine: Kapitänin}
  Guild merchant: {name: Kaufmann, feminine: Kauffrau}

foes:
  Highway robber: {name: Wegelagerer, feminine: Wegelagerin}
  Bandit chief: {name: Räuberhauptmann, feminine: Räuberhauptfrau}
  Robber knight: {name: Raubritter, feminine: Raubritterin}
  Castle sentry: {name: Burgwächter, feminine: Burgwächterin}
  Sea raider: {name: Seeräuber, feminine: Seeräuberin}
  Crooked bailiff: {name: Korrupter Vogt, feminine: Korrupte Vögtin}
  Hired assassin: {name: Meuchelmörder, feminine: Meuchelmörderin}
  Hooded cultist: {name: Vermummter Kultist, feminine: Vermummte Kultistin}
  Necromancer: {name: Totenbeschwörer, feminine: Totenbeschwörerin}
  Poacher: {name: Wilderer, feminine: Wilderin}
  Tavern bully: {name: Wirtshausschläger, feminine: Wirtshausschlägerin}
  Cutpurse: {name: Beutelschneider, feminine: Beutelschneiderin}

patrons:
  Village reeve: {name: Dorfschulze, feminine: Dorfschulzin}
  Innkeeper: {name: Gastwirt, feminine: Gastwirtin}
  Abbey librarian: {name: Klosterbibliothekar, feminine: Klosterbibliothekarin}
  Castle steward: {name: Burgverwalter, feminine: Burgverwalterin}
  Worried miller: {name: Besorgter Müller, feminine: Besorgte Müllerin}
  Deposed monarch: {name: Gestürzter König, feminine: Gestürzte Königin}
  Court astrologer: {name: Hofastrologe, feminine: Hofastrologin}
  Caravan owner: {name: Karawanenherr, feminine: Karawanenherrin}
  Ferry keeper: {name: Fährmann, feminine: Fährfrau}
  Travelling judge: {name: Reisender Richter, feminine: Reisende Richterin}
  Village midwife: {name: Geburtshelfer, feminine: Dorfhebamme}
  Master mason: {name: Baumeister, feminine: Baumeisterin}

gear:
  sharpening stone: Wetzstein
  lantern: Laterne
  rabbit snares: Hasenschlingen
  green cloak: grüner Umhang
  lockpicks: Dietriche
  soft boots: weiche Stiefel
  grappling hook: Wurfhaken
  bag of herbs: Kräuterbeutel
  iron nails: Eisennägel
  spell book: Zauberbuch
  chalk: Kreide
  bandages: Verbandszeug
  holy water: Weihwasser
  candles: Kerzen
  lute: Laute
  bright cloak: bunter Umhang
  crowbar: Brecheisen
  rope: Seil
  hammer and tongs: Hammer und Zange
  leather apron: Lederschürze
  waterproof cape: Öltuchumhang
  long rope: langes Tau
  ribbons and pans: Bänder und Pfannen
  weighing scales: Waage
  vial of acid: Säurefläschchen
  smoke bombs: Rauchbomben
  grinding bowl: Mörser und Stößel
  wool blanket: Wolldecke
  trumpet: Fanfare
  letter of safe passage: Geleitbrief
  stout sack: fester Sack
  false cures: falsche Wundermittel
  loaded dice: gezinkte Würfel
  wig: Perücke
  iron wedges: Eisenkeile
  fire-lighting kit: Feuerstein und Zunder
  champion's belt: Siegergürtel
  pot of goose grease: Topf Gänseschmalz
  weighted net: Wurfnetz
  shrine badges: Pilgerzeichen
  begging bowl: Bettelschale
  miner's pick: Spitzhacke
  candle lamp: Grubenlicht
  sealed satchel: versiegelte Tasche
  juggling balls: Jonglierbälle
  tightrope: Balancierseil
  plumed hat: Federhut
  spare gloves: Ersatzhandschuhe
  reversible cloak: Wendeumhang
  invisible ink: unsichtbare Tinte
  crystal ball: Kristallkugel
  fortune-telling cards: Wahrsagekarten
  shawl: Schultertuch
  false-bottomed basket: Korb mit doppeltem Boden
  shuttered lantern: Blendlaterne
  case of maps: Kartenmappe
  measuring cord: Messschnur
  compass: Kompass
  borrowed books: geliehene Bücher
  magnifying glass: Lupe
  ink: Tinte
  handbell: Handglocke
  book of the departed: Totenbuch
  ring with family crest: Wappenring
  fur-lined cloak: Pelzumhang
  leather gauntlet: Falknerhandschuh
  sea charts: Seekarten
  gold-trimmed coat: Rock mit Goldtressen
  account book: Kontobuch
  gold guild chain: goldene Gildenkette
  box of spices: Gewürzkästchen
  black scarf: schwarzes Halstuch
  stolen purses: geraubte Geldbeutel
  signal horn: Signalhorn
  defaced crest: zerkratztes Wappen
  gate keys: Torschlüssel
  silver arm ring: silberner Armreif
  false warrant: falscher Haftbefehl
  sketch of the victim: Skizze des Opfers
  wax mask: Wachsmaske
  black candles: schwarze Kerzen
  jar of grave dust: Krug Grabstaub
  talking skull: sprechender Schädel
  two dead hares: zwei tote Hasen
  snare wire: Schlingendraht
  dented tankard: verbeulter Humpen
  coat of many pockets: Mantel mit vielen Taschen
  list of rents: Pachtliste
  key to the grain store: Schlüssel zum Kornspeicher
  cellar keys: Kellerschlüssel
  slate of debts: Kerbholz
  chained book: Buch an einer Kette
  horn spectacles: Hornbrille
  household accounts: Haushaltsbuch
  sealing wax: Siegelwachs
  floury apron: mehlige Schürze
  stocking of coins: Sparstrumpf
  crown in a hatbox: Krone in einer Hutschachtel
  brass star dial: Sternenuhr aus Messing
  alarming chart: düsteres Horoskop
  roll of silk: Ballen Seide
  fog bell: Nebelglocke
  jar of odd coins: Topf fremder Münzen
  list of the accused: Liste der Angeklagten
  scarlet hood: scharlachrote Kapuze
  basket of linen: Korb voll Leinen
  rowan twig: Ebereschenzweig
  measuring rod: Messlatte
  secret plans: gut gehütete Baupläne

skills:
  Acrobatics: springen und balancieren
  Alchemy: Feuer und Säure brauen
  Axe: Bäume und Feinde fällen
  Beasts: Tiere rufen und beruhigen
  Bow: ferne Ziele treffen
  Brawling: mit Faust und Keule raufen
  Broadsword: beidhändig zuschlagen
  Charms: kleine Glückszauber wirken
  Climbing: Mauer und Fels erklimmen
  Command: andere mitreißen
  Courtesy: hohen Herrschaften gefallen
  Crossbow: wuchtige Bolzen schießen
  Cudgel: mit dem Stock austeilen
  Cutlass: nach Seemannsart fechten
  Dagger: blitzschnell zustechen
  Delving: graben, Höhlen erkunden
  Disguise: in Rollen schlüpfen
  Falconry: mit Falken jagen und spähen
  Foraging: Essen und Obdach finden
  Forgery: Brief und Siegel nachmachen
  Haggling: Preise kennen und drücken
  Halberd: die Stangenaxt schwingen
  Harpoon: große Tiere aufspießen
  Healing: Wunden und Fieber kurieren
  Heraldry: Adel und Fehden kennen
  Herbs: Arznei und Gift erkennen
  Insight: andere durchschauen
  Knife: schnitzen und zustechen
  Languages: fremde Zungen verstehen
  Law: das Schlupfloch finden
  Locks: öffnen, was zu ist
  Mace: Helme verbeulen
  Monsters: Monsterschwächen kennen
  Old Lore: Ruinen und Flüche kennen
  Omens: Träume und Vogelflug deuten
  Prayer: bei den Göttern Gehör finden
  Rapier: mit schmaler Klinge fechten
  Riding: stets im Sattel bleiben
  Rumours: hören, was die Stadt weiß
  Sailing: jedes Boot steuern
  Shortbow: flink im Laufen schießen
  Shortsword: mit kurzer Klinge kämpfen
  Sleight of Hand: Münzen und Beutel stibitzen
  Sling: mit Steinen treffen
  Smithing: Eisen formen und flicken
  Song: um Gunst und Brot singen
  Sorcery: zaubern und dafür zahlen
  Spear: Feinde auf Abstand halten
  Spirits: Tote sehen und befragen
  Staff: mit dem Wanderstab kämpfen
  Stealth: unbemerkt bleiben
  Sword: mit langer Klinge kämpfen
  Tactics: das Gelände klug nutzen
  Tracking: jeder Spur folgen
  Traps: Fallen bauen und finden
  Warhammer: Panzer und Stein knacken
  Watchfulness: alles zuerst bemerken
  Wayfinding: überall den Weg finden
  Wrestling: packen, werfen, festhalten

owns:
  Old warhorse: bleibt im Kampf ruhig
  Clever dog: hütet, apportiert und wacht
  Ferret: jagt Ratten bis ins Loch
  Falcon: zur Jagd abgerichtet
  Caged finch: verstummt bei schlechter Luft
  Strongbox: aus Eisen und verschlossen

rulings:
  - Wer zaubert, betet oder Geister ruft, sagt, was geschehen soll. Die Spielleitung nennt einen Preis, etwa Zeit, Erschöpfung, ein Andenken oder eine Schuld, dann wird gewürfelt wie bei jedem Wagnis. Ein magischer Angriff, ob von Freund oder Feind, zählt als normaler Angriff mit einem Bogen.

questions:
  honours:
    label: Ehrt
    ask: Welche Gottheit oder Sache ehrst du?
    answers:
      - die Herdmutter
      - die wahre Königin im Exil
      - den Gott der Kreuzwege
      - das Gastrecht
      - den Fluss, der dich verschonte
      - deine Zunft und ihre Bräuche
      - den Fährmann, der wartet
      - das Land, das allen gehört
      - den Mond und seine Launen
      - einen Eid auf kaltes Eisen
      - die Heilige der verlorenen Dinge
      - die alten Bäume
      - die Ahnen, auch die peinlichen
      - die Kornmuhme
      - den Nordwind
      - die Göttin der letzten Gelegenheit
      - das Feuer, das nie ausging
      - das kleine Volk unterm Hügel

epithets:
  - {text: "Prahlerischer {}", feminine: "Prahlerische {}"}
  - {text: "Verfluchter {}", feminine: "Verfluchte {}"}
  - {text: "Fußlahmer {}", feminine: "Fußlahme {}"}
  - {text: "Glückloser {}", feminine: "Glücklose {}"}
  - {text: "Eidtreuer {}", feminine: "Eidtreue {}"}
  - {text: "Rastloser {}", feminine: "Rastlose {}"}
  - {text: "Redseliger {}", feminine: "Redselige {}"}
  - {text: "Sanfter {}", feminine: "Sanfte {}"}
  - {text: "Linkshändiger {}", feminine: "Linkshändige {}"}
  - {text: "Spitzzüngiger {}", feminine: "Spitzzüngige {}"}
  - {text: "Abergläubischer {}", feminine: "Abergläubische {}"}
  - {text: "Wortkarger {}", feminine: "Wortkarge {}"}
  - {text: "Verträumter {}", feminine: "Verträumte {}"}
  - {text: "Tollkühner {}", feminine: "Tollkühne {}"}
  - {text: "Rothaariger {}", feminine: "Rothaarige {}"}
  - "{} mit Heimweh"
  - "{} aus dem Norden"
  - "{} aus dem Tiefland"
  - {text: "Entehrter {}", feminine: "Entehrte {}", when: {profession: [knight, wizard, alchemist, duellist, scholar, heir, captain]}}
  - {text: "Verbannter {}", feminine: "Verbannte {}", when: {profession: [knight, wizard, minstrel, duellist, scholar, heir, mapmaker]}}
  - {text: "Vogelfreier {}", feminine: "Vogelfreie {}", when: {profession: [sellsword, forester, witch, alchemist, duellist, ghost]}}
  - {text: "Begnadigter {}", feminine: "Begnadigte {}", when: {profession: [burglar, tomb, smuggler, mountebank, sellsword]}}
  - {text: "Entlaufener {}", feminine: "Entlaufene {}", when: {profession: [heir, acrobat, shepherd, miner]}}
  - {text: "Einst berühmter {}", feminine: "Einst berühmte {}", when: {profession: [minstrel, wrestler, duellist, acrobat, hunter, fortune]}}

keepsakes:
  - Laib Käse
  - Knochenpfeife
  - halbe Münze
  - rostiger Schlüssel
  - rote Haarlocke
  - Säckchen Salz
  - Wolfszahn
  - Topf Honig
  - Silberglöckchen
  - schwarze Feder
  - Beutel Murmeln
  - gestohlener Löffel
  - Klumpen Bernstein
  - Glocke ohne Klöppel
  - blaues Glasauge
  - Flasche Seenebel
  - grün brennende Kerze
  - Drachenschuppe mit Sprung
  - vierblättriges Kleeblatt
  - ewig warmes Ei
  - Hemdknopf eines Riesen
  - Handschuh mit sechs Fingern
  - Milchzahn eines Kobolds
  - schlafender Igel
  - winziges Hufeisen
  - Einladung zu einer Krönung
  - Krug Heimaterde
  - linker Schuh eines Narren
  - Liste mit sieben Namen
  - zugerostetes Medaillon
  - korrigiertes Liebesgedicht
  - Haarnadel einer Nixe
  - Mutters Fingerhut
  - Nagel von einem Galgen
  - neun rote Bohnen
  - Ring aus einem Elsternnest
  - bemalte Holzente
  - Quittung über einen Fluch
  - nie welkende Rose
  - angesengter Brautschleier
  - flüsternde Muschel
  - Ohr eines Steintrolls
  - dreiseitige Münze
  - uralter Lebkuchen
  - schmeichelhafter Steckbrief
  - Wäscheklammer einer Hexe
  - zertanzte Schuhe
  - Prophezeiung von gestern

hooks:
  - Eine Hexe hat deinen Schatten gepfändet. Finde etwas, das ihr besser gefällt, und meide die Sonne.
  - Dein Dorf hat dich vor einem Jahr losgeschickt, einen Helden zu holen. Beschwatz jemanden aus der Gruppe.
  - Du trägst die Asche deiner Lehrerin zur schönsten Aussicht im Land. Halte bei jeder an und wäge ab.
  - Eine Krähe folgt dir und krächzt, wenn jemand lügt. Manchmal irrt sie sich. Das Krächzen übernimmst du.
  - In einer fernen Thronfolge stehst du auf Platz neun. Letzten Monat war es Platz zwölf. Such dir eine Leibwache.
  - Dein Leben gehört der nächsten Person, die es rettet. Mach dich ihr nützlich, ob sie will oder nicht.
  - Du hast ein Drachenei als Käse verkauft. Hol es zurück, bevor etwas schlüpft.
  - Dein Bruder ist mit den Feen tanzen gegangen. Folge jeder Musik, die niemand spielt.
  - Mach aus jedem Streit eine Wette. Bisher hast du stets gezahlt.
  - Eine Ballade nennt dich feige. Verdien dir heute eine neue Strophe, und zwar vor Zeugen.
  - Ein ferner Vogt hält dich für tot, und das passt dir gut. Nenn jeder Obrigkeit einen anderen Namen.
  - Jede Nacht träumst du von einer grünen Tür. Frag bei jeder Tür nach der Farbe und öffne die grünen.
  - Du willst ein eigenes Wirtshaus. Finde noch heute einen Koch, Geld und einen Namen dafür.
  - Der Geist deiner Großmutter hat so seine Meinung über deinen Umgang. Richte sie aus.
  - Du hast die Glocke zerbrochen, die dein Tal vor Wölfen schützte. Bring genug Erz für eine neue heim.
  - Du kennst den wahren Namen eines Flusses und darfst ihn einmal rufen. Bleib am Wasser und wähle den Moment gut.
  - Schwöre, jemanden aus der Gruppe lebend heimzubringen. Sei entsprechend fürsorglich.
  - Du warst ein Jahr lang eine Gans. Finde heraus, wer schuld ist, und zisch möglichst keine Fremden an.
  - Einmal bist du weggelaufen, als Freunde dich brauchten. Heute gehst du erst, wenn alle in Sicherheit sind.
  - Der Brief, den du überbringen sollst, ist nass geworden. Lesbar ist nur „Hütet euch vor“. Errate den Rest.
  - Ein Riese ließ dich laufen, will dafür aber morgen eine gute Geschichte. Sorg heute für ein ordentliches Ende.
  - Jemand hat dir einen Ring in die Wiege gelegt. Zeig ihn allen, die alt genug sind, das Wappen zu kennen.
  - Die Diebesgilde erlässt dir deine Schulden für eine Türklinke aus einem Haus, in das niemand hineinkommt.
  - Du hast geschworen, erst wieder zu sitzen, wenn ein großes Unrecht gesühnt ist. Dir tun die Füße weh.
  - Gib jedem Bettler Brot und bitte ihn um Rat. Einer davon war mal ein Gott.
  - Dein Zwilling ist dir einen Tag voraus und lässt überall auf deinen Namen anschreiben. Hol auf.
  - Von Gold musst du niesen. Folge deiner Nase und warne die anderen, bevor ihr schleicht.
  - Der Geist eures Dorfbrunnens ist beleidigt ausgezogen. Finde einen neuen und biete ihm die Stelle an.
  - Deine Landkarten sind alle an derselben Stelle leer. Frag jeden Reisenden, was dort liegt.
  - Eine Seherin sagt, Wasser wird dein Tod sein. Melde dich für alles, was mit Feuer zu tun hat.
  - Seit du einen Becher aus einem Hügelgrab nahmst, hörst du nachts Schritte. Finde ein würdiges Grab für ihn.
  - Du hast mal ein Wolfsjunges gefüttert. Jetzt bringt dir ein großes Tier Kaninchen. Lock es hervor.
  - Kehr bis zur Ernte ruhmreich heim, sonst zählst du für immer Tantchens Rüben. Stimm für den gewagten Plan.
  - Nur du erinnerst dich an die Stadt Nixenfurt. Finde einen einzigen Beweis, dass es sie gab.
  - Du willst, dass man ein Lied über dich dichtet. Tu Dinge, auf die sich gut reimen lässt.
  - Dein ältester Freund sitzt im Schuldturm. Treib fünfhundert Silber auf oder Helfer für einen Ausbruch.
  - Nach Sonnenuntergang kannst du nicht lügen. Frag ständig, wie spät es ist, und feilsche früh am Tag.
  - Du illustrierst ein Monsterbuch und musst jedes aus der Nähe sehen. Am besten auch nachmessen.
  - Ein Kind gab dir einen Heller, damit du seinen Vater findest. Der hat einen blauen Daumen. Achte auf Hände.
  - Du hast dein Elternhaus verwürfelt, und daheim ahnt es keiner. Lass dir bei der Beichte helfen.
  - Die Feen schulden dir einen Wunsch und verdrehen jedes Wort. Lass die anderen den Wortlaut prüfen.
  - Du hast den Schlüssel zu einer Burg, die im Moor versunken ist. Verkauf Anteile an ihrer Bergung.
  - Sieben gute Taten brechen deinen Fluch, vier hast du schon. Du hast Zeit bis zum Morgengrauen.
  - Du hast gesehen, wer den alten Herzog erschlug, aber nur die Stiefel. Schau allen auf die Füße.
  - Seit dem Winter graut dir vor der Dunkelheit. Heute ist Schluss damit. Bitte darum, vorangehen zu dürfen.
  - Eine Hand im See bot dir ein Schwert an, und du sagtest „Jetzt nicht“. Nimm das nächste seltsame Angebot an.
  - Dem berühmten Eintopf deiner Familie fehlt eine vergessene Zutat. Koste, was an gefährlichen Orten wächst.
  - Alle verwechseln dich mit jemandem aus einer berüchtigten Räuberbande. Nutz das ein einziges Mal aus.
  - Du wolltest im Frühling daheim sein. Vor zwei Jahren. Finde ein Geschenk, für das man dir die Tür aufmacht.
  - Deine linke Hand ist gesegnet und gibt alles zurück, was die rechte nimmt. Werde den Segen los.
  - Ein sprechender Fisch hat dir verraten, wo eine Krone liegt. Finde einen Menschen, der dir glaubt.
  - Eine Sphinx will bis morgen wissen, was schwerer wird, wenn man es teilt. Sammle Antworten.
  - Deine beste Freundin ist jetzt eine Statue. Frag nach Gegenmitteln und sei zu allen Statuen höflich.
  - Vor jedem Unglück hörst du Glocken, so auch heute früh. Sorg dafür, dass alle den Fluchtweg kennen.
  - Ein Troll hat dich einen Winter lang beherbergt. Nimm Ungeheuer in Schutz und versuch es erst mit Reden.
  - Ein Mann mit gelbem Hut hat dir auf dem Jahrmarkt dein Glück gestohlen. Verhöre alle, die zu viel davon haben.
  - Der Tod hat dich nicht angetroffen und einen Zettel dagelassen. Sei nie dort, wo man dich erwartet.
  - Die Kröte in deiner Tasche ist angeblich Kaiser und verspricht dir eine Provinz. Hol eine zweite Meinung ein.
  - Jemand flickt deine Kleider, während du schläfst. Stell eine Falle und bedank dich.
  - Ein Zauberer bezahlt dich dafür, dass sein Kästchen nicht warm wird. Es hat angefangen zu schnurren.
  - Sag heute dreimal „Ganz wie es prophezeit wurde“. Es gibt keine Prophezeiung. Noch nicht.
  - Diese Gruppe braucht einen Namen, einen Wahlspruch und ein Banner. Gib keine Ruhe, bis abgestimmt ist.
  - Wer von deinem Brot gegessen hat, darf nicht gegen dich kämpfen. So ist es bei euch Brauch. Reich es herum.
  - Der Auserwählte ist verhindert, du springst kurzfristig ein. Finde heraus, worum es eigentlich ging.
  - Deine Stiefel gehörten einer großen Entdeckerin und zerren dich in Gefahren. Lass ihnen einmal ihren Willen.
  - Die letzten Worte eines alten Soldaten waren „Sag Odo, es war die andere Brücke“. Finde Odo.
  - Zähl an jeder Tür die Gruppe durch. Gestern Nacht wart ihr einer zu viel.
  - Du hast daheim behauptet, du führst diese Gruppe an. Jetzt kommt deine Tante. Bring alle dazu mitzuspielen.
  - Neuerdings verneigen sich Katzen vor dir. Finde heraus, was sie von dir erwarten.
  - Ein Orakel gab dir die Antwort „Die dritte, und duck dich“. Halte Ausschau nach der Frage.
  - Ein Einsiedler lehrte dich ein Wort, das jede Tür öffnet. Sie geht nur nie wieder zu. Such dir eine aus.
  - Du hast einen Zauberring verschluckt und weißt nicht, was er kann. Probier Sachen aus.
  - Mit einem Knopf hast du angefangen, bei einer Burg willst du aufhören. Tausch dich heute dreimal hoch.
  - Dein Elternhaus ist eines Nachts davonspaziert. Frag überall nach sehr großen Fußspuren.
  - Bei den Kobolden bist du das Ungeheuer in einer Gutenachtgeschichte. Stell deinen Ruf wieder her.
  - Ein dankbarer Oger kommt, sobald du „Abendbrot“ rufst. Vermeide das Wort, bis du ihn brauchst.
  - Ein Zauber hat deine Angst mit der eines Huhns vertauscht. Drachen? Pah. Aber such alles nach Füchsen ab.
  - Du hast eine Fehde geerbt, aber nicht den Namen der anderen Familie. Hör dich taktvoll um.
  - {text: "Du willst dein Wissen in würdige Hände geben. Stell die anderen auf die Probe und verkünde am Ende, wer gewinnt.", when: {age: 35-99}}
  - {text: "Du willst ruhmvoll abtreten. Erinnere alle daran, dass dies dein letztes Abenteuer ist, und verrate deine Kniffe.", when: {age: 42-99}}

names:
  either: >
    Amsel, Asche, Distel, Dohle, Eibe, Eike, Elster, Esche, Espe, Farn, Fink, Flachs, Funke, Ginster, Glut, Hasel,
    Häher, Kauz, Kiebitz, Kiesel, Klee, Lerche, Luchs, Quendel, Reiher, Salbei, Schlehe, Spatz, Wiesel, Zeisig
  family: >
    Altwasser, Ammer, Apfelgrün, Aschenbach, Bärlapp, Beifuß, Bienenstock, Birkenhain, Blaufärber, Brombeer,
    Dachsbau, Dinkel, Dornbusch, Drosselfeld, Eberwurz, Eichelkamp, Eisenhut, Erlengrund, Eulenhorst, Falkenau,
    Federkiel, Fenchel, Feuerstein, Fingerhut, Finsterwald, Frühauf, Fuchsloch, Gerstenkorn, Glockengießer,
    Goldammer, Graugans, Grünmantel, Guldenschuh, Haberstroh, Hagedorn, Halbpfennig, Hasenfuß, Heidekraut,
    Hinterberg, Hirschsprung, Hochmoor, Hohlweg, Holunder, Honigtau, Immergrün, Kaltenbrunn, Kesselring,
    Kienspan, Krähenfeld, Krummholz, Kupferberg, Langacker, Leisetritt, Liebstöckel, Lindenlaub, Moosgrund,
    Morgenrot, Mühlbach, Nachtigall, Nebelung, Nesselrode, Nimmersatt, Otterbach, Pfeffersack, Rabenstein,
    Raureif, Rotdorn, Rübsam, Salzwedel, Sauerampfer, Schlagintweit, Schönwetter, Schwarzdorn, Siebenhaar,
    Silberling, Sommerfeld, Sperling, Springinsfeld, Steinbrech, Sturmhaube, Tausendschön, Torfstecher,
    Unverzagt, Vogelsang, Wacholder, Wegerich, Weidenkorb, Wermut, Wetterstein, Winterkorn, Wolfsmilch, Zunder,
    vom Berge, vom Hagen, von der Aue, zum Felde

beasts:
  Granary rat:
    name: Kornratte
    kind: Wimmelnde Plage
    notes: Sie will dein Abendbrot und nagt sich dafür durch Ranzen und Seil. Wirf Futter in die eine Richtung und geh in die andere.
  Marsh adder:
    name: Moorotter
    kind: Sonnenhungrige Schlange
    attack: wenn man darauftritt
    notes: Sie liegt auf warmen Steinen und zischt nur einmal. Ihr Biss bringt einen Tag Fieber, doch schwere Schritte vertreiben sie.
  Chimney imp:
    name: Kaminkobold
    kind: Diebischer Plagegeist
    notes: Er stiehlt Schlüssel und Schnallen und hinterlässt Rußflecken. Streu Salz oder Saat, und er muss jedes Korn zählen.
  Cockatrice:
    name: Basiliskenhahn
    kind: Gockel mit Schlangenschwanz
    notes: Sein Blick lässt die Glieder langsam erstarren, sein Hof liegt voller Steinmäuse. Mit einem Spiegel zankt er stundenlang.
  Grey wolf:
    name: Grauwolf
    kind: Rudeljäger
    attack: wenn das Rudel in der Überzahl ist
    notes: Einer zeigt sich, der Rest schleicht von hinten heran. Sie wollen das Maultier oder Nachzügler und scheuen jedes Feuer.
  Wild boar:
    name: Wildschwein
    kind: Reizbarer Wühler
    notes: Aufgewühlter Boden verrät sein Revier. Es stürmt geradeaus und wendet schlecht. Weich spät aus oder klettere auf einen Baum.
  Barrow spider:
    name: Gruftspinne
    kind: Lauernde Fallenstellerin
    attack: wenn man ihr Netz berührt
    notes: Sie ist groß wie ein Kalb und hängt ihren Fang lebend auf. Weil sie blind ist, stürzt sie sich auf alles, was am Faden zupft.
  Churchyard hound:
    name: Kirchhofhund
    kind: Geisterhafter Wächter
    attack: wenn ein Grab beraubt wird
    flee: nie
    notes: Der schwarze Hund hinterlässt keine Spur, und Kerzen brennen blau, wenn er naht. Gib das Geraubte zurück, und er legt sich hin.
  Kelpie:
    name: Kelpie
    kind: Wasserross
    notes: Es lädt an der Furt zum Ritt ein und prescht dann ins Tiefe. Seine Mähne trocknet nie. Wer es zäumt, dem gehorcht es bis zum Morgen.
  Cave bear:
    name: Höhlenbär
    kind: Hungriger Schläfer
    notes: Kratzspuren über Kopfhöhe warnen vor seiner Höhle. Vor dem Angriff richtet er sich schnaubend auf. Für Honig oder Fisch hält er an.
  Griffin:
    name: Greif
    kind: Geflügelter Jäger
    notes: Halb Adler, halb Löwe, stößt er aus der Sonne auf Pferde herab und polstert sein Nest mit Gold. Unter Bäume fliegt er nie.
  Bridge troll:
    name: Brückentroll
    kind: Gieriger Grobian
    attack: wenn man den Zoll verweigert
    notes: Er verlangt eine Ziege als Zoll, kann aber keinem Rätsel widerstehen. Grübelt er bis Sonnenaufgang, wird er zu Stein.
  Wyvern:
    name: Wyvern
    kind: Zweibeiniger Drache
    notes: Er raubt Schafe und hebt den Schwanz, bevor er sticht. Zum Abheben braucht er eine Klippe oder viel Anlauf.
  Old dragon:
    name: Alter Drache
    kind: Schrecklicher Schatzhüter
    notes: Er kennt jeden Becher in seinem Hort, doch sein Feuer ist seit hundert Jahren aus. Solange man ihn lobt, tut er einem nichts.

foes_want:
  - Genug Korn, um das eigene Dorf über den Winter zu bringen.
  - Von einem Eid loskommen. Der Wortlaut hat eine Lücke.
  - Vor dem nächsten Vollmond einen Fluch loswerden, egal durch wen.
  - Vor Zeugen besiegt werden, aber sanft, und dann endlich heimgehen.
  - Wegzoll von allen. Statt Silber tun es auch Neuigkeiten.
  - Die Schwester zurück, die der Dienstherr als Pfand behält.
  - Ein anständiges Grab für einen Kameraden, der noch am Kreuzweg hängt.
  - In einer Ballade vorkommen, egal auf welcher Seite.
  - Eine im Traum gesehene Kleinigkeit aus dem Gepäck der Gruppe.
  - Ein Heiler für die Anführerin, von deren Wunde niemand erfahren darf.
  - Verhindern, dass Fremde wecken, was unter dem Hügel schläft.
  - Einen besseren Herrn. Der jetzige hat seit der Ernte nicht gezahlt.
  - Einen Brief vorgelesen bekommen, und zwar ohne Gelächter.
  - Den geraubten Hof zurück oder wenigstens ein gerechtes Urteil.
  - Einen Beweis, dass die Gruppe tot ist. Ein zerrissener Umhang würde reichen.
  - Bloß nicht allein durch den Wald müssen.
  - Eine Beleidigung rächen. Eine schöne Entschuldigung täte es auch.
  - Diesen Ort bis Sonnenaufgang halten. Danach kann ihn haben, wer mag.
  - Ein Zeichen der Götter. Fast alles Seltsame geht als eines durch.
  - Das Glück herausfordern und die ganze Sache auswürfeln.

patrons_want:
  - Geleit für eine Braut übers Moor. Unterwegs soll man sie fragen, ob sie überhaupt will.
  - Wissen, was da nachts aus dem Brunnen klettert.
  - Den Finger eines Heiligen zurück. Die Nachbarstadt hat ihn sich nur geliehen.
  - Eine Krone ins Hügelgrab zurückbringen lassen, bevor der Besitzer sie holen kommt.
  - Einen Lehrling wiederhaben, der mit der Pacht zum Koboldmarkt gegangen ist.
  - Jemanden, der in einem geerbten Turm übernachtet und aufschreibt, wer sonst noch da ist.
  - Einen Karren Korn vor dem Schnee über den Pass bringen.
  - Einen Troll dazu bewegen, unter eine andere Brücke zu ziehen.
  - Den wahren Dieb finden, bevor im Morgengrauen ein Unschuldiger verurteilt wird.
  - Schulden bei einem Zauberer eintreiben, der behauptet, tot zu sein.
  - Eine Blume von der Klippe, an der die Greifen nisten.
  - Wissen, warum im Nachbartal seit einer Woche kein Rauch aufsteigt.
  - Einen törichten Brief aus der Burg zurück, bevor ihn jemand öffnet.
  - Wachen für ein Fest, auf dem zwei verfeindete Häuser zechen.
  - Einen Wechselbalg freundlich heimbringen lassen und das eigene Kind zurückbekommen.
  - Wissen, wer oder was nachts die Grenzsteine versetzt.
  - Einen Sarg zur Küste schaffen lassen. Auf Klopfen ist nicht zu achten.
  - Ein Duell verhindern, ohne dass die beiden erfahren, wer dahintersteckt.
  - Wissen, ob der heimgekehrte Erbe derselbe ist, der fortging.
  - Ein riesiges Ei zurück ins Nest legen lassen, solange die Mutter noch jagt.

add:
  goals:
    - Lass die ganze Gruppe einen Eid schwören. Den Wortlaut bestimmst du.
    - Sei am Abend um zwanzig Silber reicher, aber nicht auf Kosten der Gruppe.
    - Komm an einer Wache oder einem Ungeheuer vorbei, indem du Essen anbietest.
    - Lass dir eine Tür öffnen, die du eigentlich eintreten wolltest.
    - Bring jemanden von hoher Geburt dazu, etwas für dich zu tragen.
    - Überrede einen Diener des Feindes, den Dienst zu quittieren.
    - Verkünde eine Prophezeiung und sorg dann unauffällig dafür, dass sie eintrifft.
    - Schließ einen Handel mit etwas, das kein Mensch ist, und halte dich daran.
    - Setz dich auf einen Thron, Altar oder Ehrenplatz und fälle ein Urteil.
    - Erfinde einen Aberglauben. Er zählt, sobald sich jemand von selbst daran hält.
    - Schmuggle jemanden aus der Gruppe als königliche Hoheit irgendwo hinein.
    - Verschaff der ganzen Gruppe Essen und ein Bett, ohne eine Münze auszugeben.
    - Erbeute Banner, Wappen oder Hut eines Feindes und verschenk das Stück in der Gruppe.
    - Schlag reichen Lohn aus und erbitte stattdessen etwas Kleines, Seltsames.
    - Halte eine Tür, Brücke oder Treppe, bis alle anderen in Sicherheit sind.
    - Verkauf einem Gierhals etwas Wertloses, ohne ein einziges Mal zu lügen.
  bonds:
    - stand einen ganzen Markttag lang neben dir am Pranger.
    - weiß, was du am Kreuzweg versprochen hast.
    - schuldet dir elf Silber und eine Gans.
    - hat dich über den Pass getragen, als dich das Fieber packte.
    - besitzt die andere Hälfte deines Maultiers. Ihr streitet noch, welche.
    - hat dich aus einem Feenring gezogen. Dabei war es gerade so schön.
    - glaubt, du hättest einen Troll erschlagen. Er ist von der Brücke gefallen.
    - hat dein Lösegeld bezahlt und gestaunt, wie niedrig es war.
    - weiß, wo du die Leuchter des Bischofs versteckt hast.
    - hat einen Fluch von dir genommen und verrät nicht, um welchen Preis.
    - hat deine Liebesbriefe für dich geschrieben. Sie wirkten viel zu gut.
    - hat in denselben drei Schenken Hausverbot wie du.
    - hat dir ein Amulett gegen Wölfe geschenkt. Bisher keine Wölfe.
    - hat dich unter Rüben versteckt dreißig Meilen weit gekarrt.
    - hat beim Würfeln deine Stiefel gewonnen und lässt sie dich weiter tragen.
    - kennt deinen wahren Namen und hat ihn nie benutzt.
