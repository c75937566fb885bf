"""The word lists with which questions and rules are reduced to the same terms."""

import re

STOP_WORDS = frozenset(
    """
    a about actually again ago all allowed already alright also although always am an and another
    any anybody anyone anything anyway are around as at back basically be because been being bit
    both but by can character could dear did do does doing done down each either else er even ever
    exactly explain folks for forget forgot forgotten from game get gets getting go goes going gone
    got guys had happen happened happens has have having he hello her here hey him his hmm how i
    idea if in into is it its just kind knew know let like literally look lot made make makes making
    many mate may me mean means meant much must my myself no normally not now of off oh ok okay on
    one only onto or oracle our ourselves out over own people person please possible precisely
    pretty quite rather really recall remember remind right rule rules say says shall she should so
    some somebody someone something sorry sort still stuff such suppose supposed supposing sure take
    takes taking tell than thanks that the their them themselves then there these they thing things
    think this those though through to too tried tries try trying typically uh um understand up us
    usually very wait want wanted wants was way we well were what whatever when where whether which
    while who whom whose why will wish with wonder wondering work works would yeah yes yet you your
    yourself
    """.split()
)
"""Words that do not indicate which rule is meant."""

OUTCOME_PATTERNS = {
    "weakhit": re.compile(
        r"\b(?:7|seven)\s*(?:-|\N{EN DASH}|to|through|and)?\s*(?:9|nine)\b"
        r"|\b(?:partial|mixed|weak|middle|middling|partly)"
        r" (?:success|successes|hits?|roll|succeed\w*)\b|\bpartial\b"
        r"|\ban? (?:7|8|9|seven|eight|nine)\b"
    ),
    "stronghit": re.compile(
        r"\b(?:10|ten)\s*(?:\+|plus\b|or (?:more|higher|better|above|over)\b|and (?:up|above)\b)"
        r"|\b(?:full|strong|complete|total|clean|best) (?:success|successes|hits?|outcome|result)\b"
        r"|\ban? (?:10|11|12|ten|eleven|twelve)\b"
    ),
    "miss": re.compile(
        r"\b(?:6|six)\s*(?:-(?!\w)|minus\b|or (?:less|lower|under|below|worse)\b)"
        r"|\ba (?:[2-6]|two|three|four|five|six)\b"
    ),
}
"""The ways of naming each outcome tier of a 2d6 roll, by the term that replaces them."""

SYNONYMS = {
    "critical": "crit",
    "miss": "fail failure flub fluff whiff flunk blow_it mess_up screw_up",
    "cost": "price pay paid charge expensive pricey cheap set_me_back set_us_back go_for",
    "harm": "damage dmg",
    "stat": "attribute ability_score",
    "pick": "choose chose chosen select",
    "option": "choice",
    "clear": "erase remove unmark get_rid_of got_rid_of rub_out wipe",
    "recover": "regain restore refill replenish recharge refresh",
    "advance": "advancement level_up levelling_up leveling_up xp experience",
    "equipment": "gear item",
    "gm": "dm gamemaster game_master dungeon_master referee",
    "pc": "pcs player_character",
    "npc": "npcs",
    "enemy": "foe opponent baddie bad_guy bad_guys adversary villain",
    "maximum": "max highest cap limit upper_limit at_most ceiling",
    "minimum": "lowest",
    "die": "dying dead death",
    "fight": "combat fought",
    "money": "coin cash gold currency",
    "playbook": "class archetype",
    "start": "begin beginning initial",
    "need": "require requirement prerequisite",
    "buy": "bought purchase",
    "break": "broke",
    "lose": "lost loss",
    "spend": "spent",
    "shoot": "shot",
    "injury": "injure",
    "exhaustion": "exhaust",
    "persuade": "persuasion",
    "reputation": "rep",
    "magic": "magick magical",
    "reroll": "re_roll roll_again",
    "difference": "different differ versus vs compare",
    "slow": "slowly",
    "careful": "carefully",
    "1": "single",
    "2": "twice",
    "band": "party team",
    "friend": "ally teammate buddy companion",
    "downside": "drawback catch",
    "extra": "additional",
    "command": "tell_you get_you let_you_know do_i_say should_i_say do_we_say",
    "weight": "weigh heavy",
    "": "round_here bog_standard quick_question in_this_game to_be_clear by_the_book the_book "
    "in_the_quickstart rules_as_written one_more_time rules_question "
    "run_me_through walk_me_through refresher reminder settle_a_bet "
    "word_for_word mechanically how_come deal_with the_deal hang_on hold_on",
}
"""For each canonical word, the words that it replaces. An underscore joins those of a phrase."""
