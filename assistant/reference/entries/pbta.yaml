# Entries for every game that is Powered by the Apocalypse. The questions are model-written.
# A pack replaces one by giving its own `reference` entry the same id.

rolling:
  name: Rolling
  aliases: [dice, making a move]
  text: Roll two d6 and add the stat that the move names. {limits.strong:digits} or more is a strong hit, {limits.weak:digits} or more a weak hit, and anything less a miss.
  questions: [how do rolls work, what dice do we use, how many dice do I roll, what do I add to the dice, what number do I need to succeed, what are the result bands, is high or low good, what's the basic mechanic, what counts as a hit, what counts as a miss]
