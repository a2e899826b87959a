from grader import mistake


@mistake("standardize", hint="Divide by the standard deviation, not the variance.")
def divides_by_variance(X):
    return (X - X.mean(axis=0)) / X.var(axis=0)
