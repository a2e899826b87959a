"""What is said about each kind of edit: what kind of thing is off, and never the corrected code."""

from __future__ import annotations

from grader.sandbox.inside.inspection.faults import Fault
from grader.sandbox.inside.inspection.repairing import Mending

MAX_CODE_CHARACTERS = 70

WORDS = {
    Fault.MISSING_IMPORT: "{name} is used, but your file does not import it",
    Fault.MATH_MODULE: "the functions of `math` take only one number, and not a whole array",
    Fault.CARET: "in Python, `^` does not raise to a power. The operator for that is `**`",
    Fault.EQUALS_PLUS: "`=+` is not `+=`: it replaces {name} each time, so only the last value is kept",
    Fault.ASSIGNS_NONE: "{name} changes the list itself and returns None, and you assign that None",
    Fault.RESULT_DISCARDED: "{code} makes a new value, which is thrown away, so {name} stays as it was",
    Fault.COMPARES_FOR_ASSIGNS: "`==` only compares, so {code} stores nothing",
    Fault.NOT_CALLED: "{code} names a method, but does not call it",
    Fault.SQUARE_BRACKET_CALL: "{code} has square brackets, but a call needs round ones",
    Fault.BARE_ALTERNATIVE: "in {code}, the comparison applies only to the first value. Each side needs its own",
    Fault.EMPTY_OF_ONE_TYPE: "{code} recognises only one type of empty input: an empty list is not an empty tuple",
    Fault.LOOP_VARIABLE_REUSED: "this loop's variable overwrites {name}, which you still need",
    Fault.SHARED_OBJECT: "{code} makes one object and shares it, so a change in one place shows in the others",
    Fault.SET_DROPS_REPEATS: "{code} keeps equal values only once, and not in their order",
    Fault.GENERATOR_USED_UP: "{code} is not a list: it can be gone through only once",
    Fault.INTEGER_ARRAY: "{code} makes an array of integers, which cuts off the fractions that you store in it",
    Fault.FLOOR_DIVISION: "`//` in {code} rounds down, and so loses the fraction",
    Fault.CUT_TO_ZERO: "{code} cuts off the fraction, so everything below 1 becomes 0",
    Fault.TYPED_CONSTANT: "{code} is typed by hand, and is not exact. Use the library's constant",
    Fault.EQUALS_NAN: "{code} cannot find a NaN, because NaN is not equal to anything, not even to itself",
    Fault.NESTING: "this loop and the one inside it are nested the wrong way round",
    Fault.NOT_CARRIED_ON: "each turn of the loop starts again from the same {name}, so the turns before it are lost",
    Fault.MISSING_ARGUMENT: "{code} leaves out an argument, so a default value is used in its place",
    Fault.COUNTER_UNSCALED: "{name} counts the turns of this loop, but you use it as if it were the position",
    Fault.FRAME_HABIT: "{code} treats its data as the wrong kind of thing: an array is not a pandas DataFrame",
    Fault.MATRIX_HABIT: "{code} works only on an `np.matrix`, and these are plain arrays",
    Fault.DETACHED: "{code} cuts the value off from the gradient",
    Fault.NOT_RETURNED: "this line works out the result, but does not return it",
    Fault.RETURN_IN_LOOP: "this `return` is inside the loop, so it ends the function before the loop is done",
    Fault.NOT_RESET: "{name} gets its starting value only once, so each turn of the loop builds on the turn before",
    Fault.OVERWRITTEN_IN_LOOP: "this line overwrites {name}, so later turns of the loop do not see the original",
    Fault.CHANGED_WHILE_READ: "this line changes {name} while the loop still needs its old values",
    Fault.CHANGED_WHILE_LOOPED: "this loop goes through {name} while you change it, so items are skipped or repeated",
    Fault.MATRIX_PRODUCT: "`*` in {code} multiplies entry by entry, which is not the matrix product",
    Fault.ENTRYWISE_PRODUCT: "{code} is a matrix product, which adds the products up. Here they must stay apart",
    Fault.OUTER_PRODUCT: "{code} does not make a table of all the products: a flat vector has no rows or columns",
    Fault.RESHAPE_FOR_TRANSPOSE: "{code} refills the entries in their old order, which is not a transpose",
    Fault.BOUNDARY: "{code} gives the wrong answer when its two sides are equal",
    Fault.AXIS: "{around} works along the wrong axis",
    Fault.WRONG_SIZE: "{around} counts the wrong thing: check which size you need",
    Fault.FIXED_SIZE: "the size {code} is written into your code, but the inputs come in other sizes too",
    Fault.ROUNDING: "{code} rounds, or cuts off the fraction, where the exact value is needed",
    Fault.NOT_ACCUMULATED: "this line replaces {name}, and so loses what it held before",
    Fault.ACCUMULATED: "this line builds on the old value of {name}, which should not count",
    Fault.INSIDE_LOOP: "this line is inside a loop, so it runs on every turn, and it should not",
    Fault.OUTSIDE_LOOP: "this line is outside the loop, so it does not run on every turn, and it should",
    Fault.INSIDE_BRANCH: "this line runs only under a condition, and it is needed in the other case too",
    Fault.OUTSIDE_BRANCH: "this line runs whatever the `if` above it decides, and it should not",
    Fault.EARLY_EXIT: "this line leaves the loop, or its turn, too early",
    Fault.BRACKETS: "the operations in {code} happen in the wrong order: check the brackets",
    Fault.CALL_BRACKETS: "in {code}, a function is applied to the wrong part of the formula",
    Fault.LOOP_RANGE: "this loop does not go over the right values: check where it starts and stops",
    Fault.FUNCTION: "{name} is not the function that is needed in {code}",
    Fault.EXTRA_CALL: "{code} applies {name}, which does not belong there",
    Fault.POWER: "the power in {around} is not right",
    Fault.SIGN: "a sign in {code} is wrong",
    Fault.COMPARISON: "{code} makes the wrong comparison",
    Fault.AND_OR: "{code} joins its conditions in the wrong way",
    Fault.TRANSPOSE: "{code} has its rows and columns the wrong way round",
    Fault.SWAPPED: "the values in {code} are in the wrong order",
    Fault.LINE_ORDER: "this line runs at the wrong moment: check its order with the lines near it",
    Fault.ONLY_IN_LOOP: "this `return` is reached only from inside the loop, and is needed once the loop is done",
    Fault.START_VALUE: "this line gives the wrong starting value",
    Fault.INDEX: "{around} picks the wrong entries: check the index",
    Fault.OPTION: "an option of {around} is missing or wrong: check what the function does by default",
    Fault.VARIABLE: "{name} is the wrong variable in {around}",
    Fault.NUMBER: "the number {code} in {around} is not right",
    Fault.VALUE: "{code} is the wrong value here",
    Fault.OPERATOR: "{code} uses the wrong operation",
    Fault.EXTRA_TERM: "{code} adds or subtracts something that does not belong there",
    Fault.EXTRA_FACTOR: "{code} multiplies or divides by something that does not belong there",
    Fault.EXTRA_STATEMENT: "this line is a step too many: without it, the result is right",
    Fault.CONDITION: "the condition {code} is not the right one",
    Fault.NOT_UPDATED: "this line tests {name}, which the loop does not keep up to date",
    Fault.NOT_COPIED: "this line makes no copy, so a later change reaches the original too",
    Fault.NO_EXIT: "the loop goes on after this line has found what it looks for",
    Fault.FALLS_OFF_THE_END: "your function can reach its end without a `return`, and then gives None",
    Fault.EMPTY_CASE: "your code goes wrong when {name} has no items",
    Fault.DIVISOR: "{around} divides by the wrong amount",
    Fault.OFF_BY_ONE: "{code} is off by one",
    Fault.POSITION_OR_ITEM: "{code} mixes up an item and its position",
    Fault.CONTAINER: "{code} has the wrong type for this place",
    Fault.SHAPE: "{code} has the wrong shape for this place",
    Fault.MISSING_SIGN: "{code} has the wrong sign",
    Fault.MISSING_POWER: "{code} has the wrong power: check the squares and the square roots",
    Fault.MISSING_REDUCTION: "{code} holds several values that still have to be combined",
    Fault.MISSING_FUNCTION: "{code} is used as it is, but the formula first puts it through a function",
    Fault.MISSING_FACTOR: "{code} is off by a factor",
    Fault.MISSING_TERM: "a term is missing beside {code}",
    Fault.EXPRESSION: "{code} is not the value that is needed in {around}",
}


def words_for(mending: Mending) -> str:
    fault = Fault(mending.fault)
    code = _quoted(mending.code, "this line")
    around = _quoted(mending.around, "this line")
    return WORDS[fault].format(code=code, around=around, name=_quoted(mending.name, "a variable"))


def _quoted(code: str, otherwise: str) -> str:
    return f"`{code}`" if 0 < len(code) <= MAX_CODE_CHARACTERS else otherwise
