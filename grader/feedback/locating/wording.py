"""What is said about each kind of edit: what kind of thing is off, and never the corrected code."""

from __future__ import annotations

from grader.sandbox.inside.inspection.faults import Fault
from grader.sandbox.inside.inspection.mending import Mending

MAX_CODE_CHARACTERS = 70

_OFF_BY_ONE = "{code} is off by one, for the way that your code uses it"

# An edit that can also make up for a fault elsewhere is worded as something to check.
# A kind that mends code by accident about as often as not has no words: only its place is told.
WORDS = {
    Fault.MISSING_IMPORT: "{name} is used, but your file does not import it",
    Fault.FOREIGN_CONSTANT: "Python does not know {name}: its words are `True`, `False` and `None`",
    Fault.ARROW_FOR_ASSIGNS: "Python reads `<-` as less than, and then a minus. So this line stores nothing",
    Fault.ELSE_OF_A_LOOP: "the `else` above this line belongs to the loop and not to the `if`, so it runs only once",
    Fault.ADDS_FOR_APPENDS: "`+` in {code} adds a number to each item of a list. It does not make the list longer",
    Fault.STEP_ORDER: "check the order of the steps in {code}: it matters whether the matrix product comes first",
    Fault.STORED_TOO_LATE: "this line updates only the local {name}, while the loop still uses the object's old value",
    Fault.STALE_STATISTICS: "this line overwrites {name}, so your later statistics of it are not the raw data's",
    Fault.ONES_AGAIN: "this line puts a 1 in front, but {name} already has its 1 for the intercept",
    Fault.NUMBERS_FOR_A_MASK: "{code} holds the numbers 0 and 1, and not True and False, so as an index it is no mask",
    Fault.MISSPELT: "{name} has no value here, and another of your variables is meant: check the name",
    Fault.WITHOUT_MODULE: (
        "Python does not know {name} on its own: it belongs to numpy, and is reached through that module"
    ),
    Fault.MATH_MODULE: "this function of `math` works on single numbers, and not on a whole array",
    Fault.CARET: "in Python, `^` does not raise to a power. The operator for that is `**`",
    Fault.EQUALS_PLUS: "`=+` is not `+=`: it replaces {name} each time, so only the last value is kept",
    Fault.COUNTED_TWICE: (
        "this line counts the old value of {name} twice: once through its operator, and once on the right"
    ),
    Fault.ASSIGNS_NONE: "{name} changes the list itself and returns None, and you assign that None",
    Fault.USES_NONE: "{name} changes the list itself and returns None, and you use that None as if it were the list",
    Fault.RESULT_DISCARDED: "{code} makes a new value, which is thrown away, so {name} stays as it was",
    Fault.COMPARES_FOR_ASSIGNS: "`==` only compares, so {code} stores nothing",
    Fault.HIDDEN_BUILTIN: "your variable {name} hides Python's function of that name, which you call further on",
    Fault.STORED_PAST_THE_END: "{name} is a list that has no such position yet: assigning does not make it longer",
    Fault.STORED_IN_A_COPY: "{code} makes a copy, so what this line stores into it is lost",
    Fault.NUMBER_LOOPED_OVER: "{code} is one number, and a loop needs a sequence of values to go through",
    Fault.FLAT_BESIDE_TABLE: "{code} joins a flat vector to a table, but {name} needs the same number of axes in both",
    Fault.OTHER_MEASURE: "check whether {name} works out what is needed in {code}",
    Fault.ARGUMENT_OVERWRITTEN: "this line overwrites the argument {name}, so the value that was passed in is lost",
    Fault.NOT_CALLED: "{code} names a method, but does not call it",
    Fault.NOT_A_METHOD: "{code} has round brackets after something that is a value, and no function",
    Fault.SQUARE_BRACKET_CALL: "{code} has square brackets, but a call needs round ones",
    Fault.BARE_ALTERNATIVE: "in {code}, the comparison applies only to the first value. Each side needs its own",
    Fault.EMPTY_OF_ONE_TYPE: "{code} recognises only one type of empty input: an empty list is not an empty tuple",
    Fault.EQUALS_EMPTY_LIST: "{code} compares an array entry by entry. It does not ask whether the array is empty",
    Fault.LOOP_VARIABLE_REUSED: "this loop's variable takes the name {name}, whose earlier value you still need",
    Fault.SHARED_OBJECT: "{code} makes one object and shares it, so a change in one place shows in the others",
    Fault.SET_DROPS_REPEATS: "{code} keeps equal values only once, and not in their order",
    Fault.COUNTS_DISTINCT: "{code} holds only the values that occur, so this count misses those that do not",
    Fault.GENERATOR_USED_UP: "{code} is not a list: it can be gone through only once",
    Fault.GENERATOR_FOR_ARRAY: "{code} is not a list, so numpy does not make an array of its items",
    Fault.INTEGER_ARRAY: "{code} makes an array of integers, which cuts off the fractions that you store in it",
    Fault.FLOOR_DIVISION: "`//` in {code} rounds down, and so loses the fraction",
    Fault.CUT_TO_ZERO: "{code} cuts off the fraction, so everything below 1 becomes 0",
    Fault.TYPED_CONSTANT: "{code} is typed by hand, and is not exact. Use the library's constant",
    Fault.EQUALS_NAN: "{code} cannot find a NaN, because NaN is not equal to anything, not even to itself",
    Fault.NESTING: "this loop and the one inside it are nested the wrong way round",
    Fault.NOT_CARRIED_ON: "each turn of the loop starts again from the same {name}, so the turns before it are lost",
    Fault.EXTRA_ARGUMENT: "check what the last argument of {code} means to {name}, and whether it belongs there",
    Fault.ARRAY_FOR_OPTION: (
        "{name} takes the last argument of {code} for an option, and not for one more array to work on"
    ),
    Fault.NOT_SQUARE: "{name} needs a square matrix, and the one that {code} gives it is not square",
    Fault.STARTS_FROM_FIRST: "`reduce` is given no starting value, so it starts from the first item just as it is",
    Fault.MISSING_ARGUMENT: "{code} leaves out an argument, so a default value is used in its place",
    Fault.FIRST_FOR_PREVIOUS: (
        "{code} keeps its starting value all through the loop, but here the value from the turn before is needed"
    ),
    Fault.COUNTER_UNSCALED: "{name} counts the turns of this loop, but you use it as if it were the position",
    Fault.FRAME_HABIT: "{code} treats its data as the wrong kind of thing: an array is not a pandas DataFrame",
    Fault.MATRIX_HABIT: "{code} works only on an `np.matrix`, and these are plain arrays",
    Fault.DETACHED: "{code} cuts the value off from the gradient",
    Fault.NOT_RETURNED: "this line works out the result, but does not return it",
    Fault.RETURN_IN_LOOP: "a `return` here is inside the loop, so it ends the function before the loop is done",
    Fault.EXTRA_LOOP: "this loop repeats work that should be done only once",
    Fault.NOT_RESET: "{name} does not start afresh on each turn of {loop}, so one turn affects the others",
    Fault.NOT_CLEARED: "{name} does not start afresh once this `if` has used it, so what it held is used again later",
    Fault.KEPT_FROM_BEFORE: "when no branch of this `if` is taken, {name} keeps its value from an earlier turn",
    Fault.ALL_FOR_LAST: (
        "your result is made from what {name} gathers on all the turns, but only the last turn's value counts"
    ),
    Fault.OVERWRITTEN_IN_LOOP: "the loop overwrites {name} here, so its later turns do not see the original",
    Fault.CHANGED_WHILE_READ: "this line changes {name} while the loop still needs its old values",
    Fault.CHANGED_WHILE_LOOPED: "this loop goes through {name} while you change it, so items are skipped or repeated",
    Fault.MATRIX_PRODUCT: "`*` in {code} multiplies entry by entry, which is not the matrix product",
    Fault.REPEATED_TERM: "{code} is counted again on every turn of the loop right around it, and so too often",
    Fault.ENTRYWISE_PRODUCT: "{code} is a matrix product, which adds the products up. Here they must stay apart",
    Fault.OUTER_PRODUCT: "{code} does not make a table of all the products: a flat vector has no rows or columns",
    Fault.RESHAPE_FOR_TRANSPOSE: "{code} refills the entries in their old order, which is not a transpose",
    Fault.FILTERED: "the test {code} leaves items out altogether, but each item needs a value",
    Fault.FILLED_BY_ROWS: "{code} fills the table row by row, but your values were gathered column by column",
    Fault.JOINED_FLAT: "{code} is given no axis, so it joins everything into one flat list, and the rows are lost",
    Fault.TWO_FOR_ALL: "{code} compares only two entries, which does not show whether all of them are equal",
    Fault.BOUNDARY: "{code} gives the wrong answer when its two sides are equal",
    Fault.AXIS: "{around} works along the wrong axis",
    Fault.NO_AXIS: "{code} is given no axis, so it treats the whole array as one flat list of numbers",
    Fault.EXTRA_AXIS: "{code} works along one axis only, but here all the entries must be taken together",
    Fault.BUILTIN_ON_A_TABLE: (
        "{code} uses Python's own {name}, which goes through a table row by row and cannot be given an axis"
    ),
    Fault.WRONG_SIZE: "{around} counts the wrong thing: check which size you need",
    Fault.FIXED_SIZE: "the number {code} is written into your code, where a size of the input is needed",
    Fault.ROUNDS_WRONG_WAY: "{code} does not round in the direction that is needed",
    Fault.ROUNDING: "{code} rounds, or cuts off the fraction, where the exact value is needed",
    Fault.NOT_ACCUMULATED: "this line replaces {name}, and so loses what it held before",
    Fault.ACCUMULATED: "this line builds on the old value of {name}, which should not count",
    Fault.INSIDE_LOOP: "this line is inside {name}, so it runs on each of that loop's turns, and it should not",
    Fault.OUTSIDE_LOOP: "this line is outside {name}, so it does not run on each of that loop's turns, and it should",
    Fault.OUTSIDE_BRANCH: "this line runs whatever the `if` above it decides, and it should not",
    Fault.EARLY_EXIT: "this line leaves the loop, or its turn, too early",
    Fault.WIDE_CONDITIONAL: (
        "in {code}, the `if` chooses between all that is before it and what follows `else`: check the brackets"
    ),
    Fault.ONE_TOO_MANY: "{code} is one too many when the division leaves no remainder",
    Fault.BRACKETS: "the operations in {code} happen in the wrong order: check the brackets",
    Fault.CALL_BRACKETS: "in {code}, {name} is applied to too much or too little of the formula: check the brackets",
    Fault.LOOP_RANGE: (
        "this loop does not go over the values that the rest of your code needs: check where it starts and stops"
    ),
    Fault.POPS_THE_LAST: "{code} takes the last item, so the items come out in reverse order",
    Fault.FUNCTION: "{name} is not the function that is needed in {code}",
    Fault.CALLED_TWICE: "{name} is called twice, and this call takes the value one step further than is needed",
    Fault.LOST_SIGN: "{code} loses the sign, and the right result depends on it",
    Fault.EXTRA_CALL: "check whether {name} belongs in {code}",
    Fault.ONE_SIDE_WILL_DO: "{code} combines two values, where just one of them is needed as it is",
    Fault.EXTRA_POWER: "check whether the power in {code} belongs there",
    Fault.POWER: "the power in {around} is not right",
    Fault.TIMES_FOR_POWER: "{code} multiplies, where the formula has a power",
    Fault.SIGN: "check the signs in {around}",
    Fault.ONE_CASE_WRONG: (
        "{code} treats some entries differently, and those go wrong: check both choices, and whether both are needed"
    ),
    Fault.COMPARISON: "{code} makes the wrong comparison",
    Fault.AND_OR: "{code} joins its conditions in the wrong way",
    Fault.TRANSPOSE: "{code} has its rows and columns the wrong way round",
    Fault.SWAPPED: "the values in {code} are in the wrong order",
    Fault.REVERSED: (
        "the items of {code} come in one order, and your code uses them as if they came in the opposite one"
    ),
    Fault.LINE_ORDER: "this line comes too early or too late: check its order with the lines near it",
    Fault.ONLY_IN_LOOP: "this `return` is reached only from inside the loop, and is needed once the loop is done",
    Fault.START_VALUE: "this line gives the wrong starting value for the lines that build on it",
    Fault.WRONG_KEY: "{code} is not the name of the column, or the key, that is needed in {around}",
    Fault.STRIDE: "{around} takes entries that lie a step apart, and not entries that follow one another",
    Fault.WRONG_END: "this line takes entries from the start, such as {code}, where those at the end are needed",
    Fault.COUNTS_THE_REST: "{code} counts from 0, although the first item is left out, so each number is one too low",
    Fault.LENGTH_FOR_END: "in {around}, the second number is where the slice ends, and not how long it is",
    Fault.ADDED_AXIS: "{around} adds an axis, so it does not line up as it should with the values that it is used with",
    Fault.INDEX: "{around} does not pick the entries that the rest of your code expects: check the index",
    Fault.OPTION: "an option of {around} is missing or wrong: check what the function does by default",
    Fault.STORED_ELSEWHERE: "this line stores into {name}, but the value is looked for under another name",
    Fault.VARIABLE: (
        "{name} is not the value that is needed in {around}: check which variable you use, and what it holds"
    ),
    Fault.NUMBER: "check the number {code} in {around}",
    Fault.VALUE: "{code} is the wrong value in {around}",
    Fault.OPERATOR: "{code} uses the wrong operation",
    Fault.BASE: "the base of the power in {code} is not right",
    Fault.OTHER_DISTANCE: "{code} measures a length or a distance in another way than the one that is needed",
    Fault.SORTED_FOR_REVERSED: "{code} orders the values by their size, which is not the order that is needed",
    Fault.EXTRA_TERM: "check whether all that {code} adds or subtracts belongs there",
    Fault.ONE_OVER: "{code} takes 1 over a value that is needed as it is",
    Fault.EXTRA_FACTOR: "check whether all that {code} multiplies or divides by belongs there",
    Fault.NEEDLESS_LOOP: "this loop, and all that it does, is not needed here",
    Fault.WHILE_FOR_IF: "this `while` repeats a step that should be made at most once",
    Fault.EXTRA_GUARDED_STEP: (
        "this line and its `if` make a special case where none is needed, and that case goes wrong"
    ),
    Fault.EXTRA_STATEMENT: "what this line does is not needed here, and it spoils the result",
    Fault.NEEDLESS_CONDITION: (
        "your code treats the case where {code} is {name} differently, and that can go wrong: "
        "check what it does in that case, and whether the case needs any treatment of its own"
    ),
    Fault.NEEDLESS_CLAUSE: (
        "{code} decides some cases wrongly: check the values that go into it, and whether it belongs there"
    ),
    Fault.CONDITION: "the condition {code} is not the right one",
    Fault.STILL_NEEDED: "this line gives {name} a new value, but a later line still needs the old one",
    Fault.NOT_UPDATED: "this line tests {name}, which the loop does not keep up to date",
    Fault.NOT_COPIED: (
        "this line makes no copy, so two places share the data of {name}, and a change to one reaches the other"
    ),
    Fault.NO_EXIT: "the loop goes on after this line has found what it looks for",
    Fault.FALLS_OFF_THE_END: "your function can reach its end without a `return`, and then gives None",
    Fault.RAISES_AT_THE_END: "this line raises an exception in a case where your function must return a result",
    Fault.EMPTY_CASE: "your code goes wrong when {name} has no items",
    Fault.COUNTS_FROM_ZERO: "{code} counts from 0, but you use its count as if it began at 1",
    Fault.FIXED_VALUE: "the number {code} is written into your code, so the argument {name} has no say here",
    Fault.NEVER_USED: "your code never uses {name}, but the result must depend on it",
    Fault.ADDS_FOR_JOINS: "`+` in {code} adds the numbers up, since one side is an array. It does not join the two",
    Fault.LOOP_ORDER: "this loop takes its turns in the wrong order",
    Fault.WHOLE_FOR_PART: "this line works on all of {name}, and not on the part that you have picked from it",
    Fault.NOT_INIT: "Python does not take {name} for the constructor, whose name has two underscores on each side",
    Fault.ENTRYWISE_POWER: "{code} works entry by entry, which is not the root or the power of a matrix",
    Fault.VECTOR_FOR_DIAGONAL: (
        "{code} is a flat vector, but between two other factors of a matrix product it has to be a matrix"
    ),
    Fault.WHOLE_FOR_ENTRY: "this line replaces all of {name} on every turn, and not just one of its entries",
    Fault.OWN_STATISTICS: "{name} is scaled by its own statistics, and so not in the same way as the other data",
    Fault.OTHER_ARGUMENT: "{code} changes the wrong one of the values that go into {name}",
    Fault.DIVISOR: "check the amount that {around} divides by",
    Fault.OFF_BY_ONE: _OFF_BY_ONE,
    Fault.DRAWN_AT_RANDOM: "this loop takes its turns at random, but each is needed once, and in order",
    Fault.POSITION_OR_ITEM: "check whether an item or its position is needed in place of {code}",
    Fault.NOT_LOOKED_UP: "{code} is only a position, and what is needed is the item that stands at that position",
    Fault.CONTAINER: "{code} has the wrong type for this place",
    Fault.SHAPE: "{code} has the wrong shape for this place",
    Fault.NOT_TRANSPOSED: "{code} is used as it is, but here its rows and columns must change places",
    Fault.ROWS_FOR_RESULTS: (
        "{code} holds the right numbers in small groups, but each kind of value must be returned on its own"
    ),
    Fault.ONE_DIRECTION: (
        "{code} always goes the same way, but there are two ways for {name} to be true, and they need opposite signs"
    ),
    Fault.MISSING_SIGN: "check the sign of {code}",
    Fault.MISSING_POWER: "{code} has the wrong power: check the squares and the square roots",
    Fault.MISSING_REDUCTION: "{code} holds several values that still have to be combined",
    Fault.MISSING_FUNCTION: "check whether a function still has to be applied to {code}",
    Fault.MISSING_FACTOR: "check whether {code} still has to be multiplied by something",
    Fault.SHARE_FOR_AMOUNT: (
        "{code} changes a value by a share of itself, where a plain amount must be added or subtracted"
    ),
    Fault.EXTRA_ONE: _OFF_BY_ONE,
    Fault.UNPACKED: "{code} gives a name to the wrong one of these values: check their order",
    Fault.PART_OVER_WHOLE: (
        "{code} divides the sum of one class's rows by the number of all rows, which is not that class's mean"
    ),
    Fault.SHUFFLED_APART: (
        "the rows and their labels are not shuffled in the same way, so they no longer belong together"
    ),
    Fault.NOT_TRANSFORMED: "you shift or scale {name}, but here you use {code} without the same step",
    Fault.SUM_NOT_FROM_ZERO: "{name} starts with values in it, and they become part of the sums that you add up",
    Fault.PRODUCT_OF_MEANS: "{code} multiplies two means, which is not the same as the mean of the products",
    Fault.WRITTEN_OUT: "{code} writes out a fixed number of terms, where the sum over all features is needed",
    Fault.MEASURE_FOR_COUNT: (
        "{code} is worked out from the values in {name}, but what is needed here is how many there are"
    ),
    Fault.ONE_TERM_OF_A_SUM: "{code} takes only one feature's term, where the sum over all features is needed",
    Fault.WRONG_ENTRY: "check whether {code} is the value that belongs in {around}",
    Fault.ASSIGNS_BACKWARDS: "this line stores into {name}: check which side of `=` should get the new value",
    Fault.ROUND_BRACKET_INDEX: "{code} has round brackets, which call a function. Entries are picked with square ones",
    Fault.MISSING_TIMES: "Python reads {code} as a call: unlike a formula on paper, it needs a sign for multiplication",
    Fault.UNGROUPED: "{code} passes separate arguments, but {name} takes these values together, as one tuple or list",
    Fault.BROKEN_LINE: "this line is not joined to the formula above it, so Python works it out and throws it away",
    Fault.NO_SELF_PARAMETER: "the method {name} has no parameter for the object itself, which Python passes first",
    Fault.WITHOUT_SELF: (
        "{name} on its own is not the object's {name}: what belongs to the object is reached through `self`"
    ),
    Fault.NOT_STORED: "this line changes only the local variable {name}, and the result is never stored in the object",
    Fault.EQUALS_NONE: (
        "{code} compares each entry of an array with None. It does not ask whether the value itself is None"
    ),
    Fault.ZERO_FOR_NONE: "{code} is true of the number 0 as well. It does not ask only whether the value is None",
    Fault.SHAPE_FOR_SIZE: "{code} is a tuple with the size of each axis, but you use it as one number",
    Fault.WHOLE_TUPLE: "{code} gives a tuple, and you use all of it where only one of its items is needed",
    Fault.FLOAT_FOR_INTEGER: "{code} is of type float, but it is used where only integers can go",
    Fault.LIST_FOR_ARRAY: (
        "{code} is a list, and operators do not work on a list entry by entry, as they do on an array"
    ),
    Fault.ADDS_ITEM_TO_LIST: "`+=` joins two lists, and cannot add one number to the end of {name}",
    Fault.JOINS_FOR_ADDS: "{name} is a list, so `+=` makes it longer. It does not add entry by entry",
    Fault.ONE_ANSWER_ONLY: "{code} can decide only once, but here each entry of an array needs its own answer",
    Fault.POSITIONS_FOR_VALUES: "{code} gives the positions where the test is true, and not a value for every entry",
    Fault.KEYS_FOR_VALUES: "{code} compares the dict's keys, and not the values stored under them",
    Fault.FIRST_OF_PAIRS: "{code} compares the pairs by their first items, but it is their second items that matter",
    Fault.ANY_FOR_EMPTY: "{code} asks whether some entry is not 0, which is not the same as having any entries",
    Fault.LENGTH_OF_MASK: "{code} counts all the entries, and not only those that are True",
    Fault.PIECES_FOR_SIZE: (
        "the number that you give to {name} is how many pieces to make, and not how long each one is"
    ),
    Fault.EVEN_PIECES: "{name} makes pieces of nearly equal length, and not full ones followed by a shorter last one",
    Fault.REPEATED_INDEX: "when an array of indexes names a place several times, `+=` adds to that place only once",
    Fault.ENTRYWISE_INVERSE: "{code} works entry by entry, which is not the inverse of a matrix",
    Fault.PREFILLED: "{name} starts with entries in it, and appending puts the new ones after those",
    Fault.LOOP_VARIABLE_ASSIGNED: (
        "this line changes only the loop's variable {name}, and not the data that it came from"
    ),
    Fault.ITEM_AS_POSITION: (
        "you use {name} as a position, but it is one of the values that the loop goes through"
    ),
    Fault.LEFT_OVER: (
        "{name} is left over from an earlier loop, so here it always has the value of that loop's last turn"
    ),
    Fault.ZIP_FOR_ALL_PAIRS: (
        "`zip` pairs only the first with the first, the second with the second, and so on. "
        "Every combination is needed"
    ),
    Fault.ALL_PAIRS_FOR_ZIP: (
        "a loop inside a loop pairs every entry with every other, but only matching entries belong together"
    ),
    Fault.BREAK_FOR_CONTINUE: "`break` ends the whole loop, but only this one turn should be skipped",
    Fault.STOPS_EARLY: "the test {code} lets the loop end too early, while there is still work to do",
    Fault.OTHER_DATA: "this line works on the wrong set of data: {name} is not the one that is needed here",
    Fault.VALUE_FOR_POSITION: "{code} gives the value itself, where its position is needed",
    Fault.POSITION_FOR_VALUE: "{code} gives a position, where the value at that position is needed",
    Fault.ALREADY_DONE: "{name} already gives the value that is needed, and this line works on it a second time",
    Fault.ON_THE_RESULT: "{code} changes the result of {name}, but that change belongs to a value that goes into it",
    Fault.SOME_SIGN: "one sign is flipped, either in {around} or on another line of the same formula",
    Fault.MISPLACED: "in {code}, a sign or a power is applied to the wrong part of the formula",
    Fault.NOT_SELECTED: "{code} is used whole and as it is, but here the right entries have to be picked from it",
    Fault.EXCHANGED: "{name} are in each other's place on this line",
    Fault.THRESHOLD: "in {around}, the limit {code} and the value that it is compared with do not suit each other",
    Fault.EXTRA_CASE: "this `if` makes a special case where none is needed, and that case goes wrong",
    Fault.NEVER_RENEWED: (
        "{name} keeps the value from this line on every turn of the loop, but it has to change as the loop goes on"
    ),
    Fault.MISSING_DIVISION: "check whether {code} still has to be divided by something",
    Fault.EXPRESSION: "look closely at {around}",
    Fault.SOMETHING_ELSE: "once that is mended, check your code again, since something else is wrong too",
    Fault.PERHAPS_MORE: "mend that first, and then check your code again",
}
_UNNAMED = {Fault.CALL_BRACKETS: "a function", Fault.INSIDE_LOOP: "a loop", Fault.OUTSIDE_LOOP: "a loop"}


def words_for(mending: Mending) -> str:
    fault = Fault(mending.fault)
    code = quoted(mending.code, "this line")
    around = quoted(mending.around, "this line")
    name = quoted(mending.name, _UNNAMED.get(fault, "a variable"))
    return WORDS.get(fault, WORDS[Fault.EXPRESSION]).format(
        code=code, around=around, name=name, loop=quoted(mending.loop, "the loop")
    )


def quoted(code: str, otherwise: str) -> str:
    return f"`{code}`" if 0 < len(code) <= MAX_CODE_CHARACTERS else otherwise
