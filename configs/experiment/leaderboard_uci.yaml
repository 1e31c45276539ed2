title: "Every method at its defaults on twenty UCI tables, with 10% labels"
overrides:
  - dataset=uci
  - method=leaderboard,boosting
  - protocol=transductive
  - protocol.labeled=[0.1]
  - protocol.repeats=5
