# The bundled course. Its seed, solutions and keys are public: `grade init` makes a course with secrets.
title: Introduction to machine learning
seed: mlgrade-bundled-course
timezone: UTC
order:
  - task_experience_performance
  - regression_or_classification
  - supervised_or_unsupervised
  - arrays
  - cost_and_slope
  - linear_regression
  - cost_function
  - convergence
  - stochastic_descent
  - gradient_descent
  - normal_equation
  - model_fit
  - locally_weighted
  - fitting_and_likelihood
  - logistic_regression
  - perceptron
  - classification
  - clustering
  - cocktail_party
  - tumour_classifier
  - exam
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
