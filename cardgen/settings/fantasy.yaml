extends: _plain
description: Sellswords, hedge witches and tomb robbers
currency: silver
levels: plus
ages: 18-52
cash: 5-90
labels: {upp: Profile, edu: Learning, soc: Standing}
titles: {11: [Sir, Dame], 12: [Lord, Lady]}

weapons:
  Axe: {like: Sword}
  Longsword: {like: Sword}
  Shortsword: {like: Blade}
  Greatsword: {like: Broadsword}
  Rapier: {like: Foil}
  Battleaxe: {like: Halberd}
  Warhammer: {like: Cudgel}
  Quarterstaff: {like: Cudgel}
  Mace: {like: Cudgel}
  Staff: {like: Cudgel}
  Knife: {like: Dagger}
  Harpoon: {like: Spear}
  Bow: {damage: 2, stat: DEX}
  Longbow: {like: Bow}
  Shortbow: {like: Bow}
  Crossbow: {damage: 2, stat: DEX}
  Sling: {damage: 1, stat: DEX}

professions:
  Sellsword:
    skills: [Sword, Brawling, Tactics, Haggling, Riding, Crossbow]
    gear: [Sword, Mail shirt, Whetstone]
    wants: [STR, END, DEX]
    armour: light
    trained: true
  Knight errant:
    skills: [Broadsword, Riding, Courtesy, Command, Heraldry]
    gear: [Broadsword, Plate armour, Old warhorse]
    wants: [STR, SOC, END]
    armour: full
    trained: true
  Town guard:
    skills: [Halberd, Watchfulness, Brawling, Rumours, Crossbow]
    gear: [Padded coat, Lantern, Whistle]
    wants: [END, STR, INT]
    armour: light
    trained: true
  Forester:
    skills: [Tracking, Bow, Foraging, Stealth, Beasts]
    gear: [Bow, Snares, Green cloak]
    wants: [DEX, END, INT]
  Burglar:
    skills: [Locks, Stealth, Climbing, Rumours, Dagger]
    gear: [Lockpicks, Soft boots, Grapnel]
    wants: [DEX, INT, END]
  Hedge witch:
    skills: [Charms, Herbs, Healing, Omens, Beasts]
    gear: [Bag of herbs, Iron nails, Knife]
    wants: [INT, EDU, END]
  Tower wizard:
    skills: [Sorcery, Old Lore, Languages, Omens, Staff]
    gear: [Staff, Spell book, Chalk]
    wants: [EDU, INT, SOC]
  Temple healer:
    skills: [Healing, Prayer, Herbs, Old Lore, Mace]
    gear: [Bandages, Holy water, Candles]
    wants: [EDU, SOC, INT]
  Minstrel:
    skills: [Song, Rumours, Courtesy, Disguise, Languages]
    gear: [Lute, Bright cloak]
    wants: [SOC, DEX, INT]
  Tomb robber:
    skills: [Traps, Old Lore, Climbing, Locks, Haggling]
    gear: [Crowbar, Rope, Lantern]
    wants: [DEX, INT, END]
  Blacksmith:
    skills: [Smithing, Mace, Haggling, Locks, Brawling]
    gear: [Hammer and tongs, Leather apron]
    wants: [STR, END, DEX]
    tough: true
  Whaler:
    skills: [Harpoon, Sailing, Climbing, Song, Omens]
    gear: [Oilskin, Long rope, Flask of oil]
    wants: [STR, END, DEX]
    tough: true
  Pedlar:
    skills: [Haggling, Rumours, Languages, Beasts, Staff]
    gear: [Mule, Ribbons and pans, Scales]
    wants: [INT, SOC, END]
  Alchemist:
    skills: [Alchemy, Herbs, Old Lore, Healing, Haggling]
    gear: [Vial of acid, Smoke powder, Mortar]
    wants: [EDU, INT, DEX]
  Shepherd:
    skills: [Beasts, Sling, Watchfulness, Foraging, Climbing]
    gear: [Sling, Clever dog, Wool blanket]
    wants: [END, DEX, INT]
    tough: true
  Herald:
    skills: [Heraldry, Courtesy, Riding, Languages, Command]
    gear: [Trumpet, Letter of passage]
    wants: [SOC, EDU, INT]
  Rat catcher:
    skills: [Traps, Stealth, Rumours, Beasts, Cudgel]
    gear: [Cudgel, Ferret, Stout sack]
    wants: [DEX, END, INT]
    tough: true
  Mountebank:
    skills: [Disguise, Sleight of Hand, Haggling, Courtesy, Dagger]
    gear: [False cures, Loaded dice, Wig]
    wants: [INT, SOC, DEX]
  Woodcutter:
    skills: [Axe, Foraging, Climbing, Tracking, Brawling]
    gear: [Axe, Iron wedges, Tinderbox]
    wants: [STR, END, DEX]
    tough: true

