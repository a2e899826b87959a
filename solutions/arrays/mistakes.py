"""Wrong answers that learners give, each with the hint that it earns."""

import numpy as np

from grader import mistake


@mistake(
    "squared_distance",
    hint="You return the squared differences as an array. Add them up, so that the result is one number.",
)
def squares_not_added(a, b):
    return (a - b) ** 2


@mistake(
    "squared_distance",
    hint="You add the differences first and then square the total. Square each difference before you add: "
    "check your brackets.",
)
def squares_the_total(a, b):
    return np.sum(a - b) ** 2


@mistake(
    "squared_distance",
    hint="Only b is squared in your sum. Python does `**` before `-`, so put brackets around the difference.",
)
def squares_only_b(a, b):
    return np.sum(a - b**2)


@mistake("squared_distance", hint="You square the entries and then subtract. Subtract first, then square.")
def difference_of_squares(a, b):
    return np.sum(a**2 - b**2)


@mistake("squared_distance", hint="You double each difference. `*` multiplies; a power is written `**`.")
def doubles_the_differences(a, b):
    return np.sum((a - b) * 2)


@mistake("squared_distance", hint="You return the square root of the sum. This function takes no root.")
def takes_the_root(a, b):
    return np.sqrt(np.sum((a - b) ** 2))


@mistake("squared_distance", hint="You return the mean of the squared differences. Return their sum.")
def mean_of_squares(a, b):
    return np.mean((a - b) ** 2)


@mistake(
    "squared_distance",
    hint="Only the first entry counts in your result. If you use a loop, `return` must come after the loop, "
    "not inside it.",
)
def first_entry_only(a, b):
    return (a[0] - b[0]) ** 2


@mistake(
    "squared_distance",
    hint="Only the last entry counts in your result. If you use a loop, add each square to the total; "
    "do not replace the total.",
)
def last_entry_only(a, b):
    return (a[-1] - b[-1]) ** 2


@mistake(
    "get_column",
    hint="You return row j, which is what both `X[j]` and `X[:][j]` give. "
    "Inside one pair of square brackets, the row comes first and the column second, "
    "and `:` means all of them.",
)
def row_not_column(X, j):
    return X[j]


@mistake("get_column", hint="You return the column before column j. j already counts from 0.")
def counts_from_one(X, j):
    return X[:, j - 1]


@mistake(
    "get_column",
    hint="Your numbers are right, but they form a table of shape (m, 1). Return a vector, shape (m,): "
    "pick the column with one number, and do not reshape it.",
)
def table_of_one_column(X, j):
    return X[:, j : j + 1]


@mistake("get_column", hint="You always return column 0. Use j to choose the column.")
def always_first_column(X, j):
    return X[:, 0]


@mistake(
    "column_means",
    hint="You return one mean for the whole table. Give an `axis`, to get one mean for each column.",
)
def mean_of_everything(X):
    return np.mean(X)


@mistake(
    "column_means",
    hint="You return the mean of each row. The axis that you name disappears, and here the rows must "
    "disappear.",
)
def means_of_rows(X):
    return np.mean(X, axis=1)


@mistake(
    "column_means",
    hint="You return the total of each column. A mean is the total divided by the number of entries.",
)
def totals_not_means(X):
    return np.sum(X, axis=0)


@mistake(
    "column_means",
    hint="You divide each column's total by n, the number of columns. A column has one entry for each row.",
)
def divides_by_columns(X):
    return np.sum(X, axis=0) / X.shape[1]


@mistake(
    "subtract_means",
    hint="You subtract one mean, that of the whole table, from every entry. Each column has its own mean.",
)
def subtracts_one_mean(X):
    return X - np.mean(X)


@mistake(
    "subtract_means",
    hint="You subtract the mean of each row. Each entry must lose the mean of its column.",
)
def subtracts_row_means(X):
    return X - np.mean(X, axis=1).reshape(-1, 1)


