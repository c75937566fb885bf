"""Short conversations that cover alternative phrasings and their replies."""

from tests.support.script import run_script


def test_losing_a_tinge_takes_precedence_over_a_weapon_of_the_same_name(harness):
    script = """
        Marl grows Horns => Marl has Horns
        Marl loses Horns => Marl loses Horns
        Marl loses his great axe => no longer carries
    """
    run_script(harness, script)


def test_pending_tinge_question_does_not_block_food_for_other_characters(harness):
    script = """
        Quillon grows Wings => Wings
        Everyone advances => Ferris, one Food. Quillon, keep Wings
    """
    run_script(harness, script)


def test_downtime_prompts_for_the_activity(harness):
    script = """
        Marl advances => one Food
        Marl spends Food on downtime => Acquire an Asset
        Acquire an asset => What asset?
    """
    run_script(harness, script)


def test_trait_roll_edge_is_rejected_on_a_damage_roll(harness):
    script = """
        Marl rolls 2d6 damage [2 3] => Five damage
        I'm using Custody => only on a trait roll
    """
    run_script(harness, script)


def test_group_roll_reply_omits_the_move_name_from_speech(harness):
    script = """
        Marl and Tansy roll Notice [3 5 2 1] => Marl, five. Success. Tansy, two. Failure
    """
    run_script(harness, script)


def test_bite_uses_fangs_and_fatigue_is_counted_in_levels(harness):
    script = """
        Marl grows Fangs => Fangs
        Add an Extra called Grix, Parry 4, Toughness 9 => added
        Marl bites Grix [5 2 3 4] => Seven damage
        Marl takes a level of Fatigue => fatigue one
        Marl recovers a level of Fatigue => fatigue zero
    """
    run_script(harness, script)


def test_joining_the_cell_reports_every_granted_edge(harness):
    script = """
        Set the Cell's rank to 7 => seven
        Marl joins the Cell => Trademark Weapon. No Mercy
    """
    run_script(harness, script)


def test_incapacitation_ends_only_when_its_causing_track_recovers(harness):
    script = """
        Marl never soaks => Noted
        Marl takes three Wounds => three of three
        Marl takes three Fatigue => really?
        yes => Incapacitated
        Marl heals one Wound => wounds two of three
        Marl rolls Notice => Marl is Incapacitated
        Marl takes two Wounds => Incapacitated
        Marl recovers one Fatigue => still Incapacitated
        Marl heals one Wound => back up
        How is Marl doing? => wounds three of three, fatigue two of two, Accord
    """
    run_script(harness, script)


def test_critical_failure_on_an_arcane_skill_asks_about_backlash(harness):
    script = """
        Quillon rolls Spellcasting [1 1] => Was that for a power?
        Yes [5 2] => Backlash
        Ferris rolls Performance [1 1] => Was that for a power?
        No => All right
    """
    run_script(harness, script)


def test_food_and_bennies_transfer_between_characters(harness):
    script = """
        Marl gets two Food => two Food
        Marl gives Tansy one Food => Marl, one Food. Tansy, one Food
        Marl gives Tansy two Food => too little Food
        Marl gives a Benny to Tansy => Marl, three Bennies. Tansy, five Bennies
        We pool our Food => Stockpile two
        We pool our Food => Nobody has any
    """
    run_script(harness, script)


def test_counter_is_limited_to_the_character_file_maximum(harness):
    script = """
        Give Marl 999 Bennies => at most 999
    """
    run_script(harness, script)


def test_injuries_and_powers_can_be_removed(harness):
    script = """
        Marl suffers the injury broken paw => broken paw
        Remove Marl's injury => mended: broken paw
        Marl no longer has the injury broken paw => no such injury
        Quillon forgets blind => forgets blind
        Quillon casts blind => doesn't know blind
    """
    run_script(harness, script)


def test_gm_reports_damage_with_an_attacker_and_a_target(harness):
    script = """
        Add an Extra called Grix, Parry 4, Toughness 5 => added
        Tansy deals 6 damage to Grix => Grix is Shaken
        Grix is dead => Grix is Incapacitated
    """
    run_script(harness, script)


def test_contractions_are_understood(harness):
    script = """
        It's the equinox => The sun turns
        Start the caper => begins
        The caper's over => over
    """
    run_script(harness, script)