skills:
  Alchemy: Brew fire, smoke and acid.
  Axe: Fell trees and foes.
  Beasts: Calm, call and read animals.
  Bow: Hit a mark far off.
  Brawling: Fight with fists or a club.
  Broadsword: Swing a two-handed sword.
  Charms: Work small luck and wards.
  Climbing: Scale walls and cliffs.
  Command: Get people to follow you.
  Courtesy: Please the high and mighty.
  Crossbow: Shoot slowly and hard.
  Cudgel: Fight with a stout stick.
  Dagger: Fight close and quick.
  Disguise: Pass as someone else.
  Foraging: Find food and shelter.
  Haggling: Know the price, and beat it.
  Halberd: Fight with a pole axe.
  Harpoon: Strike great beasts.
  Healing: Bind wounds and break fevers.
  Heraldry: Know who is who, and their feuds.
  Herbs: Tell a cure from a poison.
  Languages: Make out foreign tongues.
  Locks: Open what is shut.
  Mace: Dent helmets.
  Old Lore: Recall ruins, kings and curses.
  Omens: Read weather, dreams and birds.
  Prayer: Ask the gods, and be heard.
  Riding: Stay on, at any pace.
  Rumours: Hear what the town knows.
  Sailing: Handle any boat.
  Sleight of Hand: Palm coins, lift purses.
  Sling: Throw stones true.
  Smithing: Forge and mend iron.
  Song: Win a crowd, or a supper.
  Sorcery: Work spells, at a price.
  Staff: Fight with a walking stick.
  Stealth: Go unseen and unheard.
  Sword: Fight with a long blade.
  Tactics: Choose the ground, and win.
  Tracking: Follow any trail.
  Traps: Set them and spot them.
  Watchfulness: Notice it first.

questions:
  honours:
    answers:
      - The Hearth Mother
      - The true queen, in exile
      - The god of crossroads
      - The law of guests
      - The river that spared you
      - Your guild and its secrets
      - The Ferryman, who waits
      - The common land
      - The moon in all her moods
      - An oath sworn on iron
      - The saint of lost things
      - The old trees

epithets: >
  Disgraced, Exiled, Outlawed, Penniless, Homesick, Boastful, Runaway, Cursed, Pardoned, Footsore, Lowland,
  Once-famous, Unlucky, Oath-bound

keepsakes:
  - Wheel of cheese
  - Bone whistle
  - Half a coin
  - Rusty key
  - Lock of red hair
  - Small mirror
  - Pouch of salt
  - Wolf's tooth
  - Jar of honey
  - Silver bell
  - Torn map
  - Ball of twine
  - Wooden saint
  - Fishhooks
  - Black feather
  - Bag of marbles
  - Stolen spoon
  - Lump of amber

