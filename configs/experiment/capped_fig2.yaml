title: "Capped paper, Fig. 2: synthetic outliers"
figure: {kind: boundary}
overrides:
  - dataset=outliers
  - method=capped_l2p_paper
  - protocol=transductive
  - protocol.per_class=[3]
  - protocol.repeats=1
  - probe=boundary
