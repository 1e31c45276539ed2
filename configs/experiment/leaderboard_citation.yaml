title: "Every method at its defaults on citation graphs, with 20 labels a class"
overrides:
  - dataset=citation
  - method=leaderboard,gcn,appnp,sgc_paper
  - protocol=transductive
  - protocol.per_class=[20]
  - protocol.repeats=10
