# Words of the rules that are neither moves nor tags.
terms:
  hold: {name: Hold, text: Points kept from a move. Each buys one thing from its list.}
  forward: {name: Forward, aliases: [plus one forward], text: A bonus to the next roll that it fits.}
  ongoing: {name: Ongoing, aliases: [plus one ongoing], text: "A bonus to every roll that it fits, while it lasts."}
  flashback: {name: Flashback, text: Show what you prepared earlier. It costs a box or two of energy or supplies.}
  burdened: {name: Burdened, text: "Carrying more than is comfortable. No roll suffers, but the GM may make it matter."}
  ranges: {name: Ranges, aliases: [weapon ranges], text: "Intimate is within a hug, close within a sword's swing, far within a shout."}
  soft-move: {name: Soft move, text: "The GM sets trouble up, and leaves time to react."}
  hard-move: {name: Hard move, text: The GM makes trouble land at once.}
  price-guide:
    name: Price guide
    text: One Value buys a night's lodging, three or four plain arms, five or six good ones, seven to ten the best.

  # The risks of a feat.
  break-something: {name: Breaking something, text: "Something nearby or of your own is damaged."}
  detection: {name: Detection, aliases: [being seen], text: Someone who matters sees you.}
  unwanted-attention: {name: Unwanted attention, aliases: [draw unwanted attention], text: "You are not seen, but the place grows watchful."}
  expend-resources: {name: Expend resources, aliases: [spent supplies], text: "It costs supplies or exhaustion, as the GM says."}
  leave-evidence: {name: Leave evidence, aliases: [evidence], text: A trace remains that can lead to you or your friends.}
  plunge-into-danger: {name: Plunge into danger, aliases: [more danger], text: Success puts you somewhere worse.}
  take-too-long: {name: Take too long, aliases: [lost time], text: Things change while you are at it.}
  weak-result: {name: Weak result, text: "You get only part of it, or must choose which part."}
