# Answers to questions about characters, equipment and Reputation. The questions are model-written.
reference:
  playbooks:
    name: Playbooks
    page: 42
    text: The playbooks are {playbooks}.
    questions: [what playbooks are there, what classes can I play, list the playbooks, what kinds of character are there, how many playbooks are there]
    parts:
      duplicates:
        text: Each player takes a different playbook. A band has no two of the same.
        questions: [can two of us pick the same playbook, can we have two Thieves, are duplicate playbooks allowed, can we both be Rangers, is it OK if I'm a Harrier or a Tinker as well as her, does everyone need a different playbook]
      changing:
        page: 178
        text: If the table agrees, change playbook between sessions. Take its nature and drives, and swap moves one for one, with one feat and one weapon skill. Reputation stays.
        questions: [can I change my playbook, how do I switch class, what do I keep if I change playbook]
  creation:
    name: Character creation
    page: 43
    text: Choose a playbook, a stat to raise, three moves, a weapon skill, a nature, {creation.drives} drives, equipment, two connections and a background.
    questions: [what are the steps of character creation, what do I choose for a new vagabond, what does a starting character get]
    parts:
      moves:
        page: 55
        text: A new vagabond has three moves from their playbook, and one weapon skill.
        questions: [how many moves do I start with, how many playbook moves do I pick, how many weapon skills do I get at the start]
      species:
        page: 44
        text: Be any Woodland animal of about the right size. Species changes no number, and matters only in the story.
        questions: [does my species matter, what animals can I play, do foxes get a bonus, does race affect stats, does it make a difference if I'm a mouse or a rabbit, are some animals stronger than others, can I be a wolf or a bird]
      background:
        page: 46
        text: Start with {creation.factions.served.prestige} prestige with the faction that you served most, and {creation.factions.enmity.notoriety} notoriety with one that bears you a grudge. They can be the same.
        questions: [what reputation do I start with, how much prestige does my background give, can the faction I served also be my enemy]
      equipment:
        page: 60
        text: Your playbook gives you Value to spend on starting equipment. You keep what you do not spend.
        questions: [how do I get my starting gear, do I keep leftover Value at creation, must I spend all my starting money]
      replacement:
        page: 181
        text: The GM may give a vagabond who joins later up to {advancement.newcomer_advances} advances, and {advancement.newcomer_value} extra Value.
        questions: [does a replacement character get any advances, what do I start with after my vagabond dies or retires, how does a latecomer catch up]
  daring-exploit:
    name: Daring exploit
    page: 61
    text: The band starts with one famous deed, picked or rolled on a d6. It is {creation.exploits:or}. Most give prestige and notoriety.
    questions: [what is the daring exploit, what exploits can the band start with, what's the thing we all did before the game]
  natures:
    name: Natures
    page: 49
    text: Your nature is a way of acting. Whenever you fulfil it, clear all your {nature_clears}.
    questions: [what is a nature, what happens when I fulfil my nature, what's the reward for playing to my nature, how often can I use my nature, why would I follow my nature, what do I gain by acting on my nature, is there a limit on fulfilling my nature]
    parts:
      list:
        text: The natures are {natures}.
        questions: [list the natures, which natures are there]
  drives:
    name: Drives
    page: 170
    text: You have {creation.drives} drives. Fulfil one and you advance at once, but only once a session for each drive.
    questions: [how do drives work, what do I get for fulfilling a drive, can I hit the same drive twice in a session, how many drives do I have, how many times can I advance in one session, what are drives for, what happens when I meet my drive]
    parts:
      list:
        text: The drives are {drives}.
        questions: [list the drives, which drives are there]
  connections:
    name: Connections
    page: 50
    text: You start with two connections, each to a different vagabond. Each gives you a benefit with them. The kinds are {connections}.
    questions: [how do connections work, what kinds of connection are there, how many connections do I start with, can both my connections be to the same person, what are the bonds between characters]
  advancement:
    name: Advancement
    page: 170
    text: You advance when you fulfil a drive, once a session for each drive. There are no experience points or levels.
    questions: [how do I level up, how do we get XP, when do I get an advance, how does my character improve, do I get experience for a miss, is there XP in this game, how do characters get stronger, when exactly do I earn an advancement]
    parts:
      options:
        page: 175
        text: An advance buys plus one to a stat, a move from your playbook or another, a harm box, or two weapon skills, feats or connections.
        questions: [what can I spend an advance on, what are the advancement options, what do I get when I level up, how do I learn a new feat or weapon skill, how many feats does one advance give]
      moves:
        page: 175
        text: You can have up to {advancement.own_moves} moves from your own playbook, and {advancement.other_moves} from others. Each takes one advance.
        questions: [can I take a move from another playbook, how many moves can I have, what's the limit on moves from other playbooks, can I multiclass, may I borrow a move from a different class]
      limits:
        page: 175
        text: Advances stop at {advancement.skills} weapon skills, {advancement.feats} feats, {advancement.connections} connections and {advancement.boxes} boxes in a track. What a move grants does not count.
        questions: [what's the most weapon skills I can have, is there a limit on feats, how many boxes can a harm track go up to, what's the maximum number of connections, do skills from moves count towards the cap, how many weapon skills can one character learn in total, how many feats can I end up with, what's the most injury or exhaustion boxes I can ever have, how many boxes can I add to a track]
  session-moves:
    name: End of session
    aliases: [session moves]
    page: 130
    text: At the end of a session, read out your drives and take any advance that you missed. Then you may replace one drive, your nature or one connection.
    questions: [what happens at the end of a session, what are the session moves, can I change my drive, can I swap my nature, when can I change a connection, what if I forgot to claim a drive, are my drives fixed forever, what do we go through when we finish for the night]

  value:
    name: Value
    aliases: [money]
    page: 183
    text: Value is the measure of money and of what things are worth. Pay in coin, in goods, or by marking {fighting.supply_track} at one Value a box.
    questions: [what is Value, how does money work, what's the currency, how do I pay for things, how do I buy things]
    parts:
      formula:
        page: 184
        text: An item's Value is its wear boxes, plus each range after the first, each weapon skill and each good tag, minus each flaw.
        questions: [how do I work out what an item is worth, how do I price a custom weapon, can I design my own gear, how much does a tag add to the price, does a flaw make it cheaper, how much is an extra box or range, how is the cost of gear calculated, what would a made-up sword be worth]
      selling:
        page: 184
        text: Simple goods are bought and sold at their Value, with no roll. For anything rarer, the GM may play out the deal.
        questions: [can I sell my gear, do I get full price when I sell, do I have to roll to go shopping, can I haggle]
      crafting:
        page: 185
        text: A Tinker can craft equipment, for materials worth at least its Value. Anyone else pays a crafter, who may ask more.
        questions: [can I craft my own equipment, how does crafting work, what does it cost to make a weapon, can I commission a sword]
  price-guide:
    page: 183
    questions: [what do things cost, what can I get for one Value, what's the going rate for a weapon, is five Value a lot]
    parts:
      lodging:
        text: An inn costs {equipment.prices.night.least} Value for a night, {equipment.prices.week.least} or {equipment.prices.week.most} for a week, and {equipment.prices.fortnight.least} or {equipment.prices.fortnight.most} for two weeks.
        questions: [how much is a room at the inn, what does a night's lodging cost, how much to stay at a tavern for a week, what does a bed for the night run to, what do innkeepers charge]
      supplies:
        text: A day's food costs {equipment.prices.food.least} Value, healing supplies {equipment.prices.remedies.least}, basic tools {equipment.prices.tools.least} and a cloak {equipment.prices.cloak.least}.
        questions: [how much is food, what do rations cost, how much are bandages or medicine, how much is a cloak, what do tools cost, how much is a meal]
      vehicles:
        text: A wheelbarrow costs {equipment.prices.wheelbarrow.least} or {equipment.prices.wheelbarrow.most} Value, a wagon {equipment.prices.wagon.least} or {equipment.prices.wagon.most}, and a boat {equipment.prices.boat.least} to {equipment.prices.boat.most}.
        questions: [how much is a wagon, what does a boat cost, how much for a cart, how much is a wheelbarrow]
  equipment:
    name: Ready-made equipment
    page: 190
    text: The ready-made items are {items}.
    questions: [what weapons are there, what gear can I buy, list the equipment, what kinds of armour are for sale]
  tags:
    name: Tags
    aliases: [flaws]
    page: 186
    text: A tag is a special rule on an item. A good tag raises its Value, and a flaw lowers it. Ask about any tag by name.
    questions: [what are tags, how do equipment tags work, what is a flaw]
  burdened:
    aliases: [load, encumbrance, encumbered, overloaded]
    page: 183
    text: You can carry {equipment.load.unburdened.base} Load plus your Might. With more you are burdened, which has no penalty to rolls but lets the GM make it matter.
    questions: [how much can I carry, what's my carrying capacity, when am I weighed down, what happens if I carry too much, is there a penalty for being burdened, how does encumbrance work, how much can I haul or lug about, how is carrying capacity worked out, what if I'm over my Load, how much kit is too much]
    parts:
      maximum:
        text: You can never carry more than {equipment.load.most.base} Load plus {equipment.load.most.per_point} for each point of Might, even burdened.
        questions: [what's the absolute most I can carry, is there a hard limit on Load]
      load:
        text: Most weapons and armour are one Load. Small things such as a knife are none, and very heavy things are two.
        questions: [what is Load, how much do items weigh, do small items count towards Load]

  reputation:
    aliases: [standing]
    page: 110
    questions: [how does reputation work, how high can reputation go, what's the lowest reputation, what does my standing with a faction mean]
    parts:
      owners:
        page: 111
        text: Each vagabond has their own Reputation with each faction.
        questions: [is reputation shared by the band, do we each track our own reputation, is reputation per faction]
      group:
        page: 111
        text: When several vagabonds take part, add up their Reputations and roll that, from {reputation.lowest_roll:signed} to {reputation.highest_roll:signed}. A move's requirement must be met by one vagabond alone.
        questions: [whose reputation do we roll when we go together, can we combine our reputations, do reputations add up in a group, two of us are asking a favour so whose reputation counts, what if several of us meet someone important together]
      carry-over:
        page: 54
        text: When your Reputation changes, erase only the boxes that it took. Any extra carry over, and the other track stays as it is.
        questions: [does extra prestige carry over, what happens to my boxes when my reputation goes up, does notoriety cancel prestige, do leftover boxes get wiped, can I have both prestige and notoriety]
      faction:
        page: 113
        text: Roll your Reputation with the NPC's true faction, even if that gives it away. Only deep cover is an exception.
        questions: [which faction's reputation do I roll, what if the NPC is secretly in another faction, which reputation applies to a spy]
      moves:
        text: Anyone can Ask for a Favour or Meet Someone Important. Sway and Command Resources need a high Reputation, and Draw Attention and Pointed Threat a low one.
        questions: [what are the reputation moves, what can I do with my reputation, is a bad reputation good for anything]
  prestige:
    page: 110
    questions: [what is prestige for]
    parts:
      thresholds:
        text: It takes {reputation.prestige.0} prestige to rise a level from zero or below, {reputation.prestige.1} from plus one, and {reputation.prestige.2} from plus two.
        questions: [how much prestige do I need to go up, how many boxes to reach plus two reputation, how do I raise my reputation, how much prestige to climb back from minus one, how many prestige for the next level, what are the prestige thresholds, what does it take to get from plus one to plus two, how does reputation go up]
      earning:
        text: The GM awards prestige when a faction learns of something that you did for it. A greater deed earns more.
        questions: [how do I earn prestige, when do we mark prestige, how do I get a faction to like me]
  notoriety:
    page: 111
    questions: [what is notoriety for]
    parts:
      thresholds:
        text: It takes {reputation.notoriety.0} notoriety to fall a level from zero or above, {reputation.notoriety.-1} from minus one, and {reputation.notoriety.-2} from minus two.
        questions: [how much notoriety before my reputation drops, how many boxes to fall to minus two, when does my reputation go down, how much notoriety to lose a level, what are the notoriety thresholds, how many boxes of notoriety make a level]
      earning:
        text: The GM gives notoriety when a faction learns of something that you did against it. A worse deed earns more.
        questions: [how do I get notoriety, when do we mark notoriety]
  ask-for-a-favor:
    parts:
      size:
        page: 113
        text: At zero Reputation, expect {reputation.favors.0}. At plus one, {reputation.favors.1}.
        questions: [how big a favour can I ask for, what's a reasonable favor, what sort of favour can I get at my reputation]
      large:
        page: 113
        text: At plus two Reputation, a favour can be {reputation.favors.2}. At minus one, it is only {reputation.favors.-1}.
        questions: [what favour can I get at plus two, can I ask a favour with a negative reputation]
  factions:
    name: Factions
    page: 224
    text: The factions are the {factions}.
    questions: [what are the factions, who is fighting the war, which sides are there, list the factions]
