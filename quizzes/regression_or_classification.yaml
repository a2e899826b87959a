title: Regression or classification
intro: >-
  In **supervised** learning each example has inputs, its **features**, and a right answer, its **target**
  or **label**. If the target is an amount, where a near miss beats a far one, the problem is
  **regression**. If it is one of a fixed set of categories, the problem is **classification**.
practice: true
questions:
  - id: what_decides
    kind: choice
    prompt: What makes a supervised problem regression and not classification?
    options:
      - {text: The target is a continuous amount on a scale, correct: true, why: "Regression predicts a quantity, where a near miss is better than a far one."}
      - {text: The features are amounts on a scale, why: Both kinds of problem can have numeric features. Look at the target.}
      - {text: The model draws a straight line, why: "Regression can fit curves, and a classifier's boundary can be straight."}
      - {text: The target is stored as a number, why: "Classes are often stored as 0 and 1, and are classes all the same."}

  - id: stock_and_accounts
    kind: choice
    prompt: >-
      An online shop wants (1) to forecast how many thousand phone cases it will sell next quarter, and (2) to
      decide, for each customer account, whether it has been broken into. What are these problems?
    options:
      - {text: "(1) is regression, (2) is classification", correct: true, why: "A large count is treated as a continuous amount, and each account is in one of two classes."}
      - {text: "(1) is classification, (2) is regression", why: "It is the other way round: sales are an amount, and a break-in is a yes or a no."}
      - {text: Both of them are regression problems, why: Writing yes and no as 1 and 0 does not make them amounts.}
      - {text: Both of them are classification problems, why: "Sales are whole numbers, but 5,001 is nearly 5,000. Classes would ignore that."}

  - id: pick_regression
    kind: multi
    prompt: Which of these are regression problems?
    options:
      - {text: Predicting the sale price of a house from its floor area, correct: true, why: A price is a continuous amount.}
      - {text: Estimating a person's age from a photograph, correct: true, why: "The input is an image, but the target is an amount."}
      - {text: Predicting tomorrow's rainfall in millimetres, correct: true, why: Rainfall lies on a continuous scale.}
      - {text: Predicting whether a house will sell above its asking price, why: "It is about a price, but the answer is yes or no."}
      - {text: Reading which digit is written in a box, why: The ten digits are categories. A 7 misread as 8 is no better than one misread as 1.}

  - id: pick_classification
    kind: multi
    prompt: Which of these are classification problems?
    options:
      - {text: Telling from its size whether a tumour is malignant, correct: true, why: "The feature is continuous, but the target has two values."}
      - {text: Telling which of 40 languages a sentence is written in, correct: true, why: There may be many classes as long as the set is fixed.}
      - {text: Telling from a scan how wide a tumour is, why: "A width is an amount, so this is regression."}
      - {text: Telling how many minutes late a flight will be, why: "A delay is an amount, so this is regression."}

  - id: pairs
    pool:
      - id: weather_pairs
        kind: match
        prompt: A weather service has three things to predict for tomorrow. What kind of problem is each?
        pairs:
          - {left: The highest temperature, right: Regression, why: A temperature is an amount.}
          - {left: Whether there will be frost, right: Classification with two classes, why: There is frost or there is not.}
          - {left: "Sun, cloud, rain or snow", right: Classification with several classes, why: There are four categories.}
      - id: loan_pairs
        kind: match
        prompt: A bank has three things to predict about a new loan. What kind of problem is each?
        pairs:
          - {left: The sum that will be repaid, right: Regression, why: A sum of money is an amount.}
          - {left: Whether a payment will be missed, right: Classification with two classes, why: One is missed or none is.}
          - {left: "Its purpose: car, home or study", right: Classification with several classes, why: There are three categories.}

  - id: coded_labels
    kind: choice
    prompt: >-
      A clinic records each biopsy as 0 (benign) or as 1, 2 or 3 (three unrelated types of cancer), and wants to
      predict the code. What kind of problem is that?
    options:
      - {text: "Classification, as the codes only name categories", correct: true, why: The codes could be swapped around with no loss of meaning.}
      - {text: "Regression, as the target is recorded as a number", why: A prediction of 1.5 would mean nothing here.}
      - {text: "Regression, as there are more than two outcomes", why: Classification allows any fixed number of classes.}
      - {text: "Classification, as the features come from a biopsy", why: "The kind is right, but the target decides it and not the features."}

  - id: two_classes_only
    kind: boolean
    prompt: A classification problem always has exactly two classes.
    answer: false
    why: Two is the simplest case. Reading a digit has ten classes.

  - id: same_data
    kind: boolean
    prompt: One table of house sales can give rise to both a regression problem and a classification problem.
    answer: true
    why: Predict the price and it is regression. Predict whether the price tops a million and it is classification.

  - id: probability_output
    kind: choice
    prompt: >-
      A model is trained on emails labelled spam or not spam. For a new email it outputs 0.83, its estimate of
      the chance of spam. What kind of problem is it solving?
    options:
      - {text: "Classification, as the labels are categories", correct: true, why: The probability says how sure it is about a target with two values.}
      - {text: "Regression, as its output is a continuous number", why: "The target in the data decides, and no email is labelled 0.83."}
      - {text: "Regression, until a threshold is applied", why: "A threshold turns the estimate into a decision, but the labels were classes all along."}
      - {text: "Clustering, as it sorts emails into groups", why: "Clustering has no labels, and these emails have them."}

  - id: recast
    kind: choice
    prompt: A hospital predicts the length of each stay, in days. Which change turns this into classification?
    options:
      - {text: Predicting whether a stay will last over a week, correct: true, why: The target becomes yes or no.}
      - {text: Predicting the length in hours instead of days, why: It is the same amount in another unit.}
      - {text: Using only yes-or-no features of the patient, why: "The features change, but the target is still an amount."}
      - {text: Fitting a curve to the stays in place of a line, why: "The model changes, but the target is still an amount."}

  - id: name_it
    kind: text
    prompt: >-
      A farmer predicts the tonnes of wheat that a field will yield from its soil type (clay, loam or sand). In one
      word, what kind of supervised problem is this?
    answer: [regression, a regression, regression problem, a regression problem, 回归, 回归问题]
    why: The feature is a category, but the target is an amount.

  - id: many_features
    kind: boolean
    prompt: Predicting whether a tumour is malignant becomes regression once it uses several continuous features, such as clump thickness and cell size.
    answer: false
    why: More features give the classifier more to go on. The target is still benign or malignant.
