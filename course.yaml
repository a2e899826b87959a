# The bundled course. Its seed, solutions and keys are public: `grade init` makes a course with secrets.
title: Introduction to machine learning
seed: mlgrade-bundled-course
timezone: UTC
assignments:
  hw1:
    title: Learning problems, linear and logistic regression
    items:
      - task_experience_performance
      - regression_or_classification
      - supervised_or_unsupervised
      - linear_regression
      - logistic_regression
    open_book: true
