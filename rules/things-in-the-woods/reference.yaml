# Answers to rules questions. The questions are model-written.
reference:
  check:
    aliases: [dice]
    page: 1
    questions: [how do rolls work, what die do I roll, do I want to roll high or low, what's my target number, what if I roll exactly my stat, how many successes do I need]
    parts:
      modifiers:
        text: Modifiers change the target number of a check's first roll, and never the die.
        questions: [do bonuses apply to the die or the target, how do modifiers work, what does plus one do to a check]
      degrees:
        text: Each roll at or under its target earns a Degree of Success, or DoS. One is enough to succeed, and many actions give more for each.
        questions: [what is a Degree of Success, what does DoS stand for, what are extra successes good for]
  stats:
    name: Stats
    text: The stats are {stats}. A stat is the target number of its checks.
    questions: [what are the stats, list the attributes]
  continuing-roll:
    page: 1
    questions: [how do I get more than one success, can I keep rolling, what's the target for a continuing roll, how do I push my luck]
    parts:
      failure:
        text: If a continuing roll is over its target, you stop and keep your successes. Only a twelve loses them all.
        questions: [do I lose my successes if a continuing roll fails, what's the risk of rolling again, what happens when I miss a continuing roll, if I go over on a later roll do I lose it all]
      modifiers:
        text: Modifiers do not apply to a continuing roll. Its target is just the last number that you rolled.
        questions: [do bonuses apply to continuing rolls, does my semblance help on the second roll]
      optional:
        text: Continuing is optional. With at least one success, you can stop or go on after every roll.
        questions: [do I have to keep rolling, when can I make a continuing roll, how many times can I continue]
  critical: {page: 1, questions: [what happens on an eleven, what's a crit, does an 11 succeed even above my stat, what's my target after an eleven, why is an eleven good]}
  disaster:
    aliases: [fumble, botch]
    page: 1
    questions: [what happens on a twelve, what if I roll a 12, do I lose my successes on a critical failure]
    parts:
      chart:
        text: On the disaster chart, 1-3 costs {disasters.0.composure} Composure, 4-5 drops gear, 6-7 destroys gear, 8-9 changes the weather, 10 destroys a tool, 11 armor and 12 a weapon.
        questions: [what's on the disaster chart, read the disaster table, how much Composure does a disaster cost, can a disaster break my weapon or armor, what's a ten on the disaster table]
      dropped:
        text: Gear dropped in a disaster is lost, until you search the area where it fell.
        questions: [can I get dropped gear back, how do I find something I lost]
      weather:
        text: Weather from a disaster is rolled on the weather chart, and lasts in that area until the phase ends.
        questions: [how long does disaster weather last]
  trait: {page: 1, questions: [can I reroll, how often can I use a trait, what do traits do, how many rerolls do I have, can I redo a bad die]}
  composure:
    aliases: [health, hit points]
    questions: [what happens at zero Composure, how do I lose Composure]
    parts:
      recovery:
        page: 1
        text: Rest to regain Composure. The party's total successes at making camp decide how much, on a table that the rules summary omits.
        questions: [how do I get Composure back, how do I heal, how much Composure does resting restore]
  phase: {page: 1, questions: [how long is a phase, how many actions do I get in a phase, how does time work, how much can I do in an hour]}
  round: {page: 1, questions: [how long is a round, how many actions do I get in a round]}
  daylight:
    name: Day and night
    aliases: [night, daylight]
    page: 1
    text: Daylight is from {daylight.0:digits}:00 through the hour of {daylight.1:digits}:00. The other hours are night.
    questions: [when does it get dark, when is sunrise, what hours are daytime, when does night start, what time is nightfall or dawn]
  semblance:
    page: 1
    questions: [how do I invoke my semblance, what can my semblance do, what does invoking cost]
    parts:
      target:
        text: Reduce a Bond by one point to raise a check's target number by your semblance rating.
        questions: [how does semblance help a check, how do I make a roll easier, what is my semblance rating for]
      damage:
        text: Reduce a Bond by one point to add your semblance rating to an attack's damage.
        questions: [can semblance add damage, how do I hit harder]
  facet:
    name: Facets
    page: 1
    text: A facet is a power of your semblance. Invoking it reduces a Bond by one point, and some also take an action.
    questions: [what is a facet, what does a facet cost, does a facet use my action]
  bond: {page: 1, questions: [what do I spend Bonds on]}
  trek:
    aliases: [journey, scout]
    page: 1
    questions: [how does travel work, who rolls for a trek, what does the scout do, what do successes do on a trek]
    parts:
      requirement:
        text: The party can trek only if nobody has acted yet in this phase.
        questions: [when can we trek, can we set off after someone has already acted]
      duration:
        text: A trek takes as many phases as the route's length, after the scout's successes.
        questions: [how long does a trek take, what is a route's length]
      cost:
        text: After a trek, everyone loses Composure equal to the route's wear, less any successes spent on it.
        questions: [what does a trek cost, what is a route's wear, does travelling lose us Composure]
  event:
    page: 1
    questions: [does time pass during an event, what is a forced event]
    parts:
      start:
        text: An event starts when its conditions are met. One with no conditions starts when the players say so.
        questions: [when does an event start, what if an event has no start condition, what triggers an event]
  encounter: {page: 1, questions: [what happens when we arrive somewhere, who rolls when we reach a location, what do we roll at a new place]}
  evade: {aliases: [loiter], page: 1, questions: [can we delay an event, how do we avoid a loiter event, how does evading buy time]}
  rest:
    aliases: [sleep]
    page: 1
    questions: [how does camping work, who rolls to set up camp]
    parts:
      duration: {text: "It takes {rest_phases} phases, of an hour each."}
  traverse: {page: 1, questions: [what do I roll to climb or cross difficult terrain]}
  sneak: {page: 1, questions: [what do I roll to avoid being spotted]}
  search: {page: 1, questions: [how do I look for items or clues, how many things does a search find]}
  search-events: {page: 1}
  negotiate:
    aliases: [persuade, convince, haggle, bargain]
    page: 1
    questions: [can several of us negotiate together, what is the negotiation value, how many successes do we need to convince someone]
  appraise: {page: 1, questions: [how do I identify a crystal, how do I find out what an unknown item is, what is appraisal difficulty]}
  gathering:
    name: Gathering
    page: 2
    text: Gathering takes a phase action. You can gather materials, bones, food or water.
    questions: [what can we gather, how does gathering work]
  gather-materials:
    page: 2
    parts:
      kinds:
        text: The materials are {materials}. Choose one kind before you roll.
        questions: [what materials are there, can I gather two kinds at once]
      amounts:
        text: Each success gathers {materials.leaves.each} leaves, or {materials.stone.each} of any other material.
        questions: [how many leaves do I get, how much stone or vine do I gather for a success]
      requirement:
        text: Logs need an {materials.logs.tools:or}. Scrap needs {materials.scrap.source}.
        questions: [what do I need to gather logs, can I chop wood without an axe, what do I need for scrap]
  gather-bones: {aliases: [bones], page: 2, questions: [where do we get bones, do I need a corpse to gather bones]}
  gather-food: {aliases: [food], page: 2, questions: [how do we find something to eat]}
  gather-water: {aliases: [water], page: 2, questions: [how do we find something to drink]}

  how-to-set-the-time:
    name: Setting the time
    say: It is 4 PM
    questions: [how do I set the clock, what do I say to change the time]
  how-to-add-a-route:
    name: Adding a route
    say: The route to the Lake is length five, wear three
    questions: [how do I add a route, how do I tell you a route's length and wear]
  how-to-add-an-event:
    name: Adding an event
    say: Add a forced event at the Lake called Drowned Bell
    questions: [how do I add an event, what do I say to put an event at a location]
  how-to-record-composure:
    name: Recording Composure
    say: "{band:first} loses two Composure"
    questions: [how do I record damage, how do I tell you someone lost Composure]
