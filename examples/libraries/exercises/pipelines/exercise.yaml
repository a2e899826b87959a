title: Pipelines with scikit-learn
parts:
  Clipper: {points: 3} # A class.
  make_model: {points: 2}
