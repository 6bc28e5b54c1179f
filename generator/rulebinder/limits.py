"""How much a rule file may ask for. Each is far above what a real game needs; the manual lists them."""

FILE_BYTES = 4_000_000
NESTING = 32
FILE_VALUES = 1_000_000  # values in one file, with every alias written out
FILE_CHARACTERS = 16_000_000  # text in one file, with every alias written out
NAME_LENGTH = 80
FORMULA_LENGTH = 2_000
FORMULA_DEPTH = 50
FORMULA_TERMS = 200  # in one chain such as `a + b - c`
FORMULA_IFS = 100  # in one chain of `if … else`; Python allows 200 brackets inside each other, and each may take one
EXPANSION_PARTS = 2_000  # in one call of a game's function, written out
LOOP_NESTING = 6
CALL_DEPTH = 12  # calculators, functions and derived columns, each needing the next
NUMBER = 2**53 - 1  # the largest whole number that JavaScript holds exactly
EXPONENT = 200  # above or below zero
DENOMINATOR_BITS = 2_048
TEXT_LENGTH = 100_000  # of a text that a formula builds
LIST_INPUT_ITEMS = 200
LOOP_STEPS = 200_000  # in one run of a calculator, or for one derived cell
GAME_STEPS = 200_000_000  # in all that `check` runs for one game
DICE_COUNT = 1_000
DICE_SIDES = 10_000
DICE_GROUPS = 15  # in a sum of dice that a formula makes
DICE_OUTCOMES = 500_000  # what one roll can give, times the states that the rolls before it leave
ODDS_STEPS = 20_000_000
PROOF_TERMS = 150_000  # the size of the reasoning about one calculator
PROOF_EFFORT = 10_000_000  # the solver's own steps for one calculator: about three seconds
CALCULATOR_NAMES = 500  # inputs, rolls, values and outputs
MARKDOWN_LENGTH = 200_000  # of one text that has markup
MARKDOWN_DEPTH = 20  # a quotation or emphasis is one level, and a list is two
PICTURE_BYTES = 5_000_000
PICTURE_PIXELS = 50_000_000

# For all the games in a folder of rules together.
RULES_FILES = 5_000
RULES_BYTES = 32_000_000
RULES_VALUES = 2_000_000
RULES_NAMES = 5_000  # tables, calculators and procedures
RULES_ROWS = 100_000
RULES_CELLS = 2_000_000
RULES_CHARACTERS = 64_000_000
RULES_MARKUP = 2_000_000  # the starts and ends of paragraphs, cells and emphasis, and the runs of text between
RULES_PICTURE_BYTES = 200_000_000
RULES_FORMULAS = 20_000
RULES_FORMULA_CHARACTERS = 500_000
RULES_STEPS = 300_000_000
RULES_PROOF_EFFORT = 100_000_000  # past it, calculators are sampled
