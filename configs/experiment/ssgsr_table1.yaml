title: "GSR paper, Table 1: group sparsity on Caltech7"
overrides: # the paper states no split
  - dataset=caltech7
  - method=gsr,ssgsr_1,ssgsr_paper,ssgsr
  - protocol=transductive
  - protocol.labeled=[0.3]
  - protocol.repeats=10
  - probe=codes