hooks:
  - A witch holds your shadow in pawn. You have until midwinter to redeem it.
  - Your village sent you for help a year ago. You dare not return without it.
  - You swore to carry your master's bones to the sea.
  - A crow follows you and shouts when someone lies. It is sometimes wrong.
  - You are ninth in line to a throne. Last month you were twelfth.
  - Someone at this table saved your life. Choose who; they have forgotten.
  - You sold a dragon's egg as a cheese. Get it back before it hatches.
  - Your brother went under the hill to dance, and you mean to fetch him.
  - You cannot refuse a wager, and have never once paid late.
  - A ballad calls you a coward. Find the singer, or earn a new verse.
  - You were hanged once. It did not take, and the sheriff is still cross.
  - You dream each night of the same green door. Try every one you see.
  - You want an inn of your own, and judge every one you enter.
  - Your grandmother's ghost gives advice. She wants to see you married.
  - You broke a holy bell. Bring home silver enough to cast another.
  - You know the true name of a river, and may call on it once.
  - Pick someone here. You promised their mother to keep them alive.
  - You were a goose for a year. Find who did it, and ask why.
  - You ran from one battle. You will not run from the next.
  - You carry a letter for the king that you have been too afraid to deliver.
  - A giant spared you in return for a good story. It is due this autumn.
  - You were left at a temple with a ring. Show it to every jeweller.
  - You owe the thieves' guild a hundred silver or one small favour.
  - You have sworn never to sleep twice under one roof until your foe is found.
  - You let a prisoner go out of pity. Now there is a warlord in the north.
  - You give bread to every beggar, since one of them was once a god.
  - Your twin took your name, your land and your betrothed. Start with the name.
  - You can smell gold, faintly. It makes you sneeze.
  - The well at home has gone dry. Something below must be bargained with.
  - You mean to see the edge of the map, and draw what is there.
  - A seer said that you would die by water. You have grown bold about fire.
  - You stole from a barrow, and would dearly like to put it back.
  - You once fed a wolf cub. Something large now leaves you rabbits.
  - You are pledged to wed a stranger at harvest, unless you come home rich.
  - You alone remember a town that nobody else has heard of.
  - You want to be in a song. Do things that are easy to rhyme.
  - Your old captain is in a debtors' prison. Buy or break the lock.
  - You cannot tell a lie after sunset. Plan your days with care.
  - You are writing a book of monsters, and need a closer look at each.
  - A child paid you one copper to find her father. A bargain is a bargain.
  - You lost the family farm at dice, and they have not been told.
  - The fair folk owe you a wish. You are saving it.
  - You hold the key to a castle that sank in the marsh.
  - You must do seven good deeds to lift a curse. You have done two.
  - Your childhood rival is now a baron. Outdo him somehow.
  - You saw who really killed the old duke, and they saw you.
  - You are terrified of the dark and always volunteer to go first.
  - A sword in a lake called your name. You could not swim then. You can now.
  - You have a recipe that lacks one herb, which grows only on battlefields.
  - You are mistaken everywhere for a famous bandit. Find the real one.
  - You promised to be home by lambing time. You did not say which year.
  - Your left hand was blessed by a saint and will not steal.
  - You opened the gate for the enemy, believing them pilgrims. Make amends.
  - A talking fish told you where a crown lies. Nobody believes you.
  - You never leave a fire unfed or a grave unmarked.
  - You have a year and a day to answer a sphinx. Ask everyone for riddles.
  - Your teacher was turned to stone. You visit, and you seek a cure.
  - You hear bells before someone dies. You heard them this morning.
  - You were the tax collector's clerk, and know where he buried it all.
  - You seek a worthy pupil, and keep testing your companions.
  - A troll raised you kindly. Speak up for monsters.
  - Your luck was stolen at a fair by a man in a yellow hat.

