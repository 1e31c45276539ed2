title: "GSR paper, Fig. 2: the codes Z_LU on Caltech7"
figure: {kind: codes}
overrides: # the paper states no split
  - dataset=caltech7
  - method=gsr,ssgsr_1,ssgsr_paper,ssgsr
  - protocol=transductive
  - protocol.labeled=[0.3]
  - protocol.repeats=1
  - probe=codes
