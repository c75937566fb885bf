"""The ids that the dialogue layer refers to. Grammars and campaign files store their values."""

from enum import StrEnum

from assistant.engine import commands


class DialogueAction(StrEnum):
    """The id of an action on the conversation itself, which every game has."""

    # Questions
    ANSWER = "answer"
    ANSWER_IF_ASKED = "answer_if_asked"
    REPORT_DICE = "call_dice"
    LIST_OPTIONS = "list_options"
    LIST_PENDING = "list_open"
    RESUME_QUESTION = "resume_question"
    CHOOSE_FOR_ME = "choose_for_me"
    DROP = "drop"
    DROP_ALL = "drop_all"
    CONFIRM_SLOT = "confirm_slot"
    ASK_FOR_NAME = "ask_for_a_name"

    # Corrections
    REPLACE = "instead"
    REPEAT_CHANGE = "repeat_change"
    AMEND = commands.AMEND_ACTION_ID
    USE = "use"
    CORRECT_MOVE = "correct_move"
    CORRECT_ACTOR = "correct_who"
    CORRECT_TARGET = "correct_target"
    ADJUST_ROLL = "adjust_roll"
    CORRECT_SLOTS = "correct_slots"
    CORRECT_SOMETHING = "correct_something"
    CORRECT_DICE = "correct_dice"
    REPLACE_DICE = "recall_dice"
    OVERRULE = "overrule"
    FORGET = "forget"
    LEARN_INTENT = "learn_intent"

    # Undo
    UNDO = "undo"
    UNDO_CHANGE = "undo_change"
    UNDO_TURNS = "undo_turns"
    REDO = "redo"

    # Moves
    ACT = "act"
    OFFER = "offer"
    WHICH_MOVE = "which_move"
    WHY_THAT_MOVE = "why_that_move"
    ROLL_IT = "roll_it"

    # Queries
    SAY_AGAIN = "say_again"
    LAST_RESULT = "last_result"
    ODDS = "odds"
    EXPLAIN_MODIFIERS = "why"
    RECAP = "recap"

    # Sheets
    ASK_STATUS = "ask_status"
    ASK_VALUE = "ask_value"
    ASK_LEFT = "ask_left"
    ASK_MAXIMUM = "ask_maximum"
    ASK_HAS = "ask_has"
    ASK_WHO = "ask_who"
    ASK_MOST = "ask_most"
    ASK_LEAST = "ask_least"
    ASK_FOES = "ask_foes"
    ASK_PLACE = "ask_place"
    ASK_TURN = "ask_turn"
    ASK_OPEN = "ask_open"

    # Options and prices
    ASK_OPTION = "ask_option"
    ASK_OPTIONS = "ask_options"
    ASK_WHICH = "ask_which"
    COMPARE_OPTIONS = "compare_options"
    ASK_PRICE = "ask_price"
    ASK_AFFORD = "ask_afford"
    READ_MORE = "read_more"

    # Story
    ASK_STORY = "ask_story"
    ASK_GM_MOVE = "ask_gm_move"
    ASK_NAME = "ask_name"

    # Help
    HELP = "what_can_i_say"
    FIRST_STEP = "first_step"
    EXAMPLES = "examples"
    FIXED_REPLY = "remark"
    ACKNOWLEDGE = "acknowledge"
    NO_MATCH = "puzzled"
    EXPLAIN = "explain"
    ASK_RULE = "ask_rule"
    ASK_DIFFERENCE = "ask_difference"
    EXPLAIN_OPTION = "explain_option"
    EXPLAIN_THAT = "explain_that"
    WHOSE_TURN = "whose_turn"

    # Notes
    PERSONAL_NOTE = "personal_note"
    READ_NOTES = "read_notes"
    SET_NOTE_SECRET = "set_note_secret"
    DELETE_NOTE = "delete_note"

    # Preferences and listening
    PAUSE = "pause"
    RESUME = "resume"
    CHANGE_RATE = "change_rate"
    SET_VOICE = "set_voice"
    SET_VERBOSE = "set_verbose"
    IDENTIFY = "identify"
    LISTEN = "listen"

    # Typed commands
    REJECT = "reject"
    SUBMIT_FORM = "submit_form"

    # Setup
    START_GAME = "start_game"
    LOAD_BAND = "load_band"
    LOAD_CHARACTERS = "load"
    CHANGE_SCENE = "change_scene"
    EXCLUDE_FROM_UNDO = "settle"


REMARK_ACTIONS = (DialogueAction.FIXED_REPLY, DialogueAction.ACKNOWLEDGE)
"""They only reply, and answer no request."""


class GameAction(StrEnum):
    """The id of an engine action that the dialogue layer dispatches or recognizes."""

    ADD_CHARACTERS = "admit"
    MARK = "mark"
    NEW_SCENE = "new_scene"
    NOTE = "note"
    OFFER_MENU = "offer_menu"
    ROLL_DICE = "roll_dice"
    SECRET_NOTE = "secret_note"
    SET_PLACE = "set_place"


class QuestionPurpose(StrEnum):
    """The `key` of a clarification question, which states what the answer decides."""

    CHOOSE_MOVE = "move"
    CONFIRM_MOVE = "offer"
    RESOLVE_SLOT = "which"
    CHOOSE_CHANGE = "change"
    CONFIRM_UNDO = "undo"
    READ_MORE = "more"
