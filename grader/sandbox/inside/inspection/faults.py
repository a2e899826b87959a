"""The kinds of fault that an edit can mend. The grader words them, in `feedback.locating.wording`."""

from __future__ import annotations

from enum import IntEnum, auto


class Fault(IntEnum):
    """In order of likelihood: where edits of two kinds both mend the code, the earlier kind is believed."""

    # Habits that are hardly ever meant.
    MISSING_IMPORT = auto()
    FOREIGN_CONSTANT = auto()
    MISSPELT = auto()
    WITHOUT_MODULE = auto()
    MATH_MODULE = auto()
    CARET = auto()
    EQUALS_PLUS = auto()
    COUNTED_TWICE = auto()
    ASSIGNS_NONE = auto()
    USES_NONE = auto()
    RESULT_DISCARDED = auto()
    ARROW_FOR_ASSIGNS = auto()
    COMPARES_FOR_ASSIGNS = auto()
    HIDDEN_BUILTIN = auto()
    STORED_PAST_THE_END = auto()
    STORED_IN_A_COPY = auto()
    NUMBER_LOOPED_OVER = auto()
    NOT_CALLED = auto()
    NOT_A_METHOD = auto()
    SQUARE_BRACKET_CALL = auto()
    ROUND_BRACKET_INDEX = auto()
    MISSING_TIMES = auto()
    UNGROUPED = auto()
    BROKEN_LINE = auto()
    NO_SELF_PARAMETER = auto()
    NOT_INIT = auto()
    WITHOUT_SELF = auto()
    NOT_STORED = auto()
    STORED_TOO_LATE = auto()
    EQUALS_NONE = auto()
    ZERO_FOR_NONE = auto()
    SHAPE_FOR_SIZE = auto()
    WHOLE_TUPLE = auto()
    FLOAT_FOR_INTEGER = auto()
    LIST_FOR_ARRAY = auto()
    ADDS_FOR_JOINS = auto()
    ADDS_FOR_APPENDS = auto()
    ADDS_ITEM_TO_LIST = auto()
    JOINS_FOR_ADDS = auto()
    ONE_ANSWER_ONLY = auto()
    POSITIONS_FOR_VALUES = auto()
    KEYS_FOR_VALUES = auto()
    FIRST_OF_PAIRS = auto()
    ANY_FOR_EMPTY = auto()
    LENGTH_OF_MASK = auto()
    PIECES_FOR_SIZE = auto()
    EVEN_PIECES = auto()
    REPEATED_INDEX = auto()
    ENTRYWISE_INVERSE = auto()
    ENTRYWISE_POWER = auto()
    WHOLE_FOR_ENTRY = auto()
    PREFILLED = auto()
    LOOP_VARIABLE_ASSIGNED = auto()
    ITEM_AS_POSITION = auto()
    LEFT_OVER = auto()
    BARE_ALTERNATIVE = auto()
    EMPTY_OF_ONE_TYPE = auto()
    EQUALS_EMPTY_LIST = auto()
    LOOP_VARIABLE_REUSED = auto()
    SHARED_OBJECT = auto()
    SET_DROPS_REPEATS = auto()
    COUNTS_DISTINCT = auto()
    GENERATOR_USED_UP = auto()
    GENERATOR_FOR_ARRAY = auto()
    INTEGER_ARRAY = auto()
    FLOOR_DIVISION = auto()
    CUT_TO_ZERO = auto()
    TYPED_CONSTANT = auto()
    EQUALS_NAN = auto()
    FRAME_HABIT = auto()
    MATRIX_HABIT = auto()
    DETACHED = auto()
    STALE_STATISTICS = auto()
    ONES_AGAIN = auto()
    NUMBERS_FOR_A_MASK = auto()
    PART_OVER_WHOLE = auto()
    SHUFFLED_APART = auto()
    NOT_TRANSFORMED = auto()
    SUM_NOT_FROM_ZERO = auto()
    NOT_COPIED = auto()
    EXTRA_ARGUMENT = auto()
    ARRAY_FOR_OPTION = auto()
    NOT_SQUARE = auto()
    STARTS_FROM_FIRST = auto()
    MISSING_ARGUMENT = auto()
    NOT_RETURNED = auto()
    ELSE_OF_A_LOOP = auto()
    RETURN_IN_LOOP = auto()
    EXTRA_LOOP = auto()
    NOT_RESET = auto()
    NOT_CLEARED = auto()
    KEPT_FROM_BEFORE = auto()
    ALL_FOR_LAST = auto()
    OVERWRITTEN_IN_LOOP = auto()
    CHANGED_WHILE_READ = auto()
    CHANGED_WHILE_LOOPED = auto()
    ZIP_FOR_ALL_PAIRS = auto()
    ALL_PAIRS_FOR_ZIP = auto()
    # One wrong token, or one line in the wrong place.
    REPEATED_TERM = auto()
    VECTOR_FOR_DIAGONAL = auto()
    ENTRYWISE_PRODUCT = auto()
    OUTER_PRODUCT = auto()
    RESHAPE_FOR_TRANSPOSE = auto()
    FILTERED = auto()
    JOINED_FLAT = auto()
    TWO_FOR_ALL = auto()
    BOUNDARY = auto()
    AXIS = auto()
    NO_AXIS = auto()
    EXTRA_AXIS = auto()
    BUILTIN_ON_A_TABLE = auto()
    WRONG_SIZE = auto()
    ROUNDS_WRONG_WAY = auto()
    ROUNDING = auto()
    BREAK_FOR_CONTINUE = auto()
    STOPS_EARLY = auto()
    EARLY_EXIT = auto()
    EARLY_RETURN = auto()
    ASSIGNS_BACKWARDS = auto()
    ARGUMENT_OVERWRITTEN = auto()
    NEEDLESS_LOOP = auto()
    WHILE_FOR_IF = auto()
    EXTRA_GUARDED_STEP = auto()
    EXTRA_STATEMENT = auto()
    STILL_NEEDED = auto()
    NOT_UPDATED = auto()
    NOT_ACCUMULATED = auto()
    ACCUMULATED = auto()
    INSIDE_LOOP = auto()
    OUTSIDE_LOOP = auto()
    INSIDE_BRANCH = auto()
    OUTSIDE_BRANCH = auto()
    NESTING = auto()
    OTHER_DATA = auto()
    OWN_STATISTICS = auto()
    WHOLE_FOR_PART = auto()
    VALUE_FOR_POSITION = auto()
    POSITION_FOR_VALUE = auto()
    ALREADY_DONE = auto()
    POPS_THE_LAST = auto()
    FUNCTION = auto()
    SHARE_FOR_AMOUNT = auto()
    EXTRA_ONE = auto()
    WIDE_CONDITIONAL = auto()
    ONE_TOO_MANY = auto()
    BRACKETS = auto()
    CALL_BRACKETS = auto()
    STEP_ORDER = auto()
    ON_THE_RESULT = auto()
    OTHER_ARGUMENT = auto()
    MATRIX_PRODUCT = auto()
    LOOP_RANGE = auto()
    CALLED_TWICE = auto()
    LOST_SIGN = auto()
    EXTRA_CALL = auto()
    FIXED_SIZE = auto()
    POWER = auto()
    TIMES_FOR_POWER = auto()
    SIGN = auto()
    SOME_SIGN = auto()
    MISPLACED = auto()
    ONE_CASE_WRONG = auto()
    COMPARISON = auto()
    AND_OR = auto()
    TRANSPOSE = auto()
    NOT_TRANSPOSED = auto()
    UNPACKED = auto()
    SWAPPED = auto()
    REVERSED = auto()
    LINE_ORDER = auto()
    LOOP_ORDER = auto()
    FALLS_OFF_THE_END = auto()
    RAISES_AT_THE_END = auto()
    EMPTY_CASE = auto()
    ONLY_IN_LOOP = auto()
    FIXED_VALUE = auto()
    START_VALUE = auto()
    WRONG_KEY = auto()
    STRIDE = auto()
    WRONG_END = auto()
    COUNTS_THE_REST = auto()
    LENGTH_FOR_END = auto()
    ADDED_AXIS = auto()
    INDEX = auto()
    NOT_SELECTED = auto()
    FILLED_BY_ROWS = auto()
    OPTION = auto()
    STORED_ELSEWHERE = auto()
    VARIABLE = auto()
    NEVER_USED = auto()
    EXCHANGED = auto()
    THRESHOLD = auto()
    NUMBER = auto()
    VALUE = auto()
    OPERATOR = auto()
    FLAT_BESIDE_TABLE = auto()
    OTHER_MEASURE = auto()
    BASE = auto()
    OTHER_DISTANCE = auto()
    SORTED_FOR_REVERSED = auto()
    EXTRA_TERM = auto()
    ONE_OVER = auto()
    EXTRA_FACTOR = auto()
    ONE_SIDE_WILL_DO = auto()
    EXTRA_POWER = auto()
    EXTRA_CASE = auto()
    NEEDLESS_CONDITION = auto()
    NEEDLESS_CLAUSE = auto()
    CONDITION = auto()
    NOT_CARRIED_ON = auto()
    NEVER_RENEWED = auto()
    FIRST_FOR_PREVIOUS = auto()
    COUNTER_UNSCALED = auto()
    NO_EXIT = auto()
    BYPASSED = auto()
    # Something left out.
    COUNTS_FROM_ZERO = auto()
    DIVISOR = auto()
    OFF_BY_ONE = auto()
    DRAWN_AT_RANDOM = auto()
    POSITION_OR_ITEM = auto()
    NOT_LOOKED_UP = auto()
    CONTAINER = auto()
    SHAPE = auto()
    ROWS_FOR_RESULTS = auto()
    ONE_DIRECTION = auto()
    MISSING_SIGN = auto()
    MISSING_POWER = auto()
    MISSING_REDUCTION = auto()
    MISSING_FUNCTION = auto()
    MISSING_FACTOR = auto()
    MISSING_DIVISION = auto()
    NOT_CENTRED = auto()
    MISSING_TERM = auto()
    # A whole expression.
    PRODUCT_OF_MEANS = auto()
    WRITTEN_OUT = auto()
    MEASURE_FOR_COUNT = auto()
    ONE_TERM_OF_A_SUM = auto()
    WRONG_ENTRY = auto()
    EXPRESSION = auto()
    SOMETHING_ELSE = auto()
    """No edit: it follows one that ends an exception, but does not make the code right."""
    PERHAPS_MORE = auto()
    """No edit: it follows one that is `EVIDENT`."""


