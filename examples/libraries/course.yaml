title: Three exercises with libraries
# Made up for this example, and so no secret. `grade init` gives your own course a real one.
seed: an-example-seed-that-is-not-secret
packages: [pandas, scikit-learn, torch]
order: [tables, pipelines, networks]
