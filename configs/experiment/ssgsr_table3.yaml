title: "GSR paper, Table 3: supervised classification"
published: ssgsr
overrides:
  - method=gsr,ssgsr_1
  - protocol=kfold
parts: # the sizes for which the paper's percentages are whole counts
  - [dataset=caltech7]
  - [dataset=pendigits, protocol.subsample=1500]
  - [dataset=optdigits, protocol.subsample=1000]
  - [dataset=reuters_600]
  - [dataset=webkb4, protocol.subsample=400]
