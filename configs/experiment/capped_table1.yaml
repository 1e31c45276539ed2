title: "Capped paper, Table I: JAFFE"
published: capped
overrides:
  - dataset=jaffe
  - preprocess=pixels
parts: # in the paper's order; it gives AdaBoost no grid, and calls GFHF and L1-SEMI parameter-free
  - [method=adaboost_paper]
  - [method=svm, tuning=oracle]
  - ["method=gfhf,l1_semi"]
  - ["method=fme,asl,capped_l2p_paper", tuning=oracle]