def is_a_habit(fault: int) -> bool:
    """Whether it is of a kind that is hardly ever meant, and so no mere misfit with other code."""
    return fault < Fault.EXTRA_LOOP


BEYOND_DOUBT = (
    *(Fault.MISSING_IMPORT, Fault.CARET, Fault.ASSIGNS_NONE, Fault.USES_NONE, Fault.COMPARES_FOR_ASSIGNS),
    *(Fault.NOT_CALLED, Fault.SQUARE_BRACKET_CALL, Fault.UNGROUPED, Fault.NO_SELF_PARAMETER),
    *(Fault.EQUALS_NONE, Fault.FOREIGN_CONSTANT),
)
"""Habits that are worth telling of even where undoing them is not enough."""


EVIDENT = (Fault.NUMBERS_FOR_A_MASK,)
"""Faults that the code's own values prove, whether or not the edit is enough."""
EVIDENT_IN_A_MODEL = (*EVIDENT, Fault.PART_OVER_WHOLE)
"""Elsewhere, a gradient can be the sum of one class's rows too."""

NO_LINE_OF_THEIR_OWN = (Fault.FALLS_OFF_THE_END, Fault.EMPTY_CASE)
"""A case that the code lacks has no place in it."""

OF_A_FORMULA = (
    *(Fault.BRACKETS, Fault.CALL_BRACKETS, Fault.STEP_ORDER, Fault.ON_THE_RESULT, Fault.OTHER_ARGUMENT),
    *(Fault.MISPLACED, Fault.SIGN, Fault.OPERATOR, Fault.POWER, Fault.EXTRA_POWER, Fault.TIMES_FOR_POWER),
    *(Fault.MISSING_SIGN, Fault.MISSING_POWER, Fault.MISSING_FUNCTION, Fault.MISSING_TERM),
    *(Fault.MISSING_FACTOR, Fault.MISSING_DIVISION, Fault.FUNCTION, Fault.OTHER_MEASURE, Fault.NEVER_USED),
    Fault.MISSING_REDUCTION,
)
"""Faults that spoil any result which is worked out from ordinary numbers."""