@mistake(
    "subtract_means",
    hint="You compute one mean for each row, and numpy then matches those with the columns. Compute one mean "
    "for each column.",
)
def row_means_on_columns(X):
    return X - np.mean(X, axis=1)


@mistake(
    "subtract_means",
    hint="You turn the column means into shape (n, 1), so numpy matches them with the rows. A vector of "
    "shape (n,) already gives each column its own number.",
)
def column_means_on_rows(X):
    return X - np.mean(X, axis=0).reshape(-1, 1)


@mistake("subtract_means", hint="Every sign is the wrong way round. Take the mean away from the entry.")
def mean_minus_entry(X):
    return np.mean(X, axis=0) - X


@mistake(
    "subtract_means",
    hint="Your numbers are right, but you change the caller's X. `-=` and `X[i, j] = ...` change the array "
    "itself. Make a new array.",
)
def subtracts_in_place(X):
    X -= np.mean(X, axis=0)
    return X


@mistake(
    "subtract_means",
    hint="You compute the means again after changing some rows of X, so the later rows lose the wrong means. "
    "Compute the means once, and put the result in a new array.",
)
def means_change_in_the_loop(X):
    for i in range(len(X)):
        X[i] = X[i] - np.mean(X, axis=0)
    return X


@mistake(
    "row_shares",
    hint="Your row totals have shape (m,), so numpy matches them with the columns. To give each row its own "
    "number, they need shape (m, 1). See Broadcasting in the lesson.",
)
def totals_not_reshaped(X):
    return X / np.sum(X, axis=1)


@mistake(
    "row_shares",
    hint="Your columns add up to 1, and not your rows. Add across each row to get its total.",
)
def shares_of_columns(X):
    return X / np.sum(X, axis=0)


@mistake(
    "row_shares",
    hint="You divide by the total of the whole table. Give an `axis`, to get one total for each row.",
)
def shares_of_everything(X):
    return X / np.sum(X)


@mistake("row_shares", hint="You divide each row by its mean. Divide it by its total.")
def divides_by_row_means(X):
    return X / np.mean(X, axis=1).reshape(-1, 1)


@mistake(
    "row_shares",
    hint="Your code works only for a table with 3 rows. Do not type the size: take it from X, or let "
    "`reshape` work it out.",
)
def three_rows_only(X):
    return X / np.sum(X, axis=1).reshape(3, 1)


@mistake(
    "row_shares",
    hint="Your numbers are right, but you change the caller's X. `/=` and `X[i] = ...` change the array "
    "itself. Make a new array.",
)
def divides_in_place(X):
    X /= np.sum(X, axis=1).reshape(-1, 1)
    return X


@mistake(
    "bills",
    hint="You return a table with the price of each purchase. `*` only multiplies. A bill also adds up the "
    "customer's row.",
)
def products_not_added(X, prices):
    return X * prices


@mistake("bills", hint="You return what all the customers pay together. Add up each row on its own.")
def one_bill_for_all(X, prices):
    return np.sum(X * prices)


@mistake(
    "bills",
    hint="You add down the columns, which gives one total for each product. Add across, to get one for each "
    "customer.",
)
def total_for_each_product(X, prices):
    return np.sum(X * prices, axis=0)


@mistake(
    "bills",
    hint="You match the prices with the rows of X, but each price belongs to a column. With `@`, the order "
    "matters: the sizes on each side of it must both be n.",
)
def prices_on_rows(X, prices):
    return prices @ X


@mistake("bills", hint="Only the first two products count in your bills. X can have any number of columns.")
def two_products_only(X, prices):
    return X[:, 0] * prices[0] + X[:, 1] * prices[1]


@mistake(
    "bills",
    hint="You price everything at the mean price. Each product has its own price, so multiply before you add "
    "up.",
)
def mean_price(X, prices):
    return X.sum(axis=1) * prices.mean()


@mistake(
    "column_means",
    hint="You average each row with the average so far, so later rows count for more than earlier ones. In a "
    "mean, all rows count alike.",
)
def running_average(X):
    average = X[0]
    for row in X[1:]:
        average = (average + row) / 2
    return average
