title: "Every method at its defaults on the official splits of Chapelle, Schölkopf and Zien's book"
overrides:
  - dataset=ssl_book
  - method=leaderboard
  - protocol=official