TAKING_OUT = (
    *(Fault.STOPS_EARLY, Fault.EARLY_EXIT, Fault.ARGUMENT_OVERWRITTEN, Fault.EXTRA_LOOP, Fault.NEEDLESS_LOOP),
    *(
        Fault.EXTRA_GUARDED_STEP,
        Fault.ROUNDING,
        Fault.EXTRA_STATEMENT,
        Fault.EXTRA_CASE,
        Fault.ONE_CASE_WRONG,
    ),
    *(Fault.NEEDLESS_CONDITION, Fault.NEEDLESS_CLAUSE),
    *(Fault.ALREADY_DONE, Fault.EXTRA_ONE, Fault.CALLED_TWICE, Fault.LOST_SIGN),
    *(
        Fault.EXTRA_CALL,
        Fault.TRANSPOSE,
        Fault.EXTRA_TERM,
        Fault.ONE_OVER,
        Fault.EXTRA_FACTOR,
        Fault.ONE_SIDE_WILL_DO,
        Fault.EXTRA_POWER,
    ),
)
"""What does not belong can be made harmless by many other edits, so these are believed before them.

The larger piece comes first, since to take out a part of a test can also switch the whole of it off.
"""

AVOIDING = (
    *(Fault.STOPS_EARLY, Fault.EARLY_EXIT, Fault.EARLY_RETURN, Fault.EXTRA_STATEMENT, Fault.EXTRA_CASE),
    *(Fault.LINE_ORDER, Fault.INSIDE_LOOP, Fault.OUTSIDE_LOOP, Fault.INSIDE_BRANCH, Fault.OUTSIDE_BRANCH),
    *(Fault.CONDITION, Fault.AND_OR, Fault.COMPARISON, Fault.BOUNDARY, Fault.THRESHOLD, Fault.LOOP_RANGE),
    *(Fault.EXTRA_TERM, Fault.EXTRA_FACTOR, Fault.EXTRA_CALL, Fault.NO_EXIT, Fault.EMPTY_CASE),
    *(
        Fault.NEEDLESS_CONDITION,
        Fault.NEEDLESS_CLAUSE,
        Fault.ONE_CASE_WRONG,
        Fault.EXTRA_GUARDED_STEP,
        Fault.NEEDLESS_LOOP,
        Fault.WHILE_FOR_IF,
    ),
)
"""Edits that can end an exception merely because the expression that raises is no longer run."""
