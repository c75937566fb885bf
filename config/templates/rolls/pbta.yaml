    roll: $stat
    strong: [The signs are good, forward: 1]
    weak: {ask_gm: "GM, what do the signs warn of?"}
