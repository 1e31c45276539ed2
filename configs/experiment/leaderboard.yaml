title: "Every method at its defaults, with 10% labels"
overrides:
  - method=leaderboard
  - protocol.labeled=[0.1]
  - protocol.repeats=5
parts: # each dataset under its paper's protocol
  - ["dataset=jaffe,usps,msra50,yaleb,cmu_pie,palm"]
  - ["dataset=caltech7,pendigits,optdigits,reuters,webkb4", protocol=transductive]
