# Change anything here. `sayroll pack check $id` finds mistakes, and a running table takes up each
# edit as soon as you save it. Sayroll's docs/homebrew.md and docs/pbta.md explain every field.
name: $name

stats:
  bold: {name: Bold, text: How well you face danger.}
  keen: {name: Keen, text: How much you notice.}

tracks:
  harm: {name: Harm, size: 4, overflow: "{actor} is out of the action"}

moves:
  face-danger:
    name: Face Danger
    text: Roll Bold. On 10 or more you do it. On 7 to 9 it hurts, or it takes too long.
    roll: bold
    strong: You do it
    weak: {pick: 1}
    options:
      hurt: {label: Get hurt, do: {mark: {harm: 1}}}
      slow: Lose time
    # Ten or more, worded as your players really talk.
    phrases:
      - I jump across the gap
      - I run through the flames
      - Can I climb down before it collapses?
      - I'm going to dodge past him
      - Robin dives into the river
      - I grit my teeth and hold on
      - I make a dash for the door
      - Okay, I'll risk the rope bridge
      - I throw myself out of the way
      - I charge straight at it

  look-closely:
    name: Look Closely
    text: Roll Keen. On 10 or more ask two questions. On 7 to 9 ask one.
    roll: keen
    strong: {pick: 2}
    weak: {pick: 1}
    options:
      danger: What is the danger here?
      hidden: What is hidden?
      way-out: Where is the way out?
    phrases:
      - I search the room
      - I take a good look around
      - Do I notice anything odd?
      - Sam studies the footprints
      - I'm going to check behind the curtain
      - Can I see anything from up here?
      - I listen at the door
      - I go through the desk drawers
      - I examine the body for clues
      - I scan the crowd

# The characters that --sample starts with.
band:
  Robin: {stats: {bold: 2, keen: 0}}
  Sam: {stats: {bold: 0, keen: 2}}

# The page offers these to a newcomer.
examples:
  - Robin leaps over the ditch
  - Sam searches the cellar
  - Robin marks one harm
