# The verbs and function words of bookkeeping. They locate a name that was misheard, and an attacker.

lists:
  bookkeeping-verb:
    mark:
      [mark, marks, marked, marking, marx, mock, mocks, take, takes, taking, took, suffer, suffers,
       suffering, suffered, get, gets, getting, got, gain, gains, gaining, gained, receive, receives,
       earn, earns, earned, tick, ticks, tick off, ticks off, mark off, marks off, eat, eats, add, adds, adding, put, give, giving, award,
       apply, record, log, note, fill in, fills in, check off, checks off, cross off, crosses off,
       picks up, pick up, racks up, chalk up, pencil in, jot down, write down, slap, stick, throw, is up,
       goes up, go up, goes up by, up by, bump, increase, raise, wins, finds, pockets, is hit, gets hit,
       is hurt, gets hurt, is paid, gets paid, ends up with, comes away with, walks away with]
    hurt:
      [cost, costs, costing, hit, hits, catch, catches, stab, stabs, cut, cuts, slash, slashes, bite,
       bites, attack, attacks, swings, punches, kicks, shoves, scorches, clip, clips, graze, grazes, nick, nicks, strike, strikes, smack, smacks,
       whack, whacks, hurt, hurts, wound, wounds, deal, deals, inflict, inflicts, does, gives, puts, leaves,
       lands, tags, slams, clobbers, shoots, nets, dock, ding, dings, zap, zaps]
    clear:
      [clear, clears, cleared, clearing, clare, claire, heal, heals, healed, healing, heel, heels, he'll,
       recover, recovers, recovered, erase, erases, erased, remove, removes, removed, unmark, unmarks,
       untick, wipe, wipes, scrub, rub out, rubs out, regain, regains, restore, restores, restored,
       subtract, deduct, back, take away, takes away, take off, takes off, off, away, knock off, knocks off, shake off,
       shakes off, sleep off, sleeps off, get rid of, gets rid of, off of, reduce, lower, goes down,
       goes down by, down by, drops by, knock, knocks, can clear, can heal, can erase, clear out, refund]
    lose: [lose, loses, lost, is down, are down, is out, drops]
    spend: [spend, spends, spent, pay, pays, paid, use, uses, used, use up, uses up, burn, burns, burns through]
    set:
      [set, sets, said, sat, reset, change, correct, should be, is now, is at, are at, am at, is on, now at,
       becomes, goes to, go to, up to, down to, drops to, back to, goes up to, goes down to, equals]
    soak: [soak, soaks, soaked, soaking, absorb, absorbs, absorbed, soak up, soaks up]
  bookkeeping-filler:
    filler:
      [the, of, that, that is, that will be, it, it is, this, those, them, his, her, their, your, its, more,
       extra, additional, box, boxes, point, points, worth, harm, damage, each, both, apiece, now, too, also,
       again, as well, sheet, track, down, up, by, on, onto, into, for, to, with, from, at, toward,
       towards, among, you, he, she, they, is going to, are going to, am going to, going to, will, has to,
       have to, needs to, need to, must, gets to, get to, is, are, am, just, okay, ok, so, right, alright,
       all right, well, oh, ouch, yeah, yes, sorry, thanks, let us, let me, go ahead, can you, will you,
       straight, there, here, guys, folks, minus, negative, goes, go, faction]
