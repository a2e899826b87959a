title: Supervised or unsupervised
intro: >-
  **Supervised** learning is given the right answer for each example. **Unsupervised** learning is given
  none and looks for structure, such as groups of similar examples (**clustering**). In **reinforcement**
  learning a program acts and gets a **reward**, which says how well things went but not what it should have
  done.


  Why let a program learn, when you could write its rules yourself? There are three common reasons. There may
  be too much data for people to read. People may do a job easily, but be unable to say how. Or each user may
  need different rules, and nobody can write a program for each of them.
practice: true
questions:
  - id: the_difference
    kind: choice
    prompt: What does supervised learning have that unsupervised learning lacks?
    options:
      - {text: The right output for each training example, correct: true, why: It learns to map inputs to outputs that are given.}
      - {text: A person who watches while the training runs, why: "The supervision is in the labels. Nobody needs to watch."}
      - {text: A cost function that it tries to make small, why: Unsupervised methods such as k-means minimize a cost too.}
      - {text: A set of examples to learn from, why: Both learn from examples. Only the labels differ.}

  - id: pick_unsupervised
    kind: multi
    prompt: Which of these call for unsupervised learning?
    options:
      - {text: Grouping today's news articles by the story that they cover, correct: true, why: "Today's stories are new, so nobody has labels for them."}
      - {text: Discovering market segments in a table of customers, correct: true, why: The segments are not known beforehand.}
      - {text: Building a spam filter from mail marked as spam or not, why: The marks are labels.}
      - {text: Diagnosing diabetes from records of patients with and without it, why: Each record comes with its diagnosis.}

  - id: pick_supervised
    kind: multi
    prompt: Which of these call for supervised learning?
    options:
      - {text: Pricing a house from the prices of past sales, correct: true, why: Each past sale gives the right answer for its house.}
      - {text: Reading handwriting from scans that people have transcribed, correct: true, why: The transcriptions are labels.}
      - {text: Filing articles under sections that editors chose for past ones, correct: true, why: "It is grouping, but into known classes with labelled examples."}
      - {text: Finding groups of people with similar gene activity, why: No group is given for any person.}
      - {text: Finding circles of friends from who writes to whom, why: The circles are structure to be discovered.}

  - id: cocktail_party
    kind: choice
    prompt: >-
      Two people talk at once, and two microphones each record a different mixture. An algorithm recovers both
      voices from those recordings alone. Why is this unsupervised?
    options:
      - {text: It is never given the separate voices, correct: true, why: It finds the structure in the mixtures themselves.}
      - {text: Its output is a continuous signal and not a class, why: Regression has continuous outputs and is supervised.}
      - {text: It sorts the moments of the recording into two clusters, why: "Both voices sound at every moment. Not all unsupervised learning is clustering."}
      - {text: It runs without anyone adjusting its settings, why: "Supervision means labels, not human attention."}

  - id: four_kinds
    kind: match
    prompt: Which kind of learning suits each job best?
    pairs:
      - {left: "Flying a model helicopter, given a score after each flight", right: Reinforcement learning, why: It acts and gets a reward but is never told the right action.}
      - {left: Forecasting a crop from past fields and their yields, right: Regression, why: The examples are labelled with an amount.}
      - {left: Spotting faulty parts from photos marked good or faulty, right: Classification, why: The examples are labelled with a category.}
      - {left: Finding kinds of visitor in a website's raw logs, right: Clustering, why: There are no labels and the kinds are to be found.}

  - id: reward_or_label
    kind: choice
    prompt: How does the reward in reinforcement learning differ from a label?
    options:
      - {text: "It says how well things went, but not what the right action was", correct: true, why: The learner has to work out which of its actions earned the reward.}
      - {text: "It is always a number, whereas a label is always a category", why: Labels in regression are numbers too.}
      - {text: "It names the right action, but only once the learner has already acted", why: That would be a late label. A reward never names the right action.}
      - {text: "It comes from a person, whereas a label comes from the data", why: Either can come from a person or from a measurement.}

  - id: recommender
    kind: choice
    prompt: >-
      A film site predicts the stars that you would give a film, by fitting the ratings that you and others have
      given. What plays the part of the labels?
    options:
      - {text: The ratings already given, correct: true, why: "They are known answers for some pairs of viewer and film, and the rest are predicted."}
      - {text: The genres of the films, why: "A genre could be a feature, but it is not what is predicted."}
      - {text: The groups of similar viewers, why: "A recommender may discover such groups, but they are not given to it."}
      - {text: Nothing at all in this data, why: "Most ratings are absent, but those present are right answers to learn from."}

  - id: same_records
    pool:
      - id: diabetes_records
        kind: choice
        prompt: A clinic has blood tests of patients, each marked as diabetic or not. Which use of them is unsupervised?
        options:
          - {text: Looking for unknown subtypes among the diabetic patients, correct: true, why: No record says which subtype it belongs to.}
          - {text: Predicting whether a new patient is diabetic, why: That learns from the marks.}
          - {text: Sorting new patients into a diabetic and a healthy group, why: Sorting into known and labelled classes is classification.}
          - {text: Estimating blood sugar from the other test results, why: The recorded blood sugar serves as the label.}
      - id: gene_records
        kind: choice
        prompt: A lab has the gene activity of patients, and knows how each responded to a drug. Which use of the data is unsupervised?
        options:
          - {text: Finding sets of genes that rise and fall together, correct: true, why: The sets are not given in the data.}
          - {text: Predicting whether a new patient will respond, why: The known responses are the labels.}
          - {text: Sorting new patients into responders and the rest, why: Sorting into known and labelled classes is classification.}
          - {text: Estimating how strong a patient's response will be, why: That is regression on the known responses.}

  - id: why_learn
    kind: match
    prompt: Three teams say why their program must learn. Match what each team says to the reason that it gives.
    pairs:
      - {left: "Our doctors would need a hundred years to look through these records", right: There is more data than people could read, why: The problem is the amount of data.}
      - {left: "We all know a handwritten 7 when we see one, but none of us can say how", right: People can do it but cannot state the rules, why: "The team can give examples, but it cannot give rules."}
      - {left: "A rule that suits one of our shoppers is wrong for the next one", right: Every user needs a different program, why: The program must adapt itself to each shopper.}

  - id: clusters_have_names
    kind: boolean
    prompt: A clustering algorithm tells you what each of the groups that it finds means.
    answer: false
    why: It says only which examples belong together. Naming the groups is left to you.

  - id: labels_without_people
    kind: boolean
    prompt: Predicting tomorrow's temperature from past weather records is supervised, even though nobody labelled the records by hand.
    answer: true
    why: For each past day, the next day's reading is the right answer. It does not matter where labels come from.

  - id: name_it
    kind: text
    prompt: In one word, what is the unsupervised task of dividing examples into groups of similar ones?
    answer: [clustering, cluster, clusters, cluster analysis, segmentation, 聚类, 聚类分析]
    why: Clustering finds the groups itself, whereas classification is given them.