names:
  female: >
    Adela, Aelis, Afra, Ailsa, Alys, Amaya, Anwen, Arwa, Asta, Aud, Avice, Ayame, Berit, Bertha, Bodil, Branka,
    Brida, Carys, Cecily, Chandra, Dagny, Damaris, Danica, Devi, Dervla, Dunya, Ebba, Edda, Eira, Elspeth, Emeny,
    Enid, Eshe, Estrid, Etain, Fenna, Folami, Frida, Gerda, Gisela, Godiva, Gudrun, Gwen, Hafsa, Halla, Hawise,
    Hedda, Hild, Ida, Idony, Ilka, Imke, Inga, Iseult, Isaura, Itzel, Jorun, Jutta, Kahina, Kesi, Khulan, Kiku,
    Lavinia, Leofe, Liv, Lubna, Ludmila, Mabel, Mahin, Maren, Maud, Melisent, Milica, Mirabel, Morwen, Nalini,
    Nesta, Nkechi, Nuala, Oda, Odile, Orla, Osyth, Petra, Qiao, Radka, Ragna, Rhian, Rohese, Roxana, Runa, Sabra,
    Sancha, Saran, Senna, Sidony, Signy, Sunniva, Sybil, Tamsin, Tegan, Thora, Tomoe, Tova, Una, Urraca, Ursel,
    Vesna, Wenna, Winifred, Xochi, Yrsa, Zahra, Zora
  male: >
    Adric, Aldous, Alaric, Amadou, Ansel, Arash, Arn, Askel, Aymer, Baldwin, Bardo, Batu, Bede, Bertil, Bjorn,
    Boris, Bran, Cadoc, Caspar, Cedric, Colm, Conall, Corin, Dagan, Dara, Drogo, Dunstan, Dusan, Eben, Edric,
    Egil, Einar, Emrys, Eudo, Everard, Faris, Fergus, Finn, Folke, Fulk, Gareth, Garsea, Gawen, Gero, Godric,
    Gorm, Gunnar, Hakon, Hamo, Harun, Hob, Hrolf, Iago, Ingram, Inigo, Ivar, Jabari, Jarek, Jiro, Jocelin, Jory,
    Kasim, Kaveh, Ketil, Kojo, Lambert, Leif, Lorcan, Lothar, Madoc, Mansa, Merek, Miro, Nuno, Njal, Odo, Olaf,
    Orm, Osric, Owain, Percival, Piers, Radomir, Rainer, Ranulf, Rhys, Rollo, Rurik, Rustam, Sancho, Sigurd,
    Sten, Sunjata, Tancred, Taro, Tibalt, Toke, Torin, Tycho, Ulf, Umar, Varun, Vidar, Waleran, Wat, Wystan,
    Yaromir, Yoshi, Zafir, Zbigniew
  either: Ash, Briar, Ember, Fen, Flint, Heron, Lark, Linden, Marl, Pip, Reed, Rowan, Sage, Sorrel, Tarn, Wren
  family: >
    Alder, Amberley, Applegarth, Arkwright, Ashdown, Aldana, Badger, Barley, Barrow, Beck, Bellwether, Birch,
    Blackthorn, Bodkin, Bracken, Bramble, Brandywood, Brightwater, Brock, Burdock, Cairn, Candlewick, Carrow,
    Chalk, Cinder, Clay, Cobb, Coldharbour, Copper, Corbie, Crake, Crane, Cresset, Crookshank, Crowfoot, Dale,
    Damson, Darrow, Deepdene, Dray, Drum, Dunmore, Eastmarch, Eddy, Elderflower, Elmet, Evenfall, Fairweather,
    Fallow, Farthing, Fell, Fennel, Ferrier, Finch, Firth, Flax, Foxglove, Frost, Furlong, Gale, Gannet, Garland,
    Glass, Goodbarrow, Gorse, Greaves, Greenmantle, Greylag, Grimsby, Hale, Halfpenny, Harrow, Hart, Hawthorn,
    Hazel, Heath, Highmoor, Hollow, Holt, Honeycutt, Hornbeam, Ironside, Ivy, Jessop, Juniper, Kestrel, Kettle,
    Kindle, Knapp, Larch, Lightfoot, Ling, Littlewood, Longacre, Lovage, Lowe, Madder, Mallow, Marsh, Meadows,
    Merriman, Millrace, Moss, Nettle, Nightingale, Northey, Oakes, Orchard, Osier, Otter, Overhill, Oxley,
    Parsloe, Peat, Pennywort, Pike, Plover, Proudfoot, Quarrel, Quickly, Quill, Ravenscar, Redfern, Rook, Rudd,
    Rushlight, Rye, Saffron, Sallow, Saltmarsh, Sedge, Shale, Sharrow, Silverside, Sloe, Smallbone, Snow,
    Sparrow, Spindle, Starling, Stonecrop, Stroud, Summers, Swift, Tallow, Tansy, Teasel, Thackeray, Thistle,
    Thrush, Tinder, Truelove, Umber, Underwood, Vale, Vetch, Wainwright, Warrener, Weld, Westerly, Whin,
    Whitlow, Wick, Wilder, Winter, Woad, Wormwood, Yarrow, Yew, al-Attar, al-Bahri, al-Najjar, al-Warraq,
    Altan, Arai, Azar, Bagan, Barzani, Beaumont, Belmonte, Borgia, Castellan, Cisse, Corvo, da Ponte, Daskal,
    de Lune, del Rio, Dragomir, Dufresne, Durand, Eisen, Falkner, Ferrante, Galanis, Haldor, Hoshino, Ishida,
    Jata, Kamal, Kante, Kazan, Kirin, Konate, Kovar, Kuroda, Lascaris, Lindgren, Lobo, Malik, Medved, Merlo,
    Montclair, Morozov, Nakht, Noyan, Oduya, Orlov, Pahlavan, Rathore, Ravndal, Rosales, Sarraf, Shan, Skarn,
    Sokolov, Solberg, Takeda, Toprak, Traore, Ulvang, Valcourt, Varma, Voss, Wolfram, Yildiz, Zarin,
    the Bold, the Elder, the Fair, the Tall, the Late, the Lucky, the Mild, the Quiet, the Red, the Younger
