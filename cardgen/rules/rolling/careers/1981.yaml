# Book 1 prior service, 1981 edition, as public fan implementations give it. No printed book was checked.
# Services stand in the order of the draft. A throw is [target, DMs], where "+2 INT 7" is +2 for INT 7 or more.
# Lists start at a die of 1, and `automatic` is by rank, with 0 for joining.
services:
  navy:
    ranks: [Ensign, Lieutenant, Lt Cmdr, Commander, Captain, Admiral]
    enlistment: [8, +1 INT 8, +2 EDU 9]
    survival: [5, +2 INT 7]
    commission: [10, +1 SOC 9]
    promotion: [8, +1 EDU 8]
    reenlistment: [6]
    automatic: {5: +1 SOC, 6: +1 SOC}
    tables:
      personal: [+1 STR, +1 DEX, +1 END, +1 INT, +1 EDU, +1 SOC]
      service: [Ship's Boat, Vacc Suit, Forward Observer, Gunnery, Blade Combat, Gun Combat]
      advanced: [Vacc Suit, Mechanical, Electronics, Engineering, Gunnery, Jack-of-all-Trades]
      educated: [Medical, Navigation, Engineering, Computer, Pilot, Admin]
    benefits: [Low Passage, +1 INT, +2 EDU, Blade, TAS, High Passage, +2 SOC]
    cash: [1000, 5000, 5000, 10000, 20000, 50000, 50000]
  marines:
    ranks: [Lieutenant, Captain, Force Cmdr, Lt Colonel, Colonel, Brigadier]
    enlistment: [9, +1 INT 8, +2 STR 8]
    survival: [6, +2 END 8]
    commission: [9, +1 EDU 7]
    promotion: [9, +1 SOC 8]
    reenlistment: [6]
    automatic: {0: Cutlass, 1: Revolver}
    tables:
      personal: [+1 STR, +1 DEX, +1 END, Gambling, Brawling, Blade Combat]
      service: [Vehicle, Vacc Suit, Blade Combat, Gun Combat, Blade Combat, Gun Combat]
      advanced: [Vehicle, Mechanical, Electronics, Tactics, Blade Combat, Gun Combat]
      educated: [Medical, Tactics, Tactics, Computer, Leader, Admin]
    benefits: [Low Passage, +2 INT, +1 EDU, Blade, TAS, High Passage, +2 SOC]
    cash: [2000, 5000, 5000, 10000, 20000, 30000, 40000]
  army:
    ranks: [Lieutenant, Captain, Major, Lt Colonel, Colonel, General]
    enlistment: [5, +1 DEX 6, +2 END 5]
    survival: [5, +2 EDU 6]
    commission: [5, +1 END 7]
    promotion: [6, +1 EDU 7]
    reenlistment: [7]
    automatic: {0: Rifle, 1: Submachine Gun}
    tables:
      personal: [+1 STR, +1 DEX, +1 END, Gambling, +1 EDU, Brawling]
      service: [Vehicle, Air/Raft, Gun Combat, Forward Observer, Blade Combat, Gun Combat]
      advanced: [Vehicle, Mechanical, Electronics, Tactics, Blade Combat, Gun Combat]
      educated: [Medical, Tactics, Tactics, Computer, Leader, Admin]
    benefits: [Low Passage, +1 INT, +2 EDU, Gun, High Passage, Middle Passage, +1 SOC]
    cash: [2000, 5000, 10000, 10000, 10000, 20000, 30000]
  scouts:
    enlistment: [7, +1 INT 6, +2 STR 8]
    survival: [7, +2 END 9]
    reenlistment: [3]
    automatic: {0: Pilot}
    skills_a_term: 2
    pension: false
    tables:
      personal: [+1 STR, +1 DEX, +1 END, +1 INT, +1 EDU, Gun Combat]
      service: [Vehicle, Vacc Suit, Mechanical, Navigation, Electronics, Jack-of-all-Trades]
      advanced: [Vehicle, Mechanical, Electronics, Jack-of-all-Trades, Gunnery, Medical]
      educated: [Medical, Navigation, Engineering, Computer, Pilot, Jack-of-all-Trades]
    benefits: [Low Passage, +2 INT, +2 EDU, Blade, Gun, Scout Ship, Nothing]
    cash: [20000, 20000, 30000, 30000, 50000, 50000, 50000]
  merchants:
    ranks: [4th Officer, 3rd Officer, 2nd Officer, 1st Officer, Captain]
    enlistment: [7, +1 STR 7, +2 INT 6]
    survival: [5, +2 INT 7]
    commission: [4, +1 INT 6]
    promotion: [10, +1 INT 9]
    reenlistment: [4]
    automatic: {4: Pilot}
    tables:
      personal: [+1 STR, +1 DEX, +1 END, +1 STR, Blade Combat, Bribery]
      service: [Vehicle, Vacc Suit, Jack-of-all-Trades, Steward, Electronics, Gun Combat]
      advanced: [Streetwise, Mechanical, Electronics, Navigation, Gunnery, Medical]
      educated: [Medical, Navigation, Engineering, Computer, Pilot, Admin]
    benefits: [Low Passage, +1 INT, +1 EDU, Gun, Blade, Low Passage, Free Trader]
    cash: [1000, 5000, 10000, 20000, 20000, 40000, 40000]
  other:
    enlistment: [3]
    survival: [5, +2 INT 9]
    reenlistment: [5]
    pension: false
    tables:
      personal: [+1 STR, +1 DEX, +1 END, Blade Combat, Brawling, -1 SOC]
      service: [Vehicle, Gambling, Brawling, Bribery, Blade Combat, Gun Combat]
      advanced: [Streetwise, Mechanical, Electronics, Gambling, Brawling, Forgery]
      educated: [Medical, Forgery, Electronics, Computer, Streetwise, Jack-of-all-Trades]
    benefits: [Low Passage, +1 INT, +1 EDU, Gun, High Passage, Nothing, Nothing]
    cash: [1000, 5000, 10000, 10000, 10000, 50000, 100000]

cascades:
  Blade Combat: [Dagger, Blade, Foil, Sword, Cutlass, Broadsword, Bayonet, Spear, Halberd, Pike, Cudgel]
  Gun Combat: [Body Pistol, Automatic Pistol, Revolver, Carbine, Rifle, Automatic Rifle,
    Shotgun, Submachine Gun, Laser Carbine, Laser Rifle]
  Vehicle: [Helicopter, Propeller Aircraft, Jet Aircraft, Grav Vehicle, Tracked Vehicle, Wheeled Vehicle,
    Small Watercraft, Large Watercraft, Hovercraft, Submersible]

# From the end of each of these terms onward: [loss, the throw that avoids it].
ageing:
  4: {STR: [1, 8], DEX: [1, 7], END: [1, 8]}
  8: {STR: [1, 9], DEX: [1, 8], END: [1, 9]}
  12: {STR: [2, 9], DEX: [2, 9], END: [2, 9], INT: [1, 9]}

muster_rolls_by_rank: [0, 1, 1, 2, 2, 3, 3]

# By the errata, skill levels total no more than INT + EDU.
limits_skills: true
