from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline

from grader import mistake


@mistake("make_model", hint="The column with the largest numbers decides every distance. Standardise first.")
def unscaled(k):
    return make_pipeline(KNeighborsClassifier(k))
