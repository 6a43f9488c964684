# What a veteran's life is called. The tables themselves are in cardgen/rules/rolling/careers/.
# Another language also gives each service its `ranks`, and names the `professions` and the `gear` that careers deal.
services:
  navy: {name: Navy, joined: joined the Navy, drafted: were drafted into the Navy, unranked: Navy veteran, ranked: "Navy {rank}"}
  marines: {name: Marines, joined: joined the Marines, drafted: were drafted into the Marines, unranked: Marine, ranked: "Marine {rank}"}
  army: {name: Army, joined: joined the Army, drafted: were drafted into the Army, unranked: Army trooper, ranked: "Army {rank}"}
  scouts: {name: Scouts, joined: joined the Scouts, drafted: were drafted into the Scouts, unranked: Scout}
  merchants: {name: Merchants, joined: joined the Merchants, drafted: were drafted into the Merchants, unranked: Merchant spacehand, ranked: "Merchant {rank}"}
  other: {name: Other, joined: joined the underworld, drafted: were drafted into the underworld, unranked: Drifter}
